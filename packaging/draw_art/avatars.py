"""Animals for people and robots for the computer, on a disc that takes the player's colour."""

from collections.abc import Callable

from draw_art.svg import (
    CRIMSON,
    GOLD,
    NAVY,
    OUTLINE,
    PAPER,
    around,
    both_sides,
    document,
    dot,
    line,
    placed,
    shape,
)

_PINK, _CREAM, _DARK = "#f79aa8", "#fff1d6", "#37303f"
_EDGE = 2.6
_HEAD = "M0-35C24-35 40-20 40 3C40 25 22 36 0 36C-22 36-40 25-40 3C-40-20-24-35 0-35Z"


def _solid(path: str, fill: str) -> str:
    return shape(path, fill, _EDGE)


def _patch(path: str, fill: str) -> str:
    return shape(path, fill, 0)


def _oval(x: float, y: float, across: float, down: float, fill: str, width: float = 0) -> str:
    arc = f"a{across:g} {down:g} 0 1 0"
    return shape(
        f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0Z", fill, width
    )


def _eyes(apart: float = 16, y: float = -1, size: float = 5.2) -> str:
    """Both catch the light on the same side."""
    return "".join(
        _oval(x, y, size, size * 1.15, OUTLINE)
        + dot(x + size * 0.3, y - size * 0.45, size * 0.38, "#fff")
        for x in (-apart, apart)
    )


def _cheeks(apart: float = 27, y: float = 12) -> str:
    return both_sides(_oval(apart, y, 6, 4, _PINK))


def _snout(y: float, nose: str = OUTLINE, size: float = 1) -> str:
    tip = shape("M-5-3Q0-5.5 5-3Q5 2 0 3.5Q-5 2-5-3Z", nose, 1.2)
    return placed(0, y, both_sides(line("M0 3V6C1 11 8 11 10 6.5", width=2.2)), tip, scale=size)


def _shoulders(fill: str) -> str:
    return _solid("M-35 50C-32 36-16 28 0 28C16 28 32 36 35 50A61 61 0 0 1-35 50Z", fill)


def _bow_tie(fill: str) -> str:
    wing = shape("M0 0L13-7Q16 0 13 7Z", fill, 2)
    return placed(0, 44, both_sides(wing), dot(0, 0, 3.6, fill, 2))


def _fox() -> list[str]:
    fur = "#f07f2e"
    head = (
        "M0-31C20-31 34-20 37-4L47 11C34 20 18 36 0 36C-18 36-34 20-47 11L-37-4C-34-20-20-31 0-31Z"
    )
    return [
        _shoulders(fur),
        _oval(0, 44, 14, 13, PAPER),
        both_sides(
            _solid("M8-28Q20-44 35-48Q42-30 35-8Z", fur), _patch("M20-27L32-39L33-18Z", _DARK)
        ),
        _patch(head, fur),
        both_sides(_patch("M-1 19C8 16 12 6 24 6Q36 6 47 11C34 20 18 36-1 36Z", PAPER)),
        _solid(head, "none"),
        _eyes(17, -3),
        _snout(17),
    ]


def _panda() -> list[str]:
    return [
        _shoulders(_DARK),
        both_sides(dot(29, -29, 13, _DARK, _EDGE)),
        _solid(_HEAD, PAPER),
        both_sides(placed(17, 0, _oval(0, 0, 10, 13, _DARK), turn=-28), dot(16, -1, 6.2, "#fff")),
        _eyes(15.5, -1, 4),
        _cheeks(28, 17),
        _snout(14),
        _bow_tie(CRIMSON),
    ]


def _frog() -> list[str]:
    skin = "#4db557"
    return [
        _shoulders(skin),
        _oval(0, 45, 17, 13, "#e4f5b4"),
        both_sides(dot(22, -21, 17, skin, _EDGE)),
        _oval(0, 7, 45, 29, skin, _EDGE),
        both_sides(
            dot(22, -21, 15.6, skin), dot(22, -22, 11, "#fff", 1.6), dot(4, -1, 1.5, OUTLINE)
        ),
        _eyes(21, -21, 5.6),
        _cheeks(33, 8),
        _solid("M-23 9Q0 15 23 9C19 31-19 31-23 9Z", "#8a2438"),
        _oval(0, 21, 9, 3.8, _PINK),
    ]


def _owl() -> list[str]:
    feathers = "#96603a"
    return [
        _shoulders(feathers),
        _oval(0, 45, 19, 13, _CREAM),
        line("M-11 44q3.5 5 7 0M4 44q3.5 5 7 0M-3.5 50q3.5 5 7 0", feathers, 2),
        _solid("M0-31Q18-34 38-43Q40-30 36-20C50 16 28 36 0 36"
               "C-28 36-50 16-36-20Q-40-30-38-43Q-18-34 0-31Z", feathers),
        both_sides(dot(17, -1, 19, _CREAM)),
        both_sides(dot(17, -1, 12, GOLD, 2), line("M6-20Q16-28 29-25", width=2.4)),
        _eyes(17, -1, 7),
        shape("M0 7Q8 8 6 14L0 24L-6 14Q-8 8 0 7Z", "#f58f29", 2),
    ]  # fmt: skip


