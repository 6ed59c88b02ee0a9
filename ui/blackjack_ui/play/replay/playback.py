"""Watching a recorded round, and playing on from any of its decisions. Nothing is stored."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from blackjack import (
    BlackjackError,
    IllegalMove,
    Move,
    RoundRecord,
    Seat,
    Step,
    Table,
    TableView,
    replay,
)
from blackjack.events import Decided, Undone

Steps = tuple[Step, ...]


@dataclass(frozen=True)
class SeatResults:
    """How one seat ended in the recorded round, and in practice."""

    recorded: Seat
    practised: Seat


def gain_cents(seats: Sequence[SeatResults]) -> int:
    """How much better practice came out than the recorded round."""
    return sum(seat.practised.net_cents - seat.recorded.net_cents for seat in seats)


def ending(found: RoundRecord | BlackjackError) -> TableView | BlackjackError:
    """How a line of a round file ends, or what is wrong with it."""
    try:
        return found if isinstance(found, BlackjackError) else replay(found)[-1].view
    except BlackjackError as error:
        return error


class Replay:
    """A place in a round: the recorded one or, after `act`, a line of practice that leaves it.

    Raises a `BlackjackError` if the record is not one legal round.
    """

    def __init__(self, record: RoundRecord, *, seed: int | None = None) -> None:
        self.record = record
        self._recorded = replay(record)
        # One seed for the whole replay, so that two tries at a hand meet the same cards.
        self._seed = secrets.randbits(128) if seed is None else seed
        self._before = Table.from_record(record, seed=self._seed).view
        self._line = self._recorded
        self._left_at: int | None = None
        self.place = 0
        """How many steps have been taken."""

    @property
    def length(self) -> int:
        return len(self._line)

    @property
    def taken(self) -> Steps:
        return self._line[: self.place]

    @property
    def view(self) -> TableView:
        return self._line[self.place - 1].view if self.place else self._before

    @property
    def practising(self) -> bool:
        return self._left_at is not None

    @property
    def recorded_move(self) -> Move | None:
        """What was played at this decision, if it is one of the recorded round's."""
        if self._left_at is not None and self.place > self._left_at:
            return None
        return next(iter(_moves(self._recorded[self.place : self.place + 1])), None)

    @property
    def comparison(self) -> tuple[SeatResults, ...]:
        """Each seat's two results, once a line of practice has come to its end."""
        if not (self.practising and self.place and self.view.between_rounds):
            return ()
        return tuple(map(SeatResults, self._recorded[-1].view.seats, self.view.seats))

    def forward(self) -> Steps:
        return self.go_to(self.place + 1)

    def back(self) -> Steps:
        return self.go_to(self.place - 1)

    def next_decision(self) -> Steps:
        """On to the next decision, or else to the end."""
        return self.go_to(min((p for p in self._stops() if p > self.place), default=self.place))

    def previous_decision(self) -> Steps:
        """Back to the last decision, or else to the start."""
        return self.go_to(max((p for p in self._stops() if p < self.place), default=0))

    def go_to(self, place: int) -> Steps:
        """The steps from here to a place, which is brought within the round."""
        start, place = self.place, min(max(place, 0), self.length)
        undone = []
        while self.place > place:
            self.place -= 1
            undone.append(Step((Undone(self._line[self.place].events),), self.view))
        self.place = place
        return (*undone, *self._line[start:place])

    def act(self, move: Move) -> Steps:
        """Take over: make this move instead, and deal up to the next decision."""
        if reason := self.view.why_not(move):
            raise IllegalMove(reason)
        table = Table.from_record(self.record, seed=self._seed)
        record = self.record
        table.deal(*record.bets, side_bets=record.side_bets, first_seat=record.first_seat)
        for earlier in _moves(self.taken):
            table.act(earlier)
        self._line = self.taken + table.act(move)
        self._left_at = self.place if self._left_at is None else min(self._left_at, self.place)
        return self.go_to(self.length)

    def end_practice(self) -> Steps:
        """Return to the recorded round, at the decision where it was left."""
        if self._left_at is None:
            return ()
        steps = self.go_to(min(self.place, self._left_at))
        self._line, self._left_at = self._recorded, None
        return steps

    def _stops(self) -> list[int]:
        decisions = [place for place, step in enumerate(self._line, 1) if step.view.turn]
        return [*decisions, self.length]


def _moves(steps: Sequence[Step]) -> list[Move]:
    return [event.move for step in steps for event in step.events if isinstance(event, Decided)]
