"""The game in words: for a log, a screen reader, a terminal or an undo button."""

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.events import (
    BetPlaced,
    CardDealt,
    Decided,
    Event,
    HoleTurned,
    Peeked,
    Settled,
    Shuffled,
    SideBetPlaced,
    SideBetSettled,
    Undone,
)
from blackjack.hand import Hand
from blackjack.money import format_money
from blackjack.moves import Move
from blackjack.round import Phase
from blackjack.seat import Outcome, Seat
from blackjack.translation import gettext, translatable
from blackjack.view import Step, TableView

# Each move as a sentence, and as a thing to undo.
_MOVE_WORDS = {
    Move.HIT: (translatable("{name} hits"), translatable("{name}'s hit")),
    Move.STAND: (translatable("{name} stands"), translatable("{name}'s stand")),
    Move.DOUBLE: (translatable("{name} doubles"), translatable("{name}'s double")),
    Move.SPLIT: (translatable("{name} splits"), translatable("{name}'s split")),
    Move.SURRENDER: (translatable("{name} surrenders"), translatable("{name}'s surrender")),
    Move.INSURE: (translatable("{name} takes insurance"), translatable("{name}'s insurance")),
    Move.DECLINE: (
        translatable("{name} declines insurance"),
        translatable("{name}'s answer on insurance"),
    ),
    Move.ACE_LOW: (translatable("{name} counts the ace as 1"), translatable("{name}'s low ace")),
    Move.ACE_HIGH: (translatable("{name} counts the ace as 11"), translatable("{name}'s high ace")),
    Move.KEEP: (translatable("{name} plays on"), translatable("{name}'s answer on surrender")),
}
# By how a seat's one hand ended: its gain, its loss, and neither.
_RESULTS = {
    None: (
        translatable("{name} wins {amount}"),
        translatable("{name} loses {amount}"),
        translatable("{name} breaks even"),
    ),
    Outcome.BUST: (
        translatable("{name} busts with {total} and wins {amount}"),
        translatable("{name} busts with {total} and loses {amount}"),
        translatable("{name} busts with {total} and breaks even"),
    ),
    Outcome.SURRENDER: (
        translatable("{name} surrenders and wins {amount}"),
        translatable("{name} surrenders and loses {amount}"),
        translatable("{name} surrenders and breaks even"),
    ),
}
# A card alone, with the total that it makes, and with a bust.
_PLAYER_DRAWS = (
    translatable("{name}: {card}"),
    translatable("{name}: {card}, making {total}"),
    translatable("{name}: {card}, making {total}, bust"),
)
_DEALER_DRAWS = (
    # Translators: {card} is a name such as "queen of hearts". If its article varies, use none.
    translatable("Dealer draws the {card}"),
    translatable("Dealer draws the {card}, making {total}"),
    translatable("Dealer draws the {card}, making {total}, bust"),
)
_DEALER_TURNS = (
    translatable("Dealer turns the {card}"),
    translatable("Dealer turns the {card}, making {total}"),
)


