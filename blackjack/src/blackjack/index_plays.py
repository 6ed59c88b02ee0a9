"""An index play: a hand, an up card, and the count at which the right move changes."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.errors import BadSystem, quoted
from blackjack.moves import Move
from blackjack.translation import gettext

ANY_HAND = "any"
UP_CARDS = tuple("23456789TA")
HARD_HANDS = tuple(str(total) for total in range(5, 21))
SOFT_HANDS = tuple(f"soft {total}" for total in range(13, 21))
PAIR_HANDS = tuple(rank * 2 for rank in UP_CARDS)
QUESTIONS = (Move.INSURE, Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
"""What a player asks about a hand, in order. A hand that gets no to all of them hits."""
LARGEST_COUNT = 200

_PAIR = re.compile(r"(?:pair (?:of )?([2-9ta])s?|([2-9ta])[ ,/-]*\2|(a)ces|(t)ens)")
_ACE_AND_CARD = re.compile(r"a[ ,/-]*([2-9])")
_TOTAL = re.compile(r"(?:(h|s)(?:ard|oft)? ?)?(\d\d?)")


class PlayKey(NamedTuple):
    """What an index decides. A system has at most one for each."""

    hand: str
    up: str
    question: Move


@dataclass(frozen=True, slots=True)
class IndexPlay:
    hand: str
    """A hard total such as "16", "soft 18", a pair such as "88" or "TT", or "any" for insurance."""
    up: str
    """As in the chart: "2" to "9", "T" or "A"."""
    index: int
    """To compare with the system's count, rounded: for Hi-Lo, the true count rounded down."""
    at_or_above: Move
    below: Move

    @classmethod
    def of(cls, hand: str, up: str, move: Move, index: int) -> "IndexPlay":
        """The play that makes `move` from `index` up, and below that its usual alternative."""
        below = {Move.INSURE: Move.DECLINE, Move.HIT: Move.STAND}.get(move, Move.HIT)
        stands = hand in ("99", "TT", "soft 18", "soft 19", "soft 20", "17", "18", "19", "20")
        if move in (Move.SURRENDER, Move.SPLIT, Move.DOUBLE) and stands:
            below = Move.STAND
        return cls(hand, up, index, move, below)

    @property
    def question(self) -> Move:
        """The move that the index says yes or no to."""
        return next(move for move in QUESTIONS if move in (self.at_or_above, self.below))

    @property
    def key(self) -> PlayKey:
        return PlayKey(self.hand, self.up, self.question)

    @property
    def hand_name(self) -> str:
        """In English, for files and JSON: "hard 16", "soft 18", "pair T" or "any"."""
        if self.hand in PAIR_HANDS:
            return f"pair {self.hand[0]}"
        return f"hard {self.hand}" if self.hand in HARD_HANDS else self.hand

    def move_at(self, count: int) -> Move:
        return self.at_or_above if count >= self.index else self.below


def parse_hand_name(text: str) -> str:
    """`IndexPlay.hand` from what people write: "hard 16", "A7", "10,10", "pair of 8s"."""
    plain = " ".join(text.lower().split())
    if plain == ANY_HAND:
        return ANY_HAND
    if pair := _PAIR.fullmatch(re.sub(r"10|\b[jqk]\b|^[jqk]{2}$", _as_tens, plain)):
        return next(filter(None, pair.groups())).upper() * 2
    hand = ""
    if soft := _ACE_AND_CARD.fullmatch(plain):
        hand = f"soft {11 + int(soft[1])}"
    elif total := _TOTAL.fullmatch(plain):
        hand = f"soft {int(total[2])}" if total[1] == "s" else str(int(total[2]))
    if hand not in (*HARD_HANDS, *SOFT_HANDS):
        raise _no_such_hand(text)
    return hand


def check_play(play: IndexPlay) -> None:
    moves = {play.at_or_above, play.below}
    if play.hand not in (ANY_HAND, *HARD_HANDS, *SOFT_HANDS, *PAIR_HANDS):
        raise _no_such_hand(play.hand)
    if play.up not in UP_CARDS:
        message = gettext("{text} is no up card: use 2 to 9, T or A.")
        raise BadSystem(message.format(text=quoted(play.up)), "indexes")
    if type(play.index) is not int or abs(play.index) > LARGEST_COUNT:
        message = gettext("An index must be a whole number from -{most} to +{most}, not {text}.")
        raise BadSystem(message.format(most=LARGEST_COUNT, text=quoted(play.index)), "indexes")
    insurance = (play.hand, play.up, moves) == (ANY_HAND, "A", {Move.INSURE, Move.DECLINE})
    if not insurance and (play.hand == ANY_HAND or Move.INSURE in moves):
        raise BadSystem(gettext("Insurance has one index, for any hand against an ace."), "indexes")
    if not insurance and (len(moves) < 2 or not moves <= {*QUESTIONS, Move.HIT}):
        message = gettext("An index chooses between two of stand, hit, double, split, surrender.")
        raise BadSystem(message, "indexes")
    if Move.SPLIT in moves and play.hand not in PAIR_HANDS:
        raise BadSystem(gettext("Only a pair can have an index for splitting."), "indexes")


def _as_tens(found: re.Match[str]) -> str:
    return "t" if found[0] == "10" else "t" * len(found[0])


def _no_such_hand(text: str) -> BadSystem:
    message = gettext("{text} is no hand with a choice: write it like hard 16, soft 18 or pair 8.")
    return BadSystem(message.format(text=quoted(text)), "indexes")
