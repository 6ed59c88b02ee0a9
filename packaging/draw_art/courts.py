"""Kings, queens and jacks: a robed half figure with an attribute, turned about the centre."""

from dataclasses import dataclass

from draw_art import heads
from draw_art.glyphs import suit_sign
from draw_art.svg import (
    CRIMSON,
    DARK_GOLD,
    GOLD,
    NAVY,
    OUTLINE,
    PAPER,
    around,
    both_ends,
    both_sides,
    dot,
    flipped,
    line,
    placed,
    shape,
)

_GREEN, _PLUM, _TEAL, _STEEL = "#1d6b4a", "#5b2a72", "#17697f", "#dbe3ec"
_SILVER, _BLOND, _AUBURN, _BROWN = "#e4e2df", "#f0cb6e", "#c2692c", "#8a5a34"
# The frame steps around the two corner indices.
_FRAME = (
    "M-50-160H102Q110-160 110-152V28Q110 36 102 36H66Q58 36 58 44V152Q58 160 50 160"
    "H-102Q-110 160-110 152V-28Q-110-36-102-36H-66Q-58-36-58-44V-152Q-58-160-50-160Z"
)


def _staff(top: int, colour: str = GOLD) -> str:
    return shape(f"M-2.5 22V{top}H2.5V22Z", colour, 1.2)


def _flower(petals: int, colour: str, petal: str) -> str:
    return (
        line("M0 20C-3-10 4-40 0-70", _GREEN, 3)
        + shape("M1-26C4-42 12-46 19-46C18-34 11-27 1-26Z", "#3f9a5c", 1)
        + shape("M1-40C-4-52-10-55-17-55C-15-45-9-40 1-40Z", "#3f9a5c", 1)
        + placed(
            0,
            -82,
            around(petals, shape(petal, colour, 1.1)),
            placed(0, 0, around(petals, shape(petal, PAPER, 1.6)), scale=0.55, turn=180 / petals),
            dot(0, 0, 4, GOLD, 1),
        )
    )


# Each attribute is held at the origin and points up.
_ROUND_PETAL, _SHARP_PETAL = "M0 0C-20-14-6-23 0-18C6-23 20-14 0 0Z", "M0 0Q-11-11 0-22Q11-11 0 0Z"
_SWORD = (
    shape("M-7-16V-104L0-122L7-104V-16Z", _STEEL)
    + line("M0-20V-104", "#8593a6")
    + _staff(-14, CRIMSON)
    + shape("M-19-21Q0-13 19-21L18-13Q0-7-18-13Z", GOLD)
    + dot(0, 20, 5, GOLD, 1.2)
)
_SCEPTRE = (
    _staff(-84)
    + "".join(dot(0, y, 4.5, GOLD, 1.2) for y in (-30, -54, -76))
    + shape("M-2.5-104V-110H-8V-115H-2.5V-121H2.5V-115H8V-110H2.5V-104Z", GOLD, 1.1)
    + dot(0, -92, 13, CRIMSON, 1.5)
    + line("M-12-92Q0-86 12-92M0-89V-104", GOLD, 3)
)
_AXE = (
    _staff(-112, _BROWN)
    + shape("M-2-100Q9-100 14-112C27-98 27-80 14-66Q9-80-2-80Z", _STEEL)
    + line("M16-103Q22-89 16-75", "#8593a6")
    + shape("M-3-97L-17-90L-3-83Z", _STEEL)
    + shape("M-4-102H4V-78H-4ZM-4-112L0-122L4-112Z", GOLD, 1.2)
)
_MACE = (
    _staff(-84)
    + both_sides(shape("M2-86C4-106 22-106 18-92Q14-98 8-84Z", GOLD, 1.2))
    + shape("M0-84C-13-100-5-110 0-121C5-110 13-100 0-84Z", GOLD)
    + shape("M-10-85H10V-78H-10Z", CRIMSON, 1.2)
    + dot(0, -46, 4.5, GOLD, 1.2)
)
_SPEAR = (
    _staff(-88, _BROWN)
    + shape("M0-84C-16-94-5-108 0-123C5-108 16-94 0-84Z", _STEEL)
    + line("M0-88V-112", "#8593a6")
    + shape("M-3-80L-9-60H9L3-80Z", CRIMSON, 1.1)
    + dot(0, -81, 4.5, GOLD, 1.2)
)
_PENNANT = (
    shape("M0-108C10-112 16-104 26-107L19-92L26-76C16-73 10-82 0-77Z", CRIMSON)
    + line("M3-93Q10-95 16-92", GOLD, 3)
    + _staff(-112, _BROWN)
    + shape("M0-123L5-114L0-108L-5-114Z", GOLD, 1.2)
)
_HAND = (
    shape("M-9-7Q0-11 9-7Q12 1 8 10Q-2 13-10 8Z", heads.SKIN, 1.3)
    + line("M0-3H9M0 1.5H10M0 6H9", "#8a5238", 0.9)
    + shape("M-9-9L-17-12L-19 12L-10 11Z", PAPER, 1.2)
)


@dataclass(frozen=True)
class _Figure:
    robe: str
    tunic: str
    hair: str
    attribute: str


