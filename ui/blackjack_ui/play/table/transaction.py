"""One change to the table and the records that go with it, inside one transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy.orm import Session

from blackjack import IllegalMove, Phase, Step, Table
from blackjack.events import Undone
from blackjack.levels import Level
from blackjack.match import Match
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext
from blackjack_ui.play.table.first_play import Discards, RoundRecorder
from blackjack_ui.play.table.match_bets import with_computer_bets
from blackjack_ui.records.game import players, rounds
from blackjack_ui.records.game.live_table import LiveTable, seats_of
from blackjack_ui.records.game.matches import StoredMatch
from blackjack_ui.records.game.players import CoachMode, Entry, Player, PlayerSeat
from blackjack_ui.records.game.preferences import Preferences


@dataclass
class TableState:
    """All of a sitting that is stored."""

    live: LiveTable
    players: dict[int, Player]
    rounds_settled: int
    preferences: Preferences
    match: StoredMatch | None = None
    """With one, `live` is its table rather than the open one."""

    @property
    def seated(self) -> tuple[Player, ...]:
        """In a match, they have its chips for a balance, its bets, and the help that it allows."""
        players = tuple(self.players[player_id] for player_id in self.live.player_ids)
        if self.match is None:
            return players
        return tuple(
            replace(
                player,
                balance_cents=seat.balance_cents,
                last_bet=entrant.last_bet,
                sitting_out=False,
                side_bets={},
                more_seats=(),
                coach_mode=_coach_mode(player) if entrant.hints else CoachMode.OFF,
                level=Level.CHART if self.match.challenge else player.level,
            )
            for player, seat, entrant in zip(
                players, self.live.table.view.seats, self.match.entrants, strict=True
            )
        )

    @property
    def counter(self) -> Player | None:
        """Whose system the table's count follows: the first seated person who counts cards or,
        failing that, has chosen a system; or else just the first."""
        people = [player for player in self.seated if not player.computer]
        return min(
            people, key=lambda p: 0 if p.counts_cards else 1 + (p.system == HILO), default=None
        )

    @property
    def counters(self) -> list[Player]:
        """The `counter`, then any other seated people who count cards."""
        others = (player for player in self.seated if player.counts_cards and not player.computer)
        return list({player.id: player for player in (self.counter, *others) if player}.values())

    @property
    def system(self) -> CountingSystem:
        """The `counter`'s, which computer players use too."""
        counter = self.counter
        return counter.system if counter else HILO

    def seats_shared_with(self, seat: int) -> list[int]:
        """All the seats of that seat's player, from the left."""
        ids = self.live.player_ids
        return [index for index, player_id in enumerate(ids) if player_id == ids[seat]]

    def player_seat(self, seat: int) -> PlayerSeat:
        """What its player keeps for a seat. After a recovery they may have lost it."""
        kept, nth = self.seated[seat].seats, self.seats_shared_with(seat).index(seat)
        return kept[nth] if nth < len(kept) else PlayerSeat()

    def copy(self) -> "TableState":
        live = replace(self.live, table=self.live.table.copy())
        return replace(self, live=live, players=dict(self.players))


def _coach_mode(player: Player) -> CoachMode:
    return CoachMode.ON_REQUEST if player.coach_mode is CoachMode.OFF else player.coach_mode


@dataclass
class Transaction:
    """Works on a copy of the state, which the store takes up only once it is committed."""

    session: Session
    state: TableState
    steps: list[Step] = field(default_factory=list)
    discards: Discards | None = None

    @property
    def table(self) -> Table:
        return self.state.live.table

    def play(self, action: Callable[[Table], Sequence[Step]]) -> None:
        """Do something at the table, and write down the money and the result that follow."""
        before = self.table.view
        if before.phase is Phase.SETTLED and action not in (Table.undo, Table.redo, Table.play_on):
            self.end_round()  # It can only be a deal.
        for step in action(self.table):
            undone = any(isinstance(event, Undone) for event in step.events)
            if undone:
                with self._recording() as recorder:
                    recorder.undone(settlement=before.phase is Phase.SETTLED)
            if self.state.match is None:
                self._post_changes(step, undone)
            if step.view.phase is Phase.SETTLED:
                with self._recording() as recorder:
                    recorder.settled()
                if self.state.match:
                    self.keep_score(self.state.match.score.after(step.view))
            self.steps.append(step)
            before = step.view

    def _post_changes(self, step: Step, undone: bool) -> None:
        for player_id, seat in zip(self.state.live.player_ids, step.view.seats, strict=True):
            if cents := seat.balance_cents - self.state.players[player_id].balance_cents:
                kind = Entry.UNDO if undone else Entry.STAKE if cents < 0 else Entry.PAYOUT
                self.post(player_id, kind, cents)

    def keep_score(self, score: Match) -> None:
        """The match moves on, and computer players bet when their turn comes."""
        assert self.state.match is not None
        score = with_computer_bets(score, self.state.seated)
        self.state.match = replace(self.state.match, score=score)

    def keep_bet(self, seat: int, dollars: int) -> None:
        """What a person will bet until they change it."""
        if match := self.state.match:
            entrants = list(match.entrants)
            entrants[seat] = replace(entrants[seat], last_bet=dollars)
            self.state.match = replace(match, entrants=tuple(entrants))
        else:
            self.update_seat(seat, last_bet=dollars, sitting_out=False)

    def update_seat(self, seat: int, **changes: Any) -> None:
        """Change fields of a `PlayerSeat`."""
        self.check_open_table()
        state = self.state
        seats = {each: state.player_seat(each) for each in state.seats_shared_with(seat)}
        seats[seat] = replace(seats[seat], **changes)
        self.update(state.seated[seat].with_seats(list(seats.values())))

    def check_open_table(self) -> None:
        if self.state.match:
            raise IllegalMove(gettext("That cannot be done in a match."))

    def post(self, player_id: int, kind: Entry, cents: int) -> None:
        players.post(self.session, player_id, kind, cents, self.state.rounds_settled + 1)
        player = self.state.players[player_id]
        self.state.players[player_id] = replace(player, balance_cents=player.balance_cents + cents)

    def update(self, player: Player) -> None:
        if player != self.state.players[player.id]:
            players.update_player(self.session, player)
            self.state.players[player.id] = player

    def end_round(self) -> None:
        """Comes before a new round, and before any change that ends undo."""
        if self.state.live.first_play or self.table.knows_ahead:
            with self._recording() as recorder:
                self.discards = recorder.end_round() or self.discards

    def seat(self, player_ids: Sequence[int]) -> None:
        self.check_open_table()
        self.end_round()
        chosen = [self.state.players[player_id] for player_id in player_ids]
        self.table.seat_players(seats_of(chosen))
        self.state.live.player_ids = tuple(player_ids)

    def buy_in(self, seat: int) -> None:
        self.check_open_table()
        self.end_round()
        self.post(self.state.live.player_ids[seat], Entry.BUY_IN, self.table.buy_in(seat))

    @contextmanager
    def _recording(self) -> Iterator[RoundRecorder]:
        state = self.state
        yield RoundRecorder(self.session, state.live, state.seated, state.match)
        state.rounds_settled = rounds.last_round_number(self.session)
