"""Where a hand of more cards should hit although two would stand, because a Charlie is near."""

from math import factorial

import numpy as np

from blackjack.analysis.draws import draws_to
from blackjack.analysis.outcomes import dealer_outcomes
from blackjack.analysis.returns import ALL_CARDS, stand_and_hit
from blackjack.analysis.totals import VALUES, Total, full_shoe
from blackjack.hand import Hand
from blackjack.rules import Rules


def fewest_cards_to_hit(rules: Rules) -> dict[tuple[bool, int, int], int]:
    """By softness, total and up card: from how many cards on, three or more, a hit is best.

    The hands of a total and size are weighed by how often they come off the top of a full shoe.
    """
    if not rules.charlie:
        return {}
    draws = draws_to(Total.of(Hand(), rules))
    outcomes = dealer_outcomes(full_shoe(rules.decks), VALUES, rules.hit_soft_17, draws, ALL_CARDS)
    stand, hit = stand_and_hit(outcomes, draws)
    factorials = np.array([factorial(count) for count in range(rules.charlie + 1)])
    orders = factorials[draws.sizes] / factorials[draws.counts].prod(axis=1)
    leads = (hit - stand)[:-1] * orders[:, None]
    softs = draws.totals > draws.counts @ VALUES
    found = {}
    for soft, total in set(zip(softs.tolist(), draws.totals.tolist(), strict=True)):
        hands = (softs == soft) & (draws.totals == total)
        still_hitting = np.ones(len(VALUES), np.bool_)
        for size in range(rules.charlie - 1, 2, -1):
            lead = leads[hands & (draws.sizes == size)].sum(axis=0)
            still_hitting &= lead >= 0  # It is 0 where the shoe holds no such hand.
            for column in np.flatnonzero(still_hitting & (lead > 0)).tolist():
                found[soft, total, VALUES[column]] = size
    return found
