"""One player's figures over some rounds."""

import math
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from sqlalchemy import case, func, select, true
from sqlalchemy.orm import Session

from blackjack.hand import BLACKJACK
from blackjack_ui.records.game.totals import (
    IS_RANKED,
    MAIN_CENTS,
    SUMS_OF_RESULTS,
    SUMS_OF_TALLIES,
    Totals,
    only_if,
    totals_from,
)
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.storage.models.rounds import OF_ROUND, ResultRow, RoundRow, TallyRow

_TAIL = 0.025
"""Chance leaves its range this often on each side, so 1 time in 20 in all."""
_Z = 1.96


class MoveKind(Enum):
    DOUBLES = auto()
    SPLITS = auto()
    SURRENDERS = auto()
    INSURANCE = auto()


class FairnessKind(Enum):
    BLACKJACKS = auto()
    DEALER_BUSTS = auto()


@dataclass(frozen=True)
class Extremes:
    best_cents: int
    worst_cents: int
    longest_winning: int
    longest_losing: int
    streak: int
    """Up to the last round: wins in a row or, if negative, losses. A push breaks no streak."""


@dataclass(frozen=True)
class MoveStats:
    """How one kind of move turned out."""

    kind: MoveKind
    times: int
    won: int
    lost: int
    net_cents: int

    @property
    def pushed(self) -> int:
        return self.times - self.won - self.lost


@dataclass(frozen=True)
class Fairness:
    """How often something happened, beside how often the cards said that it should."""

    kind: FairnessKind
    chances: int
    happened: int
    expected: float
    variance: float

    @property
    def allowed(self) -> range:
        """The counts that chance gives at least 19 times in 20."""
        if self.variance > 100 or self.expected >= self.chances:
            reach = _Z * math.sqrt(self.variance)
            return range(round(self.expected - reach), round(self.expected + reach) + 1)
        # Too few for the bell curve. Even chances spread widest, so the binomial errs on the
        # side of calling the cards fair.
        chance = self.expected / self.chances
        below, exactly, low = 0.0, (1 - chance) ** self.chances, 0
        for count in range(self.chances):
            below += exactly
            if below <= _TAIL:
                low = count + 1
            elif below >= 1 - _TAIL:
                return range(low, count + 1)
            exactly *= (self.chances - count) / (count + 1) * chance / (1 - chance)
        return range(low, self.chances + 1)


def totals(session: Session, player_id: int, selection: Selection) -> Totals:
    if not selection.is_all_time:
        query = select(*SUMS_OF_RESULTS).where(*selection.of(player_id))
    else:
        query = select(*SUMS_OF_TALLIES).where(TallyRow.player_id == player_id)
        if selection.rules_id is not None:
            query = query.where(TallyRow.rules_id == selection.rules_id)
    return totals_from(session.execute(query).one())


def totals_by_player(session: Session) -> defaultdict[int, Totals]:
    """Of all time, by id. It reads a few rows however many rounds there are."""
    rows = session.execute(
        select(TallyRow.player_id, *SUMS_OF_TALLIES).group_by(TallyRow.player_id)
    )
    return defaultdict(Totals, {player_id: totals_from(sums) for player_id, *sums in rows})


def extremes(session: Session, player_id: int, selection: Selection) -> Extremes:
    nets = select(MAIN_CENTS.label("net_cents")).where(*selection.only_kept.of(player_id))
    net = nets.order_by(ResultRow.round_number, ResultRow.seat).subquery().c.net_cents
    # A digit a round, 1 for a win and 0 for a loss, is far quicker to fetch than a row a round.
    digits = func.group_concat(case((net > 0, "1"), (net < 0, "0")), "")
    best, worst, run = session.execute(select(func.max(net), func.min(net), digits)).one()
    run = run or ""
    wins, losses = (len(run) - len(run.rstrip(digit)) for digit in "10")
    return Extremes(best or 0, worst or 0, _longest("1", run), _longest("0", run), wins - losses)


def move_stats(session: Session, player_id: int, selection: Selection) -> list[MoveStats]:
    """A double is one hand. A split is all the round's hands together, without insurance."""
    row = ResultRow
    hands_cents = MAIN_CENTS - row.insurance_cents
    parts = (
        *(row.doubles, row.doubles_won, row.doubles_lost, row.doubles_cents),
        *_move_sums(row.splits > 0, hands_cents),
        *_move_sums(row.surrendered, hands_cents),
        *_move_sums(row.insured, row.insurance_cents),
    )
    any_kind = (row.doubles > 0) | (row.splits > 0) | row.surrendered | row.insured
    query = select(*map(func.sum, parts)).where(any_kind, *selection.only_kept.of(player_id))
    sums = [n or 0 for n in session.execute(query).one()]
    return [
        MoveStats(kind, *sums[4 * index : 4 * index + 4]) for index, kind in enumerate(MoveKind)
    ]


def fairness(session: Session, player_id: int, selection: Selection) -> list[Fairness]:
    """Over the first plays that are graded."""
    row, round_row = ResultRow, RoundRow
    dealer_bust = round_row.dealer_total > BLACKJACK
    once_a_round = round_row.dealer_played & (row.nth_seat == 0)
    sums = session.execute(
        select(
            *_against_chance(true(), row.blackjack, round_row.blackjack_chance),
            *_against_chance(once_a_round, dealer_bust, round_row.dealer_bust_chance),
        )
        .join_from(row, round_row, OF_ROUND)
        .where(*selection.of(player_id), row.graded, IS_RANKED)
    ).one()
    return [
        Fairness(FairnessKind.BLACKJACKS, *sums[:4]),
        Fairness(FairnessKind.DEALER_BUSTS, *sums[4:]),
    ]


def _longest(digit: str, digits: str) -> int:
    length = 0
    while digit * (length + 1) in digits:
        length += 1
    return length


def _move_sums(made: Any, cents: Any) -> tuple[Any, ...]:
    won, lost = only_if(made & (cents > 0)), only_if(made & (cents < 0))
    return only_if(made), won, lost, only_if(made, cents)


def _against_chance(could: Any, happened: Any, chance: Any) -> tuple[Any, ...]:
    counts = func.count().filter(could), func.count().filter(could & happened)
    return *counts, *(func.total(each).filter(could) for each in (chance, chance * (1 - chance)))
