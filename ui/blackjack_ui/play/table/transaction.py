"""One change to the table and the records that go with it, inside one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy.orm import Session

from blackjack import Phase, Seat, Step, Table
from blackjack.events import Undone
from blackjack_ui.records.game import players, rounds
from blackjack_ui.records.game.live_table import LiveTable
from blackjack_ui.records.game.players import Entry, Player
from blackjack_ui.records.game.preferences import Preferences


@dataclass
class TableState:
    """All of a sitting that is stored."""

    live: LiveTable
    players: dict[int, Player]
    rounds_settled: int
    preferences: Preferences

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(self.players[player_id] for player_id in self.live.player_ids)

    def copy(self) -> "TableState":
        live = replace(self.live, table=self.live.table.copy())
        return replace(self, live=live, players=dict(self.players))


@dataclass
class Transaction:
    """Works on a copy of the state, which the store takes up only once it is committed."""

    session: Session
    state: TableState
    steps: list[Step] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.state.live.table

    def play(self, action: Callable[[Table], Sequence[Step]]) -> None:
        """Do something at the table, and write down the money and the result that follow."""
        before = self.table.view
        for step in action(self.table):
            undone = any(isinstance(event, Undone) for event in step.events)
            if undone and before.phase is Phase.SETTLED:
                rounds.remove_round(self.session, self.state.rounds_settled)
                self.state.rounds_settled -= 1
            for player, seat in zip(self.state.seated, step.view.seats, strict=True):
                if cents := seat.balance_cents - player.balance_cents:
                    kind = Entry.UNDO if undone else Entry.STAKE if cents < 0 else Entry.PAYOUT
                    self.post(player.id, kind, cents)
            if step.view.phase is Phase.SETTLED:
                self._store_round()
            self.steps.append(step)
            before = step.view

    def post(self, player_id: int, kind: Entry, cents: int) -> None:
        players.post(self.session, player_id, kind, cents, self.state.rounds_settled + 1)
        player = self.state.players[player_id]
        self.state.players[player_id] = replace(player, balance_cents=player.balance_cents + cents)

    def update(self, player: Player) -> None:
        if player != self.state.players[player.id]:
            players.update_player(self.session, player)
            self.state.players[player.id] = player

    def seat(self, player_ids: Sequence[int]) -> None:
        chosen = [self.state.players[player_id] for player_id in player_ids]
        self.table.seat_players(Seat(player.name, player.balance_cents) for player in chosen)
        self.state.live.player_ids = tuple(player_ids)

    def buy_in(self, seat: int) -> None:
        self.post(self.state.live.player_ids[seat], Entry.BUY_IN, self.table.buy_in(seat))

    def _store_round(self) -> None:
        state = self.state
        state.rounds_settled += 1
        rounds.store_round(
            self.session, state.rounds_settled, self.table, state.live.rules_name, state.seated
        )
