"""The prompt: read a line, do what it says, and ask again."""

import sys
from collections.abc import Callable
from contextlib import suppress

from blackjack import IllegalMove, Move, Phase
from blackjack.narration import describe_turn
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.game import ctrl_c
from blackjack_ui.console.game.betting import Betting
from blackjack_ui.console.game.coaching import Coaching
from blackjack_ui.console.game.commands import NotUnderstood, Switch, Word, choose, offer, read_line
from blackjack_ui.console.game.match import MatchPrinter
from blackjack_ui.console.game.reports import Reports
from blackjack_ui.console.game.seating import Seating
from blackjack_ui.console.game.step_printer import StepPrinter
from blackjack_ui.console.output import Screen
from blackjack_ui.console.storage_notices import StorageNotices
from blackjack_ui.console.streams import ask, ask_yes_or_no, fit_for_terminal
from blackjack_ui.console.table_printer import COMPUTER_MARK, TablePrinter
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Asking, Confirmation, Player, Steps, ace_switch
from blackjack_ui.play.table.wording import named_by_hand
from blackjack_ui.text.rules import highlights

_PLAYS_ON = (Move.DECLINE, Word.PLAY)
"""Other ways to say no to early surrender."""
_UNDO_IS = {
    Switch.ON: "Undo is on. Rankings count each round as it was first played.",
    Switch.OFF: "Undo is off. To allow it again, type: undo on",
}


