"""The desktop game, a folder to a screen."""
