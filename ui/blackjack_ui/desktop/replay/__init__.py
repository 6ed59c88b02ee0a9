"""Watching a recorded round, and playing on from it."""
