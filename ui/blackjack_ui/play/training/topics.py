"""What there is to learn: the cells of the chart, and each side of each index play."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from blackjack import Move, Position, Rules
from blackjack.analysis import Cell, IndexPlay, index_plays, strategy_chart
from blackjack.analysis.chart import rank_of
from blackjack.analysis.index_hands import indexes_hold_with
from blackjack.analysis.indexes import floored_true_count
from blackjack.translation import gettext, translatable
from blackjack_ui.play.coach.chart import shown_code
from blackjack_ui.text.numbers import (
    format_count,
)

_HIGHEST_COUNT = 8
_NEVER_ASKED = {("hard", "20"), ("hard", "21"), ("soft", "21")}
_CELL_NAMES = {
    "hard": translatable("Hard {row} v {up}"),
    "soft": translatable("Soft {row} v {up}"),
    "pairs": translatable("{row},{row} v {up}"),
}


class Hands(StrEnum):
    """What a strategy drill deals."""

    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    INDEX = "index"


@dataclass(frozen=True)
class ChartTopic:
    cell: Cell | None
    """`None` is insurance."""
    code: str
    """As the chart shows it, with a Charlie's number of cards."""
    borderline: bool
    """A cell next to it has another move, so it is easy to get wrong."""

    @property
    def key(self) -> str:
        """It holds the answer, so mastery carries over to other rules only where they agree."""
        return " ".join((*(self.cell or ["insurance"]), self.code))

    @property
    def label(self) -> str:
        if self.cell is None:
            return gettext("Insurance")
        section, row, column = self.cell
        return gettext(_CELL_NAMES[section]).format(row=_rank_name(row), up=_rank_name(column))


@dataclass(frozen=True)
class IndexTopic:
    play: IndexPlay
    reached: bool
    """The count is at or above the index."""
    borderline = True

    @property
    def move(self) -> Move:
        return self.play.at_or_above if self.reached else self.play.below

    @property
    def key(self) -> str:
        play = self.play
        return f"{play.hand} {play.up} {play.at_or_above} {play.index} {self.move}"

    @property
    def label(self) -> str:
        text = gettext("{play}, from {index}") if self.reached else gettext("{play}, below {index}")
        return text.format(play=play_name(self.play), index=format_count(self.play.index))


Topic = ChartTopic | IndexTopic
INSURANCE = ChartTopic(None, "N", borderline=False)


def play_name(play: IndexPlay) -> str:
    """Like "Stand 16 v 10"."""
    if play.at_or_above is Move.INSURE:
        return gettext("Insure")
    hand = "10,10" if play.at_or_above is Move.SPLIT else play.hand
    return gettext("{move} {hand} v {up}").format(
        move=play.at_or_above.label, hand=hand, up=_rank_name(play.up)
    )


def _rank_name(rank: str) -> str:
    return rank.replace("T", "10")


def true_counts(rules: Rules) -> list[int]:
    """Those at which index plays are drilled. With under a deck left, none rounds down to -1."""
    counts = range(-_HIGHEST_COUNT, _HIGHEST_COUNT + 1)
    return [count for count in counts if count != -1 or rules.decks > 1]


def cards_to_ask(play: IndexPlay, rules: Rules) -> int:
    """Surrender comes first, so standing on 15 or 16 is a question only after a hit."""
    surrenders = rules.surrender or rules.early_surrender != "no"
    return 3 if play.at_or_above is Move.STAND and surrenders and int(play.hand) >= 15 else 2


def topics(rules: Rules, hands: Hands, true_count: int | None = None) -> list[Topic]:
    """Index plays are asked on both sides of their index, or on the side that `true_count` is."""
    if hands is Hands.INDEX:
        return [
            IndexTopic(play, reached)
            for play in index_plays(rules)
            for reached in (False, True)
            if -_HIGHEST_COUNT < play.index <= _HIGHEST_COUNT
            and indexes_hold_with(cards_to_ask(play, rules), rules)
            and (true_count is None or reached == (true_count >= play.index))
        ]
    cells = _chart_topics(rules)
    if hands is Hands.ALL:
        return [*cells.values(), *([INSURANCE] if rules.insurance else [])]
    return [topic for cell, topic in cells.items() if cell.section == hands.value]


def topic_of(position: Position, right: Move) -> Topic | None:
    """What a player who missed `right` has to learn; `None` if only the exact odds would tell."""
    chart = strategy_chart(position.rules)
    if right is chart.move(position):
        cell = chart.cell(position)
        return INSURANCE if position.insuring else cell and _chart_topics(position.rules).get(cell)
    count, up = floored_true_count(position.unseen), rank_of(position.up.value)
    for play in index_plays(position.rules):
        topic = IndexTopic(play, count >= play.index)
        if play.up == up and topic.move is right and _is_hand_of(play, position):
            return topic
    return None


def _is_hand_of(play: IndexPlay, position: Position) -> bool:
    hand = position.hand
    if position.why_not(play.at_or_above) or not indexes_hold_with(len(hand.cards), position.rules):
        return False
    if play.at_or_above is Move.SPLIT:
        return hand.total == 20
    return position.insuring or (not hand.ace_can_be_high and play.hand == str(hand.total))


@lru_cache(maxsize=16)
def _chart_topics(rules: Rules) -> dict[Cell, ChartTopic]:
    chart, found = strategy_chart(rules), {}
    for section in ("hard", "soft", "pairs"):
        rows = getattr(chart, section)
        grid = [list(codes.values()) for codes in rows.values()]
        for y, (row, codes) in enumerate(rows.items()):
            for x, column in enumerate(codes):
                beside = grid[y][max(0, x - 1) : x + 2]
                over_and_under = [line[x] for line in grid[max(0, y - 1) : y + 2]]
                if (section, row) not in _NEVER_ASKED:
                    cell = Cell(section, row, column)
                    borderline = len({*beside, *over_and_under}) > 1
                    found[cell] = ChartTopic(cell, shown_code(chart, cell), borderline)
    return found
