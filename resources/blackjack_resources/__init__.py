"""Cards, chips, icons and the style sheet."""
