"""Index plays: where a system's count changes the chart's move."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from blackjack.analysis.chart import rank_of, strategy_chart
from blackjack.analysis.count_scale import count_matching
from blackjack.analysis.published_indexes import published_plays
from blackjack.analysis.totals import ACE, NATURAL_PARTNER, TEN, check_known, positions_of
from blackjack.cards import Card
from blackjack.counting import Unseen
from blackjack.hand import ACE_BONUS
from blackjack.index_plays import ANY_HAND, PAIR_HANDS, QUESTIONS, SOFT_HANDS, IndexPlay, PlayKey
from blackjack.moves import ACE_MOVES, Move, Position
from blackjack.rules import Rules
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext

STANDARD_PLAYS = 20
"""How many computed plays a system has, unless it says otherwise or has published ones."""
_FAR_FROM_CHARLIE = 3
"""With fewer cards than this to go, a hit is worth more than the indexes allow for."""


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
    return [
        replace(play, index=round(count_matching(play.index, system, rules.decks)))
        for play in published_plays(rules)
    ]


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
        keys = (PlayKey(name, up, question) for name in _names(position, question))
        play = next((plays[key] for key in keys if key in plays), None)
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


def indexes_hold_with(cards: int, rules: Rules) -> bool:
    """Do the index plays apply to a hand of so many cards? Near a Charlie the chart is better."""
    return not rules.charlie or rules.charlie - cards >= _FAR_FROM_CHARLIE


def index_caveat(rules: Rules, system: CountingSystem = HILO) -> str | None:
    """What a player should know before trusting the index plays under these rules."""
    caveats = []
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
            ).format(cards=rules.charlie - _FAR_FROM_CHARLIE + 1)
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


def floored_true_count(unseen: Unseen) -> int:
    """The Hi-Lo true count, rounded down."""
    return HILO.rounded(unseen.true_count)


def is_allowed(play: IndexPlay, rules: Rules) -> bool:
    """Do the rules ever put this play's question?"""
    if play.question is Move.INSURE:
        return rules.insurance
    up = Card(play.up).value
    if play.question is Move.SURRENDER and rules.allows_early_surrender(up):
        return True
    (position,) = positions_of(rules, example_values(play.hand), [up])
    return position.why_not(play.question) is None


def example_values(hand: str) -> tuple[int, int]:
    """Two cards that make an `IndexPlay.hand` other than "any"."""
    if hand in PAIR_HANDS:
        return Card(hand[0]).value, Card(hand[0]).value
    if hand in SOFT_HANDS:
        return ACE, int(hand.split()[1]) - ACE_BONUS - ACE
    first = min(int(hand) - 2, TEN)
    return first, int(hand) - first


@lru_cache(maxsize=64)
def _plays_against(rules: Rules, system: CountingSystem) -> Mapping[str, dict[PlayKey, IndexPlay]]:
    found: dict[str, dict[PlayKey, IndexPlay]] = {}
    for play in index_plays(rules, system):
        found.setdefault(play.up, {})[play.key] = play
    return found


def _names(position: Position, question: Move) -> tuple[str, ...]:
    """What a play for this hand may be called, the closer name first."""
    hand = position.hand
    if position.insuring:
        return (ANY_HAND,)
    total = f"soft {hand.best_total}" if hand.ace_can_be_high else str(hand.total)
    if not hand.is_pair:
        return (total,)
    rank = rank_of(hand.cards[0].value)
    code = strategy_chart(position.rules).pairs[rank][rank_of(position.up.value)]
    # A pair that would be split is worth more than its total, so it is given up less readily.
    to_split = "P" in code.upper() and not replace(position, surrendering=False).why_not(Move.SPLIT)
    return (rank * 2,) if question is Move.SURRENDER and to_split else (rank * 2, total)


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
