"""The rules and a strategy, compiled into tables that play a hand by one look-up for each card.

A hand is a state. One below `DRAWING` is an ending; any other wants a card, and then becomes
`table[state + card]`, which includes the decision made on that card. Nothing here knows a rule or
a play: the tables are filled by asking `Position`, `dealer_hits`, `settle` and the strategy.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.analysis.totals import early_surrender_offer
from blackjack.cards import Card
from blackjack.counting import Unseen
from blackjack.hand import BLACKJACK, Hand
from blackjack.moves import Move, Position
from blackjack.rules import Rules
from blackjack.seat import PlayedHand
from blackjack.settlement import dealer_hits
from blackjack.simulation.counts import ACE, KINDS, Ints, unseen_at
from blackjack.simulation.outcomes import (
    DEALER_NATURALS,
    PLAYER_ENDINGS,
    SPLIT,
    STOOD,
    dealer_ending,
    half_bets_won,
    player_ending,
)
from blackjack.simulation.setups import Strategy

DRAWING = PLAYER_ENDINGS
BY_COUNT = -1
ROW = len(KINDS)
# Against each up card, the rows begin with the one-card hands: dealt, split, and split for the
# last time that the rules allow.
AFTER_SPLIT = ROW * ROW
AFTER_LAST_SPLIT = 2 * AFTER_SPLIT

Chooser = Callable[[Position], Move]


@dataclass(frozen=True)
class Playbook:
    facing: Ints
    """For an up card and a hole card, the state that a player's hand starts from."""
    chart: Ints
    counts: tuple[int, ...]
    """Those from which a counter's play changes. Lower ones play as the first does."""
    by_count: Ints
    """A table like `chart` for each of `counts`."""
    counter: Ints
    """What those tables agree on, and `BY_COUNT` elsewhere."""
    insures: NDArray[np.bool_]
    """For each of `counts`, and a hand's first and second card."""
    dealer: Ints
    won: Ints
    """Half bets, by a hand's ending and the dealer's."""
    won_after_split: Ints

    @classmethod
    def compile(
        cls,
        rules: Rules,
        chart: Chooser,
        counter: Strategy | None = None,
        counts: Sequence[int] = (),
        *,
        by_cards: bool = False,
    ) -> "Playbook":
        """`counter` is asked at each of `counts`; with `by_cards`, about any two cards."""
        hands = _PlayerHands(rules, by_cards)
        dealer, dealer_hands = _dealer_table(rules)
        won = half_bets_won(rules, hands.endings(), dealer_hands)
        won_after_split = won.copy()
        if rules.peek != "never":  # A late natural takes one bet, however many hands there are.
            won[SPLIT, DEALER_NATURALS] = -2
            won_after_split[:, DEALER_NATURALS] = 0
        won_after_split[SPLIT] = 0
        plain = hands.table(lambda position, _: chart(position), 0)
        by_count = np.array(
            [hands.table(counter, count) for count in counts] if counter else [plain]
        )
        insures = [_insurance_table(rules, counter, count, by_cards) for count in counts if counter]
        return cls(
            facing=np.array(
                [hands.start(_facing(rules, up, hole)) for up in KINDS for hole in KINDS], np.int16
            ),
            chart=plain,
            counts=tuple(counts),
            by_count=by_count,
            counter=np.where((by_count == by_count[0]).all(axis=0), by_count[0], BY_COUNT),
            insures=np.array(insures, np.bool_),
            dealer=dealer,
            won=won,
            won_after_split=won_after_split,
        )


def _insurance_table(
    rules: Rules, counter: Strategy, count: int, by_cards: bool
) -> list[list[bool]]:
    answers: dict[object, bool] = {}

    def insures(*cards: Card) -> bool:
        hand = Hand(cards)
        if (alike := by_cards and _values(hand)) not in answers:
            offer = Position(rules, hand, KINDS[ACE], unseen_at(count), insuring=True)
            answers[alike] = rules.insurance and counter(offer, count) is Move.INSURE
        return answers[alike]

    return [[insures(first, second) for second in KINDS] for first in KINDS]


def _values(hand: Hand) -> frozenset[int]:
    return frozenset(card.value for card in hand.cards)


class _Facing(NamedTuple):
    """All that a hand's play depends on in the dealer's cards."""

    up: Card
    natural_found: bool = False
    """The dealer's check ends the round, so only an early surrender comes before that."""


_FACINGS = (
    *(_Facing(Card(rank)) for rank in "23456789TA"),
    *(_Facing(Card(rank), natural_found=True) for rank in "TA"),
)


def _facing(rules: Rules, up: Card, hole: Card) -> _Facing:
    found = rules.peeks_under(up.value) and Hand((up, hole)).is_natural
    return _Facing(Card("T" if up.is_face else up.rank), found)


class _Case(NamedTuple):
    """A hand against the dealer's cards."""

    questions: tuple[Position, ...]
    """What the table asks of it, in order. With none, it stands."""
    states: dict[Move, int]
    """Where each move leads."""

    def state(self, choose: Strategy, count: int, unseen: Unseen) -> int:
        for at in self.questions:
            # Not `dataclasses.replace`, which takes as long as a strategy does.
            asked = Position(
                at.rules, at.hand, at.up, unseen, at.splits, surrendering=at.surrendering
            )
            if (move := choose(asked, count)) is not Move.KEEP:
                return self.states[move]
        return self.states[Move.STAND]