class Game:
    def __init__(
        self,
        sitting: Sitting,
        screen: Screen,
        cards: TablePrinter,
        seating: Seating,
        notices: StorageNotices | None = None,
    ) -> None:
        self._sitting, self._screen, self._seating = sitting, screen, seating
        self._notices = notices or StorageNotices(sitting.storage, screen, None)
        self._printer = StepPrinter(sitting, screen, cards)
        self._betting = betting = Betting(sitting, screen)
        self._match = match = MatchPrinter(sitting, screen)
        self._is_match = sitting.match is not None
        coaching = Coaching(sitting, screen)
        reports = Reports(sitting, screen, self._printer)
        self._actions: dict[Word, Callable[[], None]] = {
            Word.DEAL: betting.all_as_before,
            Word.OUT: betting.sit_out,
            Word.BUY: betting.buy_in,
            Word.ACE: lambda: self._move(ace_switch(sitting.view.position)),
            Word.HINT: lambda: coaching.hint(self._player),
            Word.CHART: lambda: coaching.chart(self._player),
            Word.ADVICE: lambda: coaching.hint(self._player, for_bet=True),
            Word.BACK: lambda: self._tell(sitting.table.undo_to_decision()),
            Word.REDO: lambda: self._tell(sitting.table.redo()),
            Word.PLAY: self._go_on,
            Word.COUNT: lambda: self._aid(lambda: reports.count(self._player)),
            Word.DECK: lambda: self._aid(lambda: reports.deck(self._player)),
            Word.REPLAY: reports.replay,
            Word.STATS: match.show_standings if self._is_match else reports.stats,
            Word.ABANDON: match.abandon,
            Word.RULES: reports.rules,
            Word.TABLE: reports.table,
            Word.HELP: reports.help,
        }
        self._actions_with_text: dict[Word, Callable[[str], None]] = {
            Word.BET: betting.bet,
            Word.SIDE: betting.side_bet,
            Word.HANDS: betting.set_hands,
            Word.STOP: betting.place_stop_card,
            Word.COACH: lambda typed: coaching.set_mode(self._player, typed),
            Word.LEVEL: lambda typed: coaching.set_level(self._player, typed),
            Word.SYSTEM: lambda typed: coaching.set_system(self._player, typed),
            Word.UNDO: self._undo,
            Word.JOIN: seating.join,
            Word.COMPUTER: seating.join_computer,
            Word.LEAVE: seating.leave,
        }

    def play(self) -> None:
        """Until quit, Ctrl+C, the end of input or of a match. Each move is stored as it is made."""
        with ctrl_c.noted() as pressed, suppress(EOFError, KeyboardInterrupt):
            self._open()
            while not pressed.is_set() and self._goes_on() and self._take_turn():
                if self._seating.pending and self._sitting.view.between_rounds:
                    self._seating.apply_options()
                    self._introduce()

    def _goes_on(self) -> bool:
        sitting = self._sitting
        if sitting.table.only_computers_left and sitting.view.between_rounds:
            self._screen.say("", "Only computer players are left, and they play it out.")
            sitting.table.play_out()
        abandoned = self._is_match and sitting.match is None
        return not abandoned and sitting.table.asking is not Asking.RESULTS

    def _aid(self, show: Callable[[], None]) -> None:
        self._sitting.coach.check_aids(self._player)
        show()

    def _open(self) -> None:
        if self._sitting.view.between_rounds:
            self._seating.apply_options()
            self._introduce()
            return
        self._introduce()
        waiting = " Your changes to the table follow it." if self._seating.pending else ""
        self._screen.say(f"A round was left unfinished, and comes first.{waiting}", style="yellow")
        self._printer.show(self._sitting.view)

    def _introduce(self) -> None:
        if self._is_match:
            self._match.introduce()
            return
        sitting = self._sitting
        self._screen.say(f"{sitting.rule_book.name} rules. {'. '.join(highlights(sitting.rules))}.")
        if len(sitting.roster.at_table) > 1:
            names = ", ".join(
                COMPUTER_MARK * bool(p.computer) + p.name for p in sitting.roster.at_table
            )
            key = f" ({COMPUTER_MARK} is the computer)" * any(
                p.computer for p in sitting.roster.seated
            )
            self._screen.say(f"At the table: {names}{key}.")
        if sitting.bets.side_bets_offered:
            self._screen.say(self._betting.side_bet_tip())
        self._screen.say("At any prompt: hint, chart, count, undo, stats, help, quit.")
        if not sitting.table.allow_undo:
            self._screen.say(_UNDO_IS[Switch.OFF])
        if sitting.view.between_rounds and sitting.view.shoe.stop_card_movable:
            self._printer.announce_new_shoe()
        self._screen.say()

    def _take_turn(self) -> bool:
        """False when the player quits."""
        line = self._ask()
        try:
            word, rest = read_line(line) if line else (Word.PLAY, "")
            if word is Word.QUIT:
                return False
            if self._sitting.view.phase is Phase.EARLY_SURRENDER and word in _PLAYS_ON:
                self._move(Move.KEEP)
            elif isinstance(word, Move):
                self._move(word)
            elif word in self._actions:
                self._actions[word]()
            else:
                self._actions_with_text[word](rest)
            if self._sitting.view.between_rounds and self._betting.complete:
                self._deal()
        except (NotUnderstood, BadInput, *REFUSALS) as refusal:
            self._screen.say(fit_for_terminal(str(refusal)), style="yellow")
        return True

    def _ask(self) -> str:
        sitting = self._sitting
        with ctrl_c.at_once():
            self._notices.tell(sitting.history.rounds_settled)
        if sitting.view.between_rounds:
            if sitting.match:
                self._match.before_bets()
            prompt = self._betting.prompt()
        elif sitting.table.paused:
            redo = ", redo" if sitting.table.redo_label else ""
            undo = f"[u]ndo{redo}, or " if sitting.table.allow_undo else ""
            prompt = f"Paused: {undo}Enter to play on > "
        else:
            turn, up = describe_turn(named_by_hand(sitting.view)), sitting.view.dealer.hand.cards[0]
            against = {
                Phase.INSURANCE: "",
                Phase.EARLY_SURRENDER: f" The dealer shows {up.label}.",
            }.get(sitting.view.phase, f" against the dealer's {up.label}")
            self._screen.say(turn + against, style="bold")
            prompt = f"{offer(sitting.view.legal_moves)} > "
        with ctrl_c.at_once():
            return ask(prompt)

    @property
    def _player(self) -> Player:
        """Who is at the keyboard."""
        if self._sitting.view.between_rounds:
            return self._betting.player
        return self._sitting.table.to_act or self._sitting.roster.people_at_table[0]

    def _go_on(self) -> None:
        if self._sitting.view.between_rounds:
            self._betting.as_before()
        elif self._sitting.table.paused:
            self._tell(self._sitting.table.play_on())
        else:
            raise NotUnderstood("Type a move's letter, or ? for a hint.")

    def _undo(self, typed: str) -> None:
        if not typed:
            self._tell(self._sitting.table.undo())
            return
        switch = choose(typed, {each.value: each for each in Switch}, "undo")
        self._sitting.table.set_allow_undo(switch is Switch.ON)
        self._screen.say(_UNDO_IS[switch])

    def _deal(self) -> None:
        self._tell(self._betting.finish())

    def _move(self, move: Move) -> None:
        table = self._sitting.table
        if self._sitting.view.between_rounds:
            if self._sitting.match and self._sitting.match.challenge:
                raise IllegalMove("Press Enter to deal first.")
            raise IllegalMove("Bet first: type an amount, or press Enter.")
        proposal = table.proposal(self._player, move)
        outcome = table.propose(proposal)
        if table.asking is Asking.CONFIRM_LOW_ACE and not sys.stdin.isatty():
            outcome = table.propose(proposal)  # A script cannot see the question, and means it.
        if isinstance(outcome, Confirmation):
            if not self._goes_ahead(outcome):
                return
            outcome = table.confirm()
        self._tell(outcome.steps)
        for made in outcome.to_grade:
            if grade := made.grade:
                self._screen.say(f"Coach, to {made.player.name}: {grade.sentence}", style="yellow")

    def _goes_ahead(self, question: Confirmation) -> bool:
        if question.asking is Asking.CONFIRM_LOW_ACE:
            self._screen.say(question.text, style="yellow")
            return False
        self._screen.say(f"Coach: {question.text}", style="yellow")
        with ctrl_c.at_once():
            if ask_yes_or_no("Play it anyway?"):
                return True
        self._sitting.table.withdraw()
        return False

    def _tell(self, steps: Steps) -> None:
        self._betting.start_again()
        self._printer.tell(steps)
