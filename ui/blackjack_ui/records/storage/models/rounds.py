"""Settled rounds. Cards, moves and levels are written as `records.game.packing` says.

Results and mistakes are kept in order of player, so one player's history is read in one sweep.
Cents that are floats are expected values, which are rounded only once they have been added up.

A round is one of five kinds:

| | `kept` | `assisted` | balance | ranked profit | skill |
|---|---|---|---|---|---|
| an ordinary one | yes | no | yes | yes | yes |
| a first play that undo took back | no | no | no | yes | yes |
| a replay on known cards | yes | yes | yes | no | no |
| one with a `match_id` | no | no | no | no | yes |
| one of a challenge that was tried before | no | yes | no | no | no |
"""

from sqlalchemy import ForeignKey, ForeignKeyConstraint, Index, UniqueConstraint, select, text
from sqlalchemy.orm import Mapped, declared_attr, mapped_column

from blackjack_ui.records.storage.models.base import Base
from blackjack_ui.records.storage.models.game import LedgerRow, PlayerRow

IS_BUY_IN = text("kind = 'buy_in'")
Index("ix_ledger_buy_ins", LedgerRow.player_id, LedgerRow.round_number, sqlite_where=IS_BUY_IN)


class PlayedRulesRow(Base):
    """Rules as they were when rounds were played under them. Never changed."""

    __tablename__ = "played_rules"
    __table_args__ = (UniqueConstraint("name", "settings"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    settings: Mapped[str]
    """`Rules.identity`, which a new setting leaves as it was."""


class RoundRow(Base):
    __tablename__ = "rounds"
    __table_args__ = (
        Index("ix_rounds_match", "match_id", sqlite_where=text("match_id IS NOT NULL")),
    )

    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """Being unique, it stops a round from being settled twice."""
    stamp: Mapped[int]
    """Random, so a grade for a round that was undone cannot land on the next of that number."""
    at: Mapped[int]
    """When it was settled: seconds since 1970, UTC."""
    rules_id: Mapped[int] = mapped_column(ForeignKey("played_rules.id"))
    kept: Mapped[bool]
    """The balances follow it."""
    match_id: Mapped[int | None]
    taken_back: Mapped[bool]
    """It is a first play. If it is also `kept`, it was played again in just the same way."""
    by_chart: Mapped[bool]
    """It was taken back before its end, and the chart made the remaining decisions."""
    replay_of: Mapped[int | None]
    """The number of the first play."""
    undo_allowed: Mapped[bool | None]
    """Unknown for the oldest rounds."""
    first_seat: Mapped[int]
    """Which of the seats that played was dealt to first."""
    seen: Mapped[bytes]
    """The cards that were out of the shoe before the round."""
    cards: Mapped[str]
    moves: Mapped[str]
    shuffles: Mapped[str]
    own_moves: Mapped[int]
    """How many of `moves`, from the first on, are the decisions to grade."""
    helped: Mapped[bytes]
    """A bit for each of those, lowest first: a hint or a warning came before it."""
    decisions: Mapped[str | None]
    """In place of those two, where playing `moves` again would not give the decisions back, as
    after an undo: JSON with each one's order, seat, move, help, and `position_to_list`."""
    dealer_cards: Mapped[str]
    dealer_total: Mapped[int]
    dealer_played: Mapped[bool]
    """The dealer had no natural and some hand to beat, so played to 17 or more."""
    true_count: Mapped[float]
    """Before the deal."""
    blackjack_chance: Mapped[float] = mapped_column(default=0)
    """This and the next are 0 until one of the round's results is graded."""
    dealer_bust_chance: Mapped[float] = mapped_column(default=0)


class ResultRow(Base):
    """One seat's part in a round. What grading fills in is 0 until then.

    The columns that a sweep reads come first, where SQLite finds them soonest. There is neither
    an index nor a foreign key by round, which would add a tenth to the file: see `ANY_PLAYER`.
    """

    __tablename__ = "results"
    __table_args__ = (
        Index("ix_results_ungraded", "round_number", sqlite_where=text("graded = 0")),
        Index("ix_results_not_kept", "player_id", "round_number", sqlite_where=text("kept = 0")),
        {"sqlite_with_rowid": False},
    )

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    round_number: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    kept: Mapped[bool]
    """This, `at`, `rules_id` and `match_id` repeat the round's, so that a filter needs no join."""
    net_cents: Mapped[int]
    balance_cents: Mapped[int]
    """After the round. A player's seats add their results to it one by one, from the left."""
    assisted: Mapped[bool]
    graded: Mapped[bool] = mapped_column(default=False)
    table_cents: Mapped[float] = mapped_column(default=0)
    """The bet times the edge before the deal."""
    cost_cents: Mapped[float] = mapped_column(default=0)
    doubles: Mapped[int]
    splits: Mapped[int]
    surrendered: Mapped[bool]
    insured: Mapped[bool]
    at: Mapped[int]
    rules_id: Mapped[int]
    match_id: Mapped[int | None]
    bet_cents: Mapped[int]
    blackjack: Mapped[bool]
    busts: Mapped[int]
    doubles_won: Mapped[int]
    doubles_lost: Mapped[int]
    doubles_cents: Mapped[int]
    insurance_cents: Mapped[int]
    """What insurance won or lost. It is part of `net_cents`."""
    side_bets: Mapped[str | None]
    """JSON: dollars, by the name of the bet."""
    side_bet_cents: Mapped[int]
    side_net_cents: Mapped[int]
    """What they won or lost. It is part of `net_cents`."""
    side_expected_cents: Mapped[float] = mapped_column(default=0)
    total: Mapped[int]
    """Of the first hand."""
    hands: Mapped[str]
    moves: Mapped[str]
    level: Mapped[str]
    """The player's level at the time."""
    decisions: Mapped[int] = mapped_column(default=0)
    mistakes: Mapped[int] = mapped_column(default=0)
    helped: Mapped[int] = mapped_column(default=0)
    """How many of the decisions had a hint or a warning before them."""
    helped_cost_cents: Mapped[float] = mapped_column(default=0)
    nth_seat: Mapped[int] = mapped_column(server_default="0")
    """How many of the player's other seats played to the left of this one."""
    charlie: Mapped[bool] = mapped_column(server_default="0")
    """A hand won as one."""
    system_id: Mapped[int | None]
    """The `PlayedSystemRow` that a counter played by; without one, Hi-Lo."""


OF_ROUND = ResultRow.round_number == RoundRow.number
ANY_PLAYER = ResultRow.player_id.in_(select(PlayerRow.id).correlate(None))
"""With this, SQLite finds a round's results by the key, one player at a time."""


class DecisionKey:
    """The key of a row about one decision. The row is deleted with its seat's result."""

    @declared_attr.directive
    @classmethod
    def __table_args__(cls) -> tuple[object, ...]:
        result = ForeignKeyConstraint(
            ["player_id", "round_number", "seat"],
            ["results.player_id", "results.round_number", "results.seat"],
            ondelete="CASCADE",
        )
        return result, {"sqlite_with_rowid": False}

    player_id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    round_number: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    seat: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    order: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    """Among the round's decisions."""


class MistakeRow(DecisionKey, Base):
    """A decision that was graded as a mistake. Its round gives back the position."""

    __tablename__ = "mistakes"

    helped: Mapped[bool]
    cost_cents: Mapped[float]
    recommended: Mapped[str]
    cell: Mapped[str | None]
    """Its place on the strategy chart, such as `hard 16 T`."""


class TallyRow(Base):
    """A player's running `Totals` under one set of rules, so that all time adds up no rounds."""

    __tablename__ = "tallies"

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    rules_id: Mapped[int] = mapped_column(ForeignKey("played_rules.id"), primary_key=True)
    won: Mapped[int]
    lost: Mapped[int]
    pushed: Mapped[int]
    blackjacks: Mapped[int]
    busts: Mapped[int]
    bet_cents: Mapped[int]
    profit_cents: Mapped[int]
    assisted: Mapped[int]
    assisted_cents: Mapped[int]
    graded: Mapped[int]
    ungraded_cents: Mapped[int]
    table_cents: Mapped[float]
    cost_cents: Mapped[float]
    decisions: Mapped[int]
    mistakes: Mapped[int]
    unaided: Mapped[int]
    unaided_bet_cents: Mapped[int]
    unaided_cost_cents: Mapped[float]
    taken_back: Mapped[int] = mapped_column(server_default=text("0"))
    taken_back_cents: Mapped[int] = mapped_column(server_default=text("0"))
    side_bet_cents: Mapped[int] = mapped_column(server_default=text("0"))
    side_net_cents: Mapped[int] = mapped_column(server_default=text("0"))
    side_expected_cents: Mapped[float] = mapped_column(server_default=text("0"))
