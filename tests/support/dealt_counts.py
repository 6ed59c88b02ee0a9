"""Where an index play breaks even by the exact odds, on shoes dealt at random."""

import statistics
from dataclasses import replace

from blackjack import Hand, Move, Position, Unseen
from blackjack.analysis import odds
from blackjack.analysis.totals import early_surrender_offer
from blackjack.cards import DECK
from blackjack.index_plays import ANY_HAND, PAIR_HANDS


def break_even(play, rules, system, shoes, rng):
    """The count at which a straight line through the exact leads of two-card hands crosses 0."""
    counts, leads = [], []
    while len(counts) < shoes:
        cards = list(DECK * rules.decks)
        up = next(card for card in cards if card.rank == play.up)
        cards.remove(up)
        while not _is_for(play, hand := Hand(tuple(rng.sample(cards, 2)))):
            pass
        for card in hand.cards:
            cards.remove(card)
        unseen = Unseen.of(rng.sample(cards, rng.randint(max(len(cards) // 4, 18), len(cards))))
        count = system.exact_count(unseen, rules.decks)
        if abs(count - play.index) < 6:
            counts.append(count)
            leads.append(_lead(play, Position(rules, hand, up, unseen)))
    slope, at_zero = statistics.linear_regression(counts, leads)
    return -at_zero / slope


def _is_for(play, hand):
    if play.hand in PAIR_HANDS:
        return hand.is_pair and hand.cards[0].rank == play.hand[0]
    name = f"soft {hand.total}" if hand.is_soft else str(hand.total)
    return play.hand == ANY_HAND or (name == play.hand and not hand.is_pair)


def _lead(play, position):
    if play.question is Move.INSURE:
        position = replace(position, insuring=True)
    elif play.question is Move.SURRENDER and (offer := early_surrender_offer(position)):
        values = odds(offer).values
        return values[Move.SURRENDER] - values[Move.KEEP]
    values = odds(position).values
    return values[play.at_or_above] - values[play.below]
