"""Suit signs and the lettering of indices and chips."""

from draw_art.svg import group, line, placed, shape

# Each suit fills a box of 100 about the origin.
_SUITS = {
    "s": "M0-50C10-30 44-14 44 12C44 36 14 40 4 22C5 36 9 44 18 50H-18C-9 44-5 36-4 22"
    "C-14 40-44 36-44 12C-44-14-10-30 0-50Z",
    "h": "M0 48C-10 26-46 4-46-22C-46-52-8-56 0-25C8-56 46-52 46-22C46 4 10 26 0 48Z",
    "d": "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z",
    "c": "M0-50C22-50 30-26 13-8C30-19 48-7 48 11C48 36 15 42 4 17C4 34 9 44 18 50H-18"
    "C-9 44-4 34-4 17C-15 42-48 36-48 11C-48-7-30-19-13-8C-30-26-22-50 0-50Z",
}

_SIX = "M33 3C14-7 1 10 1 36C1 52 9 58 20 58C31 58 39 51 39 39C39 16 4 16 1 38"
_OVAL = "M20 0C34 0 39 12 39 29C39 46 34 58 20 58C6 58 1 46 1 29C1 12 6 0 20 0Z"
# The centre line of each letter, in a box 40 wide and 58 high.
_LETTERS = {
    "0": _OVAL,
    "1": "M8 11L23 0V58",
    "2": "M2 14C4-5 38-5 38 16C38 32 6 40 1 58H39",
    "3": "M4 0H36L17 23C46 19 46 58 19 58C10 58 4 55 1 48",
    "4": "M30 58V0L0 42H41",
    "5": "M36 0H7L4 27C18 17 39 22 39 39C39 62 8 63 1 49",
    "6": _SIX,
    "7": "M1 0H39C26 18 17 36 15 58",
    "8": "M20 26C-2 26-2 0 20 0C42 0 42 26 20 26C-6 26-6 58 20 58C46 58 46 26 20 26Z",
    "9": "M7 55C26 65 39 48 39 22C39 6 31 0 20 0C9 0 1 7 1 19C1 42 36 42 39 20",
    "T": "M-5 6L2 0V58M31 0C41 0 44 10 44 29C44 48 41 58 31 58C21 58 18 48 18 29C18 10 21 0 31 0Z",
    "J": "M18 0H39M32 0V42C32 63 2 63 2 44",
    "Q": _OVAL + "M21 41L41 63",
    "K": "M3 0V58M37 0L4 36M17 23L39 58",
    "A": "M0 58L20 0L40 58M7 41H33",
    "M": "M-1 58L2 0L20 40L38 0L41 58",
}
_ADVANCE = 56


def suit_sign(suit: str, x: float, y: float, size: float, fill: str = "currentColor") -> str:
    return placed(x, y, shape(_SUITS[suit], fill, 0), scale=size / 100)


def lettering(text: str, x: float, y: float, height: float, ink: str = "currentColor") -> str:
    """Text centred on a point. `T` is the narrow 10 of a card's corner."""
    left = -(_ADVANCE * (len(text) - 1) + 40) / 2
    letters = (
        group(f"translate({left + _ADVANCE * i:g} -29)", line(_LETTERS[letter], ink, 10.5))
        for i, letter in enumerate(text)
    )
    return placed(x, y, *letters, scale=round(height / 58, 3))
