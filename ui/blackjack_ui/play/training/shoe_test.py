"""The full-shoe test: whole shoes at a table of its own, where every bet and play is graded."""

import math
import random
import time
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from blackjack import BadAmount, IllegalBet, IllegalMove, Move, Rules, Seat, Table, TableView
from blackjack.analysis import default_ramp, index_plays, strategy_chart
from blackjack.events import Shuffled
from blackjack.money import CENTS
from blackjack.moves import ACE_MOVES, why_not_bet
from blackjack.translation import gettext
from blackjack_ui.play.table import ROBOTS, Avatar, Colour, Computer, Player, Steps
from blackjack_ui.play.table.characters import computer_names
from blackjack_ui.play.table.computer import computer_bet, computer_move
from blackjack_ui.play.training.estimates import parse_decks_left
from blackjack_ui.play.training.ramps import bet_at
from blackjack_ui.play.training.scorecard import Scorecard, Skill, Slip
from blackjack_ui.play.training.shoe_grading import ShoeGrader
from blackjack_ui.text.numbers import parse_fraction, parse_half_count

_STYLES = (Computer.CHART, Computer.CARELESS)
"""No computer counts: its bets would give the count away."""
_BETS_IN_HAND = 100
_CARDS_BETWEEN_QUESTIONS = 60
_MID_HAND_SHARE = 0.3


class SeatChoice(StrEnum):
    FIRST = "first"
    MIDDLE = "middle"
    LAST = "last"


@dataclass(frozen=True)
class ShoeTestOptions:
    shoes: int = 1
    others: int = 2
    """Computer players."""
    seat: SeatChoice = SeatChoice.LAST
    pace: str = "casino"


def why_no_test(rules: Rules) -> str | None:
    if rules.reshuffle == "every_round":
        return gettext("These rules shuffle after every round, so there is nothing to count.")
    return None


def ramp_for_test(rules: Rules, player: Player, others: int) -> dict[int, int]:
    """Alone at the table, a player cannot sit out: no cards would be dealt."""
    ramp = player.ramp or default_ramp(rules, player.system)
    least = 0 if others else rules.min_bet
    return {count: bet_at(rules, ramp, count) or least for count in ramp}


