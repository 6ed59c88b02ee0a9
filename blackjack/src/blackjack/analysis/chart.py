"""The basic strategy chart, computed for the rules."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import product
from typing import Any, Literal, NamedTuple

import numpy as np

from blackjack.analysis.frozen import FrozenMap
from blackjack.analysis.long_hands import fewest_cards_to_hit
from blackjack.analysis.openings import Opening, openings
from blackjack.analysis.returns import ALL_CARDS
from blackjack.analysis.totals import ACE, VALUES, full_shoe, playing_rules
from blackjack.cards import RANKS
from blackjack.hand import BLACKJACK, Hand
from blackjack.moves import Move, Position
from blackjack.rules import Rules

Rows = Mapping[str, Mapping[str, str]]

HARD_TOTALS = range(5, BLACKJACK + 1)
SOFT_TOTALS = range(13, BLACKJACK + 1)
_ACE_LAST = (*VALUES[1:], ACE)
_LETTERS = {Move.STAND: "S", Move.HIT: "H", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
_MOVES = {letter: move for move, letter in _LETTERS.items()}
_INSTEAD = {
    Move.DOUBLE: (Move.STAND, Move.HIT),
    Move.SURRENDER: (Move.STAND, Move.HIT, Move.SPLIT),
}
"""The moves whose code has a second letter, and what that can be."""


class Cell(NamedTuple):
    """A place in `Chart.to_dict`."""

    section: Literal["hard", "soft", "pairs"]
    row: str
    column: str


@dataclass(frozen=True, slots=True)
class Chart:
    """Each section maps a row ("16", or "T" for a pair) and an up card ("2" to "A") to a code.

    `H` is hit, `S` stand and `P` split. `Dh` and `Ds` are double, else hit or stand. `Rh`, `Rs`
    and `Rp` are surrender, else hit, stand or split.
    """

    hard: Rows
    soft: Rows
    pairs: Rows
    early_surrender: tuple[str, ...] = ()
    """The up cards against which `R` is an early surrender."""
    hit_from_cards: Mapping[Cell, int] = FrozenMap({})
    """Under Charlie: the cells that stand, but hit with so many cards or more."""
    after_check: "Chart | None" = field(default=None, repr=False)
    """For a hand that has declined early surrender, if it may still surrender late."""

    def to_dict(self) -> dict[str, Any]:
        """The three sections, with `early_surrender` and `hit_from_cards` unless they are empty."""
        sections = {"hard": self.hard, "soft": self.soft, "pairs": self.pairs}
        found: dict[str, Any] = {
            name: {row: dict(codes) for row, codes in rows.items()}
            for name, rows in sections.items()
        }
        if self.early_surrender:
            found["early_surrender"] = list(self.early_surrender)
        for (section, row, column), cards in self.hit_from_cards.items():
            rows = found.setdefault("hit_from_cards", {}).setdefault(section, {})
            rows.setdefault(row, {})[column] = cards
        return found

    def cell(self, position: Position, *, barred: Container[Move] = ()) -> Cell | None:
        """Where to look. There is no cell for insurance, a bust, hard 4 or soft 12."""
        hand, column = position.hand, rank_of(position.up.value)
        if position.insuring:
            return None
        if hand.is_pair:
            row = rank_of(hand.cards[0].value)
            splits = _LETTERS[Move.SPLIT] in self.pairs[row][column].upper()
            playing = replace(position, surrendering=False)
            if not splits or (Move.SPLIT not in barred and playing.why_not(Move.SPLIT) is None):
                return Cell("pairs", row, column)
        row = str(hand.best_total)
        if hand.ace_can_be_high:
            return Cell("soft", row, column) if row in self.soft else None
        return Cell("hard", row, column) if row in self.hard else None

    def move(self, position: Position, *, barred: Container[Move] = ()) -> Move:
        """The chart's legal move: `ACE_HIGH` where it would stand on a low ace's best total.

        It makes none of the `barred` moves, as if the rules did not allow them.
        """
        if position.insuring:
            return Move.DECLINE
        checked = position.rules.peeks_under(position.up.value) and not position.surrendering
        if checked and self.after_check:
            return self.after_check.move(position, barred=barred)
        cell = self.cell(position, barred=barred)
        code = getattr(self, cell.section)[cell.row][cell.column] if cell else _LETTERS[Move.HIT]
        if position.surrendering:
            return Move.SURRENDER if _MOVES[code[0]] is Move.SURRENDER else Move.KEEP
        hits_from = self.hit_from_cards.get(cell) if cell else None
        if hits_from and len(position.hand.cards) >= hits_from:
            code = _LETTERS[Move.HIT]
        # A split ace that is told to hit, and may not, does better to split again than to stand.
        wanted = (*(_MOVES[letter] for letter in code.upper()), Move.SPLIT)
        legal = (move for move in wanted if move not in barred and position.why_not(move) is None)
        move = next(legal, Move.STAND)
        return Move.ACE_HIGH if move is Move.STAND and _is_low(position.hand) else move


def strategy_chart(rules: Rules) -> Chart:
    """The best first move for each total or pair, off the top of a full shoe."""
    return _chart(playing_rules(rules))


def rank_of(value: int) -> str:
    return RANKS[value - 1]


def _is_low(hand: Hand) -> bool:
    return hand.total < hand.best_total


@lru_cache(maxsize=64)
def _chart(rules: Rules) -> Chart:
    dealt = [each for each in openings(rules, full_shoe(rules.decks), ALL_CARDS) if each.gains]
    pairs = {each.hand.cards[0].value: each for each in dealt if each.hand.is_pair}

    def by_total(totals: range, soft: bool) -> Rows:
        hands = [each for each in dealt if each.hand.is_soft == soft and not each.hand.is_pair]
        return FrozenMap(
            {str(total): _row([h for h in hands if h.hand.total == total]) for total in totals}
        )

    hard, soft = by_total(HARD_TOTALS, soft=False), by_total(SOFT_TOTALS, soft=True)
    surrenders_twice = rules.surrender and rules.early_surrender != "no" and rules.peek != "never"
    return Chart(
        hard=hard,
        soft=soft,
        pairs=FrozenMap({rank_of(value): _row([pairs[value]]) for value in _ACE_LAST}),
        early_surrender=tuple(map(rank_of, filter(rules.allows_early_surrender, _ACE_LAST))),
        hit_from_cards=_hit_from_cards(rules, hard, soft),
        after_check=_chart(rules.changed(early_surrender="no")) if surrenders_twice else None,
    )


def _hit_from_cards(rules: Rules, hard: Rows, soft: Rows) -> Mapping[Cell, int]:
    fewest, found = fewest_cards_to_hit(rules), {}
    for is_soft, rows in ((False, hard), (True, soft)):
        for row, up in product(rows, _ACE_LAST):
            stands = _MOVES[rows[row][rank_of(up)][-1].upper()] is Move.STAND
            if stands and (cards := fewest.get((is_soft, int(row), up))):
                found[Cell("soft" if is_soft else "hard", row, rank_of(up))] = cards
    return FrozenMap(found)


def _row(hands: Sequence[Opening]) -> Mapping[str, str]:
    """The codes for some hands, each weighed by its chance. Hard 20 and 21 have none, and stand."""
    gains = {Move.STAND: np.zeros(len(VALUES))}
    if hands:
        gains = {move: np.sum([h.gains[move] for h in hands], axis=0) for move in hands[0].gains}
    return FrozenMap(
        {rank_of(up): _code({m: gain[up - 1] for m, gain in gains.items()}) for up in _ACE_LAST}
    )


def _code(gains: dict[Move, float]) -> str:
    best = max(gains, key=gains.__getitem__)
    instead = [move for move in _INSTEAD.get(best, ()) if move in gains]
    return _LETTERS[best] + (
        _LETTERS[max(instead, key=gains.__getitem__)].lower() if instead else ""
    )
