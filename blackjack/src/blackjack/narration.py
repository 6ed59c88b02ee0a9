"""The game in words: for a log, a screen reader, a terminal or an undo button."""

from collections.abc import Sequence

from blackjack.events import (
    BetPlaced,
    CardDealt,
    Decided,
    Event,
    HoleTurned,
    Peeked,
    Settled,
    Shuffled,
    Undone,
)
from blackjack.hand import Hand
from blackjack.money import format_money
from blackjack.moves import Move
from blackjack.round import Phase
from blackjack.seat import Outcome, Seat
from blackjack.view import Step, TableView

_MOVE_WORDS = {
    Move.HIT: ("hits", "hit"),
    Move.STAND: ("stands", "stand"),
    Move.DOUBLE: ("doubles", "double"),
    Move.SPLIT: ("splits", "split"),
    Move.SURRENDER: ("surrenders", "surrender"),
    Move.INSURE: ("takes insurance", "insurance"),
    Move.DECLINE: ("declines insurance", "answer on insurance"),
    Move.ACE_LOW: ("counts the ace as 1", "low ace"),
    Move.ACE_HIGH: ("counts the ace as 11", "high ace"),
}


def describe_turn(view: TableView) -> str:
    """Whose turn it is: "Maya, hand 2 of 3: soft 17". Empty if it is nobody's."""
    if view.turn is None:
        return ""
    seat = view.seats[view.turn.seat]
    if view.phase is Phase.INSURANCE:
        return f"{seat.name}: insurance for {format_money(seat.bet_cents // 2)}?"
    return f"{_owner(seat, view.turn.hand)}: {seat.hands[view.turn.hand].hand.label}"


def describe_dealer(view: TableView) -> str:
    """How the dealer ended: "Dealer busts with 24"."""
    hand = view.dealer.hand
    if view.void:
        return "Every card is on the table, so the round is void"
    if hand.is_natural:
        return "Dealer has blackjack"
    return f"Dealer {'busts with' if hand.is_busted else 'has'} {hand.total}"


def describe_result(seat: Seat) -> str:
    """How a seat ended: "Maya wins $15 with blackjack"."""
    net, first = seat.net_cents, seat.hands[0]
    result = f"{'wins' if net > 0 else 'loses'} {format_money(abs(net))}" if net else "breaks even"
    if len(seat.hands) == 1 and first.outcome is Outcome.BUST:
        return f"{seat.name} busts with {first.hand.total} and {result}"
    if first.outcome is Outcome.SURRENDER:
        return f"{seat.name} surrenders and {result}"
    blackjack = net > 0 and first.outcome is Outcome.BLACKJACK
    return f"{seat.name} {result}" + (" with blackjack" if blackjack else "")


def narrate(step: Step, *, totals: bool = True) -> list[str]:
    """A sentence for each thing that happened in a step; `totals` adds up the hands in play."""
    return [f"{line}." for event in step.events for line in _lines(event, step.view, totals)]


def step_label(events: Sequence[Event], seats: Sequence[Seat], *, with_card: bool) -> str:
    """A step as a thing to undo or redo: "Maya's hit (5♠)"."""
    dealt = next((event for event in events if isinstance(event, CardDealt)), None)
    card = f" ({dealt.card.label})" if dealt and dealt.card and with_card else ""
    match next(event for event in events if not isinstance(event, Shuffled)):
        case BetPlaced():
            return f"the bets and first card{card}"
        case Decided(seat=seat, move=move):
            return f"{seats[seat].name}'s {_MOVE_WORDS[move][1]}{card}"
        case CardDealt(card=None):
            return "the hole card"
        case CardDealt(seat=seat):
            return f"{'the dealer' if seat is None else seats[seat].name}'s card{card}"
        case HoleTurned():
            return "turning the hole card"
    return "the end of the round"


def _lines(event: Event, view: TableView, totals: bool) -> list[str]:
    match event:
        case BetPlaced(seat=seat, cents=cents):
            return [f"{view.seats[seat].name} bets {format_money(cents)}"]
        case Decided(seat=seat, move=move):
            return [f"{view.seats[seat].name} {_MOVE_WORDS[move][0]}"]
        case CardDealt(card=None):
            return ["Dealer takes a card face down"]
        case CardDealt(card=card, seat=None) if card:
            return [f"Dealer draws the {card.name}{_total(view.dealer.hand, totals)}"]
        case CardDealt(card=card, seat=int(seat), hand=index) if card:
            hand = view.seats[seat].hands[index].hand
            return [f"{_owner(view.seats[seat], index)}: {card.name}{_total(hand, totals)}"]
        case Peeked():
            return ["Dealer checks for blackjack"]
        case HoleTurned(card=card):
            return [f"Dealer turns the {card.name}{_total(view.dealer.hand, totals)}"]
        case Shuffled(mid_round=mid_round):
            return ["The cards not on the table are shuffled" if mid_round else "New shoe shuffled"]
        case Settled():
            return [describe_dealer(view), *(describe_result(s) for s in view.seats if s.hands)]
        case Undone(events=events):
            return [f"Took back {step_label(events, view.seats, with_card=True)}"]
    return []


def _owner(seat: Seat, hand: int) -> str:
    several = len(seat.hands) > 1
    return f"{seat.name}, hand {hand + 1} of {len(seat.hands)}" if several else seat.name


def _total(hand: Hand, wanted: bool) -> str:
    if len(hand.cards) < 2 or not (wanted or hand.is_busted):
        return ""
    return f", making {hand.label}" + (", bust" if hand.is_busted else "")
