"""A report as JSON."""

from dataclasses import asdict

from blackjack_ui.console.system_text import play_json
from blackjack_ui.play.history import (
    AccountReport,
    Breakdown,
    CountingRecord,
    Fairness,
    MoveStats,
    Player,
    PlayerReport,
    RankedPlayer,
    RoundResult,
    Totals,
)


def as_json(report: PlayerReport | AccountReport) -> dict[str, object]:
    rounds = {
        "listed": [_result_json(each) for each in report.listing.results if each.kept],
        "taken_back": [_result_json(each) for each in report.listing.results if not each.kept],
    }
    if isinstance(report, AccountReport):
        return {
            "overall": list(map(_ranked_json, report.by_profit)),
            "by_profit": list(map(_ranked_json, report.within_rules)),
            "by_skill": list(map(_ranked_json, report.by_skill)),
            **rounds,
        }
    return {
        **_totals_json(report.player, report.totals),
        **asdict(report.extremes),
        "turnouts": list(map(_named_json, report.move_stats)),
        "fairness": [
            {**_named_json(check), "low": check.allowed[0], "high": check.allowed[-1]}
            for check in report.fairness
        ],
        "counting": _counting_json(report.counting),
        **rounds,
    }


def _counting_json(record: CountingRecord) -> dict[str, object]:
    missed = [
        play_json(each.play) | {"missed": each.missed, "chances": each.chances}
        for each in record.missed
    ]
    return {**vars(record), "plays_missed": record.plays_missed, "missed": missed}


def _named_json(figures: MoveStats | Fairness) -> dict[str, object]:
    fields = asdict(figures)
    return {"name": fields.pop("kind").name.replace("_", " ").capitalize(), **fields}


def _ranked_json(ranked: RankedPlayer) -> dict[str, object]:
    rules = ranked.rule_set.name if ranked.rule_set else None
    return {"rank": ranked.rank, "rules": rules, **_totals_json(ranked.player, ranked.totals)}


def _totals_json(player: Player, totals: Totals) -> dict[str, object]:
    counts = ("rounds", "won", "lost", "pushed", "blackjacks", "busts", "bet_cents", "profit_cents")
    skill = ("decisions", "mistakes", "accuracy", "given_up_cents_per_100")
    return {
        "player": player.name,
        "balance_cents": player.balance_cents,
        **{name: getattr(totals, name) for name in (*counts, "ranked_profit_cents", *skill)},
        "review_cents": asdict(Breakdown.of(totals)),
        "side_bets": {
            "bet_cents": totals.side_bet_cents,
            "net_cents": totals.side_net_cents,
            "expected_cents": round(totals.side_expected_cents),
        },
    }


def _result_json(result: RoundResult) -> dict[str, object]:
    same = ("bet_cents", "moves", "true_count", "net_cents", "balance_cents", "assisted")
    undo = ("taken_back", "by_chart", "replay_of", "undo_allowed", "undone_moves")
    return {
        "round": result.number,
        "date": result.at.isoformat(),
        "player": result.player_name,
        "hands": list(map(str, result.hands)),
        "dealer": str(result.dealer),
        **{name: getattr(result, name) for name in (*same, "mistakes", "cost_cents", *undo)},
        **{name: getattr(result, name) for name in ("outcome", "side_bets", "side_net_cents")},
    }
