"""The coach's advice, in words and money. It loads NumPy, and a first answer under new rules
takes a moment, so a window asks from another thread."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack import Move, Position, TableView, format_money
from blackjack.analysis import (
    Cell,
    Level,
    advise_bet,
    grade,
    index_caveat,
    odds,
    recommend,
    strategy_chart,
)
from blackjack.money import format_dollars
from blackjack.moves import ACE_MOVES
from blackjack_ui.play.coach.reasons import reason_for
from blackjack_ui.records.game.players import Player

_CARDS_A_HAND = 4
"""Generous: a hand takes under three on average."""


@dataclass(frozen=True)
class Hint:
    move: Move
    """What the player's level calls for."""
    reason: str
    values_cents: Mapping[Move, int]
    """What each legal move wins on average, best first."""
    proviso: str
    """What those values take for granted, as the end of a sentence; mostly empty."""
    bust_chance: float
    dealer_bust_chance: float
    cell: Cell | None
    note: str
    """Where the chart, the index play and the exact play differ, what each is; else empty."""


@dataclass(frozen=True)
class Verdict:
    """A mistake, and what would have been right."""

    played: Move
    right: Move
    reason: str
    cost_cents: int
    """Against `best`, the exact play, as in the review."""
    best: Move
    situation: str
    """Such as "16 against a 10"."""

    @property
    def loss(self) -> str:
        """Such as "gives up $0.65 on average"."""
        amount = format_money(self.cost_cents) if self.cost_cents else "under a cent"
        against = "" if self.best is self.right else f" against the exact play ({self.best.label})"
        return f"gives up {amount} on average{against}"

    @property
    def sentence(self) -> str:
        return (
            f"With {self.situation}, “{self.played.label}” {self.loss}; "
            f"“{self.right.label}” is right. {self.reason}"
        )


@dataclass(frozen=True)
class BetHint:
    bet: int
    """In dollars; 0 is to sit out."""
    headline: str
    reason: str
    note: str
    """A warning that a shuffle is near; else empty."""


def hint(position: Position, level: Level) -> Hint:
    found, move = odds(position), recommend(position, level)
    ranked = sorted(found.values.items(), key=lambda item: -item[1])
    unpeeked = position.rules.peek == "ace" and position.up.value == 10
    return Hint(
        move,
        reason_for(move, position, found),
        {option: round(value * position.bet_cents) for option, value in ranked},
        ", if the dealer has no blackjack" if unpeeked else "",
        found.bust_chance,
        found.dealer_bust_chance,
        strategy_chart(position.rules).cell(position),
        _differences(position, level),
    )


def verdict(position: Position, move: Move, level: Level) -> Verdict | None:
    """What is wrong with a legal move, or `None` if it is no mistake at this level."""
    if move in ACE_MOVES:
        return None
    graded = grade(position, move, level)
    if not graded.mistake:
        return None
    reason = reason_for(graded.recommended, position, odds(position))
    cost = round(graded.cost * position.bet_cents)
    return Verdict(
        move, graded.recommended, reason, cost, graded.best, describe_situation(position)
    )


def describe_situation(position: Position) -> str:
    hand, up = position.hand, position.up
    dealer = "an ace" if up.is_ace else "an 8" if up.value == 8 else f"a {up.value}"
    if position.insuring:
        return "insurance on offer"
    if Move.SPLIT in position.legal_moves:
        pair = "aces" if hand.cards[0].is_ace else f"{hand.cards[0].value}s"
        return f"a pair of {pair} against {dealer}"
    return f"{hand.label} against {dealer}"


def bet_hint(view: TableView, player: Player) -> BetHint:
    advice = advise_bet(view.rules, view.unseen, player.balance_cents, player.ramp)
    count = f"{advice.true_count:+.2f}" if advice.true_count else "0"
    favoured = "you" if advice.edge > 0 else "the house"
    reason = (
        f"The true count is {count}, and the next round favours {favoured} "
        f"by about {abs(advice.edge):.2%}."
    )
    headline = f"Bet {format_dollars(advice.bet)}" if advice.bet else "Sit this round out"
    return BetHint(advice.bet, headline, reason, _shuffle_note(view))


def _differences(position: Position, level: Level) -> str:
    chart, index, exact = (recommend(position, each) for each in Level)
    notes = []
    if level is Level.INDEX and index != chart:
        notes.append(f"Index play at a true count of {position.unseen.true_count:+.2f}.")
        notes.append(index_caveat(position.rules) or "")
    if exact != chart or notes:
        notes.append(f"The chart: {chart.label}. Exact for the cards left: {exact.label}.")
    return " ".join(filter(None, notes))


def _shuffle_note(view: TableView) -> str:
    shoe = view.shoe
    to_shuffle = shoe.to_stop_card if view.rules.reshuffle == "at_stop_card" else shoe.left
    if to_shuffle is None or to_shuffle > _CARDS_A_HAND * (len(view.seats) + 1):
        return ""
    return "A shuffle may come in the middle of this round, and this advice takes no account of it."
