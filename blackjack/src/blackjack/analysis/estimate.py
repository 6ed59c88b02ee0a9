"""A quick estimate of the edge, for when many shoes need one."""

from functools import lru_cache
from operator import mul

from blackjack.analysis.edge import bonus_edge, even_money_edge, shoe_to_deal
from blackjack.analysis.totals import ACE, TEN, VALUES, changed, full_shoe, playing_rules
from blackjack.counting import Unseen
from blackjack.rules import Rules


def estimated_edge(rules: Rules, unseen: Unseen) -> float:
    """Close to `player_edge`, plus what insurance gains where it is worth taking.

    The first call for some rules takes about a second, and later ones microseconds.
    """
    unseen = shoe_to_deal(rules, unseen)
    linear = sum(map(mul, _worth_of_cards(playing_rules(rules)), unseen.counts)) / unseen.total
    return linear + bonus_edge(rules, unseen) + _insurance_edge(rules, unseen)


@lru_cache(maxsize=64)
def _worth_of_cards(rules: Rules) -> tuple[float, ...]:
    """A figure for each value, from its effect of removal. A shoe's edge is its cards' mean."""
    shoe = full_shoe(rules.decks)
    edge, cards = even_money_edge(rules, shoe), sum(shoe)
    # Only the differences between these matter, and resplits and long hands hardly change them.
    plain = rules.changed(max_splits=min(rules.max_splits, 1))
    effects = [even_money_edge(plain, changed(shoe, value, -1), exact_cards=3) for value in VALUES]
    mean = sum(map(mul, effects, shoe)) / cards
    return tuple(edge - (cards - 1) * (effect - mean) for effect in effects)


def _insurance_edge(rules: Rules, unseen: Unseen) -> float:
    """The gain of insuring just when it pays, knowing one's own two cards."""
    if not rules.insurance:
        return 0.0
    cards, tens, pays = unseen.total - 1, unseen.counts[TEN - 1], float(rules.insurance_pays)
    others = cards - tens
    ways = (others * (others - 1), 2 * others * tens, tens * (tens - 1))
    gain = sum(
        count * max((tens - held) / (cards - 2) * (pays + 1) - 1, 0) / 2
        for held, count in enumerate(ways)
    )
    return unseen.counts[ACE - 1] / unseen.total * gain / (cards * (cards - 1))
