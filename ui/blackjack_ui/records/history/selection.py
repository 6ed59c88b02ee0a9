"""Which rounds a question is about."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from blackjack import Rules
from blackjack_ui.records.game.rounds import rules_from
from blackjack_ui.records.storage.models.rounds import PlayedRulesRow, ResultRow, TallyRow

# Windows cannot give a local time outside these.
_EARLIEST, _LATEST = date(1970, 1, 3), date(3000, 1, 1)


class Ending(StrEnum):
    """How a round turned out for a player. A blackjack that pays is also a win."""

    WON = "won"
    LOST = "lost"
    PUSHED = "pushed"
    BLACKJACK = "blackjack"
    BUST = "bust"
    SURRENDERED = "surrendered"


_ENDINGS: dict[Ending, Any] = {
    Ending.WON: ResultRow.net_cents > 0,
    Ending.LOST: ResultRow.net_cents < 0,
    Ending.PUSHED: ResultRow.net_cents == 0,
    Ending.BLACKJACK: ResultRow.blackjack,
    Ending.BUST: ResultRow.busts > 0,
    Ending.SURRENDERED: ResultRow.surrendered,
}


@dataclass(frozen=True)
class Selection:
    """By default, every round. Days are local, and both ends are included."""

    first_day: date | None = None
    last_day: date | None = None
    rules_id: int | None = None
    ending: Ending | None = None
    with_mistake: bool = False
    numbers: range | None = None

    @property
    def is_all_time(self) -> bool:
        """It asks for nothing but, perhaps, a rule set: the running totals can answer it."""
        return self == Selection(rules_id=self.rules_id)

    def of(self, player_id: int | None) -> list[Any]:
        """Conditions on `ResultRow`, for one player or for all."""
        row = ResultRow
        conditions: list[Any] = [] if player_id is None else [row.player_id == player_id]
        if self.first_day:
            conditions.append(row.at >= _seconds(self.first_day, time.min))
        if self.last_day:
            conditions.append(row.at <= _seconds(self.last_day, time(23, 59, 59, fold=1)))
        if self.rules_id is not None:
            conditions.append(row.rules_id == self.rules_id)
        if self.ending:
            conditions.append(_ENDINGS[self.ending])
        if self.with_mistake:
            conditions.append(row.mistakes > 0)
        if self.numbers is not None:
            conditions.append(row.round_number.between(self.numbers.start, self.numbers.stop - 1))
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
    used = select(tally.rules_id).where(tally.won + tally.lost + tally.pushed > 0)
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
