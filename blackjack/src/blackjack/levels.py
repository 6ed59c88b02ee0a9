"""The standards that a player can be coached to."""

from enum import StrEnum

from blackjack.translation import pgettext


class Level(StrEnum):
    CHART = "chart"
    """The basic strategy chart."""
    INDEX = "index"
    """The chart, with a counting system's index plays."""
    EXACT = "exact"
    """The best move for the very cards that are unseen."""

    @property
    def label(self) -> str:
        """The level as it is said."""
        return {
            Level.CHART: pgettext("level", "Chart"),
            Level.INDEX: pgettext("level", "Chart with index plays"),
            Level.EXACT: pgettext("level", "Exact"),
        }[self]
