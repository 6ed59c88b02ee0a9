"""The way in: logging in, creating an account, and looking after it."""
