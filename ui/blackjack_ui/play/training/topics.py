"""What there is to learn: the cells of the chart, and each side of each index play."""

import random
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from blackjack import Move, Position, Rules
from blackjack.analysis import Cell, IndexPlay, index_plays, strategy_chart
from blackjack.analysis.count_scale import count_matching
from blackjack.analysis.index_hands import indexes_hold_with
from blackjack.analysis.indexes import index_decision
from blackjack.index_plays import HARD_HANDS
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext, translatable
from blackjack_ui.play.coach.chart import shown_code
from blackjack_ui.play.coach.count_wording import hand_label
from blackjack_ui.play.training.shoes import behind_stop_card, shoe_at
from blackjack_ui.text.numbers import (
    format_count,
)

_USUAL_COUNT, _FURTHEST_COUNT = 8, 13
"""As Hi-Lo true counts, either side of zero."""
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

    def is_answered_by(self, move: Move) -> bool:
        """Keeping a hand that is offered early surrender stands for whatever is played later."""
        return move is self.move or (move is Move.KEEP and self.move is not Move.SURRENDER)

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
    return gettext("{move} {hand} v {up}").format(
        move=play.at_or_above.label, hand=hand_label(play.hand), up=_rank_name(play.up)
    )


def _rank_name(rank: str) -> str:
    return rank.replace("T", "10")


@lru_cache(maxsize=16)
def drilled_counts(rules: Rules, system: CountingSystem = HILO) -> tuple[int, ...]:
    """Those at which index plays are drilled: the usual ones, and as far as the indexes go. Some
    cannot occur: with under a deck left, no Hi-Lo count rounds down to -1."""
    furthest_low, low, high, furthest_high = (
        round(count_matching(count, system, rules.decks))
        for count in (-_FURTHEST_COUNT, -_USUAL_COUNT, _USUAL_COUNT, _FURTHEST_COUNT)
    )
    for play in index_plays(rules, system):
        if furthest_low < play.index <= furthest_high:
            low, high = min(low, play.index - 1), max(high, play.index)
    rng, least = random.Random(0), behind_stop_card(rules)
    return tuple(n for n in range(low, high + 1) if shoe_at(rules.decks, n, rng, (), least, system))


def cards_to_ask(play: IndexPlay, rules: Rules) -> int:
    """Surrender comes first, so standing on 15 or 16 is a question only after a hit."""
    surrenders = rules.surrender or rules.early_surrender != "no"
    stiff = play.hand in HARD_HANDS and int(play.hand) >= 15
    return 3 if play.question is Move.STAND and surrenders and stiff else 2


def topics(
    rules: Rules, hands: Hands, count: int | None = None, system: CountingSystem = HILO
) -> list[Topic]:
    """Index plays are asked on both sides of their index, or on the side that `count` is."""
    if hands is Hands.INDEX:
        counts = drilled_counts(rules, system)
        return [
            IndexTopic(play, reached)
            for play in index_plays(rules, system)
            for reached in (False, True)
            if counts[0] < play.index <= counts[-1]
            and indexes_hold_with(cards_to_ask(play, rules), rules)
            and (count is None or reached == (count >= play.index))
        ]
    cells = _chart_topics(rules)
    if hands is Hands.ALL:
        return [*cells.values(), *([INSURANCE] if rules.insurance else [])]
    return [topic for cell, topic in cells.items() if cell.section == hands.value]


def topic_of(position: Position, right: Move, system: CountingSystem = HILO) -> Topic | None:
    """What a player who missed `right` has to learn; `None` if only the exact odds would tell."""
    chart = strategy_chart(position.rules)
    if right is chart.move(position):
        cell = chart.cell(position)
        return INSURANCE if position.insuring else cell and _chart_topics(position.rules).get(cell)
    decision = index_decision(position, system)
    if decision.play and decision.move is right:
        return IndexTopic(decision.play, right is decision.play.at_or_above)
    return None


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
