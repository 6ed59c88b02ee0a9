"""The rule sets, side by side."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from blackjack import Rules
from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    holder,
    row,
    set_look,
)
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import BUILT_IN
from blackjack_ui.text.rules import SET_APART, highlights, shown_name


class RuleCard(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._name, self._apart = ElidedLabel(role="heading"), ElidedLabel(role="accent")
        self._mark = ElidedLabel(gettext("In use"), "caption")
        self._lines = [ElidedLabel(role="caption") for _ in highlights(Rules())]
        self.details = holder(column(3, *self._lines, spacing=0))
        heading = row(self._name, STRETCH, self._mark)
        self._column = column(heading, self._apart, self.details, spacing=0, margin=11)
        self.setLayout(self._column)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_rules(self, name: str, rules: Rules, in_use: bool) -> None:
        apart = gettext(SET_APART[name]) if name in SET_APART else gettext("Your own rules")
        self._name.setText(shown_name(name))
        self._apart.setText(apart)
        set_look(self._apart, "role", "accent" if in_use else "")
        for line, text in zip(self._lines, highlights(rules), strict=True):
            line.setText(text)
        self.setChecked(in_use)
        self._mark.setVisible(in_use)
        self.setAccessibleName(
            gettext("{name} rules: {description}").format(name=shown_name(name), description=apart)
        )
        self.setAccessibleDescription(". ".join(highlights(rules)))

    def nextCheckState(self) -> None:
        """A click may be refused, so only `show_rules` checks a card."""

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()


class RuleCards(QWidget):
    """The four built-in sets, and a fifth card while other rules are in use."""

    chosen = Signal(Rules, str)
    editor_requested = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.cards = {name: RuleCard() for name in BUILT_IN}
        self.own = RuleCard()
        for name, card in self.cards.items():
            card.clicked.connect(partial(self._choose, name))
        self.own.clicked.connect(self.editor_requested)
        self.edit_button = button(gettext("Change any rule…"), self.editor_requested.emit, "link")
        self.setLayout(row(*((card, 1) for card in (*self.cards.values(), self.own)), spacing=10))

    def refresh(self, compact: bool) -> None:
        in_use = self._sitting.rule_book.name
        for name, card in self.cards.items():
            card.show_rules(name, BUILT_IN[name], name == in_use)
        self.own.show_rules(in_use, self._sitting.rules, in_use=True)
        self.own.setVisible(in_use not in self.cards)
        for card in (*self.cards.values(), self.own):
            card.details.setVisible(not compact)
            card.updateGeometry()

    def _choose(self, name: str) -> None:
        self.chosen.emit(BUILT_IN[name], name)