def _cat() -> list[str]:
    fur, stripe = "#a4a9ba", "#6c7186"
    return [
        _shoulders(fur),
        both_sides(
            _solid("M8-31Q22-44 36-46Q42-28 37-8Z", fur), _patch("M20-30L32-38L33-20Z", _PINK)
        ),
        _solid(_HEAD, fur),
        line("M0-31V-19M-10-30L-8-21M10-30L8-21", stripe, 4),
        _oval(0, 19, 17, 13, PAPER),
        _eyes(17, 0, 5.8),
        _snout(12, _PINK, 0.9),
        both_sides(line("M24 13L47 9M24 19L46 22", width=1.8)),
        dot(0, 43, 6, GOLD, 2),
    ]


def _rabbit() -> list[str]:
    ear = placed(
        15, -20, _oval(0, -16, 10, 23, PAPER, _EDGE), _oval(0, -16, 4.5, 16, _PINK), turn=13
    )
    face = (
        _solid(_HEAD, PAPER),
        _eyes(16, 0, 5.8),
        _cheeks(),
        shape("M-5 19V28H5V19ZM0 19V28", "#fff", 1.8),
        _snout(10, _PINK),
    )
    return [_shoulders(PAPER), both_sides(ear), placed(0, 10, *face, scale=0.9)]


def _lion() -> list[str]:
    fur, mane = "#f7c65b", "#b9561f"
    face = (
        both_sides(dot(29, -27, 11, fur, 3), dot(29, -27, 5, mane)),
        shape(_HEAD, fur, 3),
        _oval(0, 19, 19, 14, _CREAM),
        _eyes(16, -4, 6),
        _snout(12, "#6b3420", 1.25),
    )
    return [
        _shoulders(fur),
        around(12, dot(0, -37, 13, mane, _EDGE)),
        dot(0, 0, 44, mane),
        placed(0, 1, *face, scale=0.82),
    ]


def _penguin() -> list[str]:
    coat = "#2f3d5e"
    return [
        _shoulders(coat),
        _oval(0, 45, 19, 14, PAPER),
        line("M0-38Q-2-46-9-47M1-38Q3-47 10-48", width=3),
        _oval(0, -1, 39, 38, coat, _EDGE),
        _patch("M0-8C6-28 32-24 32 5C32 25 16 34 0 34C-16 34-32 25-32 5C-32-24-6-28 0-8Z", PAPER),
        _eyes(15, 0),
        _cheeks(23, 13),
        shape("M-10 11Q0 4 10 11Q5 21 0 21Q-5 21-10 11Z", "#f9a029", 2),
        _bow_tie(GOLD),
    ]


def _dog() -> list[str]:
    fur, dark = "#ecc48e", "#8a532d"
    return [
        _shoulders(fur),
        _oval(0, 0, 35, 36, fur, _EDGE),
        _oval(15, -5, 11, 13, "#c98c52"),
        both_sides(_solid("M20-32C38-38 52-16 50 6C48 20 34 18 33 4C32-10 28-22 20-32Z", dark)),
        _oval(0, 18, 19, 15, PAPER),
        _eyes(14, -4),
        shape("M-6 21V28C-6 37 6 37 6 28V21Z", "#f2718a", 2),
        _snout(11, size=1.3),
    ]


def _pig() -> list[str]:
    skin, dark = "#ffc4c9", "#f28c9c"
    return [
        _shoulders(skin),
        both_sides(_solid("M12-32Q26-46 42-39Q44-24 35-13Z", dark)),
        _solid(_HEAD, skin),
        _eyes(18, -5),
        _cheeks(29, 9),
        _oval(0, 10, 14, 10, dark, 2.2),
        both_sides(_oval(5, 10, 2.2, 3.6, OUTLINE)),
        line("M-8 25Q0 30 8 25", width=2.2),
        _bow_tie(NAVY),
    ]


def _koala() -> list[str]:
    fur = "#b4bcc6"
    return [
        _shoulders(fur),
        _oval(0, 45, 15, 13, PAPER),
        both_sides(dot(34, -20, 18, fur, _EDGE), dot(35, -19, 10, "#fbdfe4")),
        _oval(0, 3, 37, 33, fur, _EDGE),
        _eyes(19, 0, 4.8),
        _cheeks(25, 14),
        _oval(0, 7, 9, 13, _DARK),
        _oval(2.5, 0, 2.4, 3.5, "#7d7589"),
        line("M-7 25Q0 30 7 25", width=2.2),
    ]


