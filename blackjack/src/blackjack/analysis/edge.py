"""The player's expected result before the deal."""

from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np

from blackjack.analysis.last_cards import may_run_out
from blackjack.analysis.openings import openings
from blackjack.analysis.returns import ALL_CARDS
from blackjack.analysis.totals import (
    ACE,
    TEN,
    VALUES,
    Counts,
    Total,
    changed,
    natural_chance,
    playing_rules,
    positions_of,
)
from blackjack.analysis.values import value_before_the_check
from blackjack.counting import Unseen
from blackjack.rules import Rules
from blackjack.settlement import Payout, pays

CARDS_IN_A_DEAL = 4


def player_edge(rules: Rules, unseen: Unseen | None = None) -> float:
    """In original bets, with the best play and no insurance; by default, from a full shoe."""
    unseen = shoe_to_deal(rules, unseen)
    return even_money_edge(playing_rules(rules), unseen.counts) + bonus_edge(rules, unseen)


def shoe_to_deal(rules: Rules, unseen: Unseen | None) -> Unseen:
    """A shoe too short for the deal is refilled at once, and counts as a full one."""
    enough = unseen is not None and unseen.total >= CARDS_IN_A_DEAL
    return unseen if unseen and enough else Unseen.after(rules.decks)


def bonus_edge(rules: Rules, unseen: Unseen) -> float:
    """What naturals win beyond even money."""
    aces, tens, cards = unseen.counts[ACE - 1], unseen.counts[TEN - 1], unseen.total
    kinds = {Payout.NATURAL_WITH_FACE: unseen.faces, Payout.NATURAL_WITH_TEN: tens - unseen.faces}
    bonuses = sum(count * (float(pays(kind, rules)) - 1) for kind, count in kinds.items())
    pushed = 2 * (aces - 1) * (tens - 1) / ((cards - 2) * (cards - 3))
    return 2 * aces * bonuses / (cards * (cards - 1)) * (1 - pushed)


def even_money_edge(rules: Rules, shoe: Counts, exact_cards: int = ALL_CARDS) -> float:
    """The edge if a natural paid 1:1."""
    # The hungriest deal is a split of tens against a ten, valued with one more ten gone.
    if may_run_out(changed(shoe, TEN, -4), TEN, Total(TEN)):
        return _deal_by_deal(rules, shoe)
    edge = 0.0
    for opening in openings(rules, shoe, exact_cards):
        if opening.hand.is_natural:
            edge += (opening.chance - opening.dealer_natural).sum()
            continue
        edge += np.max(list(opening.gains.values()), axis=0).sum()
        if rules.peek != "never":
            edge -= opening.dealer_natural.sum()
    return float(edge)


def _deal_by_deal(rules: Rules, shoe: Counts) -> float:
    """The slow way, which copes with a shoe that runs out."""
    edge = 0.0
    for first, second in combinations_with_replacement(VALUES, 2):
        for up, dealt in zip(VALUES, positions_of(rules, (first, second), VALUES), strict=True):
            chance, left = 1.0 if first == second else 2.0, shoe
            for value in (first, second, up):
                chance *= left[value - 1] / sum(left)
                left = changed(left, value, -1)
            if not chance:
                continue
            natural = natural_chance(left, up)
            if dealt.hand.is_natural:
                edge += chance * (1 - natural)
                continue
            value_now = value_before_the_check(replace(dealt, unseen=Unseen(left, 0)))
            if rules.allows_early_surrender(up):
                value_now = max(value_now, float(pays(Payout.SURRENDER, rules)))
            edge += chance * value_now
    return edge
