"""What is stored: accounts, their SQLite files, and queries over them."""
