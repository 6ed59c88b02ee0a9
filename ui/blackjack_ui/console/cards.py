"""A card on a terminal: a picture, a small tile, its Unicode character, or plain ASCII."""

from rich.text import Text

from blackjack import Card
from blackjack.cards import SUIT_SYMBOLS
from blackjack.notation import card_character

PICTURE_WIDTH, PICTURE_HEIGHT = 5, 3
_BACK_CHARACTER = "\U0001f0a0"
# Black ink needs white paper, whatever the terminal's own background is.
_BLACK, _RED, _BACK = (
    "color(16) on color(231)",
    "color(160) on color(231)",
    "color(111) on color(18)",
)


def picture(card: Card | None) -> list[Text]:
    """Three lines. `None` is face down."""
    if card is None:
        return [Text("▚" * PICTURE_WIDTH, _BACK) for _ in range(PICTURE_HEIGHT)]
    suit = SUIT_SYMBOLS.get(card.suit or "", "")
    rank = card.label.removesuffix(suit)
    lines = (rank.ljust(PICTURE_WIDTH), suit.center(PICTURE_WIDTH), rank.rjust(PICTURE_WIDTH))
    return [Text(line, _ink(card)) for line in lines]


def tile(card: Card | None) -> Text:
    return Text("▚▚▚", _BACK) if card is None else Text(card.label.rjust(3), _ink(card))


def character(card: Card | None) -> Text:
    # Most fonts draw these wider than one column, so each gets a second.
    if card is None:
        return Text(f"{_BACK_CHARACTER} ", _BLACK)
    return Text(f"{card_character(card)} ", _ink(card))


def plain(card: Card | None) -> Text:
    return Text(str(card) if card else "??")


def _ink(card: Card) -> str:
    return _RED if card.suit in ("H", "D") else _BLACK
