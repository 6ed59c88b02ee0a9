"""A match: equal chips, bets made in turn, and a winner.

A `Match` keeps the score, and the cards are dealt at an ordinary `Table`. Like a round, it never
changes: `bet` and `after` give the next one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from blackjack.errors import BadRules, IllegalBet, IllegalMove
from blackjack.money import CENTS
from blackjack.moves import nearest_bet, why_not_bet
from blackjack.round import Phase
from blackjack.rules import Rules
from blackjack.seat import MAX_SEATS
from blackjack.table import Steps, Table
from blackjack.translation import gettext
from blackjack.view import TableView

MOST_ROUNDS = 100
KNOCKOUT_EVERY = 5
"""In a knockout, the lowest stack leaves after so many rounds."""


def match_rules(rules: Rules) -> Rules:
    """The same game for a match's stakes: 20 minimum bets each, which may all go on one hand."""
    plain = replace(rules, perfect_pairs="off", twenty_one_plus_three="off")
    return replace(plain, min_bet=100, max_bet=2000, starting_bank=2000)


@dataclass(frozen=True, slots=True)
class Need:
    """What a seat must do about one rival, in a round that decides something."""

    rival: int
    behind_cents: int
    """Negative for a seat that is ahead of its rival."""
    bet: int | None
    """The smallest bet that passes the rival's present chips if it wins, if there is one."""
    bet_if_both_win: int | None
    """The smallest that ends ahead if the rival wins too, once the rival has bet."""
    bet_if_rival_loses: int | None
    """The smallest that ends ahead if it wins and the rival loses, once the rival has bet."""


