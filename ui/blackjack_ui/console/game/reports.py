"""What a player can ask to see. Nothing here changes the game."""

from rich.text import Text

from blackjack import IllegalMove, format_money, replay
from blackjack.cards import RANKS
from blackjack.settings import SETTINGS
from blackjack_ui.console.game.step_printer import STOP_RANGE, StepPrinter
from blackjack_ui.console.game.summary import say_results
from blackjack_ui.console.odds_text import count_sentence
from blackjack_ui.console.output import Screen, elided, gain
from blackjack_ui.play.history import wording
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Player
from blackjack_ui.text.numbers import format_count, format_number, format_percent

_BAR, _NAME = 40, 16
_HELP = {
    "Bets": (
        ("25, bet 25", "bet that much; Enter repeats your last bet"),
        ("25 pairs 5", "with a side bet, if offered; also 21+3 5, and side off"),
        ("deal, hands 2", "everyone else bets as before; play 1 to 3 hands at once"),
        ("out, buy", "sit a round out; buy in again when you are broke"),
        ("stop 75", f"after a shuffle, put the stop card {STOP_RANGE} in"),
    ),
    "Moves": (
        ("h, s", "hit for a card, or stand: beat the dealer, not over 21"),
        ("d, p", "double your bet for one last card; split a pair in two"),
        ("r, a", "surrender for half your bet; count an ace as 1, or as 11"),
        ("y, n", "take or decline insurance against a dealer's blackjack"),
    ),
    "Coach": (
        ("hint, ?", "the best move, why, and what each move is worth"),
        ("chart, advice", "the strategy chart with your hand marked; what to bet"),
        ("count, deck", "the count; how many of each card are unseen"),
        ("system", "your counting system and its index plays; or name another"),
        ("coach, level", "when the coach speaks up; how well it expects you to play"),
    ),
    "Undo": (
        ("undo, redo", "take back one card or decision; put it back"),
        ("back, replay", "undo to the last decision; go through the last round"),
        ("undo off", "play without undo, until you type undo on"),
    ),
    "Table": (
        ("stats, rules", "everyone's record; the rules in force"),
        ("join, leave", "with a name: take a seat, or give it up"),
        ("computer", "seat a computer player: chart, counter or careless"),
        ("abandon", "give up a match or a challenge; quit keeps it for later"),
        ("table, quit", "show the cards again; end the game"),
    ),
}


class Reports:
    def __init__(self, sitting: Sitting, screen: Screen, printer: StepPrinter) -> None:
        self._sitting, self._screen, self._printer = sitting, screen, printer

    def help(self) -> None:
        for group, lines in _HELP.items():
            for index, (words, meaning) in enumerate(lines):
                heading = ("" if index else group).ljust(6)
                self._screen.say(
                    Text.assemble((heading, "bold"), (f"{words:<14}", "cyan"), meaning)
                )

    def table(self) -> None:
        self._printer.show(self._sitting.view)

    def count(self, player: Player) -> None:
        view = self._sitting.view
        self._screen.say(count_sentence(view.unseen, player.system, view.rules.decks))

    def deck(self, player: Player) -> None:
        unseen, shoe = self._sitting.view.unseen, self._sitting.view.shoe
        table, most = self._screen.table("Card", "Unseen", "Share"), max(*unseen.counts, 1)
        table.add_column()
        rows = [*zip(RANKS, unseen.counts, unseen.shares, strict=False)]
        for rank, number, share in (*rows[1:], rows[0]):
            bar = Text(self._screen.bar(number / most, _BAR), "cyan")
            table.add_row(
                "T J Q K" if rank == "T" else rank, str(number), format_percent(share, 2), bar
            )
        stop = "" if shoe.to_stop_card is None else f", {shoe.to_stop_card} to the stop card"
        self._screen.say(
            table,
            "",
            f"{shoe.total} cards in all, {unseen.total} unseen, {shoe.left} in the shoe{stop}.",
            count_sentence(unseen, player.system, self._sitting.rules.decks),
        )

    def rules(self) -> None:
        table = self._screen.table(
            f"{self._sitting.rule_book.name} rules", "", "With --set", left=3
        )
        in_use = self._sitting.rules.to_stored()
        for key, setting in SETTINGS.items():
            if key in in_use:
                value = setting.describe(getattr(self._sitting.rules, key))
                table.add_row(setting.label, Text(value, "bold"), Text(key, "dim"))
        others = ", ".join(key for key in SETTINGS if key not in in_use)
        self._screen.say(table, *([Text(f"More to set: {others}.", "dim")] if others else []))

    def stats(self) -> None:
        records = self._sitting.history.totals_by_player()
        headings = ("Player", "Balance", "Rounds", "Won", "Lost", "Pushed", "Blackjacks", "Profit")
        seated = self._sitting.roster.at_table
        table = self._screen.table(*headings)
        for player in seated:
            totals = records[player.id]
            numbers = (totals.rounds, totals.won, totals.lost, totals.pushed, totals.blackjacks)
            table.add_row(
                elided(player.name, _NAME),
                format_money(player.balance_cents),
                *map(format_number, numbers),
                gain(totals.profit_cents),
            )
        # A ninth column would not fit in 80.
        notes = {player.name: wording.without_undo(records[player.id]) for player in seated}
        self._screen.say(table, *(f"{name}: {note}." for name, note in notes.items() if note), "")
        say_results(self._sitting, self._screen)

    def replay(self) -> None:
        record = self._sitting.history.last_record()
        if record is None:
            raise IllegalMove("No round has been finished yet, so there is none to replay.")
        steps = replay(record)
        self._screen.say(f"Replay of round {self._sitting.history.rounds_settled}", style="bold")
        start, system = 0, self._sitting.roster.table_system
        for end, step in enumerate(steps, 1):
            if step.view.turn or end == len(steps):
                running = system.running_count(step.view.unseen, record.rules.decks)
                count = f" (count {format_count(running)})"
                self._screen.say(
                    Text.assemble(self._printer.story(steps[start:end]), (count, "dim"))
                )
                start = end
        self._printer.show(steps[-1].view)
        self._screen.say("That was the replay; nothing has changed.")
