"""The gain of each first move, for every two cards against every up card, all at once."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.draws import draws_to
from blackjack.analysis.returns import ALL_CARDS, Returns, hand_returns
from blackjack.analysis.splitting import split_gain
from blackjack.analysis.totals import VALUES, Counts, Floats, Total, changed, position_of
from blackjack.hand import Hand
from blackjack.moves import Move
from blackjack.rules import Rules


@dataclass(frozen=True)
class Opening:
    """Two cards. Each array is by up card, and multiplied by the chance of all three cards."""

    hand: Hand
    chance: Floats
    dealer_natural: Floats
    gains: dict[Move, Floats]
    """For each legal move, like `Returns.gains`. A natural has none."""


@lru_cache(maxsize=32)
def openings(rules: Rules, shoe: Counts, exact_cards: int) -> tuple[Opening, ...]:
    """`shoe` must be too large to run out. For `exact_cards`, see `dealer_outcomes`."""

    def valuer(cards: Counts, start: Total, most_cards: int, exact: int) -> Returns:
        exact = min(exact, exact_cards - (start.hard > 0))  # A split hand starts with a card.
        return hand_returns(cards, VALUES, rules.hit_soft_17, start, most_cards, exact)

    draws, returns = draws_to(Total()), valuer(shoe, Total(), ALL_CARDS, ALL_CARDS)
    all_gains, up_chances = returns.gains(rules), np.array(shoe) / sum(shoe)
    found = []
    for row in range(draws.layers[2].start, draws.layers[2].stop):
        if not returns.chance[row].any():
            continue
        first, second = np.repeat(VALUES, draws.counts[row]).tolist()
        position = position_of(rules, (first, second))
        weight = up_chances * (1 if first == second else 2)
        chance, legal = weight * returns.chance[row], position.legal_moves
        gains = {move: weight * gain[row] for move, gain in all_gains.items() if move in legal}
        if Move.SPLIT in legal:
            rest = changed(shoe, first, -2)
            gains[Move.SPLIT] = chance * split_gain(rules, first, rest, VALUES, valuer)
        found.append(Opening(position.hand, chance, weight * returns.natural[row], gains))
    return tuple(found)
