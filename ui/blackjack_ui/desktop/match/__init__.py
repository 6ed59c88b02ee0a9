"""Matches and challenges: starting one, its standings, its result, and the trophy shelf."""
