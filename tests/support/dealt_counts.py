"""Where an index play breaks even by the exact odds, on shoes dealt at random."""

import statistics
from dataclasses import replace

from blackjack import Hand, Move, Position, Unseen
from blackjack.analysis import odds, strategy_chart
from blackjack.analysis.index_hands import indexes_hold_with
from blackjack.analysis.totals import early_surrender_offer
from blackjack.cards import DECK
from blackjack.index_plays import ANY_HAND, PAIR_HANDS


def break_even(play, rules, system, shoes, rng):
    """The count at which a straight line through the exact leads crosses 0."""
    counts, leads = [], []
    while len(counts) < shoes:
        cards = list(DECK * rules.decks)
        up = next(card for card in cards if card.rank == play.up)
        cards.remove(up)
        hand = _hand_for(play, rules, up, cards, rng)
        for card in hand.cards:
            cards.remove(card)
        unseen = Unseen.of(rng.sample(cards, rng.randint(max(len(cards) // 4, 18), len(cards))))
        count = system.exact_count(unseen, rules.decks)
        if abs(count - play.index) < 6:
            counts.append(count)
            leads.append(_lead(play, Position(rules, hand, up, unseen)))
    slope, at_zero = statistics.linear_regression(counts, leads)
    return -at_zero / slope


def _hand_for(play, rules, up, cards, rng):
    """As the chart comes to it: a stand may follow hits, and may not follow a surrender."""
    chart, unseen = strategy_chart(rules), Unseen.of(cards)
    while True:
        drawn = rng.sample(cards, 7)
        for size in range(2, 8 if play.question is Move.STAND else 3):
            hand = Hand(tuple(drawn[:size]))
            if hand.total >= 21 or not indexes_hold_with(size, rules):
                break
            position = Position(rules, hand, up, unseen)
            move = chart.move(early_surrender_offer(position) or position)
            given_up = play.question is Move.STAND and move is Move.SURRENDER
            if _is_for(play, hand) and not given_up:
                return hand
            if given_up or chart.move(position) is not Move.HIT:
                break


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
