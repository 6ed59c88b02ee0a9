"""An account's players, and the ledger that their balances follow."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum

from sqlalchemy import bindparam, exists, insert, select, update
from sqlalchemy.orm import Session

from blackjack.levels import Level
from blackjack.system_file import system_from_toml, system_to_toml
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext
from blackjack_ui.records.errors import NameTaken, stored_choice
from blackjack_ui.records.game.looks import Avatar, Colour
from blackjack_ui.records.names import clean_name, name_key
from blackjack_ui.records.storage.models.game import LedgerRow, PlayerRow

# Built once: a deal runs them for every seat, between the key press and the first frame.
_ADD_ENTRY = insert(LedgerRow)
_MOVE_BALANCE = (
    update(PlayerRow)
    .where(PlayerRow.id == bindparam("player_id"))
    .values(balance_cents=PlayerRow.balance_cents + bindparam("cents"))
)


class CoachMode(StrEnum):
    OFF = "off"
    ON_REQUEST = "on_request"
    WARN = "warn"
    AFTERWARDS = "afterwards"


class Computer(StrEnum):
    """How a computer player plays."""

    CHART = "chart"
    COUNTER = "counter"
    CARELESS = "careless"


class Entry(StrEnum):
    """The kinds of ledger row. The first two are not profit."""

    OPENING = "opening"
    BUY_IN = "buy_in"
    STAKE = "stake"
    PAYOUT = "payout"
    UNDO = "undo"


@dataclass(frozen=True)
class PlayerSeat:
    """One of a player's seats, and what they last chose to bet there, in dollars."""

    place: int = 0
    last_bet: int = 0
    sitting_out: bool = False
    side_bets: Mapping[str, int] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    balance_cents: int = 0
    retired: bool = False
    computer: Computer | None = None
    level: Level = Level.CHART
    coach_mode: CoachMode = CoachMode.ON_REQUEST
    last_bet: int = 0
    sitting_out: bool = False
    ramp: Mapping[int, int] | None = None
    """The player's own bet advice: dollars for each count of their `system`."""
    avatar: Avatar = Avatar.FOX
    colour: Colour = Colour.BLUE
    place: int = 0
    """Which of the table's places they sit in, or last sat in, from the left."""
    beginner: bool = False
    """Advice is one plain sentence."""
    side_bets: Mapping[str, int] = field(default_factory=dict, hash=False)
    more_seats: tuple[PlayerSeat, ...] = ()
    """Those after the first, if they play several hands."""
    system: CountingSystem = HILO
    """It has no ramp of its own: that is `ramp`."""

    @property
    def counts_cards(self) -> bool:
        """A person whose plays and bets are held to their system."""
        return self.level is Level.INDEX and not self.computer

    @property
    def system_with_ramp(self) -> CountingSystem:
        return replace(self.system, ramp=tuple((self.ramp or {}).items()))

    @property
    def seats(self) -> tuple[PlayerSeat, ...]:
        """From the left."""
        first = PlayerSeat(self.place, self.last_bet, self.sitting_out, self.side_bets)
        return (first, *self.more_seats)

    def with_seats(self, seats: Sequence[PlayerSeat]) -> "Player":
        return replace(self, **vars(seats[0]), more_seats=tuple(seats[1:]))


def all_players(session: Session) -> list[Player]:
    """Every player, the retired too, oldest first."""
    rows = session.scalars(select(PlayerRow).order_by(PlayerRow.id))
    return [
        Player(
            row.id,
            row.name,
            row.balance_cents,
            row.retired,
            stored_choice(Computer, row.computer) if row.computer else None,
            stored_choice(Level, row.level),
            stored_choice(CoachMode, row.coach_mode),
            row.last_bet,
            row.sitting_out,
            {count: bet for count, bet in row.ramp} if row.ramp else None,  # noqa: C416
            stored_choice(Avatar, row.avatar),
            stored_choice(Colour, row.colour),
            row.place,
            row.beginner,
            dict(row.side_bets or {}),
            tuple(PlayerSeat(**seat) for seat in row.more_seats or ()),
            system_from_toml(row.system) if row.system else HILO,
        )
        for row in rows
    ]


def add_player(session: Session, player: Player) -> Player:
    """The player with an id, and with no money until `post` gives them some."""
    columns = _columns(session, player)
    new_id = session.scalar(
        insert(PlayerRow).values(balance_cents=0, **columns).returning(PlayerRow.id)
    )
    assert new_id is not None
    return replace(player, id=new_id, name=clean_name(player.name))


def update_player(session: Session, player: Player) -> None:
    """Store all of a player but the balance, which only `post` moves."""
    columns = _columns(session, player)
    session.execute(update(PlayerRow).where(PlayerRow.id == player.id).values(columns))


def post(session: Session, player_id: int, kind: Entry, cents: int, round_number: int) -> None:
    """Move a player's balance, by a new row of the ledger."""
    connection = session.connection()
    entry = {"player_id": player_id, "kind": kind, "cents": cents, "round_number": round_number}
    connection.execute(_ADD_ENTRY, {**entry, "at": int(time.time())})
    connection.execute(_MOVE_BALANCE, {"player_id": player_id, "cents": cents})


def has_played(session: Session, player_id: int) -> bool:
    moved = exists().where(LedgerRow.player_id == player_id, LedgerRow.kind != Entry.OPENING)
    return bool(session.scalar(select(moved)))


def _columns(session: Session, player: Player) -> dict[str, object]:
    name = clean_name(player.name)
    others = select(PlayerRow).where(PlayerRow.id != player.id)
    if namesake := session.scalar(others.where(PlayerRow.name_key == name_key(name))):
        if namesake.retired:
            message = gettext("There is already a retired player named {name}.")
        else:
            message = gettext("There is already a player named {name}.")
        raise NameTaken(message.format(name=namesake.name))
    return {
        "name": name,
        "name_key": name_key(name),
        "retired": player.retired,
        "computer": player.computer,
        "level": player.level,
        "coach_mode": player.coach_mode,
        "last_bet": player.last_bet,
        "sitting_out": player.sitting_out,
        "ramp": sorted(map(list, player.ramp.items())) if player.ramp else None,
        "avatar": player.avatar,
        "colour": player.colour,
        "place": player.place,
        "beginner": player.beginner,
        "side_bets": dict(player.side_bets) or None,
        "more_seats": [asdict(seat) for seat in player.more_seats] or None,
        "system": None if player.system == HILO else system_to_toml(player.system),
    }
