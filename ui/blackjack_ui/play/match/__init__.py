"""Matches and the daily challenge: starting them, their standings, and what is kept of them."""

from blackjack_ui.records.game.matches import MatchKind, MatchRound, MatchStatus, StoredMatch

__all__ = ["MatchKind", "MatchRound", "MatchStatus", "StoredMatch"]
