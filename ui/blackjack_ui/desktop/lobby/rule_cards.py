"""The rule sets, side by side."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack import Rules
from blackjack.translation import gettext
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import button, row
from blackjack_ui.desktop.rules.cards import Edges, MoreGamesDialog, RuleCard
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import BUILT_IN

_NARROW_WINDOW, _WIDEST_SHARE = 1200, 130
"""In a narrow window, the cards share the room by the length of their words."""


class RuleCards(QWidget):
    """The four built-in sets, a fifth card while other rules are in use, and a way to the rest."""

    chosen = Signal(Rules, str)
    editor_requested = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._edges = sitting, Edges(self)
        self.cards = {name: RuleCard() for name in BUILT_IN}
        self.own = RuleCard()
        for name, card in self.cards.items():
            card.clicked.connect(partial(self._choose, name))
        self.own.clicked.connect(self.editor_requested)
        self.more_button = button(gettext("More\ngames…"), self._show_more)
        self.more_button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        self.edit_button = button(gettext("Change any rule…"), self.editor_requested.emit, "link")
        cards = ((card, 1) for card in (*self.cards.values(), self.own))
        self._row = row(*cards, self.more_button, spacing=10)
        self.setLayout(self._row)

    def refresh(self, compact: bool) -> None:
        book = self._sitting.rule_book
        for name, card in self.cards.items():
            card.show_rules(name, BUILT_IN[name], in_use=name == book.name, saved=False)
        shown = list(self.cards.values())
        if book.name not in self.cards:
            saved = book.name in book.saved()
            self.own.show_rules(book.name, self._sitting.rules, in_use=True, saved=saved)
            shown.append(self.own)
        self.own.setVisible(self.own in shown)
        narrow = self.window().width() < scaled(_NARROW_WINDOW)
        self._row.setSpacing(6 if narrow else 10)
        for card in shown:
            card.set_narrow(narrow)
            share = min(card.width_for_words, scaled(_WIDEST_SHARE)) if narrow else 1
            self._row.setStretchFactor(card, share)
            card.details.setHidden(compact or narrow)
            card.updateGeometry()
        self._edges.fill_in(shown)

    def _choose(self, name: str) -> None:
        self.chosen.emit(BUILT_IN[name], name)

    def _show_more(self) -> None:
        dialog = MoreGamesDialog(self._sitting.rule_book, self)
        dialog.chosen.connect(self.chosen)
        dialog.open()
