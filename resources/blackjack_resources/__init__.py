"""Cards, chips, icons and help."""
