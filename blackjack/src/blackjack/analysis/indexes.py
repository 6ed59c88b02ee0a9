"""Index plays: where a system's count changes the chart's move."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from blackjack.analysis.chart import rank_of, strategy_chart
from blackjack.analysis.computed_indexes import computed_plays
from blackjack.analysis.count_scale import rises_with_the_edge
from blackjack.analysis.index_hands import (
    FAR_FROM_CHARLIE,
    indexes_hold_with,
    is_allowed,
    names_for,
)
from blackjack.analysis.published_indexes import published_plays
from blackjack.analysis.totals import NATURAL_PARTNER, check_known
from blackjack.index_plays import QUESTIONS, IndexPlay
from blackjack.moves import ACE_MOVES, Move, Position
from blackjack.rules import Rules
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext

STANDARD_PLAYS = 20
"""How many computed plays a system has, unless it says otherwise or has published ones."""
_ByQuestionAndHand = dict[Move, dict[str, IndexPlay]]


@lru_cache(maxsize=64)
def index_plays(rules: Rules, system: CountingSystem = HILO) -> tuple[IndexPlay, ...]:
    """The system's plays that these rules allow. Computing them can take a second or two."""
    check_known(rules)
    plays = {play.key: play for play in base_plays(rules, system) if play.key not in system.dropped}
    plays |= {play.key: play for play in system.indexes}
    return tuple(play for play in plays.values() if is_allowed(play, rules))


def base_plays(rules: Rules, system: CountingSystem) -> list[IndexPlay]:
    """The published or computed plays, before the player's own changes."""
    if system.best == 0:
        return []
    if has_published_plays(system):
        return published_plays(rules)
    ranked = computed_plays(rules, system)
    if system.best is None and not system.by_true_count:
        # A running count starts far below its middle, which says nothing about the cards.
        ranked = tuple(each for each in ranked if not each.off_the_top)
    return [each.play for each in ranked[: system.best or STANDARD_PLAYS]]


def has_published_plays(system: CountingSystem) -> bool:
    return system.best is None and system.counts_like(HILO)


def index_move(
    position: Position, system: CountingSystem = HILO, count: float | None = None
) -> Move:
    """The chart's move, with the index plays applied.

    `count` is the true or running count to go by, if it is not that of the position's unseen cards.
    """
    return deciding_play(position, system, count)[0]


@dataclass(frozen=True)
class IndexDecision:
    move: Move
    by_chart: Move
    play: IndexPlay | None
    """The one that decided, if any had a say."""
    count: float

    def is_tested_by(self, move: Move) -> bool:
        """Does the count change the chart here, or does a player who makes `move` act as if so?"""
        if self.play is None or move in ACE_MOVES or self.move in ACE_MOVES:
            return False
        leaves_chart = move is not self.by_chart and move in (
            self.play.at_or_above,
            self.play.below,
        )
        return leaves_chart or self.move is not self.by_chart


def index_decision(
    position: Position, system: CountingSystem = HILO, count: float | None = None
) -> IndexDecision:
    """`index_move`, with its grounds."""
    if count is None:
        count = system.exact_count(position.unseen, position.rules.decks)
    move, play = deciding_play(position, system, count)
    return IndexDecision(move, strategy_chart(position.rules).move(position), play, count)


def deciding_play(
    position: Position, system: CountingSystem = HILO, count: float | None = None
) -> tuple[Move, IndexPlay | None]:
    """`index_move`, and the play that decided it, if any had a say."""
    rules, hand = position.rules, position.hand
    chart = strategy_chart(rules)
    move, up = chart.move(position), rank_of(position.up.value)
    plays = _plays_against(rules, system).get(up)
    if not plays or not indexes_hold_with(len(hand.cards), rules):
        return move, None
    if count is None:
        count = system.exact_count(position.unseen, rules.decks)
    barred: list[Move] = []
    deciding = None
    for question in QUESTIONS:
        play = None
        if by_hand := plays.get(question):
            play = next(filter(None, map(by_hand.get, names_for(position, question))), None)
        if play and _is_asked(position, question):
            if _says_yes(play, system, count, rules, by_chart=move):
                is_low = question is Move.STAND and hand.total < hand.best_total
                return Move.ACE_HIGH if is_low else question, play
            if position.surrendering or question is Move.STAND:
                return Move.KEEP if position.surrendering else Move.HIT, play
            barred.append(question)
            if move is question or not deciding:
                deciding = play
            move = chart.move(position, barred=barred)
        elif move is question:
            break
    return move, deciding


def index_caveat(rules: Rules, system: CountingSystem = HILO) -> str | None:
    """What a player should know before trusting the index plays under these rules."""
    caveats: list[str | None] = []
    if not rises_with_the_edge(system):
        caveats.append(
            gettext(
                "With these tags a high count is not good for the player, so the standard bet "
                "never rises. Low cards usually count plus."
            )
        )
    if has_published_plays(system):
        caveats.append(_few_decks_caveat(rules))
        if rules.peek == "never":
            caveats.append(
                gettext(
                    "The dealer never checks for blackjack, so the index plays for doubling "
                    "against a ten or an ace are left out."
                )
            )
        if rules.early_surrender != "no":
            caveats.append(gettext("Early surrender has no index: it goes by the chart."))
    if rules.charlie:
        caveats.append(
            gettext(
                "The index plays are approximate with a Charlie, "
                "and a hand of {cards} or more cards goes by the chart."
            ).format(cards=rules.charlie - FAR_FROM_CHARLIE + 1)
        )
    return " ".join(filter(None, caveats)) or None


def _few_decks_caveat(rules: Rules) -> str | None:
    return {
        1: gettext(
            "The index plays are made for four to eight decks, and are approximate for one deck."
        ),
        2: gettext(
            "The index plays are made for four to eight decks, and are approximate for two decks."
        ),
        3: gettext(
            "The index plays are made for four to eight decks, and are approximate for three decks."
        ),
    }.get(rules.decks)


@lru_cache(maxsize=64)
def _plays_against(rules: Rules, system: CountingSystem) -> Mapping[str, _ByQuestionAndHand]:
    found: dict[str, _ByQuestionAndHand] = {}
    for play in index_plays(rules, system):
        found.setdefault(play.up, {}).setdefault(play.question, {})[play.hand] = play
    return found


def _is_asked(position: Position, question: Move) -> bool:
    rules, up = position.rules, position.up.value
    if question is Move.STAND and position.why_not(Move.HIT):
        return False
    # Where surrender is offered before the dealer's check, its index is for that offer.
    offered_early = up in NATURAL_PARTNER and rules.allows_early_surrender(up)
    late = question is Move.SURRENDER and not position.surrendering
    if late and offered_early and rules.peeks_under(up):
        return False
    return position.why_not(question) is None


def _says_yes(
    play: IndexPlay, system: CountingSystem, count: float, rules: Rules, by_chart: Move
) -> bool:
    # A hand's own ten puts a fresh shoe just under zero, which is no reason to leave the chart.
    keeps_surrender = by_chart is play.at_or_above is Move.SURRENDER and play.index == 0
    just_under = -1 if rules.decks <= 2 else -0.5
    if keeps_surrender and system.by_true_count and just_under < count < 0:
        return True
    return play.move_at(system.rounded(count)) is play.question
