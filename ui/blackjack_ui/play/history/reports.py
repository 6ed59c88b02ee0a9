"""Reports that take several queries, all read at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.records.game.players import Player, all_players
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history.balance_series import BalanceSeries, balance_series
from blackjack_ui.records.history.counting import CountingRecord, counting_record
from blackjack_ui.records.history.figures import (
    Extremes,
    Fairness,
    MoveStats,
    extremes,
    fairness,
    move_stats,
    totals,
)
from blackjack_ui.records.history.listing import Order, RoundResult, round_numbers, round_results
from blackjack_ui.records.history.mistakes import Mistake, costliest_mistakes
from blackjack_ui.records.history.rankings import (
    RankedPlayer,
    by_profit,
    by_profit_within_rules,
    by_skill,
)
from blackjack_ui.records.history.selection import Selection

_COSTLIEST = 5
_CHUNK = 500


@dataclass(frozen=True)
class PlayerReview:
    player: Player
    totals: Totals
    breakdown: Breakdown
    sentence: str
    series: BalanceSeries


@dataclass(frozen=True)
class Listing:
    results: list[RoundResult]
    matching: int
    """How many rounds there are to list."""


@dataclass(frozen=True)
class PlayerReport:
    player: Player
    totals: Totals
    extremes: Extremes
    move_stats: list[MoveStats]
    fairness: list[Fairness]
    mistakes: list[Mistake]
    listing: Listing
    counting: CountingRecord


@dataclass(frozen=True)
class AccountReport:
    by_profit: list[RankedPlayer]
    within_rules: list[RankedPlayer]
    """By profit, a ranking for each rule set."""
    by_skill: list[RankedPlayer]
    listing: Listing


def review_so_far(session: Session, numbers: range) -> list[PlayerReview]:
    """Of each person who played, from the grades that there are. Someone alone is "You"."""
    people = [player for player in all_players(session) if not player.computer]
    selection = Selection(numbers=numbers)
    found = [(player, totals(session, player.id, selection)) for player in people]
    played = [(player, sums, Breakdown.of(sums)) for player, sums in found if sums.plays]
    return [
        PlayerReview(
            player,
            sums,
            parts,
            parts.sentence(player.name if played[1:] else None),
            balance_series(session, player.id, selection, sums.rounds),
        )
        for player, sums, parts in played
    ]


def report(
    session: Session,
    player: Player | None,
    selection: Selection,
    order: Order,
    descending: bool,
    limit: int,
) -> PlayerReport | AccountReport:
    """The outcome and the mistakes narrow the list of rounds, but not the figures."""
    player_id = player.id if player else None
    listing = listed(session, player_id, selection, order, descending, limit)
    period = replace(selection, ending=None, with_mistake=False, kept=None)
    if player is None:
        profit = by_profit(session, period), by_profit_within_rules(session, period)
        return AccountReport(*profit, by_skill(session, period), listing)
    about = (session, player.id, period)
    figures = (totals(*about), extremes(*about), move_stats(*about), fairness(*about))
    mistakes = costliest_mistakes(*about, _COSTLIEST)
    return PlayerReport(player, *figures, mistakes, listing, counting_record(*about))


def listed(
    session: Session,
    player_id: int | None,
    selection: Selection,
    order: Order,
    descending: bool,
    limit: int,
) -> Listing:
    numbers = round_numbers(session, player_id, selection, order, descending=descending)
    return Listing(_in_order(session, player_id, selection, numbers[:limit]), len(numbers))


def _in_order(
    session: Session, player_id: int | None, selection: Selection, numbers: Sequence[int]
) -> list[RoundResult]:
    places = {number: place for place, number in enumerate(numbers)}
    found = (
        result
        for start in range(0, len(numbers), _CHUNK)
        for result in round_results(session, player_id, selection, numbers[start : start + _CHUNK])
    )
    return sorted(found, key=lambda result: places[result.number])
