"""Advice on moves and bets."""

from blackjack_ui.play.coach.advice import BetHint, Hint

__all__ = ["BetHint", "Hint"]
