"""Watching rounds again."""
