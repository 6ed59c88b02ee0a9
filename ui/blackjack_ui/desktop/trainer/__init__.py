"""The trainer: strategy and counting drills, and a player's progress."""
