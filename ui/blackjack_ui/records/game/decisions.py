"""A round's decisions to grade: stored as little as will give them back, and read again."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from blackjack import Move, Position, RoundRecord, Table, replay
from blackjack.events import Decided
from blackjack.memory import Choice
from blackjack.saving import position_from_list, position_to_list
from blackjack_ui.records.errors import stored_choice


@dataclass(frozen=True)
class Decision:
    """A player's first choice, which may have been undone since: see `Table.choices`."""

    order: int
    seat: int
    move: Move
    helped: bool
    position: Position


@dataclass(frozen=True)
class StoredRound:
    """The last three are columns of `RoundRow`."""

    record: RoundRecord
    seats: tuple[int, ...]
    """Where at the table each seat of the record was."""
    own_moves: int
    helped: bytes
    listed: str | None

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        """As a rule this plays the round again, which takes a millisecond or two."""
        if self.listed is not None:
            rules = self.record.rules
            return tuple(
                Decision(n, seat, stored_choice(Move, move), helped, position_from_list(at, rules))
                for n, seat, move, helped, at in json.loads(self.listed)
            )
        steps = replay(self.record) if self.own_moves else ()
        made = [
            (event, before.view.position)
            for before, step in pairwise(steps)
            for event in step.events
            if isinstance(event, Decided) and before.view.position
        ]
        helped = int.from_bytes(self.helped, "little")
        return tuple(
            Decision(order, self.seats[event.seat], event.move, bool(helped >> order & 1), position)
            for order, (event, position) in enumerate(made[: self.own_moves])
        )


def decision_columns(table: Table, choices: Sequence[Choice]) -> dict[str, object]:
    """For the settled round at `table`."""
    record, seats = table.record, table.view.seats
    assert record is not None
    # The first choice that was changed after an undo would differ from the move in its place.
    # An ace's value is no choice, so an undone one shows only in a position.
    given_back = not choices or (
        tuple(choice.move for choice in choices) == record.moves[: len(choices)]
        and not any(choice.position.hand.ace_low for choice in choices)
        and not any(seat.assisted for seat in seats)
    )
    if given_back:
        helped = sum(choice.helped << order for order, choice in enumerate(choices))
        bits = helped.to_bytes((helped.bit_length() + 7) // 8, "little")
        return {"own_moves": len(choices), "helped": bits, "decisions": None}
    listed = [
        [order, choice.turn.seat, choice.move, choice.helped, position_to_list(choice.position)]
        for order, choice in enumerate(choices)
        if seats[choice.turn.seat].hands
    ]
    return {"own_moves": 0, "helped": b"", "decisions": json.dumps(listed)}


def undone_moves(listed: str, seat: int, kept: Sequence[Move]) -> tuple[Move, ...]:
    """Those of a seat's decisions in `RoundRow.decisions` that are not among its `kept` moves."""
    chosen = Counter(stored_choice(Move, each[2]) for each in json.loads(listed) if each[1] == seat)
    return tuple((chosen - Counter(kept)).elements())
