"""The card backs, each the same either way up."""

from draw_art.cards import SIZE, blank
from draw_art.glyphs import suit_sign
from draw_art.svg import (
    GOLD,
    PAPER,
    around,
    both_ends,
    both_sides,
    document,
    dot,
    glow,
    line,
    panel,
    placed,
    shape,
)

_SPARKLE = "M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z"


def _back(middle: str, edge: str, trim: str, *parts: str) -> str:
    return document(
        *SIZE,
        blank(),
        glow("ground", middle, edge),
        panel(SIZE, 13, 10, "url(#ground)"),
        placed(125, 175, *parts),
        panel(SIZE, 21, 6, "none", 2.5, trim),
    )


def wine() -> str:
    star = "q2 8 10 10q-8 2-10 10q-2-8-10-10q8-2 10-10"
    # A path for each row: one path for them all takes twice as long to draw.
    lattice = "".join(
        shape("".join(f"M{x} {y}{star}" for x in range(-80, 81, 20)), "#6d1121", 1, "#d98b62")
        for y in range(-140, 121, 20)
    )
    fan = around(12, shape("M0 0C-4-8-3-15 0-19C3-15 4-8 0 0Z", GOLD, 0))
    corner = placed(78, 128, dot(0, 0, 17, "#66101f", 1.6, GOLD), placed(0, 0, fan, scale=0.7))
    medallion = (
        shape("M0-104C14-70 46-62 70 0C46 62 14 70 0 104C-14 70-46 62-70 0C-46-62-14-70 0-104Z",
              "#66101f", 2.5, GOLD),
        both_ends(suit_sign("s", 0, -71, 20, GOLD)),
        around(18, line("M0-24C-15-36-7-48 0-54C7-48 15-36 0-24", GOLD, 1.2)),
        dot(0, 0, 27, "#8f1a2d", 2, GOLD),
        placed(0, 0, fan, scale=1.15),
        dot(0, 0, 4.5, PAPER),
    )  # fmt: skip
    border = placed(-125, -175, panel(SIZE, 27, 3, "none", 1, GOLD))
    return _back(
        "#b02338", "#751324", GOLD, border, lattice, both_ends(both_sides(corner)), *medallion
    )


def ocean() -> str:
    swell = "q12 16 24 0" * 8
    waves = "".join(line(f"M-96 {y}{swell}", "#7cc4ee", 2.4) for y in range(8, 140, 18))
    fish = placed(
        0,
        -23,
        shape("M-20 0L-36-13Q-31 0-36 13Z", "#ff9d57", 0),
        shape("M-24 0C-8-22 20-20 32 0C20 20-8 22-24 0Z", "#ffb454", 0),
        line("M-2-13Q4 0-2 13", PAPER, 4),
        dot(18, -3, 2.8, "#10315f"),
    )
    return _back(
        "#1f6fb8",
        "#123a73",
        PAPER,
        both_ends(waves),
        dot(0, 0, 58, "#10315f", 3, PAPER),
        both_ends(fish),
    )


def night() -> str:
    places = [(-70, -120, 1.3), (5, -128, 0.7), (68, -112, 1), (-28, -92, 0.6), (38, -82, 0.8)]
    places += [(-78, -62, 0.8), (80, -48, 0.6), (-84, -12, 0.5)]
    stars = (placed(x, y, shape(_SPARKLE, GOLD, 0), scale=size) for x, y, size in places)
    return _back(
        "#4a3596",
        "#1b1446",
        GOLD,
        both_ends(*stars),
        dot(0, 0, 62, "#1b1446", 2.5, GOLD),
        around(24, dot(0, -69, 1.6, GOLD)),
        placed(0, 0, shape(_SPARKLE, "#8d79dd", 0), scale=4.2, turn=45),
        placed(0, 0, shape(_SPARKLE, GOLD, 0), scale=5.4),
        placed(0, 0, shape(_SPARKLE, PAPER, 0), scale=2),
    )


def sunflower() -> str:
    leaf = shape("M0 0C10-4 12-16 0-26C-12-16-10-4 0 0Z", "#7fd08a", 0)
    sprig = placed(0, -82, leaf, both_sides(placed(0, 0, leaf, turn=58)), scale=1.7)
    corner = placed(
        88,
        -138,
        leaf,
        placed(0, 0, leaf, turn=45),
        placed(0, 0, leaf, turn=-45),
        turn=225,
        scale=1.3,
    )
    petal = "M0-26C-15-42-9-62 0-74C9-62 15-42 0-26Z"
    return _back(
        "#1d8078",
        "#0c4547",
        GOLD,
        both_ends(sprig, both_sides(corner)),
        placed(0, 0, around(14, shape(petal, "#e8962b", 0)), turn=180 / 14),
        around(14, shape(petal, "#ffd351", 1, "#e8962b")),
        dot(0, 0, 30, "#5a3217"),
        around(12, dot(0, -21, 2.6, "#d79a4b")),
        around(6, dot(0, -10, 2.6, "#d79a4b")),
    )


DESIGNS = {"wine": wine, "ocean": ocean, "night": night, "sunflower": sunflower}
