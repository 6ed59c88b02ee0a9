"""What a full-shoe test found. It is stored as data, and put into words when it is shown."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from blackjack import Move

ROUNDS_AN_HOUR = 100


class Skill(StrEnum):
    """What is checked, and so a kind of error."""

    RUNNING_COUNT = "running_count"
    DECKS = "decks"
    TRUE_COUNT = "true_count"
    BET = "bet"
    INDEX = "index"
    INSURANCE = "insurance"
    CHART = "chart"


@dataclass(frozen=True)
class Slip:
    """One error."""

    skill: Skill
    shoe: int
    round: int
    """Of that shoe. Both count from 1."""
    given: Move | float
    wanted: Move | float
    count: float
    """The true or the running count at that moment, whichever the system goes by."""
    cards: tuple[str, ...] = ()
    """For a play: the hand, and last the dealer's card."""
    topic: str = ""
    """The key of what the strategy drill should bring back."""
    dollars: float = 0
    """What it gave up on average. Below 0, the cards that were left happened to favour it."""
    cause: Skill | None = None
    """The wrong answer about the count that explains it, and is charged with its cost."""


@dataclass(frozen=True)
class Scorecard:
    at: int
    system: str
    by_true_count: bool
    rules_name: str
    pace: str
    shoes: int
    finished: bool
    """It was played to the end of the last shoe."""
    rounds: int
    seconds: float
    """That the player took, for all their bets, plays and answers."""
    checks: dict[Skill, int]
    slips: tuple[Slip, ...]
    flawless_dollars: float
    """What these rounds were worth on average, to the same player without errors."""

    @property
    def checked(self) -> int:
        return sum(self.checks.values())

    @property
    def accuracy(self) -> float:
        return 1 - len(self.slips) / max(1, self.checked)

    @property
    def flawless_an_hour(self) -> float:
        return self._an_hour(self.flawless_dollars)

    def errors(self, skill: Skill) -> int:
        return sum(slip.skill is skill for slip in self.slips)

    def cost_an_hour(self, skill: Skill | None = None) -> float:
        """Of one kind of error, or of all. The kinds add up to the whole."""
        charged = (slip for slip in self.slips if skill in (None, slip.cause or slip.skill))
        return self._an_hour(sum(slip.dollars for slip in charged))

    def _an_hour(self, dollars: float) -> float:
        return dollars * ROUNDS_AN_HOUR / max(1, self.rounds)


def scorecard_to_stored(scorecard: Scorecard) -> dict[str, Any]:
    return asdict(scorecard)


def readable_scorecards(stored: Iterable[Any]) -> list[Scorecard]:
    """One that a newer version wrote is passed over, and stays in the file."""
    found = []
    for each in stored:
        try:
            checks = {Skill(skill): int(count) for skill, count in each["checks"].items()}
            slips = tuple(map(_stored_slip, each["slips"]))
            found.append(Scorecard(**each | {"checks": checks, "slips": slips}))
        except (AttributeError, KeyError, TypeError, ValueError):
            continue
    return found


def _stored_slip(stored: dict[str, Any]) -> Slip:
    read: dict[str, Any] = {
        "skill": Skill(stored["skill"]),
        "cause": stored["cause"] and Skill(stored["cause"]),
        "cards": tuple(stored["cards"]),
    }
    read |= {key: Move(stored[key]) for key in ("given", "wanted") if stored["cards"]}
    return Slip(**stored | read)
