"""How hands end and what a round comes to, as small whole numbers.

No decision depends on the bet, so rounds are only tallied by count and outcome. Money comes
in afterwards, and the same tally can be priced for any bets.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from blackjack.hand import BLACKJACK, Hand
from blackjack.money import payout
from blackjack.rules import Rules
from blackjack.seat import Outcome, PlayedHand, Seat
from blackjack.settlement import Payout, pays, settle
from blackjack.simulation.counts import Ints

# How a player's hand ends. From `STOOD` on, two codes to a total, it waits for the dealer.
SPLIT, SURRENDERED, NATURAL, NATURAL_WITH_FACE, CHARLIE, BUSTED, DOUBLED_AND_BUSTED, STOOD = range(
    8
)
PLAYER_ENDINGS = STOOD + 2 * (BLACKJACK + 1)

# How the dealer's hand ends, if not on a total.
NATURAL_WITH_ACE_UP, NATURAL_WITH_TEN_UP, DEALER_BUSTED, DEALER_UNPLAYED = 0, 1, 2, BLACKJACK + 1
DEALER_NATURALS = [NATURAL_WITH_ACE_UP, NATURAL_WITH_TEN_UP]
DEALER_ENDINGS = DEALER_UNPLAYED + 1

# An outcome is `EVEN` plus the half bets won, or plus `BONUS`; then plus what insurance did.
EVEN = 32  # Eight doubled hands can lose this many half bets.
BONUS = EVEN + 1
INSURANCE_LOST = EVEN + BONUS + 1
INSURANCE_WON = 2 * INSURANCE_LOST
OUTCOMES = 3 * INSURANCE_LOST


def empty_tally(counts: range) -> Ints:
    """A row for each count, and a column for each outcome."""
    return np.zeros((len(counts), OUTCOMES), np.int64)


def player_ending(played: PlayedHand) -> int:
    hand = played.hand
    if played.surrendered:
        return SURRENDERED
    if hand.is_natural:
        return NATURAL + any(card.is_face for card in hand.cards)
    if played.charlie:
        return CHARLIE
    return (BUSTED if hand.is_busted else STOOD + 2 * hand.total) + played.doubled


def dealer_ending(hand: Hand) -> int:
    if hand.is_natural:
        return NATURAL_WITH_ACE_UP if hand.cards[0].is_ace else NATURAL_WITH_TEN_UP
    return DEALER_BUSTED if hand.is_busted else hand.total


def half_bets_won(rules: Rules, hands: Iterable[PlayedHand], dealers: Iterable[Hand]) -> Ints:
    """What `settle` pays each ending against each of the dealer's, given an example of each."""
    half = pays(Payout.NATURAL_WITH_FACE, rules).denominator  # At this stake, nothing is rounded.
    won = np.zeros((PLAYER_ENDINGS, DEALER_ENDINGS), np.int16)
    against = {dealer_ending(dealer): dealer for dealer in dealers}
    against[DEALER_UNPLAYED] = Hand()
    for ending, played in {player_ending(played): played for played in hands}.items():
        stake = 2 * half * (1 + played.doubled)
        staked = replace(played, stake_cents=stake)
        for column, dealer in against.items():
            seat = settle(Seat("", 0, 2 * half, (staked,)), dealer, rules)
            bonus = seat.hands[0].outcome is Outcome.BLACKJACK and seat.net_cents != stake
            won[ending, column] = BONUS if bonus else seat.net_cents // half
    return won


def cents_won(rules: Rules, bet_cents: int) -> list[int]:
    """What each outcome is worth at a bet."""
    half = bet_cents // 2
    hands = [halves * half for halves in range(-EVEN, EVEN + 1)]
    hands.append(payout(bet_cents, pays(Payout.NATURAL_WITH_FACE, rules)))
    insurances = (0, -half, payout(half, pays(Payout.INSURANCE, rules)))
    return [won + insurance for insurance in insurances for won in hands]
