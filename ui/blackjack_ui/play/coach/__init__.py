"""Advice on moves and bets. It changes nothing, so a window can ask from another thread."""

from blackjack_ui.play.coach.advice import (
    BetHint,
    Hint,
    MoveGrade,
    bet_hint,
    describe_situation,
    grade_move,
    hint,
)

__all__ = ["BetHint", "Hint", "MoveGrade", "bet_hint", "describe_situation", "grade_move", "hint"]
