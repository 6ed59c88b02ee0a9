"""Cards, moves and levels as a stored round holds them: a letter each.

Text in any other form is read as words. A migration leaves it so where it is garbled, and the
error then names the word.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from string import ascii_letters

from blackjack import Card, Hand, Move, parse_cards
from blackjack.cards import DECK, RANKS
from blackjack.levels import Level
from blackjack_ui.records.errors import stored_choice

_CARDS = dict(zip(ascii_letters + "!#$%&()*+,-./", (*DECK, *map(Card, RANKS)), strict=True))
# In the order of their words, so that rounds sort by their moves.
_MOVES = {
    "A": Move.ACE_HIGH,
    "B": Move.ACE_LOW,
    "C": Move.DECLINE,
    "D": Move.DOUBLE,
    "H": Move.HIT,
    "I": Move.INSURE,
    "K": Move.KEEP,
    "P": Move.SPLIT,
    "S": Move.STAND,
    "U": Move.SURRENDER,
}
_LEVELS = {"C": Level.CHART, "I": Level.INDEX, "E": Level.EXACT}
_LETTERS = {value: key for table in (_CARDS, _MOVES, _LEVELS) for key, value in table.items()}
_BETWEEN_HANDS = "|"
_SPELLINGS = {letter: str(card) for letter, card in _CARDS.items()} | {_BETWEEN_HANDS: "|"}


def pack(values: Iterable[Card | Move | Level]) -> str:
    return "".join(_LETTERS[value] for value in values)


def pack_hands(hands: Iterable[Hand]) -> str:
    return _BETWEEN_HANDS.join(pack(hand.cards) for hand in hands)


def pack_seen(cards: Iterable[Card]) -> bytes:
    """How many there are of each card of `DECK`, in half a byte each."""
    counts = Counter(cards)
    return bytes.fromhex("".join(f"{counts[card]:x}" for card in DECK))


def unpack_cards(text: str) -> tuple[Card, ...]:
    try:
        return tuple(map(_CARDS.__getitem__, text))
    except KeyError:
        return parse_cards(text)


def unpack_hands(text: str) -> tuple[Hand, ...]:
    hands = text.split(_BETWEEN_HANDS)
    return tuple(Hand(unpack_cards(cards), from_split=len(hands) > 1) for cards in hands)


def spell_hands(text: str) -> str:
    """Like "8S TS | 8D KS", without making the hands."""
    try:
        return " ".join(map(_SPELLINGS.__getitem__, text))
    except KeyError:
        return " | ".join(map(str, unpack_hands(text)))


def unpack_seen(counts: bytes) -> tuple[Card, ...]:
    digits = zip(DECK, counts.hex(), strict=True)
    return tuple(card for card, digit in digits for _ in range(int(digit, 16)))


@lru_cache(maxsize=1024)
def unpack_moves(text: str) -> tuple[Move, ...]:
    try:
        return tuple(map(_MOVES.__getitem__, text))
    except KeyError:
        return tuple(stored_choice(Move, word) for word in text.split())


def unpack_level(text: str) -> Level:
    return _LEVELS.get(text) or stored_choice(Level, text)