class ShoeTest:
    """Making one and `scorecard` take a moment; nothing else does. Each action returns the steps
    to show, and a refusal changes nothing. While there is a `question`, only `answer` goes on."""

    def __init__(
        self, rules: Rules, player: Player, options: ShoeTestOptions, seed: int | None = None
    ) -> None:
        if reason := why_no_test(rules):
            raise IllegalMove(reason)
        self.rules, self.player, self.options = rules, player, options
        self.ramp = ramp_for_test(rules, player, options.others)
        self.seat = list(SeatChoice).index(options.seat) * options.others // 2
        """The player's."""
        self.slips: list[Slip] = []
        """The errors of the last action."""
        self.seconds = 0.0
        self._styles: list[Computer | None] = [_STYLES[n % 2] for n in range(options.others)]
        self._styles.insert(self.seat, None)
        names = {style: computer_names(style) for style in _STYLES}
        self._seats = [
            Seat(
                next(name for name in names[style] if name != player.name)
                if style
                else player.name,
                rules.max_bet * CENTS * _BETS_IN_HAND,
            )
            for style in self._styles
        ]
        self._table = Table(rules, self._seats, seed=seed, allow_undo=False)
        self._grader = ShoeGrader(rules, player.system, self.ramp)
        self._rng = random.Random(seed)
        self._questions: list[Skill] = []
        self._answers: dict[Skill, Fraction] = {}
        self._waiting_bet: int | None = None
        self._ask_with_left, self._mid_hand = 0.0, False
        self._plan_questions()
        strategy_chart(rules)
        index_plays(rules, player.system)

    @property
    def view(self) -> TableView:
        return self._table.view

    @property
    def looks(self) -> list[tuple[Avatar, Colour]]:
        """Of each seat."""
        player = self.player
        colours = (colour for colour in Colour if colour is not player.colour)
        return [
            (ROBOTS[style], next(colours)) if style else (player.avatar, player.colour)
            for style in self._styles
        ]

    @property
    def bets(self) -> list[int]:
        """Those that the ramp has, lowest first."""
        return sorted(set(self.ramp.values()))

    @property
    def bet_step(self) -> int:
        return math.gcd(*self.bets)

    @property
    def shoe(self) -> int:
        return min(self._grader.shoes_done + 1, self.options.shoes)

    @property
    def rounds(self) -> int:
        return self._grader.rounds

    @property
    def is_over(self) -> bool:
        return self._grader.shoes_done >= self.options.shoes and self.view.between_rounds

    @property
    def question(self) -> Skill | None:
        return self._questions[0] if self._questions else None

    def sweep(self) -> TableView:
        """Put the last round's cards in the tray, and top up every balance."""
        self._table.seat_players(self._seats)
        return self.view

    def bet(self, dollars: int, seconds: float = 0) -> Steps:
        """0 sits out. Questions come once the bet is down, so that their answers cannot help it."""
        self._check_no_question()
        if self.is_over or not self.view.between_rounds:
            raise IllegalMove(gettext("Finish this round first."))
        reason = why_not_bet(self.rules, dollars, self._seats[self.seat].balance_cents)
        if reason and (dollars or not self.options.others):
            raise IllegalBet(reason)
        self._note(self._grader.bet(self.sweep(), dollars), seconds)
        if self._questions_are_due and not (self._mid_hand and dollars):
            self._waiting_bet = dollars
            self._ask()
            return ()
        return self._deal(dollars)

    def act(self, move: Move, seconds: float = 0) -> Steps:
        self._check_no_question()
        view = self.view
        steps = self._table.act(move)
        graded = view.position if move not in ACE_MOVES else None
        self._note(self._grader.play(view, graded, move) if graded else None, seconds)
        return self._play_on(steps)

    def answer(self, typed: str, seconds: float = 0) -> Steps:
        """The answers are graded together, after the last."""
        match skill := self.question:
            case None:
                raise BadAmount(gettext("Nothing has been asked."))
            case Skill.RUNNING_COUNT:
                self._answers[skill] = Fraction(parse_half_count(typed))
            case Skill.DECKS:
                self._answers[skill] = parse_decks_left(typed, self.rules.decks)
            case _:
                self._answers[skill] = parse_fraction(typed)
        self._note(None, seconds)
        del self._questions[0]
        if self._questions:
            return ()
        self.slips = self._grader.answers(self.view, self._answers)
        self._plan_questions()
        bet, self._waiting_bet = self._waiting_bet, None
        return () if bet is None else self._deal(bet)

    def scorecard(self, rules_name: str) -> Scorecard:
        grader, system = self._grader, self.player.system
        prices = grader.prices()
        return Scorecard(
            at=int(time.time()),
            system=system.name,
            by_true_count=system.by_true_count,
            rules_name=rules_name,
            pace=self.options.pace,
            shoes=self.shoe,
            finished=self.is_over,
            rounds=grader.rounds,
            seconds=self.seconds,
            checks=dict(grader.checks),
            slips=prices.slips,
            flawless_dollars=prices.flawless_dollars,
        )

    def _note(self, slip: Slip | None, seconds: float) -> None:
        self.slips = [slip] if slip else []
        self.seconds += seconds

    def _deal(self, dollars: int) -> Steps:
        bets = (
            computer_bet(style, self.view, seat, self.player.system) if style else dollars
            for seat, style in enumerate(self._styles)
        )
        steps = self._play_on(self._table.deal(*bets))
        if self._questions_are_due and self._mid_hand:
            self._mid_hand = False
            if self.view.position:
                self._ask()
        return steps

    def _play_on(self, steps: Steps) -> Steps:
        """Up to the player's next decision, or the end of the round."""
        while (turn := self.view.turn) and (style := self._styles[turn.seat]):
            assert self.view.position
            steps += self._table.act(computer_move(style, self.view.position, self.player.system))
        if any(isinstance(event, Shuffled) for step in steps for event in step.events):
            self._grader.note_shuffle()
            self._plan_questions()
        return steps

    def _plan_questions(self) -> None:
        shoe = self.view.shoe
        gap = min(_CARDS_BETWEEN_QUESTIONS, shoe.total / 4) * self._rng.uniform(0.4, 1.6)
        self._ask_with_left = shoe.left - gap
        self._mid_hand = self._rng.random() < _MID_HAND_SHARE

    @property
    def _questions_are_due(self) -> bool:
        return self.view.shoe.left <= self._ask_with_left

    def _ask(self) -> None:
        more = [Skill.DECKS, Skill.TRUE_COUNT] if self.player.system.by_true_count else []
        self._questions, self._answers = [Skill.RUNNING_COUNT, *more], {}

    def _check_no_question(self) -> None:
        if self._questions:
            raise IllegalMove(gettext("Answer the question first."))