class _Row(NamedTuple):
    """A hand in play. Those that want a card are the rows of a table."""

    hand: Hand
    splits: int = 0
    doubled: bool = False


class _PlayerHands:
    """Every hand that a player can come to, with one example standing for all that play alike."""

    def __init__(self, rules: Rules, by_cards: bool) -> None:
        self._rules = rules
        self._rows = [
            _Row(Hand((card,), from_split=splits > 0), splits)
            for splits in (0, min(rules.max_splits, 1), rules.max_splits)
            for card in KINDS
        ]
        self._row_numbers: dict[object, int] = {}
        self._hands: list[_Row] = []
        self._results: list[dict[Move, PlayedHand | int]] = []
        """For each hand, where each move leads: to a finished hand, or to a row's number."""
        numbers: dict[object, int] = {}
        self._reached = []
        """For each row and card, the number of the hand."""
        for row in self._rows:  # Grows as hands are found that want another card.
            for hand in map(row.hand.with_card, KINDS):
                charlie = hand.is_charlie(rules.charlie)
                played = PlayedHand(hand, 0, doubled=row.doubled, charlie=charlie)
                ended = row.doubled or charlie or hand.total >= BLACKJACK
                # Besides its total, all that the rules and the strategies may ask of a hand.
                traits = hand.is_soft, hand.is_pair, self._size(hand), hand.is_split_ace
                splits = row.splits if hand.is_pair else hand.from_split
                cards = by_cards and len(hand.cards) == 2 and _values(hand)
                alike = (player_ending(played), ended or (traits, splits, cards))
                if numbers.setdefault(alike, len(numbers)) == len(self._hands):
                    self._hands.append(_Row(hand, row.splits))
                    self._results.append({Move.STAND: played} if ended else self._follow(played))
                self._reached.append(numbers[alike])
        self._cases = [list(self._cases_against(facing)) for facing in _FACINGS]

    def _size(self, hand: Hand) -> int:
        """Without a Charlie, all hands of three cards or more play alike."""
        return min(len(hand.cards), self._rules.charlie or 3)

    def _follow(self, played: PlayedHand) -> dict[Move, PlayedHand | int]:
        """Every move, legal or not: that can depend on the up card, and is asked in `table`."""
        return {
            Move.STAND: played,
            Move.SPLIT: played,
            Move.SURRENDER: replace(played, surrendered=True),
            Move.HIT: self._row_number(played.hand, doubled=False),
            Move.DOUBLE: self._row_number(played.hand, doubled=True),
        }

    def _row_number(self, hand: Hand, doubled: bool) -> int:
        size_matters = self._rules.charlie and not doubled
        alike = (hand.total, hand.is_soft, doubled, size_matters and len(hand.cards))
        if alike not in self._row_numbers:
            self._row_numbers[alike] = len(self._rows)
            self._rows.append(_Row(replace(hand, from_split=False), doubled=doubled))
        return self._row_numbers[alike]

    def endings(self) -> list[PlayedHand]:
        results = (result for results in self._results for result in results.values())
        return [result for result in results if isinstance(result, PlayedHand)]

    def start(self, facing: _Facing) -> int:
        return DRAWING + _FACINGS.index(facing) * len(self._rows) * ROW

    def _cases_against(self, facing: _Facing) -> Iterator[_Case]:
        start = self.start(facing)
        for (hand, splits, _), results in zip(self._hands, self._results, strict=True):
            position = Position(self._rules, hand, facing.up, unseen_at(0), splits)
            plays = not (facing.natural_found or position.stands_by_itself)
            questions = (early_surrender_offer(position), position if plays else None)
            states = {
                move: start + result * ROW if isinstance(result, int) else player_ending(result)
                for move, result in results.items()
            }
            asked = tuple(filter(None, questions)) if len(results) > 1 else ()
            yield _Case(asked, states | {Move.SPLIT: SPLIT})

    def table(self, choose: Strategy, count: int) -> Ints:
        unseen = unseen_at(count)
        states = [[case.state(choose, count, unseen) for case in cases] for cases in self._cases]
        rows = np.array(states).take(self._reached, axis=1)
        return np.concatenate([np.full(DRAWING, STOOD), rows.ravel()]).astype(np.int16)


def _dealer_table(rules: Rules) -> tuple[Ints, list[Hand]]:
    """The dealer's table, whose first rows are the up cards, and examples of its endings."""
    rows = [Hand((card,)) for card in KINDS]
    numbers: dict[tuple[int, bool], int] = {}
    states, finished = [0] * DRAWING, []
    for row in rows:  # Grows, as above.
        for hand in map(row.with_card, KINDS):
            if dealer_hits(hand.total, hand.is_soft, rules):
                number = numbers.setdefault((hand.total, hand.is_soft), len(rows))
                if number == len(rows):
                    rows.append(hand)
                states.append(DRAWING + number * ROW)
            else:
                finished.append(hand)
                states.append(dealer_ending(hand))
    return np.array(states, np.int16), finished
