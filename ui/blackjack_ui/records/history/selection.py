"""Which rounds a question is about."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from enum import StrEnum
from typing import Any

from sqlalchemy import case, select
from sqlalchemy.orm import Session

from blackjack import Rules
from blackjack_ui.records.game.rounds import rules_from
from blackjack_ui.records.game.totals import MAIN_CENTS
from blackjack_ui.records.storage.models.rounds import (
    ANY_PLAYER,
    PlayedRulesRow,
    ResultRow,
    RoundRow,
    TallyRow,
)

# Windows cannot give a local time outside these.
_EARLIEST, _LATEST = date(1970, 1, 3), date(3000, 1, 1)


class Ending(StrEnum):
    """How a round turned out for a player, side bets apart. As a filter, a blackjack or a Charlie
    is also a win, and a bust or a surrender also a loss."""

    WON = "won"
    LOST = "lost"
    PUSHED = "pushed"
    BLACKJACK = "blackjack"
    CHARLIE = "charlie"
    BUST = "bust"
    SURRENDERED = "surrendered"


_row = ResultRow
ENDING = case(
    ((MAIN_CENTS > 0) & _row.blackjack, Ending.BLACKJACK.value),
    ((MAIN_CENTS > 0) & _row.charlie, Ending.CHARLIE.value),
    (MAIN_CENTS > 0, Ending.WON.value),
    (MAIN_CENTS == 0, Ending.PUSHED.value),
    (_row.surrendered, Ending.SURRENDERED.value),
    (_row.busts > _row.splits, Ending.BUST.value),
    else_=Ending.LOST.value,
)
"""A result's one label, which is also what the filter goes by."""
_WIDER: dict[Ending, Any] = {Ending.WON: MAIN_CENTS > 0, Ending.LOST: MAIN_CENTS < 0}


@dataclass(frozen=True)
class Selection:
    """By default, every round. Days are local, and both ends are included."""

    first_day: date | None = None
    last_day: date | None = None
    rules_id: int | None = None
    ending: Ending | None = None
    with_mistake: bool = False
    numbers: range | None = None
    kept: bool | None = None
    """Only the rounds that the balance followed, or only those that it did not."""

    @property
    def is_all_time(self) -> bool:
        """It asks for nothing but, perhaps, a rule set: the running totals can answer it."""
        return self == Selection(rules_id=self.rules_id)

    @property
    def only_kept(self) -> "Selection":
        return replace(self, kept=True)

    def of(self, player_id: int | None) -> list[Any]:
        """Conditions on `ResultRow`, for one player or for all."""
        row = ResultRow
        conditions = [ANY_PLAYER if player_id is None else row.player_id == player_id]
        conditions += self.on_rounds(row, row.round_number)
        if self.ending:
            conditions.append(_WIDER.get(self.ending, self.ending.value == ENDING))
        if self.with_mistake:
            conditions.append(row.mistakes > 0)
        return conditions

    def on_rounds(self, row: type[ResultRow | RoundRow], number: Any) -> list[Any]:
        """Those of the conditions that are the same for every seat of a round."""
        conditions: list[Any] = []
        if self.kept is not None:
            conditions.append(row.kept if self.kept else ~row.kept)
        if self.first_day:
            conditions.append(row.at >= _seconds(self.first_day, time.min))
        if self.last_day:
            conditions.append(row.at <= _seconds(self.last_day, time(23, 59, 59, fold=1)))
        if self.rules_id is not None:
            conditions.append(row.rules_id == self.rules_id)
        if self.numbers is not None:
            conditions.append(number.between(self.numbers.start, self.numbers.stop - 1))
        return conditions


EVERYTHING = Selection()


@dataclass(frozen=True)
class RuleSet:
    id: int
    name: str
    """Unique: different rules that went by one name are "Custom" and "Custom (2)"."""
    rules: Rules


def rule_sets(session: Session) -> dict[int, RuleSet]:
    """The rules that rounds have been played under, by id, oldest first."""
    tally, played = TallyRow, PlayedRulesRow
    plays = tally.won + tally.lost + tally.pushed + tally.taken_back
    used = select(tally.rules_id).where(plays + tally.decisions > 0)
    found: dict[int, RuleSet] = {}
    uses = Counter[str]()
    for row in session.scalars(select(played).where(played.id.in_(used)).order_by(played.id)):
        name = row.name
        while any(name == earlier.name for earlier in found.values()):
            uses[row.name] += 1
            name = f"{row.name} ({uses[row.name] + 1})"
        found[row.id] = RuleSet(row.id, name, rules_from(row.settings))
    return found


def _seconds(day: date, clock: time) -> int:
    return int(datetime.combine(min(max(day, _EARLIEST), _LATEST), clock).timestamp())
