"""Giving badges and keeping personal bests, in the transaction of whatever earned them.

Undo cannot earn anything: a round in which anyone acted on known cards is passed over, and any
undo ends the winning streaks at the table.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy.orm import Session

from blackjack import Step
from blackjack.events import Settled, Undone
from blackjack_ui.play.badges.kinds import DRILL_OF, BadgeKind, drill_progress, earned_in_round
from blackjack_ui.play.badges.moments import Moment, moments_of, record_of
from blackjack_ui.play.table.store import TableStore
from blackjack_ui.play.table.transaction import Transaction
from blackjack_ui.records.game import badges
from blackjack_ui.records.game.answers import Drill
from blackjack_ui.records.game.matches import MatchKind, StoredMatch, is_repeat
from blackjack_ui.records.game.players import Player


@dataclass(frozen=True)
class NewBadge:
    kind: BadgeKind
    player: Player


@dataclass(frozen=True)
class BadgeProgress:
    kind: BadgeKind
    earned: datetime | None
    so_far: int
    """Of `kind.in_a_row`."""


@dataclass
class _Settlement:
    step: Step | None = None
    records: list[Moment] = field(default_factory=list)
    badges: list[NewBadge] = field(default_factory=list)


class Badges:
    """Only people earn them. What a round earned is told with its step, so never before it."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._last = _Settlement()
        self.drill_subscribers: list[Callable[[list[NewBadge]], object]] = []
        store.recorders.append(self._record)

    def moments(self, step: Step) -> list[Moment]:
        """The greatest for each person's seat, in a step that has just been played."""
        found = [*moments_of(step), *(self._last.records if step is self._last.step else ())]
        greatest = {moment.seat: moment for moment in sorted(found, key=lambda each: each.kind)}
        seated = self._store.state.seated
        people = [seat for seat, player in enumerate(seated) if not player.computer]
        return [greatest[seat] for seat in people if seat in greatest]

    def earned_by(self, step: Step) -> list[NewBadge]:
        return self._last.badges if step is self._last.step else []

    def progress(self, player_id: int) -> list[BadgeProgress]:
        """Every badge, earned or not."""
        with self._store.database.read() as session:
            earned = badges.badges_of(session, player_id)
            so_far = {kind: _in_drill(session, player_id, kind) for kind in DRILL_OF}
            bests = badges.load_bests(session, player_id, self._store.state.rounds_settled + 1)
        so_far[BadgeKind.STREAK] = min(bests.streak, BadgeKind.STREAK.in_a_row - 1)
        return [
            BadgeProgress(kind, earned.get(kind.key), so_far.get(kind, 0)) for kind in BadgeKind
        ]

    def after_answer(self, session: Session, player: Player, drill: Drill) -> list[NewBadge]:
        """Pass what this returns to `announce`, once the session is committed."""
        kinds = (kind for kind, its_drill in DRILL_OF.items() if its_drill is drill)
        done = [kind for kind in kinds if _in_drill(session, player.id, kind) == kind.in_a_row]
        return _give(session, player, done)

    def announce(self, earned: list[NewBadge]) -> None:
        for subscriber in self.drill_subscribers if earned else ():
            subscriber(earned)

    def _record(self, transaction: Transaction) -> None:
        for step in transaction.steps:
            if any(isinstance(event, Undone) for event in step.events):
                badges.end_streaks(transaction.session, transaction.state.live.player_ids)
            elif Settled() in step.events:
                self._last = _settle(transaction, step)


def _settle(transaction: Transaction, step: Step) -> _Settlement:
    session, state, view = transaction.session, transaction.state, step.view
    settlement = _Settlement(step)
    if any(seat.assisted for seat in view.seats):
        return settlement
    seats_of = defaultdict[int, list[int]](list)
    for index, player in enumerate(state.seated):
        if not player.computer:
            seats_of[player.id].append(index)
    for player_id, indexes in seats_of.items():
        played = [view.seats[index] for index in indexes if view.seats[index].hands]
        kinds = []
        # A challenge's cards are known to whoever has tried it before.
        if not (state.match and state.match.challenge):
            kinds += [kind for seat in played for kind in earned_in_round(seat, view)]
        if state.match:
            kinds += _earned_in_match(session, state.match, indexes[0])
        elif played:
            net_cents = sum(seat.net_cents for seat in played)
            before = badges.load_bests(session, player_id, state.rounds_settled)
            badges.store_bests(session, player_id, after := before.after(net_cents))
            if record := record_of(indexes[0], before, net_cents):
                settlement.records.append(record)
            if after.streak >= BadgeKind.STREAK.in_a_row:
                kinds.append(BadgeKind.STREAK)
        settlement.badges += _give(session, state.players[player_id], kinds)
    return settlement


def _earned_in_match(session: Session, match: StoredMatch, seat: int) -> Iterator[BadgeKind]:
    if not match.score.over:
        return
    if challenge := match.challenge:
        yield BadgeKind.CHALLENGE
        if challenge.chips[seat] >= match.par[-1] and not is_repeat(session, match):
            yield BadgeKind.PAR
        return
    yield BadgeKind.MATCH
    if match.score.places[seat] == 1:
        yield BadgeKind.CHAMPION
        if match.kind is MatchKind.KNOCKOUT:
            yield BadgeKind.KNOCKOUT


def _in_drill(session: Session, player_id: int, kind: BadgeKind) -> int:
    seconds = badges.right_in_a_row(session, player_id, DRILL_OF[kind], kind.in_a_row)
    return drill_progress(kind, seconds)


def _give(session: Session, player: Player, kinds: Iterable[BadgeKind]) -> list[NewBadge]:
    return [
        NewBadge(kind, player) for kind in kinds if badges.add_badge(session, player.id, kind.key)
    ]
