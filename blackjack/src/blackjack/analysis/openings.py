"""The gain of each first move, for every two cards against every up card, all at once."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.analysis.draws import draws_to
from blackjack.analysis.returns import ALL_CARDS, Returns, hand_returns
from blackjack.analysis.splitting import split_gain
from blackjack.analysis.totals import VALUES, Counts, Floats, Total, changed, positions_of
from blackjack.hand import Hand
from blackjack.moves import Move, Position
from blackjack.rules import Rules

ILLEGAL = -np.inf
"""The gain of a move against an up card that rules it out."""
ROUGH_CARDS = 3
"""As `exact_cards`, enough for the differences between shoes; and so is `with_one_split`."""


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

    returns = valuer(shoe, Total.of(Hand(), rules), ALL_CARDS, ALL_CARDS)
    all_gains = returns.gains(rules, early=[rules.allows_early_surrender(up) for up in VALUES])
    up_chances = np.array(shoe) / sum(shoe)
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


def with_one_split(rules: Rules) -> Rules:
    return rules.changed(max_splits=min(rules.max_splits, 1))


@lru_cache(maxsize=8)
def _two_card_hands(rules: Rules) -> list[tuple[int, Hand, dict[Move, list[int]]]]:
    """Each one's row in `Draws`, the hand, and its moves with the columns where they are barred."""
    draws, found = draws_to(Total()), []
    for row in np.flatnonzero(draws.sizes == 2).tolist():
        dealt = positions_of(rules, np.repeat(VALUES, draws.counts[row]).tolist(), VALUES)
        found.append((row, dealt[0].hand, _first_moves(dealt)))
    return found


def _first_moves(dealt: list[Position]) -> dict[Move, list[int]]:
    hand = dealt[0].hand
    if hand.is_natural:
        return {}
    moves: dict[Move, list[int]] = {Move.STAND: [], Move.HIT: []}
    for move in (Move.DOUBLE, Move.SURRENDER, *([Move.SPLIT] if hand.is_pair else [])):
        barred = [column for column, each in enumerate(dealt) if not _may_open_with(move, each)]
        if len(barred) < len(dealt):
            moves[move] = barred
    return moves


def _may_open_with(move: Move, position: Position) -> bool:
    """Is the move legal on these two cards, be it before the dealer's check or after?"""
    early = move is Move.SURRENDER and position.rules.allows_early_surrender(position.up.value)
    return early or position.why_not(move) is None