_FIGURES = {
    "Ks": _Figure(NAVY, CRIMSON, _SILVER, _SWORD),
    "Kh": _Figure(CRIMSON, NAVY, _BLOND, _SCEPTRE),
    "Kd": _Figure(CRIMSON, _TEAL, _AUBURN, _AXE),
    "Kc": _Figure(_GREEN, _PLUM, _BROWN, _MACE),
    "Qs": _Figure(_PLUM, NAVY, "#6b4630", _MACE),
    "Qh": _Figure(CRIMSON, _GREEN, _BLOND, _flower(5, CRIMSON, _ROUND_PETAL)),
    "Qd": _Figure(_TEAL, CRIMSON, _AUBURN, _flower(8, GOLD, _SHARP_PETAL)),
    "Qc": _Figure(_GREEN, CRIMSON, _BLOND, _flower(6, "#7d8fe0", _SHARP_PETAL)),
    "Js": _Figure(NAVY, _TEAL, _BLOND, _SPEAR),
    "Jh": _Figure(CRIMSON, NAVY, _BROWN, _AXE),
    "Jd": _Figure(_PLUM, CRIMSON, _BLOND, _SWORD),
    "Jc": _Figure(_GREEN, CRIMSON, _AUBURN, _PENNANT),
}


def _mantle(figure: _Figure, suit: str) -> str:
    brocade = (suit_sign(suit, x, y, 10, GOLD) for x, y in ((55, -30), (54, -12), (72, -14)))
    return shape(
        "M-92 0C-90-24-66-32-54-42Q-40-56-14-60H14Q40-56 54-42C66-32 90-24 92 0Z", figure.robe
    ) + both_sides(line("M86-2C83-21 63-28 51-38", GOLD, 1.6), *brocade)


def _king_dress(figure: _Figure) -> str:
    tails = ((30, -48), (39, -42), (31, -32), (35, -20), (26, -12))
    return (
        shape("M-24-58H24L20 0H-20Z", figure.tunic)
        + both_sides(
            shape("M16-60Q38-60 49-46C42-32 42-16 38 0H17C22-20 24-40 16-60Z", PAPER),
            *(shape(f"M{x} {y - 3}l2 7l-2-1.5l-2 1.5Z", OUTLINE, 0) for x, y in tails),
        )
        + both_sides(*(dot(x, y, 3, GOLD, 0.9) for x, y in ((20, -37), (16, -32), (11, -28))))
    )


def _queen_dress(figure: _Figure) -> str:
    pearls = ((12, -53), (8.5, -49), (4, -46.5))
    return (
        shape("M-36-50H36L22 0H-22Z", figure.tunic)
        + line("M-18-30L14-8M18-30L-14-8M-16-18L6-32M16-18L-6-32", GOLD, 1.2)
        + shape("M-11-60Q-14-54-29-52Q-20-33 0-33Q20-33 29-52Q15-54 12-60Z", heads.SKIN)
        + both_sides(
            shape("M29-54L40-52C36-32 32-16 29 0H19C21-14 23-28 26-44Z", GOLD, 1.2),
            *(dot(x, y, 1.8, CRIMSON) for x, y in ((32, -44), (29, -32), (27, -20))),
            shape("M30-53Q21-35 0-35V-29Q24-29 33-50Z", PAPER, 1),
            *(dot(x, y, 2.2, PAPER, 0.7) for x, y in pearls),
        )
        + shape("M0-47L4-42L0-36L-4-42Z", figure.robe, 0.9)
    )


def _jack_dress(figure: _Figure) -> str:
    return (
        shape("M-36-55H36L32 0H-32Z", figure.tunic)
        + both_sides(
            line("M12-48V-2M22-48V-2", GOLD, 2.2),
            shape("M32-56Q42-53 47-48L41 0H31Z", GOLD, 1.2),
            line("M34-46L44-41L34-35L43-29L33-23L42-17L33-11", CRIMSON, 1.4),
            shape("M0-52L15-63L30-55L17-38Z", PAPER, 1.3),
        )
        + "".join(dot(0, y, 2.6, GOLD, 0.9) for y in (-43, -34, -25))
    )


_RANKS = {
    "K": (_king_dress, heads.king),
    "Q": (_queen_dress, heads.queen),
    "J": (_jack_dress, heads.jack),
}


def court(rank: str, suit: str) -> str:
    figure = _FIGURES[rank + suit]
    dress, head = _RANKS[rank]
    style = "shdc".index(suit)
    portrait = head(figure.hair, figure.robe, style)
    if suit in "hc" and rank != "J":
        portrait = flipped(portrait)
    # A queen's hair falls behind her gown; a beard or a chin lies over the collar.
    portrait = placed(0, -91, portrait, scale=1.02)
    clothes = _mantle(figure, suit)
    half = clothes + (portrait + dress(figure) if rank == "Q" else dress(figure) + portrait)
    belt = (
        shape("M-93-7H93V7H-93Z", GOLD),
        *(shape(f"M{x}-4l5 4l-5 4l-5-4Z", figure.tunic, 0) for x in range(-84, 85, 12)),
        dot(0, 0, 17, GOLD, 1.5),
        dot(0, 0, 13, PAPER, 0.9),
        around(8, shape("M0 0Q-4-6 0-11Q4-6 0 0Z", "currentColor", 0)),
    )
    return (
        shape(_FRAME, "#faf0d4", 1.8, DARK_GOLD)
        + both_ends(half)
        + "".join(belt)
        + both_ends(placed(79, -32, figure.attribute, _HAND))
    )
