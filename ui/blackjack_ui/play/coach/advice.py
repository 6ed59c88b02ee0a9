"""The coach's advice, in words and money. A first answer under new rules takes a moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from blackjack import Card, Move, Position, TableView, format_money
from blackjack.analysis import (
    Cell,
    Chart,
    Level,
    advise_bet,
    grade,
    index_caveat,
    odds,
    recommend,
    side_bet_edges,
    strategy_chart,
)
from blackjack.analysis.betting import advised_bet
from blackjack.analysis.indexes import index_decision
from blackjack.hand import BLACKJACK
from blackjack.money import format_dollars
from blackjack.moves import ACE_MOVES, nearest_bet
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext, translatable
from blackjack_ui.play.coach.count_wording import count_sentence, format_system_count, index_rule
from blackjack_ui.play.coach.plain_wording import plain_advice
from blackjack_ui.play.coach.reasons import reason_for
from blackjack_ui.records.game.players import Player
from blackjack_ui.text.numbers import format_count, format_percent

_CARDS_A_HAND = 4
"""Generous: a hand takes under three on average."""
_BET_REASONS = {  # By whether the count is a true one, and whether the player has the edge.
    (True, True): translatable(
        "The true count is {count}, and the next round favours you by about {edge}."
    ),
    (True, False): translatable(
        "The true count is {count}, and the next round favours the house by about {edge}."
    ),
    (False, True): translatable(
        "The running count is {count}, and the next round favours you by about {edge}."
    ),
    (False, False): translatable(
        "The running count is {count}, and the next round favours the house by about {edge}."
    ),
}


@dataclass(frozen=True)
class Hint:
    move: Move
    """What the player's level calls for."""
    reason: str
    values_cents: Mapping[Move, int]
    """What each legal move wins on average, best first."""
    assumes_no_blackjack: bool
    """Those values hold only if the dealer, who has not looked, has none."""
    bust_chance: float
    dealer_bust_chance: float
    situation: str
    chart: Chart
    cell: Cell | None
    note: str
    """Where the chart, the index play and the exact play differ, what each is; else empty."""
    beginner: bool = False
    """The `reason` is one plain sentence, and all that needs showing."""

    @property
    def values_caption(self) -> str:
        if self.assumes_no_blackjack:
            return gettext("The average result, if the dealer has no blackjack")
        return gettext("The average result")


@dataclass(frozen=True)
class MoveGrade:
    """A mistake, and what would have been right."""

    played: Move
    right: Move
    reason: str
    cost_cents: int
    """Against `best`, the exact play, as in the review."""
    best: Move
    situation: str
    """Such as "16 against a 10"."""
    forgiven: bool = False
    """An index play was missed, though with these very cards that was no mistake."""

    @property
    def sentence(self) -> str:
        return f"{self.without_reason} {self.reason}"

    @property
    def without_reason(self) -> str:
        if self.forgiven:
            return self._fill(
                gettext(
                    "With {situation}, your system says “{right}”, "
                    "though the cards left happen to forgive “{played}”."
                )
            )
        return self._fill(
            gettext("With {situation}, “{played}” gives up {cost} on average; “{right}” is right.")
            if self.best is self.right
            else gettext(
                "With {situation}, “{played}” gives up {cost} on average "
                "against the exact play ({best}); “{right}” is right."
            )
        )

    @property
    def summary(self) -> str:
        """For where the hand and the move are in view."""
        if self.forgiven:
            text = gettext("A missed index play, which the cards left forgive: it is “{right}”.")
        elif self.best is self.right:
            text = gettext("A mistake that gives up {cost} on average. “{right}” is right.")
        else:
            text = gettext(
                "A mistake that gives up {cost} on average against the exact play ({best}). "
                "“{right}” is right."
            )
        return f"{self._fill(text)} {self.reason}"

    def _fill(self, sentence: str) -> str:
        return sentence.format(
            situation=self.situation,
            played=self.played.label,
            cost=format_money(self.cost_cents) if self.cost_cents else gettext("next to nothing"),
            best=self.best.label,
            right=self.right.label,
        )


@dataclass(frozen=True)
class BetHint:
    bet: int
    """In dollars; 0 is to sit out."""
    headline: str
    reason: str
    note: str
    """A warning that a shuffle is near; else empty."""
    beginner: bool = False


def hint(position: Position, level: Level, system: CountingSystem = HILO) -> Hint:
    found, move = odds(position), recommend(position, level, system)
    ranked = sorted(found.values.items(), key=lambda item: -item[1])
    chart = strategy_chart(position.rules)
    return Hint(
        move,
        reason_for(move, position, found),
        {option: round(value * position.bet_cents) for option, value in ranked},
        position.rules.peek == "ace" and position.up.value == 10 and not found.includes_natural,
        found.bust_chance,
        found.dealer_bust_chance,
        describe_situation(position),
        chart,
        chart.cell(position),
        _differences(position, level, system),
    )


def beginner_hint(position: Position, level: Level, system: CountingSystem = HILO) -> Hint:
    full = hint(position, level, system)
    return replace(full, reason=plain_advice(full.move, position), note="", beginner=True)


