"""Why a move is right, in one line of plain words."""

from blackjack import Move, Position
from blackjack.analysis import Odds
from blackjack.settlement import DEALER_STANDS_ON

_WEAK_UP_CARDS = range(2, 7)


def reason_for(move: Move, position: Position, odds: Odds) -> str:
    match move:
        case Move.INSURE | Move.DECLINE:
            return _insurance(move, position, odds)
        case Move.SURRENDER:
            return f"This hand loses so often to {_dealers(position)} that half is worth saving."
        case Move.ACE_HIGH:
            return f"With the ace as 11 you have {position.hand.best_total}, enough to stand on."
        case Move.SPLIT:
            return _split(position, odds)
        case Move.DOUBLE:
            return _double(position, odds)
        case Move.STAND:
            return _stand(position, odds)
    return _hit(position, odds)


def _dealers(position: Position) -> str:
    return f"the dealer's {'ace' if position.up.is_ace else position.up.value}"


def _dealer_busts(position: Position, odds: Odds) -> str:
    return f"{_dealers(position)} busts {odds.dealer_bust_chance:.0%} of the time"


def _insurance(move: Move, position: Position, odds: Odds) -> str:
    needed, tens = float(1 / (1 + position.rules.insurance_pays)), position.unseen.shares[-1]
    if move is odds.best and f"{needed:.1%}" != f"{tens:.1%}":
        return f"Insurance pays if over {needed:.1%} of the unseen cards count ten; {tens:.1%} do."
    if move is Move.INSURE:
        return "The count says that the shoe is rich enough in tens for insurance."
    return "Your way of playing declines here: only an exact count of the tens could say otherwise."


def _split(position: Position, odds: Odds) -> str:
    value, total = position.hand.cards[0].value, position.hand.total
    if value == 1:
        return "Two hands that each start from 11 are worth far more than one soft 12."
    if value == 8:
        return "16 is the worst total there is; two hands that start from 8 do better."
    if position.up.value in _WEAK_UP_CARDS:
        return f"Have two bets out while {_dealer_busts(position, odds)}."
    return f"Two hands from {value} do better than one {total} against {_dealers(position)}."


def _double(position: Position, odds: Odds) -> str:
    if position.hand.ace_can_be_high:
        return f"One card cannot bust you, and {_dealer_busts(position, odds)}."
    return (
        f"One card on {position.hand.total} usually leaves you ahead of {_dealers(position)}, "
        "so bet more."
    )


def _stand(position: Position, odds: Odds) -> str:
    hand = position.hand
    if Move.HIT not in odds.values:
        return "With these cards left, a second bet would not earn its keep."
    if hand.is_soft:
        return f"{hand.total} is good enough here; a card is likelier to hurt than help."
    busts = f"a card would bust you {odds.bust_chance:.0%} of the time"
    if hand.total >= DEALER_STANDS_ON:
        hope = "tie" if hand.total == DEALER_STANDS_ON else "win"
        return f"{hand.total} can {hope} as it is, and {busts}."
    if position.up.value in _WEAK_UP_CARDS:
        return f"Let the dealer take the risk: {_dealer_busts(position, odds)}."
    return f"Both ways are poor, but {busts}."


def _hit(position: Position, odds: Odds) -> str:
    hand = position.hand
    if odds.bust_chance == 0:
        return f"No card can bust you, and {hand.label} is not enough against {_dealers(position)}."
    if hand.total >= DEALER_STANDS_ON:
        return f"So many low cards are left that even {hand.total} is worth a card."
    return (
        f"Standing on {hand.total} wins only if the dealer busts ({odds.dealer_bust_chance:.0%}), "
        "so a card is worth the risk."
    )