def _monkey() -> list[str]:
    fur, skin = "#7d4a2b", "#fbd9ae"
    return [
        _shoulders(fur),
        _oval(0, 46, 15, 12, skin),
        both_sides(dot(39, 1, 12, fur, _EDGE), dot(40, 1, 6.5, skin)),
        _solid("M-8-33Q-8-46 2-47Q0-42 2-40Q6-46 13-44Q8-40 9-33Z", fur),
        _oval(0, 0, 37, 36, fur, _EDGE),
        both_sides(dot(12, -6, 15, skin)),
        _oval(0, 15, 27, 18, skin),
        _eyes(12, -5),
        both_sides(dot(3, 7, 1.6, OUTLINE)),
        shape("M-14 14Q0 18 14 14C11 31-11 31-14 14Z", "#8a2438", 2.2),
        _oval(0, 23.5, 5.5, 2.6, _PINK),
    ]


def _robot(metal: str, head: str, *features: str) -> list[str]:
    return [
        _shoulders(metal),
        dot(0, 47, 5, GOLD, 2),
        both_sides(_solid("M34-8H42Q46-8 46-4V10Q46 14 42 14H34Z", "#6c7891")),
        _solid(head, metal),
        *features,
    ]


def _scholar() -> list[str]:
    """Plays by the chart, in a mortarboard and spectacles."""
    return _robot(
        "#d5dfec",
        "M-26-27H26Q37-27 37-16V23Q37 34 26 34H-26Q-37 34-37 23V-16Q-37-27-26-27Z",
        both_sides(dot(16, 0, 12, "#fff", 3.2)),
        line("M-4-1H4", width=3),
        _eyes(16, 0),
        shape("M-13 19H13Q12 28 0 28Q-12 28-13 19ZM-4.5 19V27M4.5 19V27", "#fff", 2),
        _solid("M-22-36V-25Q0-19 22-25V-36Z", NAVY),
        _solid("M0-52L39-39L0-28L-39-39Z", NAVY),
        line("M0-40L30-35V-24", GOLD, 2.4),
        dot(30, -22, 3.6, GOLD, 1.5),
    )


def _counter() -> list[str]:
    """Counts the cards, on an abacus."""
    beads = zip((-15, -6, 15), (CRIMSON, GOLD, "#55d6c2"), strict=True)
    return _robot(
        "#8e9cc0",
        "M0-33C24-33 38-22 38-2V16Q38 34 20 34H-20Q-38 34-38 16V-2C-38-22-24-33 0-33Z",
        line("M-23-27V-44H23V-27", width=2.6),
        *(dot(x, -44, 4.8, fill, 2) for x, fill in beads),
        _solid("M-17-15H17Q30-15 30-2Q30 11 17 11H-17Q-30 11-30-2Q-30-15-17-15Z", "#151b30"),
        both_sides(line("M8 1Q14-10 20 1", "#6ff5dc", 4.5)),
        line("M-10 22Q4 28 14 19", width=2.8),
    )


def _scatterbrain() -> list[str]:
    """Plays carelessly, with a loose spring."""
    return _robot(
        "#f3cf8b",
        "M-30-25L27-32Q35-33 36-24L37 24Q37 34 27 34H-27Q-36 34-36 25L-37-16Q-37-24-30-25Z",
        line("M0-29C-10-34 10-36 2-40C-4-44 12-43 13-47", width=2.4),
        dot(16, -49, 5.5, CRIMSON, 2),
        dot(-15, -4, 13, "#fff", _EDGE),
        dot(17, -6, 9, "#fff", _EDGE),
        dot(-11, -2, 5.5, OUTLINE),
        dot(15, -9, 4, OUTLINE),
        shape("M-17 16L19 12C16 32-12 33-17 16Z", "#8a2438", 2.2),
        shape("M-5 15L4 14L4.6 21L-4.4 22Z", "#fff", 1.6),
        both_sides(dot(29, 26, 2, "#a87a1c")),
    )


FACES: dict[str, Callable[[], list[str]]] = {
    "fox": _fox,
    "panda": _panda,
    "frog": _frog,
    "owl": _owl,
    "cat": _cat,
    "rabbit": _rabbit,
    "lion": _lion,
    "penguin": _penguin,
    "dog": _dog,
    "pig": _pig,
    "koala": _koala,
    "monkey": _monkey,
    "chart_robot": _scholar,
    "counter_robot": _counter,
    "careless_robot": _scatterbrain,
}


def avatar(name: str) -> str:
    disc = dot(0, 0, 63, "currentColor")
    shine = '<circle r="53" fill="#fff" fill-opacity="0.22"/>'
    rim = dot(0, 0, 61.5, "none", 4, "currentColor")
    return document(128, 128, placed(64, 64, disc, shine, *FACES[name](), rim), ink="#6dbcff")
