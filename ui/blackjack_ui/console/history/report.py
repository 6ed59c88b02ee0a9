"""What the command finds, and the same as JSON."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy.orm import Session

from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.records.game.players import Player, all_players
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history import figures, rankings
from blackjack_ui.records.history.figures import Extremes, Fairness, MoveStats
from blackjack_ui.records.history.listing import Order, RoundResult, lines, round_numbers
from blackjack_ui.records.history.mistakes import Mistake, costliest_mistakes
from blackjack_ui.records.history.rankings import RankedPlayer
from blackjack_ui.records.history.selection import Selection

COSTLIEST = 5
_CHUNK = 500


@dataclass(frozen=True)
class Listing:
    lines: list[RoundResult]
    matching: int
    """How many rounds there are to list."""
    names: dict[int, str]


@dataclass(frozen=True)
class PlayerReport:
    player: Player
    totals: Totals
    extremes: Extremes
    turnouts: list[MoveStats]
    fairness: list[Fairness]
    mistakes: list[Mistake]
    listing: Listing


@dataclass(frozen=True)
class AccountReport:
    by_profit: list[RankedPlayer]
    by_skill: list[RankedPlayer]
    listing: Listing


def gather(
    session: Session,
    player: Player | None,
    selection: Selection,
    order: Order,
    descending: bool,
    limit: int,
) -> PlayerReport | AccountReport:
    """The outcome and the mistakes narrow the list of rounds, but not the figures."""
    player_id = player.id if player else None
    listing = _listing(session, player_id, selection, order, descending, limit)
    period = replace(selection, ending=None, with_mistake=False)
    if player is None:
        return AccountReport(
            rankings.by_profit(session, period), rankings.by_skill(session, period), listing
        )
    return PlayerReport(
        player,
        figures.totals(session, player.id, period),
        figures.extremes(session, player.id, period),
        figures.turnouts(session, player.id, period),
        figures.fairness(session, player.id, period),
        costliest_mistakes(session, player.id, period, COSTLIEST),
        listing,
    )


def _listing(
    session: Session,
    player_id: int | None,
    selection: Selection,
    order: Order,
    descending: bool,
    limit: int,
) -> Listing:
    numbers = round_numbers(session, player_id, selection, order, descending=descending)
    places = {number: place for place, number in enumerate(numbers[:limit])}
    found = [
        line
        for start in range(0, len(places), _CHUNK)
        for line in lines(
            session, player_id, selection, numbers[start : min(start + _CHUNK, limit)]
        )
    ]
    found.sort(key=lambda line: places[line.number])
    return Listing(found, len(numbers), {each.id: each.name for each in all_players(session)})


def as_json(report: PlayerReport | AccountReport) -> dict[str, object]:
    rounds = [_line_json(line, report.listing.names) for line in report.listing.lines]
    if isinstance(report, AccountReport):
        return {
            "by_profit": list(map(_standing_json, report.by_profit)),
            "by_skill": list(map(_standing_json, report.by_skill)),
            "listed": rounds,
        }
    return {
        **_totals_json(report.player, report.totals),
        **asdict(report.extremes),
        "turnouts": list(map(asdict, report.turnouts)),
        "fairness": [
            {**asdict(check), "low": check.allowed[0], "high": check.allowed[-1]}
            for check in report.fairness
        ],
        "listed": rounds,
    }


def _standing_json(standing: RankedPlayer) -> dict[str, object]:
    rules = standing.rule_set.name if standing.rule_set else None
    return {"rank": standing.rank, "rules": rules, **_totals_json(standing.player, standing.totals)}


def _totals_json(player: Player, totals: Totals) -> dict[str, object]:
    counts = ("rounds", "won", "lost", "pushed", "blackjacks", "busts", "bet_cents", "profit_cents")
    skill = ("decisions", "mistakes", "accuracy", "given_up_cents_per_100")
    return {
        "player": player.name,
        "balance_cents": player.balance_cents,
        **{name: getattr(totals, name) for name in (*counts, *skill)},
        "review_cents": asdict(Breakdown.of(totals)),
    }


def _line_json(line: RoundResult, names: dict[int, str]) -> dict[str, object]:
    same = ("bet_cents", "moves", "true_count", "net_cents", "balance_cents", "assisted")
    return {
        "round": line.number,
        "date": line.at.isoformat(),
        "player": names[line.player_id],
        "hands": list(map(str, line.hands)),
        "dealer": str(line.dealer),
        **{name: getattr(line, name) for name in (*same, "mistakes", "cost_cents")},
    }
