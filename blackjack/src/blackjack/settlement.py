"""When the dealer draws, and who wins what."""

from enum import Enum, auto
from fractions import Fraction

from blackjack.cards import Card
from blackjack.copying import replace
from blackjack.hand import Hand
from blackjack.money import payout
from blackjack.rules import Rules
from blackjack.seat import Outcome, PlayedHand, Seat
from blackjack.side_bets import PlacedSideBet

DEALER_STANDS_ON = 17


class Payout(Enum):
    """The results that do not simply win or lose the stake."""

    NATURAL_WITH_FACE = auto()
    NATURAL_WITH_TEN = auto()
    SURRENDER = auto()
    INSURANCE = auto()

    @classmethod
    def of_natural(cls, hand: Hand) -> "Payout":
        has_face = any(card.is_face for card in hand.cards)
        return cls.NATURAL_WITH_FACE if has_face else cls.NATURAL_WITH_TEN


def pays(result: Payout, rules: Rules) -> Fraction:
    """What a result wins for each dollar staked: at the table, in the odds and when simulated."""
    match result:
        case Payout.NATURAL_WITH_TEN if rules.bonus_needs_face:
            return Fraction(1)
        case Payout.NATURAL_WITH_FACE | Payout.NATURAL_WITH_TEN:
            return rules.blackjack_pays
        case Payout.SURRENDER:
            return Fraction(-1, 2)
        case Payout.INSURANCE:
            return rules.insurance_pays


def dealer_hits(total: int, soft: bool, rules: Rules) -> bool:
    return total < DEALER_STANDS_ON or (total == DEALER_STANDS_ON and soft and rules.hit_soft_17)


def settle(seat: Seat, dealer: Hand, rules: Rules) -> Seat:
    """The seat with its results filled in, and its stakes and winnings back in the balance."""
    if dealer.is_natural:
        results = _against_natural(seat, dealer.cards[0], rules)
        return _paid(seat, results, payout(seat.insurance_cents, pays(Payout.INSURANCE, rules)))
    results = [_against_total(played, dealer, rules) for played in seat.hands]
    return _paid(seat, results, -seat.insurance_cents)


def settle_side_bets(seat: Seat, up: Card, rules: Rules) -> Seat:
    """The seat once its first two cards and the up card have won or lost its side bets."""
    first, second = seat.hands[0].hand.cards
    settled, balance = [], seat.balance_cents
    for placed in seat.side_bets:
        prize, stake = placed.bet.prize(first, second, up), placed.stake_cents
        net = stake * placed.bet.pays(rules)[prize] if prize else -stake
        settled.append(PlacedSideBet(placed.bet, stake, True, prize, net))
        balance += stake + net
    return replace(seat, side_bets=tuple(settled), balance_cents=balance)


def refund(seat: Seat) -> Seat:
    """The seat after a void round."""
    return _paid(seat, [(Outcome.RETURNED, 0)] * len(seat.hands), 0)


def _against_total(played: PlayedHand, dealer: Hand, rules: Rules) -> tuple[Outcome, int]:
    hand, stake = played.hand, played.stake_cents
    if played.surrendered:
        return _surrendered(played, rules)
    if hand.is_busted:
        return Outcome.BUST, -stake
    if hand.is_natural:
        return Outcome.BLACKJACK, payout(stake, pays(Payout.of_natural(hand), rules))
    if hand.is_charlie(rules.charlie) or dealer.is_busted or hand.total > dealer.total:
        return Outcome.WIN, stake
    if hand.total == dealer.total:
        return Outcome.PUSH, 0
    return Outcome.LOSE, -stake


def _against_natural(seat: Seat, up: Card, rules: Rules) -> list[tuple[Outcome, int]]:
    results = []
    for index, played in enumerate(seat.hands):
        lost = Outcome.BUST if played.hand.is_busted else Outcome.LOSE
        if played.hand.is_natural:
            results.append((Outcome.PUSH, 0))
        elif played.surrendered and rules.allows_early_surrender(up.value):
            results.append(_surrendered(played, rules))
        elif rules.peek == "never":
            results.append((lost, -played.stake_cents))
        else:  # Only the first bet is lost, just as if the dealer had looked.
            results.append((lost, -seat.bet_cents) if index == 0 else (Outcome.RETURNED, 0))
    return results


def _surrendered(played: PlayedHand, rules: Rules) -> tuple[Outcome, int]:
    return Outcome.SURRENDER, payout(played.stake_cents, pays(Payout.SURRENDER, rules))


def _paid(seat: Seat, results: list[tuple[Outcome, int]], insurance_net: int) -> Seat:
    hands, balance = [], seat.balance_cents + seat.insurance_cents + insurance_net
    for played, (outcome, net) in zip(seat.hands, results, strict=True):
        hands.append(replace(played, outcome=outcome, net_cents=net))
        balance += played.stake_cents + net
    return replace(
        seat, hands=tuple(hands), insurance_net_cents=insurance_net, balance_cents=balance
    )
