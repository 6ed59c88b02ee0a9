"""The look that a new player is given, and the computer players' names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

from blackjack_ui.records.game.looks import Avatar, Colour
from blackjack_ui.records.game.players import Computer, Player

ROBOTS = {
    Computer.CHART: Avatar.CHART_ROBOT,
    Computer.COUNTER: Avatar.COUNTER_ROBOT,
    Computer.CARELESS: Avatar.CARELESS_ROBOT,
}
ANIMALS = tuple(avatar for avatar in Avatar if avatar not in ROBOTS.values())
"""The avatars that a person can choose."""

# None is a name that a person is likely to want.
_NAMES = {
    Computer.CHART: ("Sprocket", "Widget", "Rivet", "Gadget", "Piston"),
    Computer.COUNTER: ("Abacus", "Digit", "Pixel", "Vector", "Sigma"),
    Computer.CARELESS: ("Wobble", "Fizz", "Doodle", "Bumble", "Zigzag"),
}
STYLE_NAMES = {
    "chart bot": Computer.CHART,
    "counting bot": Computer.COUNTER,
    "careless bot": Computer.CARELESS,
}
"""Scripts name the first computer player of a style like this."""


def computer_names(style: Computer) -> Iterator[str]:
    """Without end, in the order in which they are given."""
    yield from _NAMES[style]
    yield from (f"{_NAMES[style][0]} {number}" for number in count(2))


def new_look(others: Iterable[Player], computer: Computer | None) -> tuple[Avatar, Colour]:
    """The avatar and the colour that are least in use."""
    playing = [player for player in others if not player.retired]
    avatars = Counter(player.avatar for player in playing)
    colours = Counter(player.colour for player in playing)
    avatar = ROBOTS[computer] if computer else min(ANIMALS, key=avatars.__getitem__)
    return avatar, min(Colour, key=colours.__getitem__)
