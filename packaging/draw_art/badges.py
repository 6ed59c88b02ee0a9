"""The badges: a gold rim round an emblem, in a shape and a colour for each group."""

from collections.abc import Callable

from draw_art.glyphs import lettering, suit_sign
from draw_art.svg import (
    CRIMSON,
    DARK_GOLD,
    GOLD,
    NAVY,
    OUTLINE,
    PAPER,
    around,
    both_sides,
    document,
    dot,
    glow,
    group,
    line,
    placed,
    shape,
)

_PALE_GOLD = "#ffe9a8"
_GREEN = "#1c9a52"
_STAR = shape("M0-30L8-11L29-9L13 5L18 25L0 14L-18 25L-13 5L-29-9L-8-11Z", GOLD, 2)
_TICK = "M-9 0L-3 7L10-8"
_BOLT = "M5-20L-12 3H-2L-5 20L12-4H2Z"


def _rosette(emblem: str) -> str:
    petals = around(18, dot(0, -57, 10, GOLD, 1.5, DARK_GOLD))
    rim = dot(0, 0, 59, "url(#rim)") + dot(0, 0, 51, "url(#face)", 2, DARK_GOLD)
    return _badge("#27a468", "#0b4a2e", petals, rim, emblem)


def _shield(emblem: str) -> str:
    outline = "M0-66Q26-53 57-54V4Q57 46 0 68Q-57 46-57 4V-54Q-26-53 0-66Z"
    face = group("scale(0.85)", shape(outline, "url(#face)", 2.3, DARK_GOLD))
    rim = shape(outline, "url(#rim)", 1.5, DARK_GOLD)
    return _badge("#4b86e8", "#172c6b", rim, face, placed(0, -3, emblem, scale=0.94))


def _hexagon(emblem: str) -> str:
    outline = "M-6-66Q0-69 6-66L55-38Q60-35 60-28V28Q60 35 55 38L6 66Q0 69-6 66L-55 38"
    outline += "Q-60 35-60 28V-28Q-60-35-55-38Z"
    face = group("scale(0.85)", shape(outline, "url(#face)", 2.3, DARK_GOLD))
    return _badge("#d8435a", "#651126", shape(outline, "url(#rim)", 1.5, DARK_GOLD), face, emblem)


def _badge(lit: str, dark: str, *parts: str) -> str:
    rim = (
        '<defs><linearGradient id="rim" x2="0.6" y2="1">'
        f'<stop offset="0" stop-color="{_PALE_GOLD}"/><stop offset="0.5" stop-color="{GOLD}"/>'
        '<stop offset="1" stop-color="#c48f24"/></linearGradient></defs>'
    )
    return document(140, 140, rim, glow("face", lit, dark), placed(70, 70, *parts))


def _card(x: float, y: float, turn: float, rank: str, suit: str, scale: float = 1) -> str:
    ink = CRIMSON if suit in "hd" else OUTLINE
    blank = shape("M-14-26H14Q18-26 18-22V22Q18 26 14 26H-14Q-18 26-18 22V-22Q-18-26-14-26Z", PAPER)
    marks = lettering(rank, -4, -11, 16, ink) + suit_sign(suit, 2, 13, 18, ink)
    return placed(x, y, blank, marks, turn=turn, scale=scale)


def _chip(x: float, y: float, clay: str) -> str:
    spots = around(6, line("M0-22V-18", PAPER, 6))
    return placed(x, y, dot(0, 0, 26, clay, 2), spots, dot(0, 0, 13, PAPER, 1.5))


def _person(x: float, y: float, colour: str) -> str:
    return placed(
        x, y, shape("M-16 24Q-16 2 0 2Q16 2 16 24Z", colour, 2), dot(0, -9, 10, colour, 2)
    )


def _tick(x: float, y: float) -> str:
    return placed(x, y, dot(0, 0, 12, _GREEN, 1.5), group("scale(0.7)", line(_TICK, PAPER, 5)))


def _bullseye() -> str:
    rings = dot(0, 0, 38, PAPER, 2) + dot(0, 0, 31, CRIMSON) + dot(0, 0, 24, PAPER)
    return rings + lettering("21", 0, 0, 19, OUTLINE)


def _hourglass() -> str:
    glass = shape("M-20-29H20Q20-8 4 0Q20 8 20 29H-20Q-20 8-4 0Q-20-8-20-29Z", PAPER, 2)
    sand = shape("M-12-14H12Q8-6 0-2Q-8-6-12-14ZM-16 27Q-10 14 0 12Q10 14 16 27Z", DARK_GOLD, 0)
    ends = shape("M-25-35H25V-28H-25ZM-25 28H25V35H-25Z", GOLD, 2)
    return glass + sand + line("M0-2V12", DARK_GOLD, 2) + ends


def _five_cards() -> str:
    hand = zip("23452", "cdshs", range(-2, 3), strict=True)
    fan = (placed(0, 34, _card(0, -40, 0, rank, suit, 0.8), turn=19 * n) for rank, suit, n in hand)
    return "".join(fan)


def _flame() -> str:
    outer = "M2-40C6-22 29-12 29 12C29 28 16 37 0 37C-16 37-29 28-29 11C-29 0-23-8-17-14"
    outer += "C-16-7-14-4-11-2C-13-18-7-32 2-40Z"
    inner = "M1-9C5 1 17 7 17 20C17 30 9 35 0 35C-9 35-17 30-17 20C-17 8-3 3 1-9Z"
    return shape(outer, "#f2762b", 2) + shape(inner, _PALE_GOLD, 0) + lettering("5", 0, 20, 16)


