"""Formats and parsers for people: counts, percentages and dates."""
