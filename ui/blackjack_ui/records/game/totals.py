"""What a player's results add up to. One definition serves running totals and any period."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Integer, bindparam, case, func, literal_column, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.orm import Session

from blackjack.money import CENTS
from blackjack_ui.records.storage.models.rounds import ResultRow, TallyRow


@dataclass(frozen=True)
class Totals:
    """A round is won, lost or pushed by its net result: splits and insurance included, side bets
    apart. Each of a player's seats counts as a round.

    Down to `assisted_cents`, these are of the rounds that the balance followed.
    """

    won: int = 0
    lost: int = 0
    pushed: int = 0
    blackjacks: int = 0
    busts: int = 0
    bet_cents: int = 0
    """First bets, without doubles, splits and insurance."""
    profit_cents: int = 0
    assisted: int = 0
    assisted_cents: int = 0
    taken_back: int = 0
    """First plays that the balance did not follow."""
    taken_back_cents: int = 0
    graded: int = 0
    ungraded_cents: int = 0
    """This and the next two are of the ranked rounds, side bets apart."""
    table_cents: float = 0
    cost_cents: float = 0
    decisions: int = 0
    """This and the next four include matches, but not a challenge that was played again."""
    mistakes: int = 0
    unaided: int = 0
    unaided_bet_cents: int = 0
    unaided_cost_cents: float = 0
    side_bet_cents: int = 0
    """Side bets, in the ranked rounds."""
    side_net_cents: int = 0
    side_expected_cents: float = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.pushed

    @property
    def plays(self) -> int:
        """The rounds, and the first plays that were taken back."""
        return self.rounds + self.taken_back

    @property
    def has_played(self) -> bool:
        """At the open table, or in a match or a challenge that has been graded."""
        return bool(self.plays or self.decisions)

    @property
    def ungraded(self) -> int:
        return self.plays - self.graded

    @property
    def ranked_profit_cents(self) -> int:
        """The profit without undo: that of each round's first play."""
        return self.profit_cents - self.assisted_cents + self.taken_back_cents

    @property
    def accuracy(self) -> float | None:
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def given_up_cents_per_100(self) -> int | None:
        """For each $100 bet, over decisions made with no hint, warning or undo."""
        if not self.unaided:
            return None
        return round(100 * CENTS * self.unaided_cost_cents / self.unaided_bet_cents)


_ZERO = literal_column("0", Integer)


def only_if(condition: Any, value: Any = None) -> ColumnElement[Any]:
    """A row's part in a sum: `value`, or else 1, where the condition holds."""
    return case((condition, literal_column("1", Integer) if value is None else value), else_=_ZERO)


_row = ResultRow
IN_NO_MATCH = _row.match_id.is_(None)
IS_RANKED = ~_row.assisted & IN_NO_MATCH
MAIN_CENTS = _row.net_cents - _row.side_net_cents
"""A result without its side bets."""
_IN_SKILL = IN_NO_MATCH | ~_row.assisted
_UNAIDED = only_if(_IN_SKILL, _row.decisions - _row.helped)
# A bet counts toward skill if it had an unaided decision, or needed no move and no undo.
_NO_MOVE = (func.length(_row.moves) == _ZERO) & (_row.decisions == _ZERO) & ~_row.assisted
_PARTS: dict[str, Any] = {
    "won": only_if(_row.kept & (MAIN_CENTS > _ZERO)),
    "lost": only_if(_row.kept & (MAIN_CENTS < _ZERO)),
    "pushed": only_if(_row.kept & (MAIN_CENTS == _ZERO)),
    "blackjacks": only_if(_row.kept & _row.blackjack),
    "busts": only_if(_row.kept, _row.busts),
    "bet_cents": only_if(_row.kept, _row.bet_cents),
    "profit_cents": only_if(_row.kept, _row.net_cents),
    "assisted": only_if(_row.kept & _row.assisted),
    "assisted_cents": only_if(_row.kept & _row.assisted, _row.net_cents),
    "taken_back": only_if(~_row.kept & IN_NO_MATCH),
    "taken_back_cents": only_if(~_row.kept & IS_RANKED, _row.net_cents),
    "graded": only_if(_row.graded & IN_NO_MATCH),
    "ungraded_cents": only_if(~_row.graded & IS_RANKED, MAIN_CENTS),
    "table_cents": only_if(IS_RANKED, _row.table_cents),
    "cost_cents": only_if(IS_RANKED, _row.cost_cents),
    "decisions": only_if(_IN_SKILL, _row.decisions),
    "mistakes": only_if(_IN_SKILL, _row.mistakes),
    "unaided": _UNAIDED,
    "unaided_bet_cents": only_if(_row.graded & ((_UNAIDED > _ZERO) | _NO_MOVE), _row.bet_cents),
    "unaided_cost_cents": only_if(_IN_SKILL, _row.cost_cents - _row.helped_cost_cents),
    "side_bet_cents": only_if(IS_RANKED, _row.side_bet_cents),
    "side_net_cents": only_if(IS_RANKED, _row.side_net_cents),
    "side_expected_cents": only_if(IS_RANKED, _row.side_expected_cents),
}
SUMS_OF_RESULTS = tuple(func.coalesce(func.sum(part), _ZERO) for part in _PARTS.values())
SUMS_OF_TALLIES = tuple(func.coalesce(func.sum(getattr(TallyRow, n)), _ZERO) for n in _PARTS)


def totals_from(sums: Iterable[Any]) -> Totals:
    """From a row of either of the `SUMS`."""
    return Totals(**dict(zip(_PARTS, sums, strict=True)))


def count_results(session: Session, keys: Iterable[tuple[int, int]], sign: int) -> None:
    """Add stored results, each a player's id and a round's number, to the running totals; with a
    `sign` of -1, take them out again. One key stands for all of that player's seats."""
    values = [{"player": player, "number": number, "sign": sign} for player, number in keys]
    if values:
        session.connection().exec_driver_sql(_counting(), values)


@cache
def _counting() -> str:
    """Compiled here, as SQLAlchemy 2.0 would compile an upsert again for each move."""
    sign = bindparam("sign", type_=Integer)
    parts = select(_row.player_id, _row.rules_id, *(sign * part for part in _PARTS.values())).where(
        _row.player_id == bindparam("player"), _row.round_number == bindparam("number")
    )
    adding = sqlite.insert(TallyRow).from_select(["player_id", "rules_id", *_PARTS], parts)
    sums = {name: getattr(TallyRow, name) + adding.excluded[name] for name in _PARTS}
    upsert = adding.on_conflict_do_update(index_elements=["player_id", "rules_id"], set_=sums)
    return str(upsert.compile(dialect=sqlite.dialect(paramstyle="named")))