def grade_move(
    position: Position, move: Move, level: Level, system: CountingSystem = HILO
) -> MoveGrade | None:
    """What is wrong with a legal move, or `None` if it is no mistake at this level."""
    if move in ACE_MOVES:
        return None
    graded = grade(position, move, level, system)
    missed = _missed_index_play(position, move, system) if level is Level.INDEX else ""
    if not graded.mistake and not missed:
        return None
    reason = missed or reason_for(graded.recommended, position, odds(position))
    cost = round(graded.cost * position.bet_cents)
    return MoveGrade(
        move,
        graded.recommended,
        reason,
        cost,
        graded.best,
        describe_situation(position),
        forgiven=not graded.mistake,
    )


def _missed_index_play(position: Position, move: Move, system: CountingSystem) -> str:
    decision = index_decision(position, system)
    if decision.play is None or move is decision.move or not decision.is_tested_by(move):
        return ""
    return f"{count_sentence(system, decision.count)} {index_rule(decision.play)}"


def grade_bet(view: TableView, player: Player, bet: int) -> str | None:
    """What to tell a counter whose next bet is not their ramp's."""
    rules, system = view.rules, player.system
    wanted = advised_bet(rules, view.unseen, player.balance_cents, player.ramp, system)
    if bet == wanted:
        return None
    sentence = (
        gettext("{name} bet {amount} at a count of {count}, where the ramp bets {wanted}.")
        if wanted
        else gettext("{name} bet {amount} at a count of {count}, where the ramp sits out.")
    )
    return sentence.format(
        name=player.name,
        amount=format_dollars(bet),
        count=format_count(system.count(view.unseen, rules.decks)),
        wanted=format_dollars(wanted),
    )


def describe_situation(position: Position, *, heading: bool = False) -> str:
    """For the middle of a sentence or, with `heading`, for the start of a line."""
    if position.insuring:
        return gettext("Insurance?") if heading else gettext("insurance on offer")
    if position.surrendering:
        playing = describe_situation(replace(position, surrendering=False), heading=heading)
        return gettext("{situation}, before the dealer checks").format(situation=playing)
    first, up, hand = position.hand.cards[0], position.up, position.hand.label
    if Move.SPLIT in position.legal_moves:
        pair = gettext("a pair of aces") if first.is_ace else gettext("a pair of {card}s")
        if heading:
            pair = gettext("A pair of aces") if first.is_ace else gettext("A pair of {card}s")
        hand = pair.format(card=first.value)
    elif heading and position.hand.is_soft and position.hand.total < BLACKJACK:
        hand = gettext("Soft {total}").format(total=position.hand.total)
    if up.is_ace:
        return gettext("{hand} against an ace").format(hand=hand)
    against = gettext("{hand} against an 8") if up.value == 8 else gettext("{hand} against a {up}")
    return against.format(hand=hand, up=up.value)


def bet_hint(view: TableView, player: Player, unseen_cards: Sequence[Card]) -> BetHint:
    system = player.system
    advice = advise_bet(view.rules, view.unseen, player.balance_cents, player.ramp, system)
    reason = gettext(_BET_REASONS[system.by_true_count, advice.edge > 0]).format(
        count=format_system_count(system, advice.true_count),
        edge=format_percent(abs(advice.edge), 2),
    )
    reason = " ".join([reason, *_side_bet_values(view, unseen_cards)])
    headline = gettext("Bet {amount}") if advice.bet else gettext("Sit this round out")
    return BetHint(
        advice.bet, headline.format(amount=format_dollars(advice.bet)), reason, _shuffle_note(view)
    )


def beginner_bet_hint(view: TableView, player: Player) -> BetHint:
    if bet := nearest_bet(view.rules, 0, player.balance_cents):
        headline = gettext("Bet {amount}").format(amount=format_dollars(bet))
        reason = gettext("Bet {amount}: small bets make your chips last longer.")
    else:
        headline = gettext("Sit this round out")
        reason = gettext("You do not have enough chips for the smallest bet.")
    return BetHint(bet, headline, reason.format(amount=format_dollars(bet)), "", beginner=True)


def _side_bet_values(view: TableView, unseen_cards: Sequence[Card]) -> list[str]:
    return [
        (
            gettext("{bet} favours you by {edge}.")
            if edge > 0
            else gettext("{bet} favours the house by {edge}.")
        ).format(bet=bet.label, edge=format_percent(abs(edge), 2))
        for bet, edge in side_bet_edges(view.rules, unseen_cards).items()
    ]


def _differences(position: Position, level: Level, system: CountingSystem) -> str:
    chart, exact = recommend(position, Level.CHART), recommend(position, Level.EXACT)
    notes = []
    if level is Level.INDEX and (decision := index_decision(position, system)).move != chart:
        sentence = (
            gettext("Index play at a true count of {count}.")
            if system.by_true_count
            else gettext("Index play at a running count of {count}.")
        )
        notes.append(sentence.format(count=format_system_count(system, decision.count)))
        notes.append(index_caveat(position.rules, system) or "")
    if exact != chart or notes:
        both = gettext("The chart: {chart}. Exact for the cards left: {exact}.")
        notes.append(both.format(chart=chart.label, exact=exact.label))
    return " ".join(filter(None, notes))


def _shuffle_note(view: TableView) -> str:
    shoe = view.shoe
    to_shuffle = shoe.to_stop_card if view.rules.reshuffle == "at_stop_card" else shoe.left
    if to_shuffle is None or to_shuffle > _CARDS_A_HAND * (len(view.seats) + 1):
        return ""
    return gettext(
        "A shuffle may come in the middle of this round, and this advice takes no account of it."
    )
