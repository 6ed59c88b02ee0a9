"""Breaks a step into transitions, each with its duration. All the felt's timings are here."""

from dataclasses import dataclass, replace

from blackjack.events import (
    BetPlaced,
    HoleTurned,
    Peeked,
    Settled,
    Shuffled,
    SideBetSettled,
    Undone,
)
from blackjack.hand import Hand
from blackjack.view import Step, TableView
from blackjack_ui.desktop.common.sound import Sound
from blackjack_ui.desktop.felt.scene import Keyframe, PayoutPhase


@dataclass(frozen=True)
class Timings:
    """Milliseconds."""

    slide: int = 0
    flip: int = 0
    between_cards: int = 0
    """A frame at least, so that one card's landing and the next one's start are painted apart."""
    suspense: int = 0
    """Before each of the dealer's own cards, and while the dealer peeks."""
    sweep: int = 0
    chips: int = 0
    shuffle: int = 0


INSTANT = Timings()
PACES = {
    "instant": INSTANT,
    "quick": Timings(160, 220, 20, 160, 220, 280, 700),
    "casino": Timings(340, 420, 70, 520, 420, 520, 1400),
}


@dataclass(frozen=True)
class Transition:
    """The felt moves to a keyframe. With no milliseconds it is there at once."""

    keyframe: Keyframe
    milliseconds: int = 0
    shows: Step | None = None
    """The step that may be told once the keyframe is reached."""
    sound: Sound | None = None
    """Heard as it starts. It is that of a thing moving, and so gives nothing away."""


def transitions(before: Keyframe, step: Step, pace: Timings, follows_on: bool) -> list[Transition]:
    """From a still keyframe to the still keyframe of a step.

    `follows_on` says that the step came by itself, straight after the one before.
    """
    view, kinds = step.view, {type(event) for event in step.events}
    shuffles = [event for event in step.events if isinstance(event, Shuffled)]
    # A machine that shuffles for every round would be tiresome to watch.
    watched = [s for s in shuffles if s.mid_round or view.rules.reshuffle != "every_round"]
    after = Keyframe.still(view, bool(shuffles) or (follows_on and before.just_shuffled))
    result = []
    if follows_on:
        dealers_own = HoleTurned in kinds or _hole_is_turned(before.words)
        result.append(Transition(before, pace.suspense if dealers_own else pace.between_cards))
    if BetPlaced in kinds and before.words.dealer.cards:
        result.append(Transition(replace(before, cards=None), pace.sweep, sound=Sound.SWEEP))
    if any(shuffle.mid_round for shuffle in watched):
        before = replace(result[-1].keyframe if result else before, shoe=view.shoe)
        result.append(
            Transition(replace(before, shuffling=True), pace.shuffle, sound=Sound.SHUFFLE)
        )
    if _cards(view) != _cards(before.words) or BetPlaced in kinds:
        result.append(_slide(before, step, kinds, pace))
    elif _resizes_split_hands(before.words, view):
        result.append(Transition(after, pace.slide))  # No new card, so the words need not wait.
    if Peeked in kinds:
        result.append(Transition(result[-1].keyframe if result else before, pace.suspense))
    if Settled not in kinds:
        if SideBetSettled in kinds:
            result.append(Transition(after, pace.chips, sound=Sound.CHIPS))
        return [*result, Transition(after, shows=step)]
    ends_shoe = any(not shuffle.mid_round for shuffle in watched)
    paying = replace(after, shoe=before.shoe, just_shuffled=False) if ends_shoe else after
    paid = replace(paying, payout=PayoutPhase.PAID)
    waiting = replace(paying, payout=PayoutPhase.WAITING)
    money_moves = any(seat.net_cents for seat in view.seats)
    result += [
        Transition(waiting, shows=step),
        Transition(waiting, pace.between_cards * 3),
        Transition(paid, pace.chips, sound=Sound.CHIPS if money_moves else None),
        Transition(paid, pace.between_cards * 3),
        Transition(replace(paying, payout=PayoutPhase.COLLECTING), pace.chips),
    ]
    if ends_shoe:
        result.append(Transition(replace(after, shuffling=True), pace.shuffle, sound=Sound.SHUFFLE))
    return [*result, Transition(after)]


def _slide(before: Keyframe, step: Step, kinds: set[type], pace: Timings) -> Transition:
    view = step.view
    if BetPlaced in kinds:
        # The words of the last round went with its cards; the new ones have no totals yet.
        seats = tuple(
            replace(seat, hands=tuple(replace(h, hand=Hand(), serials=()) for h in seat.hands))
            for seat in view.seats
        )
        keyframe = replace(before, words=replace(view, seats=seats), cards=view)
        return Transition(keyframe, pace.slide, sound=Sound.CARD)
    taking_back = Undone in kinds or bool(_cards(view))
    keyframe = replace(before, cards=view, taking_back=taking_back)
    if HoleTurned in kinds:
        return Transition(keyframe, pace.flip, sound=Sound.FLIP)
    return Transition(keyframe, pace.slide, sound=Sound.CARD)


def _resizes_split_hands(before: TableView, after: TableView) -> bool:
    turns = [turn for turn in (before.turn, after.turn) if turn]
    return before.turn != after.turn and any(len(after.seats[t.seat].hands) > 1 for t in turns)


def _hole_is_turned(view: TableView) -> bool:
    return len(view.dealer.hand.cards) > 1


def _cards(view: TableView) -> list[object]:
    hands = (played for seat in view.seats for played in seat.hands)
    return [*view.dealer.cards, *(played.hand.cards for played in hands)]
