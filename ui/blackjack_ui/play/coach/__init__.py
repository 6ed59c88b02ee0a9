"""Advice on moves and bets."""
