"""Cards as people type them, and as the library writes them."""

import re
import unicodedata
from collections.abc import Iterable

from blackjack.cards import DECK, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS, SUITS, Card
from blackjack.errors import BadCard, quoted
from blackjack.translation import gettext

_RANK_SPELLINGS = {
    **{rank.lower(): rank for rank in RANKS},
    **{name: rank for rank, name in RANK_NAMES.items()},
    "10": "T",
}
_SUIT_SPELLINGS = {
    **{suit.lower(): suit for suit in SUITS},
    **{symbol: suit for suit, symbol in SUIT_SYMBOLS.items()},
    **dict(zip("♤♡♢♧", SUITS, strict=True)),
    **{f"of{name}": suit for suit, name in SUIT_NAMES.items()},
}
_EMOJI_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))
# A suit's symbol or a card's own character can only end a card, so "A♠K♥" needs no space.
_END_OF_CARD = re.compile("[♠♥♦♣♤♡♢♧\U0001f0a0-\U0001f0df][\ufe0e\ufe0f]?")
_WORD = re.compile(r"[^\s,;，]+(?:\s+of\s+[^\s,;，]+)?", re.IGNORECASE)
_RANK, _SYMBOL = "(?:10|[2-9tjqka])", "[♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?"
_SUIT_FIRST = re.compile(f"({_SYMBOL})({_RANK})", re.IGNORECASE)
_SUITS_FIRST = re.compile(rf"(?<![^\s,;，])(?:{_SUIT_FIRST.pattern})+(?![^\s,;，])", re.IGNORECASE)
_SHORT_CARD = re.compile(f"{_RANK}[shdc♠♥♦♣♤♡♢♧]?", re.IGNORECASE)
_RUN_TOGETHER = re.compile(f"(?:{_SHORT_CARD.pattern})+", re.IGNORECASE)
# A pasted list has brackets and quotes, and books join a hand's cards with a dash or the like.
_PUNCTUATION = re.compile(
    r"""[][(){}"'“”‘’]|(?<=[^\s,;，])[-–/+](?=\S)|(?<=\S)\s+[-–/+]\s+(?=\S)"""
)


def card_character(card: Card) -> str:
    """The card's own Unicode character, such as 🂡. A card with no suit is given as a spade."""
    place = RANKS.index(card.rank)
    knight = place >= RANKS.index("Q")  # Unicode has a knight between the jack and the queen.
    return chr(0x1F0A1 + 16 * SUITS.index(card.suit or "S") + place + knight)


_SPELLINGS = {
    **{spelling: Card(rank) for spelling, rank in _RANK_SPELLINGS.items()},
    **{
        rank_spelling + suit_spelling: Card(rank, suit)
        for rank_spelling, rank in _RANK_SPELLINGS.items()
        for suit_spelling, suit in _SUIT_SPELLINGS.items()
    },
    **{card_character(card): card for card in DECK},
}


def parse_card(text: str) -> Card:
    """Read one card in any letter case: `t`, `10`, `king`, `AS`, `10h`, `Q♥` or `🂡`."""
    plain = unicodedata.normalize("NFKC", text).translate(_EMOJI_SELECTORS).lower()
    try:
        return _SPELLINGS["".join(plain.split())]
    except KeyError:
        message = gettext(
            "{text} is not a card. Use 2 to 10, T, J, Q, K or A, "
            "with a suit (S, H, D, C) if you like."
        )
        raise BadCard(message.format(text=quoted(text.strip()))) from None


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read a list of cards: `A 7`, `a,7`, `A-7`, `A7`, `Ah7d` or `[10, 6]`."""
    return tuple(parse_card(part) for word in card_words(text) for part in _cards_in(word))


def _cards_in(word: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", word)
    return _SHORT_CARD.findall(plain) if _RUN_TOGETHER.fullmatch(plain) else [word]


def card_words(text: str) -> list[str]:
    """A list as it was typed, cut into a piece for each card. "ace of spades" is one piece."""
    text = _PUNCTUATION.sub(" ", text)
    text = _SUITS_FIRST.sub(lambda run: _SUIT_FIRST.sub(r"\2\1", run[0]), text)
    return _WORD.findall(_END_OF_CARD.sub(r"\g<0> ", text))


def format_cards(cards: Iterable[Card]) -> str:
    """Write cards the way `parse_cards` reads them: "AS TH"."""
    return " ".join(map(str, cards))
