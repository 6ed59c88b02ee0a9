"""Whose decision undo would go back to."""

from collections.abc import Sequence

from blackjack import Move, TableView
from blackjack.moves import INSURANCE_MOVES
from blackjack_ui.records.game.players import Player


def last_to_decide(view: TableView, seated: Sequence[Player]) -> Player | None:
    """The person who made the round's latest decision, if any has made one."""
    decided = [(p, s.moves[-1]) for p, s in zip(seated, view.seats, strict=True) if s.moves]
    # Early surrender, then insurance, go round the table before any hand is played.
    decided.sort(key=lambda last: (last[1] is not Move.KEEP, last[1] not in INSURANCE_MOVES))
    return next((player for player, _ in reversed(decided) if not player.computer), None)
