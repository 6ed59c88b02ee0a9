"""The fields of one set-up: the table, and how the player plays and bets."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from blackjack import Rules
from blackjack.seat import MAX_SEATS
from blackjack.shoe import STOP_CARD_PLACED
from blackjack.simulation import Setup
from blackjack.systems import CountingSystem
from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common.widgets import button, column
from blackjack_ui.desktop.lab.bets import BetsEditor
from blackjack_ui.desktop.lab.widgets import NarrowCombo, align_captions, form_line
from blackjack_ui.desktop.rules.dialog import RulesDialog
from blackjack_ui.play.lab.wording import describe_strategy
from blackjack_ui.play.table.rule_book import RuleBook
from blackjack_ui.text.numbers import (
    format_percent,
)
from blackjack_ui.text.rules import shown_name


class SetupForm(QWidget):
    changed = Signal()

    def __init__(
        self,
        rule_book: RuleBook,
        rules: Rules,
        systems: Sequence[CountingSystem],
        system: CountingSystem | None,
    ) -> None:
        super().__init__()
        self._book, self.rules, self.rules_name = rule_book, rules, rule_book.name
        self._systems: list[CountingSystem | None] = []
        self._listed: dict[str, Rules] = {}
        self.sets = NarrowCombo(gettext("Rules"))
        self.sets.activated.connect(self._choose_set)
        self.edit_button = button(gettext("Edit…"), self._edit_rules)
        self.edit_button.setAccessibleName(gettext("Edit the rules"))
        others = [
            (ngettext("You and {count} other", "You and {count} others", n).format(count=n), n + 1)
            for n in range(1, MAX_SEATS)
        ]
        self.seats = NarrowCombo(
            gettext("Players at the table"), [(gettext("You alone"), 1), *others]
        )
        nearest, furthest = (round(100 * fraction) for fraction in STOP_CARD_PLACED)
        depths = [
            (gettext("{depth} of the way in").format(depth=format_percent(n / 100)), n / 100)
            for n in range(nearest, furthest + 1, 5)
        ]
        self.stop_card = NarrowCombo(
            gettext("Stop card"), [(gettext("Falls at random"), None), *depths]
        )
        self.strategy = NarrowCombo(gettext("Strategy"))
        self.list_systems(systems, system)
        self.bets = BetsEditor(self._without_bets())
        self._suit_bets_to_strategy()
        self.strategy.currentIndexChanged.connect(self._suit_bets_to_strategy)
        for choice in (self.seats, self.stop_card):
            choice.currentIndexChanged.connect(self.changed)
        self.bets.changed.connect(self.changed)
        lines = (
            form_line(gettext("Rules"), self.sets, self.edit_button),
            form_line(gettext("Players"), self.seats),
            form_line(gettext("Stop card"), self.stop_card),
            form_line(gettext("Strategy"), self.strategy),
        )
        self.setLayout(column(*lines, self.bets, spacing=6))
        align_captions(self)
        self.set_rules(rules, self.rules_name)

    @property
    def system(self) -> CountingSystem | None:
        """`None` is basic strategy."""
        return self._systems[self.strategy.currentIndex()]

    def list_systems(
        self, systems: Sequence[CountingSystem], chosen: CountingSystem | None
    ) -> None:
        self._systems = list(dict.fromkeys([None, *systems, chosen]))
        with QSignalBlocker(self.strategy):
            self.strategy.clear()
            self.strategy.addItems([describe_strategy(system) for system in self._systems])
            self.strategy.setCurrentIndex(self._systems.index(chosen))

    def fill_in(self, setup: Setup, rules_name: str, systems: Sequence[CountingSystem]) -> None:
        self.list_systems(systems, None if setup.strategy == "basic" else setup.counting_system)
        self.set_rules(setup.rules, rules_name)
        self.seats.setCurrentIndex(self.seats.findData(setup.seats))
        self.stop_card.setCurrentIndex(max(0, self.stop_card.findData(setup.stop_card)))
        self.bets.set_ramp(setup.ramp)

    def set_rules(self, rules: Rules, name: str) -> None:
        """Also lists the saved rule sets afresh."""
        self.rules, self.rules_name = rules, self._book.name_of(rules, name)
        self._listed = {**self._book.all(), self.rules_name: rules}
        self.sets.clear()
        for listed in self._listed:
            self.sets.addItem(shown_name(listed), listed)
        self.sets.setCurrentIndex(self.sets.findData(self.rules_name))
        by_the_rules = gettext("Falls at random")
        if rules.stop_fraction:
            depth = format_percent(rules.stop_fraction)
            by_the_rules = gettext("{depth}, by the rules").format(depth=depth)
        self.stop_card.setItemText(0, by_the_rules)
        self.stop_card.setEnabled(rules.reshuffle != "every_round")
        self.bets.set_setup(self._without_bets())
        self.changed.emit()

    def setup(self) -> Setup:
        """A bet that is wrong is a `BadSetup`."""
        return replace(self._without_bets(), ramp=self.bets.ramp())

    def _without_bets(self) -> Setup:
        seats, stop_card = self.seats.currentData(), self.stop_card.currentData()
        return Setup(self.rules, system=self.system, seats=seats, stop_card=stop_card)

    def _choose_set(self) -> None:
        self.set_rules(self._listed[self.sets.currentData()], self.sets.currentData())

    def _suit_bets_to_strategy(self) -> None:
        self.bets.set_setup(self._without_bets())
        self.bets.set_varying(self.system is not None)
        self.changed.emit()

    def _edit_rules(self) -> None:
        dialog = RulesDialog(self._book, self.rules, self.rules_name, self)
        dialog.note.setText(gettext("For the Lab only. The table keeps its rules."))

        def finish(accepted: int) -> None:
            chosen = dialog if accepted else self
            self.set_rules(chosen.rules, chosen.rules_name)
            dialog.deleteLater()

        dialog.finished.connect(finish)
        dialog.open()