def describe_turn(view: TableView) -> str:
    """Whose turn it is: "Maya, hand 2 of 3: soft 17". Empty if it is nobody's."""
    if view.turn is None:
        return ""
    seat = view.seats[view.turn.seat]
    if view.phase is Phase.INSURANCE:
        amount = format_money(seat.bet_cents // 2)
        return gettext("{name}: insurance for {amount}?").format(name=seat.name, amount=amount)
    if view.phase is Phase.EARLY_SURRENDER:
        message = gettext("{name}: surrender {total} for {amount} back?")
        amount = format_money(seat.bet_cents // 2)
        return message.format(name=seat.name, total=seat.hands[0].hand.label, amount=amount)
    return f"{_owner(seat, view.turn.hand)}: {seat.hands[view.turn.hand].hand.label}"


def describe_dealer(view: TableView) -> str:
    """How the dealer ended: "Dealer busts with 24"."""
    hand = view.dealer.hand
    if view.void:
        return gettext("Every card is on the table, so the round is void")
    if hand.is_natural:
        return gettext("Dealer has blackjack")
    if hand.is_busted:
        return gettext("Dealer busts with {total}").format(total=hand.total)
    return gettext("Dealer has {total}").format(total=hand.total)


def describe_result(seat: Seat) -> str:
    """How a seat ended, apart from its side bets: "Maya wins $15 with blackjack"."""
    net, first = seat.net_cents - seat.side_net_cents, seat.hands[0]
    gain, loss, neither = _RESULTS.get(
        first.outcome if len(seat.hands) == 1 else None, _RESULTS[None]
    )
    if first.outcome is Outcome.BLACKJACK:
        gain = translatable("{name} wins {amount} with blackjack")
    elif len(seat.hands) == 1 and first.charlie and first.outcome is Outcome.WIN:
        gain = translatable("{name} wins {amount} with a Charlie")
    message = gettext(gain if net > 0 else loss if net else neither)
    return message.format(name=seat.name, amount=format_money(abs(net)), total=first.hand.total)


def describe_side_bet(event: SideBetSettled, name: str) -> str:
    """How a side bet ended: "Flush: Maya wins $25 on 21+3"."""
    fields = {"name": name, "amount": format_money(abs(event.net_cents)), "bet": event.bet.label}
    if event.prize is None:
        return gettext("{name} loses {amount} on {bet}").format(**fields)
    message = gettext("{prize}: {name} wins {amount} on {bet}")
    return message.format(prize=event.prize.label, **fields)


def narrate(step: Step, *, totals: bool = True) -> list[str]:
    """A sentence for each thing that happened in a step; `totals` adds up the hands in play."""
    return [f"{line}." for event in step.events for line in _lines(event, step.view, totals)]


def step_label(events: Sequence[Event], seats: Sequence[Seat], *, with_card: bool) -> str:
    """A step as a thing to undo or redo: "Maya's hit (5♠)"."""
    dealt = next((event for event in events if isinstance(event, CardDealt)), None)
    card = f" ({dealt.card.label})" if dealt and dealt.card and with_card else ""
    match next(event for event in events if not isinstance(event, Shuffled)):
        case BetPlaced():
            return gettext("the bets and first card") + card
        case Decided(seat=seat, move=move):
            return gettext(_MOVE_WORDS[move][1]).format(name=seats[seat].name) + card
        case CardDealt(card=None):
            return gettext("the hole card")
        case CardDealt(seat=int(seat)):
            return gettext("{name}'s card").format(name=seats[seat].name) + card
        case CardDealt():
            return gettext("the dealer's card") + card
        case HoleTurned():
            return gettext("turning the hole card")
    return gettext("the end of the round")


def _lines(event: Event, view: TableView, totals: bool) -> list[str]:
    match event:
        case BetPlaced(seat=seat, cents=cents):
            message = gettext("{name} bets {amount}")
            return [message.format(name=view.seats[seat].name, amount=format_money(cents))]
        case SideBetPlaced(seat=seat, bet=bet, cents=cents):
            message, name = gettext("{name} puts {amount} on {bet}"), view.seats[seat].name
            return [message.format(name=name, amount=format_money(cents), bet=bet.label)]
        case SideBetSettled():
            return [describe_side_bet(event, view.seats[event.seat].name)]
        case Decided(seat=seat, move=move):
            return [gettext(_MOVE_WORDS[move][0]).format(name=view.seats[seat].name)]
        case CardDealt(card=None):
            return [gettext("Dealer takes a card face down")]
        case CardDealt(card=card, seat=None) if card:
            return [_card_line(_DEALER_DRAWS, card, view.dealer.hand, totals)]
        case CardDealt(card=card, seat=int(seat), hand=index) if card:
            played, name = view.seats[seat].hands[index], _owner(view.seats[seat], index)
            line = _card_line(_PLAYER_DRAWS, card, played.hand, totals, name)
            if not played.charlie:
                return [line]
            message = gettext("{count} cards without a bust make a Charlie")
            return [line, message.format(count=len(played.hand.cards))]
        case Peeked():
            return [gettext("Dealer checks for blackjack")]
        case HoleTurned(card=card):
            return [_card_line(_DEALER_TURNS, card, view.dealer.hand, totals)]
        case Shuffled(mid_round=True):
            return [gettext("The cards not on the table are shuffled")]
        case Shuffled():
            return [gettext("New shoe shuffled")]
        case Settled():
            return [describe_dealer(view), *(describe_result(s) for s in view.seats if s.hands)]
        case Undone(events=events):
            step = step_label(events, view.seats, with_card=True)
            # Translators: {step} is like "Maya's hit" or "the hole card", and is not inflected.
            return [gettext("Took back {step}").format(step=step)]
    return []


def _owner(seat: Seat, hand: int) -> str:
    if len(seat.hands) == 1:
        return seat.name
    message = gettext("{name}, hand {number} of {count}")
    return message.format(name=seat.name, number=hand + 1, count=len(seat.hands))


def _card_line(forms: Sequence[str], card: Card, hand: Hand, totals: bool, name: str = "") -> str:
    form = 2 if hand.is_busted else 1 if totals and len(hand.cards) > 1 else 0
    return gettext(forms[form]).format(name=name, card=card.name, total=hand.label)
