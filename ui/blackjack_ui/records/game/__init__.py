"""What the game keeps in an account: players, money, the table and its rounds."""
