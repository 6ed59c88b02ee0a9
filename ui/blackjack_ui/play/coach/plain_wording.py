"""Advice for a beginner: one sentence, with no percentage and no term of the trade."""

from blackjack import Move, Position
from blackjack.settlement import DEALER_STANDS_ON
from blackjack.translation import gettext
from blackjack_ui.play.coach.reasons import WEAK_UP_CARDS

_SAFE_TOTAL = 11


def plain_advice(move: Move, position: Position) -> str:
    return _sentence(move, position).format(move=move.label, total=position.hand.best_total)


def _sentence(move: Move, position: Position) -> str:
    hand, dealer_is_weak = position.hand, position.up.value in WEAK_UP_CARDS
    match move:
        case Move.HIT if hand.ace_can_be_high:
            return gettext("Take a card: your ace can count as 1, so you cannot go over 21.")
        case Move.HIT if hand.total <= _SAFE_TOTAL:
            return gettext("Take a card: you cannot go over 21.")
        case Move.HIT:
            return gettext("Take a card: {total} is too low to win most times.")
        case Move.STAND if hand.total >= DEALER_STANDS_ON:
            return gettext("Stop here: another card is more likely to spoil {total} than help.")
        case Move.STAND if dealer_is_weak:
            return gettext("Stop here: the dealer has a weak card, and may go over 21.")
        case Move.STAND:
            return gettext("Stop here: another card would probably take you over 21.")
        case Move.DOUBLE:
            return gettext("Double your bet: one more card gives you a good chance to win.")
        case Move.SPLIT:
            return gettext("Split them: these cards do better as two hands.")
        case Move.SURRENDER:
            return gettext("Give up this hand: it usually loses, and you keep half your bet.")
        case Move.ACE_HIGH:
            return gettext("Count your ace as 11: that gives you {total}.")
        case Move.INSURE:
            return gettext("Take insurance: this time the dealer may well have blackjack.")
        case Move.DECLINE:
            return gettext("Say no to insurance: it costs more than it brings back.")
    return gettext("Choose “{move}”: it is your best chance with these cards.")
