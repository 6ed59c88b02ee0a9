"""Choosing and editing rules."""
