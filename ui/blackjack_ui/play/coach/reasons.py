"""Why a move is right, in one line of plain words."""

from blackjack import Move, Position
from blackjack.analysis import Odds
from blackjack.settlement import DEALER_STANDS_ON
from blackjack.translation import gettext, pgettext
from blackjack_ui.text.numbers import format_percent

_WEAK_UP_CARDS = range(2, 7)


def reason_for(move: Move, position: Position, odds: Odds) -> str:
    if move in (Move.INSURE, Move.DECLINE):
        return _insurance(move, position, odds)
    hand, up = position.hand, position.up
    return _sentence(move, position, odds).format(
        hand=hand.label,
        total=hand.total,
        best_total=hand.best_total,
        card=hand.cards[0].value,
        up=pgettext("the dealer's card", "ace") if up.is_ace else up.value,
        bust=format_percent(odds.bust_chance),
        dealer_bust=format_percent(odds.dealer_bust_chance),
    )


def _sentence(move: Move, position: Position, odds: Odds) -> str:
    match move:
        case Move.SURRENDER:
            return gettext(
                "This hand loses so often to the dealer's {up} that half is worth saving."
            )
        case Move.ACE_HIGH:
            return gettext("With the ace as 11 you have {best_total}, enough to stand on.")
        case Move.SPLIT:
            return _split(position)
        case Move.DOUBLE if position.hand.ace_can_be_high:
            return gettext(
                "One card cannot bust you, and the dealer's {up} busts {dealer_bust} of the time."
            )
        case Move.DOUBLE:
            return gettext(
                "One card on {total} usually leaves you ahead of the dealer's {up}, so bet more."
            )
        case Move.STAND:
            return _stand(position, odds)
    return _hit(position, odds)


def _insurance(move: Move, position: Position, odds: Odds) -> str:
    needed = format_percent(float(1 / (1 + position.rules.insurance_pays)), 1)
    tens = format_percent(position.unseen.shares[-1], 1)
    if move is odds.best and needed != tens:
        return gettext(
            "Insurance pays if over {needed} of the unseen cards count ten; {tens} do."
        ).format(needed=needed, tens=tens)
    if move is Move.INSURE:
        return gettext("The count says that the shoe is rich enough in tens for insurance.")
    return gettext(
        "Your way of playing declines here: only an exact count of the tens could say otherwise."
    )


def _split(position: Position) -> str:
    value = position.hand.cards[0].value
    if value == 1:
        return gettext("Two hands that each start from 11 are worth far more than one soft 12.")
    if value == 8:
        return gettext("16 is the worst total there is; two hands that start from 8 do better.")
    if position.up.value in _WEAK_UP_CARDS:
        return gettext("Have two bets out while the dealer's {up} busts {dealer_bust} of the time.")
    return gettext("Two hands from {card} do better than one {total} against the dealer's {up}.")


def _stand(position: Position, odds: Odds) -> str:
    hand = position.hand
    if Move.HIT not in odds.values:
        return gettext("With these cards left, a second bet would not earn its keep.")
    if hand.is_soft:
        return gettext("{total} is good enough here; a card is likelier to hurt than help.")
    if hand.total == DEALER_STANDS_ON:
        return gettext("{total} can tie as it is, and a card would bust you {bust} of the time.")
    if hand.total > DEALER_STANDS_ON:
        return gettext("{total} can win as it is, and a card would bust you {bust} of the time.")
    if position.up.value in _WEAK_UP_CARDS:
        return gettext(
            "Let the dealer take the risk: the dealer's {up} busts {dealer_bust} of the time."
        )
    return gettext("Both ways are poor, but a card would bust you {bust} of the time.")


def _hit(position: Position, odds: Odds) -> str:
    if odds.bust_chance == 0:
        return gettext("No card can bust you, and {hand} is not enough against the dealer's {up}.")
    if position.hand.total >= DEALER_STANDS_ON:
        return gettext("So many low cards are left that even {total} is worth a card.")
    return gettext(
        "Standing on {total} wins only if the dealer busts ({dealer_bust}), "
        "so a card is worth the risk."
    )
