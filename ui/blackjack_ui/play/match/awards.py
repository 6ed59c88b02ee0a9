"""What is said at the end: who won, the awards, and a challenge's score card."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate, groupby, pairwise
from typing import TypeVar

from blackjack import format_money
from blackjack.money import CENTS
from blackjack.translation import gettext, ngettext
from blackjack_ui.play.history.wording import wins_in_a_row
from blackjack_ui.play.match.shelf import MatchResult
from blackjack_ui.play.match.standings import describe_against_par, describe_win
from blackjack_ui.records.game.matches import MatchRound
from blackjack_ui.records.game.players import Player
from blackjack_ui.text.numbers import format_number

Rounds = Mapping[int, Sequence[MatchRound]]
"""Each player's graded rounds, by their id."""
Figure = TypeVar("Figure", int, tuple[float, int, int])


class AwardKind(Enum):
    DECISIONS = auto()
    LUCK = auto()
    COMEBACK = auto()
    BIGGEST_WIN = auto()
    BLACKJACKS = auto()
    STREAK = auto()
    HARD_LUCK = auto()


_ALWAYS = (AwardKind.DECISIONS, AwardKind.LUCK, AwardKind.COMEBACK)
_MOST_AWARDS = 5


@dataclass(frozen=True)
class Award:
    kind: AwardKind
    title: str
    players: tuple[Player, ...]
    """More than one if they tied."""
    reason: str

    @property
    def names(self) -> str:
        return ", ".join(player.name for player in self.players)


def headline(result: MatchResult) -> str:
    if result.match.challenge:
        return describe_against_par(result.over_par_cents)
    return describe_win(result.winners)


def awards(result: MatchResult, rounds: Rounds) -> list[Award]:
    """Only those that someone earned, and no more than five."""
    players = [placing.player for placing in result.placings]
    found: list[Award] = []

    def give(
        kind: AwardKind,
        title: str,
        figure_of: Callable[[Sequence[MatchRound]], Figure | None],
        reason: Callable[[Figure], str],
        among: Sequence[Player] = players,
    ) -> None:
        figures = [(figure, each) for each in among if (figure := figure_of(rounds[each.id]))]
        if figures:
            best = max(figure for figure, _ in figures)
            winners = tuple(each for figure, each in figures if figure == best)
            found.append(Award(kind, title, winners, reason(best)))

    def amount(text: str) -> Callable[[int], str]:
        return lambda cents: text.format(amount=format_money(cents))

    give(
        AwardKind.DECISIONS,
        gettext("Best decisions"),
        _accuracy,
        lambda figure: describe_decisions(*figure[1:]),
        [player for player in players if not player.computer],  # A chart cannot go wrong.
    )
    luck = amount(gettext("{amount} of pure luck"))
    give(AwardKind.LUCK, gettext("Luckiest"), lambda played: max(0, _luck(played)), luck)
    comeback = amount(gettext("Fell behind, then won back {amount}"))
    give(AwardKind.COMEBACK, gettext("Biggest comeback"), _comeback, comeback)
    biggest = amount(gettext("Won {amount} in one round"))
    give(AwardKind.BIGGEST_WIN, gettext("Biggest win"), _biggest_win, biggest)
    give(AwardKind.BLACKJACKS, gettext("Most blackjacks"), _blackjacks, _describe_blackjacks)
    give(AwardKind.STREAK, gettext("Hot streak"), _streak, wins_in_a_row)
    owed = amount(gettext("The cards owe them {amount}"))
    give(AwardKind.HARD_LUCK, gettext("Hard luck"), lambda played: max(0, -_luck(played)), owed)
    return _shared_out(found)


def _shared_out(found: Sequence[Award]) -> list[Award]:
    """Of the lesser awards, first those that go to someone who has none, and not to a crowd."""
    kept = [award for award in found if award.kind in _ALWAYS]
    while len(kept) < _MOST_AWARDS and (rest := [each for each in found if each not in kept]):
        honoured = {player.id for award in kept for player in award.players}
        order = [(honoured >= {p.id for p in each.players}, len(each.players) > 2) for each in rest]
        kept.append(rest[order.index(min(order))])
    return [award for award in found if award in kept]


def describe_decisions(right: int, decisions: int) -> str:
    return ngettext(
        "{right} of {count} decision right", "{right} of {count} decisions right", decisions
    ).format(right=format_number(right), count=format_number(decisions))


def _accuracy(rounds: Sequence[MatchRound]) -> tuple[float, int, int] | None:
    decisions = sum(each.decisions for each in rounds)
    right = decisions - sum(each.mistakes for each in rounds)
    return (right / decisions, right, decisions) if right else None


def _luck(rounds: Sequence[MatchRound]) -> int:
    return round(sum(each.luck_cents for each in rounds) / CENTS) * CENTS


def _comeback(rounds: Sequence[MatchRound]) -> int:
    """The longest climb that began below the starting chips."""
    totals = list(accumulate(each.net_cents for each in rounds))
    lows = accumulate(totals, min)
    return max((total - low for total, low in zip(totals, lows, strict=True) if low < 0), default=0)


def _biggest_win(rounds: Sequence[MatchRound]) -> int:
    return max([0, *(each.net_cents for each in rounds)])


def _blackjacks(rounds: Sequence[MatchRound]) -> int:
    return sum(each.blackjack for each in rounds)


def _streak(rounds: Sequence[MatchRound]) -> int:
    """Two wins in a row are nothing to speak of."""
    runs = (len(list(run)) for won, run in groupby(rounds, lambda each: each.net_cents > 0) if won)
    return max((run for run in runs if run > 2), default=0)


def _describe_blackjacks(count: int) -> str:
    return ngettext("{count} blackjack", "{count} blackjacks", count).format(
        count=format_number(count)
    )


@dataclass(frozen=True)
class ScoreCard:
    """A finished challenge."""

    result: MatchResult
    rounds: Sequence[MatchRound]

    @property
    def net_cents(self) -> int:
        score = self.result.match.score
        return score.chips[0] - score.start_cents

    @property
    def par_by_round(self) -> list[int]:
        """What the chart won in each."""
        match = self.result.match
        return [after - before for before, after in pairwise((match.score.start_cents, *match.par))]

    @property
    def decisions(self) -> int:
        return sum(each.decisions for each in self.rounds)

    @property
    def right(self) -> int:
        return self.decisions - sum(each.mistakes for each in self.rounds)

    @property
    def is_ranked(self) -> bool:
        return self.result.placings[0].place is not None

    @property
    def line(self) -> str:
        """To send to a friend. It gives no card away, nor whether the cards were kind."""
        challenge = self.result.match.challenge
        assert challenge is not None
        text = (
            gettext("Blackjack challenge {code}: {score}, {decisions}.")
            if self.is_ranked
            else gettext("Blackjack challenge {code} (not a first try): {score}, {decisions}.")
        )
        return text.format(
            code=challenge.code,
            score=headline(self.result),
            decisions=describe_decisions(self.right, self.decisions),
        )
