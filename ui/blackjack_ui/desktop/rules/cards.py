"""A set of rules as a card to click, and the dialog that lays out the less usual games."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QSizePolicy, QWidget

from blackjack import Rules
from blackjack.analysis import player_edge
from blackjack.translation import gettext
from blackjack_ui.desktop.common.fitting import lay_out_dialog
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    holder,
    label,
    row,
    scrolled,
    set_look,
    show_checked,
)
from blackjack_ui.play.table.rule_book import BUILT_IN, RuleBook
from blackjack_ui.text.rules import (
    SET_APART,
    describe_edge,
    describe_shoe,
    highlights,
    shown_name,
    special_rules,
)

_ACROSS = 3


class RuleCard(QPushButton):
    """A `full` card also tells of the shoe and of special rules. Its edge comes from `Edges`."""

    def __init__(self, *, full: bool = False) -> None:
        super().__init__()
        self.rules, self._full = Rules(), full
        self.setProperty("role", "card")
        self.setCheckable(True)
        self.toggled.connect(self._click_instead)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self._name, self._apart = ElidedLabel(role="heading"), label(role="caption", wrap=True)
        self._apart.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._mark = label("✓", "accent")
        self._mark.setAccessibleName(gettext("In use"))
        self.edge = ElidedLabel(role="strong" if full else "caption")
        self._lines = [ElidedLabel(role="caption") for _ in self._described()]
        self.details = holder(column(3, *self._lines, self.edge, spacing=0))
        self._heading = row(self._name, STRETCH, self._mark)
        self._column = column(self._heading, (self._apart, 1), self.details, spacing=0, margin=11)
        self.setLayout(self._column)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_rules(self, name: str, rules: Rules, *, in_use: bool, saved: bool) -> None:
        if rules != self.rules:
            self.rules = rules
            self.edge.clear()
        own = saved or name not in SET_APART
        apart = gettext("Your own rules") if own else gettext(SET_APART[name])
        self._name.setText(shown_name(name))
        self._apart.setText(apart)
        if self._full:  # On a small card, bold letters would wrap and move the lobby.
            set_look(self._apart, "role", "accent" if in_use else "")
        for line, text in zip(self._lines, self._described(), strict=True):
            line.setText(text)
        show_checked(self, in_use)
        self._mark.setVisible(in_use)
        self.setAccessibleName(
            gettext("{name} rules: {description}").format(name=shown_name(name), description=apart)
        )
        self.show_edge(self.edge.text())

    def show_edge(self, text: str) -> None:
        self.edge.setText(text)
        self.setAccessibleDescription(". ".join(filter(None, [*self._described(), text])))
        # A small card hides its details, and any card may cut a long line short.
        self.setToolTip("\n".join(filter(None, [self._apart.text(), *self._described(), text])))

    def set_narrow(self, narrow: bool) -> None:
        set_look(self._name, "role", "strong" if narrow else "heading")
        margin = 7 if narrow else 11
        self._column.setContentsMargins(margin, margin, margin, margin)
        self._heading.setSpacing(2 if narrow else 8)

    @property
    def width_for_words(self) -> int:
        """With room for the tick, shown or not, so that a click moves nothing."""
        name = self._name.fontMetrics().horizontalAdvance(self._name.text())
        apart = self._apart.fontMetrics().horizontalAdvance(self._apart.text())
        widest = max(name + self._mark.sizeHint().width(), apart * 3 // 4)  # That line can wrap.
        return widest + 2 * self._column.contentsMargins().left()

    def _described(self) -> list[str]:
        if not self._full:
            return highlights(self.rules)
        special = " • ".join(special_rules(self.rules))
        return [describe_shoe(self.rules), *highlights(self.rules), special]

    def nextCheckState(self) -> None:
        """A click may be refused, so only `show_rules` checks a card."""

    def _click_instead(self, checked: bool) -> None:
        """A screen reader's Toggle checks the card with no click, so it is turned into one."""
        show_checked(self, not checked)
        self.click()

    def event(self, event: QEvent) -> bool:
        """A page that scrolls gives it only its minimum, which knows nothing of wrapped lines."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.setMinimumHeight(max(0, self._column.heightForWidth(self.width())))
        return super().event(event)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()


class Edges(Task):
    """Works out the edge for cards that lack it, one at a time so as not to hold up the window."""

    def fill_in(self, cards: Sequence[RuleCard]) -> None:
        if card := next((card for card in cards if not card.edge.text()), None):
            self.run(partial(player_edge, card.rules), partial(self._found, cards, card))
        else:
            self.cancel()

    def _found(self, cards: Sequence[RuleCard], card: RuleCard, edge: float) -> None:
        card.show_edge(describe_edge(edge))
        self.fill_in(cards)


class MoreGamesDialog(QDialog):
    """The presets and the account's own sets. A click chooses one and closes it."""

    chosen = Signal(Rules, str)

    def __init__(self, rule_book: RuleBook, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(gettext("More games"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cards: dict[str, RuleCard] = {}
        grid, saved = QGridLayout(), rule_book.saved()
        grid.setSpacing(10)
        for name, rules in rule_book.all().items():
            if name not in BUILT_IN:
                card = RuleCard(full=True)
                grid.addWidget(card, *divmod(len(self.cards), _ACROSS))
                card.show_rules(name, rules, in_use=name == rule_book.name, saved=name in saved)
                card.clicked.connect(partial(self._choose, name))
                self.cards[name] = card
        note = gettext(
            "The edge is what the house or you win on average from each bet, with best play and "
            "no side bets."
        )
        footer = row((label(note, "muted", wrap=True), 1), button(gettext("Cancel"), self.reject))
        layout = column((scrolled(column(grid, STRETCH)), 1), footer, spacing=12, margin=16)
        lay_out_dialog(self, layout, QSize(860, 560))
        Edges(self).fill_in(list(self.cards.values()))

    def _choose(self, name: str) -> None:
        self.accept()
        self.chosen.emit(self.cards[name].rules, name)
