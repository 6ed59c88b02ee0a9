"""Chips seen from above, in the colours that casinos use."""

from draw_art.glyphs import lettering
from draw_art.svg import GOLD, OUTLINE, PAPER, around, document, dot, line, placed, shape

# By value in cents: the label, the clay and the edge spots.
DESIGNS = {
    50: ("½", "#e98aae", PAPER),
    100: ("1", "#eeeae0", "#2b59b5"),
    500: ("5", "#cc2635", PAPER),
    2_500: ("25", "#1c9a52", PAPER),
    10_000: ("100", "#24252b", PAPER),
    50_000: ("500", "#7439ad", PAPER),
    100_000: ("1K", "#f0c22e", "#4a3410"),
    500_000: ("5K", "#e56f1c", PAPER),
    2_500_000: ("25K", "#2b93d6", PAPER),
    10_000_000: ("100K", "#78203f", GOLD),
    100_000_000: ("1M", "#1b2a63", GOLD),
}
_LABEL_HEIGHTS = {1: 44, 2: 35, 3: 25, 4: 19}
_HALF = (
    lettering("1", -15, -11, 24, OUTLINE)
    + line("M11-22L-11 22", OUTLINE, 4)
    + lettering("2", 16, 11, 24, OUTLINE)
)


def chip(cents: int) -> str:
    label, clay, spots = DESIGNS[cents]
    body = placed(
        70,
        70,
        dot(0, 0, 69, clay),
        around(6, shape("M-13-67.7A69 69 0 0 1 13-67.7L10.5-52H-10.5Z", spots, 0)),
        placed(0, 0, around(6, shape("M0-64L4-59L0-54L-4-59Z", spots, 0)), turn=30),
        '<circle r="68.5" fill="none" stroke="#000" stroke-opacity="0.35" stroke-width="1.5"/>',
        '<circle r="48" fill="#000" fill-opacity="0.25"/>',
        around(24, line("M-2.5-47.5H2.5", spots, 1.8)),
        dot(0, 0, 43, PAPER, 2, GOLD),
        _HALF if label == "½" else lettering(label, 0, 0, _LABEL_HEIGHTS[len(label)], OUTLINE),
    )
    return document(140, 140, body)
