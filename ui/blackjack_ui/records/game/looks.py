"""What tells one player from another at a glance: a face and a colour."""

from enum import StrEnum


class Avatar(StrEnum):
    FOX = "fox"
    PANDA = "panda"
    FROG = "frog"
    OWL = "owl"
    CAT = "cat"
    RABBIT = "rabbit"
    LION = "lion"
    PENGUIN = "penguin"
    DOG = "dog"
    PIG = "pig"
    KOALA = "koala"
    MONKEY = "monkey"
    CHART_ROBOT = "chart_robot"
    COUNTER_ROBOT = "counter_robot"
    CARELESS_ROBOT = "careless_robot"


class Colour(StrEnum):
    """In the order in which they are handed out, the most unlike first."""

    BLUE = "blue"
    CORAL = "coral"
    YELLOW = "yellow"
    VIOLET = "violet"
    GREEN = "green"
    PINK = "pink"
    TEAL = "teal"
    ORANGE = "orange"
