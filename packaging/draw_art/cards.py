"""Card faces and the icon. Everything is drawn about the card's centre."""

from draw_art.courts import court
from draw_art.glyphs import lettering, suit_sign
from draw_art.svg import (
    DARK_GOLD,
    GOLD,
    PAPER,
    around,
    both_ends,
    both_sides,
    document,
    glow,
    line,
    panel,
    placed,
    shape,
)

SIZE = (250, 350)
RANKS = "A23456789TJQK"
INKS = {"s": "#16161d", "h": "#c8102e", "d": "#c8102e", "c": "#16161d"}

_COLUMN, _END = 34, 117
_CORNERS = [(x, y) for x in (-_COLUMN, _COLUMN) for y in (-_END, _END)]
_SIX = [*_CORNERS, (-_COLUMN, 0), (_COLUMN, 0)]
_EIGHT = [*_CORNERS, *((x, y) for x in (-_COLUMN, _COLUMN) for y in (-39, 39))]
_PIPS = {
    "2": [(0, -_END), (0, _END)],
    "3": [(0, -_END), (0, 0), (0, _END)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -58)],
    "8": [*_SIX, (0, -58), (0, 58)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -78), (0, 78)],
}


def blank() -> str:
    return glow("paper", "#ffffff", "#f6f1e4") + panel(SIZE, 1, 18, "url(#paper)", 2, "#a9a493")


def _index(rank: str, suit: str) -> str:
    return lettering(rank, -89, -129, 53) + suit_sign(suit, -89, -70, 42)


def _pips(rank: str, suit: str) -> str:
    size = {"2": 66, "3": 66, "9": 45, "T": 45}.get(rank, 50)
    return "".join(
        placed(x, y, suit_sign(suit, 0, 0, size), turn=180 if y > 0 else 0) for x, y in _PIPS[rank]
    )


def _ace(suit: str) -> str:
    scroll = both_sides(
        line("M8 86C26 76 38 96 54 86C64 79 56 68 49 74", DARK_GOLD, 2.2),
        line("M8 92C18 92 24 100 34 99", DARK_GOLD, 1.4),
    )
    flourish = both_ends(scroll, shape("M0 80L6 88L0 100L-6 88Z", GOLD, 1, DARK_GOLD))
    if suit != "s":
        return flourish + suit_sign(suit, 0, 0, 124)
    leaf = shape("M0-3C-7-10-4-18 0-23C4-18 7-10 0-3Z", GOLD, 0)
    return (
        flourish
        + suit_sign(suit, 0, -2, 144)
        + line(
            "M0-55C12-35 54-14 54 14C54 40 18 42 0 12C-18 42-54 40-54 14C-54-14-12-35 0-55", GOLD
        )
        + placed(0, -10, around(8, leaf), scale=0.8)
    )


def face(rank: str, suit: str) -> str:
    if rank in _PIPS:
        middle = _pips(rank, suit)
    else:
        middle = _ace(suit) if rank == "A" else court(rank, suit)
    body = placed(125, 175, middle, both_ends(_index(rank, suit)))
    return document(*SIZE, blank(), body, ink=INKS[suit])


def icon() -> str:
    size = (256, 256)

    def card(x: float, y: float, turn: float, *marks: str) -> str:
        paper = placed(-56, -78, panel((112, 156), 0, 12, PAPER, 2.5, "#0a3322"))
        return placed(x, y, paper, *marks, turn=turn)

    red, black = INKS["h"], INKS["s"]
    return document(
        *size,
        glow("felt", "#1f9160", "#083d28"),
        panel(size, 8, 54, "url(#felt)", 7, GOLD),
        card(98, 128, -14, lettering("J", -33, -48, 32, red), suit_sign("h", -31, -6, 32, red)),
        card(156, 132, 11, lettering("A", -31, -49, 32, black), suit_sign("s", 4, 20, 80, black)),
    )
