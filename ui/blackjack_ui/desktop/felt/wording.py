"""What the labels by the cards say. `hidden` leaves totals out, for a player in training."""

from blackjack.hand import Hand
from blackjack.money import format_money
from blackjack.round import Phase
from blackjack.seat import Outcome, PlayedHand, Seat
from blackjack_ui.desktop.felt.labels import Badge, DealerTotal, Tone


def hand_badge(played: PlayedHand, *, in_play: bool, roomy: bool, hidden: bool) -> Badge:
    hand = played.hand
    natural = played.outcome is Outcome.BLACKJACK
    total = str(hand.total) if played.outcome else hand.label
    if hidden or natural:
        total = ""
    if played.outcome:
        amount = format_money(played.net_cents, signed=True)
        tone = Tone.LIT if natural else _tone(played.net_cents)
        return Badge(total, played.outcome.capitalize(), amount, tone)
    if hand.is_natural:
        return Badge(word="Blackjack", tone=Tone.LIT)
    if hand.is_busted or played.surrendered:
        return Badge(total, "Bust" if hand.is_busted else "Surrender", tone=Tone.LOST)
    word = ("Doubled" if roomy else "×2") if played.doubled else ""
    return Badge(total, word, tone=Tone.LIT if in_play else Tone.PLAIN)


def insurance_badge(seat: Seat, phase: Phase) -> Badge | None:
    if not seat.insurance_cents:
        declined = seat.insurance_answered and phase is Phase.INSURANCE
        return Badge(word="No insurance") if declined else None
    if phase is Phase.SETTLED:
        net = seat.insurance_net_cents
        return Badge("", "Insurance", format_money(net, signed=True), _tone(net))
    return Badge("", "Insurance", format_money(seat.insurance_cents), Tone.EVEN)


def dealer_total(hand: Hand, *, hidden: bool) -> DealerTotal:
    if hand.is_natural:
        return DealerTotal("", "Blackjack", Tone.LIT)
    total = "Ace" if len(hand.cards) == 1 and hand.is_soft else hand.label
    word, tone = ("Bust", Tone.LOST) if hand.is_busted else ("", Tone.PLAIN)
    return DealerTotal("" if hidden else total, word, tone)


def _tone(net_cents: int) -> Tone:
    return Tone.WON if net_cents > 0 else Tone.LOST if net_cents else Tone.EVEN