def _book() -> str:
    page = shape("M0-18Q16-28 35-22V22Q16 16 0 26Z", PAPER, 2)
    lines = line("M8-10Q17-15 27-13M8-1Q17-6 27-4M8 8Q17 3 27 5", NAVY, 2)
    return both_sides(shape("M0-14H39V27H0Z", GOLD, 2), page, lines) + _tick(0, 27)


def _eye() -> str:
    lashes = line("M0-27V-35M-18-22L-23-30M18-22L23-30", GOLD, 4)
    white = shape("M-39 2Q0-42 39 2Q0 44-39 2Z", PAPER, 2)
    return (
        lashes + white + dot(0, 1, 16, _GREEN, 2) + dot(0, 1, 8, OUTLINE) + dot(5, -4, 3.5, PAPER)
    )


def _stopwatch() -> str:
    crown = shape("M-9-38H9V-31H4V-24H-4V-31H-9Z", GOLD, 2)
    dial = dot(0, 5, 31, GOLD, 2) + dot(0, 5, 25, PAPER, 1.5)
    return crown + dial + placed(0, 5, shape(_BOLT, CRIMSON, 0))


def _tray() -> str:
    edges = "".join(line(f"M-26 {y}H12", "#b9b3a4", 1.5) for y in range(-8, 26, 5))
    ruler = shape("M20-32H33V28H20Z", GOLD, 2)
    ruler += "".join(line(f"M20 {y}H27", OUTLINE, 2) for y in range(-23, 26, 10))
    return (
        shape("M-29-14H15V28H-29Z", PAPER, 2) + edges + line("M-32-30V31H17", _PALE_GOLD, 4) + ruler
    )


def _rising() -> str:
    bars = shape("M-30 10H-14V28H-30ZM-8-2H8V28H-8ZM14-14H30V28H14Z", PAPER, 2)
    return bars + line("M-31-6L-12-21L-3-17L18-31M6-34L19-32L16-20", GOLD, 5)


def _night() -> str:
    moon = shape("M2-34A34 34 0 1 0 32 14A28 28 0 0 1 2-34Z", _PALE_GOLD, 2)
    return moon + suit_sign("s", 19, -13, 26, PAPER)


def _cup() -> str:
    handles = both_sides(
        line("M20-23H32Q33-3 14 0", OUTLINE, 8), line("M20-23H32Q33-3 14 0", GOLD, 4)
    )
    bowl = shape("M-22-31H22Q24 6 5 11V22H17V33H-17V22H-5V11Q-24 6-22-31Z", GOLD, 2)
    return handles + bowl + placed(0, -13, shape(_BOLT, PAPER, 0), scale=0.6)


def _crown() -> str:
    points = shape("M-28 16L-35-18L-15-2L0-28L15-2L35-18L28 16Z", GOLD, 2)
    pearls = both_sides(dot(35, -19, 4.5, PAPER, 1.5)) + dot(0, -29, 5, PAPER, 1.5)
    band = shape("M-28 16H28V27H-28Z", _PALE_GOLD, 2)
    return points + pearls + band + suit_sign("d", 0, 3, 16, CRIMSON)


def _calendar() -> str:
    leaf = shape("M-28-26H28V30H-28Z", PAPER, 2) + shape("M-28-26H28V-11H-28Z", NAVY, 2)
    return leaf + both_sides(line("M14-33V-21", GOLD, 5)) + placed(0, 11, _STAR, scale=0.55)


def _flag() -> str:
    green = shape("M-30 29A30 8 0 1 0 30 29A30 8 0 1 0-30 29Z", _GREEN, 2)
    return green + shape("M-8-35L31-20L-8-5Z", GOLD, 2) + line("M-9-36V29", PAPER, 4)


_EMBLEMS: dict[Callable[[str], str], dict[str, str]] = {
    _rosette: {
        "first_win": placed(0, 1, _STAR, scale=1.25),
        "natural": _card(-13, 0, -13, "A", "s", 1.08) + _card(14, 2, 13, "K", "h", 1.08),
        "drawn_21": _bullseye(),
        "double": _chip(-12, -10, NAVY) + _chip(11, 10, CRIMSON) + lettering("2", 11, 10, 13),
        "split": _card(-20, -3, -9, "9", "c", 0.9)
        + _card(20, -3, 9, "9", "d", 0.9)
        + _tick(-16, 27)
        + _tick(16, 27),
        "aces_and_eights": _card(-13, 0, -13, "A", "d", 1.08) + _card(14, 2, 13, "8", "c", 1.08),
        "patience": _hourglass(),
        "five_cards": _five_cards(),
        "streak": _flame(),
        "together": both_sides(_person(22, -6, PAPER)) + _person(0, 6, GOLD),
    },
    _shield: {
        "chart_10": _book(),
        "chart_50": suit_sign("h", 0, 3, 76, OUTLINE)
        + suit_sign("h", 0, 3, 71, "#f0566a")
        + lettering("50", 0, -4, 20, PAPER),
        "flash": _eye(),
        "deck_run": _stopwatch(),
        "tray": _tray(),
        "index": _rising(),
    },
    _hexagon: {
        "match": _night(),
        "champion": _cup(),
        "knockout": _crown(),
        "challenge": _calendar(),
        "par": _flag(),
    },
}


def pictures() -> dict[str, str]:
    return {
        f"badges/{name}.svg": frame(emblem)
        for frame, emblems in _EMBLEMS.items()
        for name, emblem in emblems.items()
    }
