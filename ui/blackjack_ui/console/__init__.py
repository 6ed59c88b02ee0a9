"""The commands and the text game."""
