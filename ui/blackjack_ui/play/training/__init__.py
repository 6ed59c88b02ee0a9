"""The trainer's drills: what is asked, what is right, and how far a player has come."""
