"""People side by side. The retired keep their place; computer players have none."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from blackjack_ui.records.game.players import Player, all_players
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history.figures import totals
from blackjack_ui.records.history.selection import RuleSet, Selection, rule_sets


@dataclass(frozen=True)
class RankedPlayer:
    rank: int | None
    """From 1, shared by equals. `None` is someone with nothing yet to be ranked by."""
    player: Player
    rule_set: RuleSet | None
    """`None` is all of them together."""
    totals: Totals


def by_profit(session: Session, selection: Selection) -> list[RankedPlayer]:
    """By the profit without undo."""
    return _ranked(session, selection, lambda s: -s.ranked_profit_cents if s.plays else None)


def by_profit_within_rules(session: Session, selection: Selection) -> list[RankedPlayer]:
    """A ranking for each rule set, one after another."""
    return [
        ranked
        for rules_id in rule_sets(session)
        if selection.rules_id in (None, rules_id)
        for ranked in by_profit(session, replace(selection, rules_id=rules_id))
    ]


def by_skill(session: Session, selection: Selection) -> list[RankedPlayer]:
    """The least value given up comes first."""
    return _ranked(session, selection, lambda sums: sums.given_up_cents_per_100)


def _ranked(
    session: Session, selection: Selection, score: Callable[[Totals], int | None]
) -> list[RankedPlayer]:
    rule_set = rule_sets(session).get(selection.rules_id or 0)
    people = [player for player in all_players(session) if not player.computer]
    found = [(player, totals(session, player.id, selection)) for player in people]
    scored = [(score(sums), player, sums) for player, sums in found]
    scored = [(own, player, sums) for own, player, sums in scored if sums.plays or own is not None]
    scores = [each for each, _, _ in scored if each is not None]
    ranking = [
        RankedPlayer(
            None if own is None else 1 + sum(s < own for s in scores), player, rule_set, sums
        )
        for own, player, sums in scored
    ]
    return sorted(ranking, key=lambda ranked: ranked.rank or len(ranking) + 1)