@dataclass(frozen=True)
class Match:
    """Everyone starts with the rules' bank. With `rounds` of `None`, it is a knockout."""

    seats: int
    rounds: int | None = 10
    rules: Rules = match_rules(Rules())  # noqa: RUF009 - rules are frozen
    opener: int = field(default=0, kw_only=True)
    """Who bets and plays first in the first round."""
    history: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True)
    """Each seat's chips, in cents, after each round."""
    placed: tuple[int, ...] = field(default=(), kw_only=True)
    """The bets for the coming round so far, in the order they were made."""

    def __post_init__(self) -> None:
        if not 2 <= self.seats <= MAX_SEATS:
            raise BadRules(gettext("A match is for two to six players."))
        if self.rounds is not None and not 1 <= self.rounds <= MOST_ROUNDS:
            raise BadRules(gettext("A match has 1 to {most} rounds.").format(most=MOST_ROUNDS))

    # Playing

    def table(self, names: Sequence[str], *, seed: int | None = None) -> Table:
        """A table to start the match at."""
        return Table(self.rules, names, seed=seed, allow_undo=False)

    @property
    def order(self) -> tuple[int, ...]:
        """The seats that are still in, as they bet and play in the coming round."""
        return tuple(seat for seat in _round_the_table(self.first, self.seats) if self.is_in(seat))

    @cached_property
    def first(self) -> int:
        """Who bets and plays first. Each round it is the next seat that is still in."""
        first = self.opener % self.seats
        for number in range(1, self.played + 1):
            later = _round_the_table(first + 1, self.seats)
            first = next((seat for seat in later if self._lasted(seat) > number), first)
        return first

    @property
    def to_bet(self) -> int | None:
        """Whose bet comes next; `None` once they are all made."""
        waiting = () if self.over else self.order[len(self.placed) :]
        return waiting[0] if waiting else None

    @property
    def bets(self) -> tuple[int, ...]:
        """Dollars for each seat: 0 for one that is out, or has yet to bet."""
        placed = dict(zip(self.order, self.placed, strict=False))
        return tuple(placed.get(seat, 0) for seat in range(self.seats))

    def bet(self, dollars: int) -> Self:
        """The match once the seat `to_bet` has bet."""
        self._check_not_over()
        if self.to_bet is None:
            raise IllegalBet(gettext("Everyone has bet."))
        if reason := why_not_bet(self.rules, dollars, self.chips[self.to_bet]):
            raise IllegalBet(reason, self.to_bet)
        return replace(self, placed=(*self.placed, dollars))

    def deal(self, table: Table) -> Steps:
        self._check_not_over()
        if self.to_bet is not None:
            raise IllegalBet(gettext("Not everyone has bet yet."), self.to_bet)
        return table.deal(*self.bets, first_seat=self.first)

    def after(self, view: TableView) -> Self:
        """The match once the round that was dealt is settled."""
        if view.phase is not Phase.SETTLED or not self.placed:
            raise IllegalMove(gettext("Finish this round first."))
        chips = tuple(seat.balance_cents for seat in view.seats)
        return replace(self, history=(*self.history, chips), placed=())

    # The score

    @property
    def played(self) -> int:
        return len(self.history)

    @property
    def chips(self) -> tuple[int, ...]:
        """Each seat's, in cents, after the last settled round."""
        return self.history[-1] if self.history else (self.start_cents,) * self.seats

    @property
    def start_cents(self) -> int:
        return self.rules.starting_bank * CENTS

    def out_after(self, seat: int) -> int | None:
        """The round after which a seat was knocked out, or could not make the minimum bet."""
        return self._leavers[0].get(seat)

    def is_in(self, seat: int) -> bool:
        return self.out_after(seat) is None

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's, from 1. Equals share one. In a knockout, lasting comes before chips."""
        pairs = [(self.chips[seat], self._lasted(seat)) for seat in range(self.seats)]
        scores = pairs if self.rounds else [(lasted, chips) for chips, lasted in pairs]
        return tuple(1 + sum(other > score for other in scores) for score in scores)

    @property
    def over(self) -> bool:
        """While first place is shared, everyone who is still in plays on."""
        if len(self.order) < 2:
            return True
        return self.rounds is not None and self.played >= self.rounds and self.places.count(1) == 1

    @property
    def decided_after(self) -> int:
        """The round that will next decide something: the winner, or who is knocked out."""
        return max(self.rounds or KNOCKOUT_EVERY * (self._leavers[1] + 1), self.played + 1)

    @property
    def deciding(self) -> bool:
        """The coming round is that one."""
        return not self.over and self.decided_after == self.played + 1

    def need(self, seat: int, rival: int | None = None) -> Need:
        """By default against the best of the others or, in a knockout, the lowest of them."""
        others = [other for other in self.order if other != seat]
        if not (others and self.is_in(seat)):
            raise IllegalMove(gettext("That seat has nobody left to play against."))
        if rival is None:
            rival = (max if self.rounds else min)(others, key=self.chips.__getitem__)
        behind, their_bet = self.chips[rival] - self.chips[seat], self.bets[rival] * CENTS
        if_both_win = self._bet_over(seat, behind + their_bet) if their_bet else None
        if_they_lose = self._bet_over(seat, behind - their_bet) if their_bet else None
        return Need(rival, behind, self._bet_over(seat, behind), if_both_win, if_they_lose)

    def _bet_over(self, seat: int, cents: int) -> int | None:
        bet = nearest_bet(self.rules, cents // CENTS + 1, self.chips[seat])
        return bet if bet * CENTS > cents else None

    def _lasted(self, seat: int) -> int:
        return self.out_after(seat) or self.played + 1

    @cached_property
    def _leavers(self) -> tuple[dict[int, int], int]:
        """The round after which each of them left, and how many were knocked out."""
        left: dict[int, int] = {}
        knocked_out = 0
        for number, chips in enumerate(self.history, 1):
            playing = [seat for seat in range(self.seats) if seat not in left]
            left |= {seat: number for seat in playing if chips[seat] < self.rules.min_bet * CENTS}
            if self.rounds is None and number >= KNOCKOUT_EVERY * (knocked_out + 1):
                fewest = min(chips[seat] for seat in playing)
                lowest = [seat for seat in playing if chips[seat] == fewest]
                # A tie for lowest plays on, unless they have nothing to play with.
                if len(lowest) == 1 or lowest[0] in left:
                    left[lowest[0]] = number
                    knocked_out += 1
        return left, knocked_out

    def _check_not_over(self) -> None:
        if self.over:
            raise IllegalMove(gettext("The match is over."))


def _round_the_table(first: int, seats: int) -> list[int]:
    return [(first + step) % seats for step in range(seats)]
