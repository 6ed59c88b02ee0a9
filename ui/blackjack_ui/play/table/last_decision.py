"""Whose decision undo would go back to."""

from collections.abc import Sequence

from blackjack import Move, TableView
from blackjack.moves import INSURANCE_MOVES
from blackjack_ui.records.game.players import Player


def last_to_decide(view: TableView, seated: Sequence[Player]) -> Player | None:
    """The person who made the round's latest decision, if any has made one."""
    decided = [(p, s.moves) for p, s in zip(seated, view.seats, strict=True) if s.moves]
    decided.sort(key=lambda each: _stage(each[1], view))
    return next((player for player, _ in reversed(decided) if not player.computer), None)


def _stage(moves: Sequence[Move], view: TableView) -> int:
    """Early surrender, then insurance, go round the table before any hand is played."""
    up = view.dealer.hand.cards[0].value
    if len(moves) == 1 and view.rules.allows_early_surrender(up) and view.rules.peeks_under(up):
        return 0
    return 1 if moves[-1] in INSURANCE_MOVES else 2
