"""The gain of each first move, for every two cards against every up card, all at once."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.draws import draws_to
from blackjack.analysis.returns import ALL_CARDS, Returns, hand_returns
from blackjack.analysis.splitting import split_gain
from blackjack.analysis.totals import VALUES, Counts, Floats, Total, changed, positions_of
from blackjack.hand import Hand
from blackjack.moves import Move
from blackjack.rules import Rules

ILLEGAL = -np.inf
"""The gain of a move against an up card that rules it out."""
_FIRST_MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER, Move.SPLIT)


@dataclass(frozen=True)
class Opening:
    """Two cards. Each array is by up card, and multiplied by the chance of all three cards."""

    hand: Hand
    chance: Floats
    dealer_natural: Floats
    gains: dict[Move, Floats]
    """For each move that is ever legal, like `Returns.gains`. A natural has none."""


@lru_cache(maxsize=32)
def openings(rules: Rules, shoe: Counts, exact_cards: int) -> tuple[Opening, ...]:
    """`shoe` must be too large to run out. For `exact_cards`, see `dealer_outcomes`."""

    def valuer(cards: Counts, start: Total, most_cards: int, exact: int) -> Returns:
        exact = min(exact, exact_cards - (start.hard > 0))  # A split hand starts with a card.
        return hand_returns(cards, VALUES, rules.hit_soft_17, start, most_cards, exact)

    returns = valuer(shoe, Total(), ALL_CARDS, ALL_CARDS)
    all_gains, up_chances = returns.gains(rules), np.array(shoe) / sum(shoe)
    found = []
    for row, hand, legal in _two_card_hands(rules):
        if not returns.chance[row].any():
            continue
        weight = up_chances * (1 if hand.is_pair else 2)
        chance = weight * returns.chance[row]
        gains = {move: weight * gain[row] for move, gain in all_gains.items() if move in legal}
        if Move.SPLIT in legal:
            pair = hand.cards[0].value
            split = split_gain(rules, pair, changed(shoe, pair, -2), VALUES, valuer)
            gains[Move.SPLIT] = chance * split
        for move, barred in legal.items():
            if barred:
                gains[move][barred] = ILLEGAL
        found.append(Opening(hand, chance, weight * returns.natural[row], gains))
    return tuple(found)


@lru_cache(maxsize=8)
def _two_card_hands(rules: Rules) -> list[tuple[int, Hand, dict[Move, list[int]]]]:
    """Each one's row in `Draws`, the hand, and its moves with the columns where they are barred."""
    draws, found = draws_to(Total()), []
    for row in np.flatnonzero(draws.sizes == 2).tolist():
        dealt = positions_of(rules, np.repeat(VALUES, draws.counts[row]).tolist(), VALUES)
        barred = {m: [i for i, each in enumerate(dealt) if each.why_not(m)] for m in _FIRST_MOVES}
        moves = {move: columns for move, columns in barred.items() if len(columns) < len(VALUES)}
        found.append((row, dealt[0].hand, moves))
    return found
