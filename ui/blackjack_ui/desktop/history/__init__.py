"""History and the review: one player's rounds, what they show, and everyone side by side."""
