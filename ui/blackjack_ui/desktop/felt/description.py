"""What lies on the felt, in words, for a screen reader."""

from collections.abc import Iterator

from blackjack import Hand, Phase, Seat, TableView
from blackjack.money import format_money
from blackjack.narration import describe_result
from blackjack.translation import gettext
from blackjack_ui.desktop.felt.scene import FeltOptions
from blackjack_ui.play.table.wording import named_by_hand


def describe_felt(view: TableView, options: FeltOptions) -> str:
    """The dealer first, and then whoever is to act. What the felt hides is left out."""
    view, sentences = named_by_hand(view), []
    if view.dealer.hand.cards:
        cards = _cards(view.dealer.hand, options)
        sentences.append(gettext("Dealer: {cards}.").format(cards=cards))
    first = view.turn.seat if view.turn else 0
    for number in (*range(first, len(view.seats)), *range(first)):
        seat = view.seats[number]
        sentences += _hands(seat, options)
        if seat.hands and view.phase is Phase.SETTLED:
            sentences.append(f"{describe_result(seat)}.")
        if not options.money_hidden:
            has = gettext("{name} has {amount}.")
            sentences.append(has.format(name=seat.name, amount=format_money(seat.balance_cents)))
        if dollars := options.pending_bets.get(number):
            bets = gettext("{name} bets {amount}")
            sentences.append(f"{bets.format(name=seat.name, amount=format_money(100 * dollars))}.")
    return " ".join(sentences)


def _hands(seat: Seat, options: FeltOptions) -> Iterator[str]:
    for number, played in enumerate(seat.hands, 1):
        name = seat.name
        if len(seat.hands) > 1:
            whose = gettext("{name}, hand {number} of {count}")
            name = whose.format(name=name, number=number, count=len(seat.hands))
        if played.hand.cards:
            yield gettext("{name}, with a bet of {amount}: {cards}.").format(
                name=name,
                amount=format_money(played.stake_cents),
                cards=_cards(played.hand, options),
            )


def _cards(hand: Hand, options: FeltOptions) -> str:
    cards = ", ".join(card.name for card in hand.cards)
    if options.totals_hidden or len(hand.cards) == 1:
        return cards
    return gettext("{cards}, making {total}").format(cards=cards, total=hand.label)
