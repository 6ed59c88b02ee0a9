"""The fields of one set-up: the table, and how the player plays and bets."""

from PySide6.QtWidgets import QWidget

from blackjack import Rules
from blackjack.seat import MAX_SEATS
from blackjack.shoe import STOP_CARD_PLACED
from blackjack.simulation import Setup
from blackjack_ui.desktop.common.widgets import button, column
from blackjack_ui.desktop.lab.bets import BetsEditor
from blackjack_ui.desktop.lab.parts import NarrowCombo, captioned
from blackjack_ui.desktop.rules.dialog import RulesDialog
from blackjack_ui.play.lab.wording import STRATEGY_NAMES, counted
from blackjack_ui.play.table.rule_book import RuleBook


class SetupForm(QWidget):
    def __init__(self, rule_book: RuleBook, rules: Rules, name: str, strategy: str) -> None:
        super().__init__()
        self._book, self.rules, self.rules_name = rule_book, rules, name
        self._listed: dict[str, Rules] = {}
        self.sets = NarrowCombo("Rules")
        self.sets.activated.connect(self._choose_set)
        self.edit_button = button("Edit…", self._edit_rules)
        self.edit_button.setAccessibleName("Edit the rules")
        others = [(f"You and {counted(n, 'other')}", n + 1) for n in range(1, MAX_SEATS)]
        self.seats = NarrowCombo("Players at the table", [("You alone", 1), *others])
        nearest, furthest = (round(100 * fraction) for fraction in STOP_CARD_PLACED)
        depths = [(f"{n}% of the way in", n / 100) for n in range(nearest, furthest + 1, 5)]
        self.stop_card = NarrowCombo("Stop card", [("Falls at random", None), *depths])
        self.strategy = NarrowCombo(
            "Strategy", [(text, key) for key, text in STRATEGY_NAMES.items()]
        )
        self.bets = BetsEditor(rules)
        self.strategy.currentIndexChanged.connect(self._suit_bets_to_strategy)
        self.strategy.setCurrentIndex(self.strategy.findData(strategy))
        lines = (
            captioned("Rules", self.sets, self.edit_button),
            captioned("Players", self.seats),
            captioned("Stop card", self.stop_card),
            captioned("Strategy", self.strategy),
        )
        self.setLayout(column(*lines, self.bets, spacing=6))
        self.set_rules(rules, name)

    def set_rules(self, rules: Rules, name: str) -> None:
        """Also lists the saved rule sets afresh."""
        self.rules, self.rules_name = rules, self._book.name_of(rules, name)
        self._listed = {**self._book.all(), self.rules_name: rules}
        self.sets.clear()
        self.sets.addItems(list(self._listed))
        self.sets.setCurrentText(self.rules_name)
        self.stop_card.setEnabled(rules.reshuffle != "every_round")
        self.bets.set_rules(rules)

    def setup(self) -> Setup | None:
        """`None` if a bet is wrong, which is then said beside it."""
        if (ramp := self.bets.ramp()) is None:
            return None
        return Setup(
            self.rules,
            strategy=self.strategy.currentData(),
            ramp=ramp,
            seats=self.seats.currentData(),
            stop_card=self.stop_card.currentData(),
        )

    def _choose_set(self) -> None:
        self.set_rules(self._listed[self.sets.currentText()], self.sets.currentText())

    def _suit_bets_to_strategy(self) -> None:
        self.bets.set_varying(self.strategy.currentData() == "hilo")

    def _edit_rules(self) -> None:
        dialog = RulesDialog(self._book, self.rules, self.rules_name, self)
        dialog.note.setText("For the Lab only. The table keeps its rules.")

        def finish(accepted: int) -> None:
            chosen = dialog if accepted else self
            self.set_rules(chosen.rules, chosen.rules_name)
            dialog.deleteLater()

        dialog.finished.connect(finish)
        dialog.open()
