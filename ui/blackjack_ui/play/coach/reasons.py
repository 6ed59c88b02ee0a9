"""Why a move is right, in one line of plain words."""

from blackjack import Move, Position
from blackjack.analysis import Odds
from blackjack.settlement import DEALER_STANDS_ON
from blackjack.translation import gettext, pgettext
from blackjack_ui.text.numbers import format_percent

WEAK_UP_CARDS = range(2, 7)
_LOWEST_TO_STAND_ON = 12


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
        safe=format_percent(1 - odds.bust_chance),
        dealer_bust=format_percent(odds.dealer_bust_chance),
        natural=format_percent(odds.dealer_natural_chance),
    )


def _sentence(move: Move, position: Position, odds: Odds) -> str:
    match move:
        case Move.KEEP:
            return gettext(
                "This hand is too good to give up, "
                "though the dealer has blackjack {natural} of the time."
            )
        case Move.SURRENDER if _saves_half_from_a_natural(position, odds):
            return gettext(
                "The dealer has blackjack {natural} of the time, "
                "and giving up this poor hand now saves half even then."
            )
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


def _saves_half_from_a_natural(position: Position, odds: Odds) -> bool:
    early = position.rules.allows_early_surrender(position.up.value)
    return early and odds.dealer_natural_chance > 0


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
    if position.up.value in WEAK_UP_CARDS:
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
    if position.up.value in WEAK_UP_CARDS:
        return gettext(
            "Let the dealer take the risk: the dealer's {up} busts {dealer_bust} of the time."
        )
    return gettext("Both ways are poor, but a card would bust you {bust} of the time.")


def _second_bet_is_at_risk(position: Position, odds: Odds) -> bool:
    """Is this a hand that is known for a double or a split, against a dealer who never checks?"""
    hand = position.hand
    doubles = Move.DOUBLE in odds.values and hand.total == 11
    splits = Move.SPLIT in odds.values and hand.cards[0].value in (1, 8)
    return position.rules.peek == "never" and odds.dealer_natural_chance > 0 and (doubles or splits)


def _hit(position: Position, odds: Odds) -> str:
    hand = position.hand
    to_charlie = position.rules.charlie - len(hand.cards)
    if to_charlie == 1 and odds.bust_chance == 0:
        return gettext("No card can bust you, and one more makes a Charlie, which beats any total.")
    if to_charlie == 1:
        return gettext("One more card makes a Charlie {safe} of the time, which beats any total.")
    if to_charlie == 2 and hand.best_total >= _LOWEST_TO_STAND_ON:
        return gettext("With a Charlie two cards away, a card is worth more than {hand} as it is.")
    if _second_bet_is_at_risk(position, odds):
        return gettext(
            "The dealer makes blackjack {natural} of the time, and would take a second bet too."
        )
    if odds.bust_chance == 0:
        return gettext("No card can bust you, and {hand} is not enough against the dealer's {up}.")
    if hand.total >= DEALER_STANDS_ON:
        return gettext("So many low cards are left that even {total} is worth a card.")
    return gettext(
        "Standing on {total} wins only if the dealer busts ({dealer_bust}), "
        "so a card is worth the risk."
    )
