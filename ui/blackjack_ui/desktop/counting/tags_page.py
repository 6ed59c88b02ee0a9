"""The editor's first page: the tags, how the count is read, and how good it is."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from blackjack import Card, CountingSystem, Rules
from blackjack.analysis import SystemQuality
from blackjack.systems import LARGEST_START, LARGEST_TAG, SEVEN, Rounding
from blackjack.translation import gettext
from blackjack_ui.desktop.common.figures import FigureTile
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    captioned,
    column,
    combo,
    holder,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.desktop.counting.count_box import CountBox
from blackjack_ui.play.coach import count_wording
from blackjack_ui.play.coach.system_sheet import going_by, renamed, with_tags
from blackjack_ui.text.numbers import format_count

Edit = Callable[[Callable[[CountingSystem], CountingSystem]], object]
"""Asks the dialog to make a change, which it may refuse."""


class TagsPage(QWidget):
    def __init__(self, rules: Rules, edit: Edit) -> None:
        super().__init__()
        self._rules, self._edit = rules, edit
        self.tags = {
            place: self._tag_box(count_wording.rank_label(place))
            for place in count_wording.TAG_ORDER
        }
        self.red_seven = self._tag_box(gettext("Red 7"))
        self.goes_by = combo(
            gettext("Bets and plays go by"),
            ((gettext("True count"), True), (gettext("Running count"), False)),
        )
        self.goes_by.activated.connect(
            lambda: edit(partial(going_by, true_count=self.goes_by.currentData()))
        )
        self.rounding = combo(
            gettext("Rounding"),
            ((gettext(text), key.value) for key, text in count_wording.ROUNDINGS.items()),
        )
        self.rounding.activated.connect(
            lambda: edit(partial(replace, rounding=Rounding(self.rounding.currentData())))
        )
        self.start = CountBox(gettext("Starting count"), LARGEST_START, halves=True)
        self.per_deck = CountBox(gettext("Plus, for each deck"), LARGEST_START, halves=True)
        for box in (self.start, self.per_deck):
            box.valueChanged.connect(lambda: edit(self._with_start))
        self.summary = label("", "accent", wrap=True)
        self.figures = [
            FigureTile(name, wrap=True) for name, *_ in count_wording.quality_figures(None)
        ]
        self.show_quality(None)
        self._lay_out()

    def _lay_out(self) -> None:
        cards = [(count_wording.rank_label(place), box) for place, box in self.tags.items()]
        cards.insert(count_wording.TAG_ORDER.index(SEVEN) + 1, (gettext("Red 7"), self.red_seven))
        fields = (self.goes_by, self.rounding, self.start, self.per_deck)
        counting = column(
            label(gettext("What each card adds to the count"), "heading"),
            WrappingRow(*((holder(_under_its_card(*card)), 1) for card in cards), spacing=4),
            4,
            WrappingRow(
                *((holder(captioned(each.accessibleName(), each, "muted")), 1) for each in fields),
                spacing=10,
            ),
            self.summary,
            margin=14,
        )
        tiles = row(*((tile, 1) for tile in self.figures), spacing=10)
        area = scrolled(column(panel(counting), tiles, STRETCH, spacing=10))
        self.setLayout(column(10, area, spacing=0))

    def show_system(self, system: CountingSystem) -> None:
        for place, box in self.tags.items():
            box.show_count(system.tags[place])
        self.red_seven.show_count(system.tag(Card("7", "H")))
        self.goes_by.setCurrentIndex(self.goes_by.findData(system.by_true_count))
        self.rounding.setCurrentIndex(self.rounding.findData(system.rounding.value))
        for box, count in ((self.start, system.start), (self.per_deck, system.start_per_deck)):
            box.show_count(count)
            box.setEnabled(not system.by_true_count)
        balance = (
            gettext("Unbalanced: a deck adds up to {sum}.")
            if system.imbalance
            else gettext("Balanced: a deck adds up to {sum}.")
        ).format(sum=format_count(system.imbalance))
        self.summary.setText(f"{balance} {count_wording.how_to_count(system, self._rules.decks)}")

    def show_quality(self, quality: SystemQuality | None) -> None:
        figures = count_wording.quality_figures(quality)
        for tile, (_, value, definition) in zip(self.figures, figures, strict=True):
            tile.show_figure(value, definition)

    def _tag_box(self, card: str) -> CountBox:
        box = CountBox(gettext("The tag of {card}").format(card=card), LARGEST_TAG, halves=True)
        box.setMinimumWidth(scaled(44) + 22)
        box.setStyleSheet("padding-left: 2px; padding-right: 0")
        box.valueChanged.connect(lambda: self._edit(partial(self._with_tags, box)))
        return box

    def _with_tags(self, changed: CountBox, system: CountingSystem) -> CountingSystem:
        """Red sevens follow the others until they are given a tag of their own."""
        tags = tuple(self.tags[place].value() for place in sorted(self.tags))
        follows = system.red_seven is None and changed is not self.red_seven
        return with_tags(system, tags, tags[SEVEN] if follows else self.red_seven.value())

    def _with_start(self, system: CountingSystem) -> CountingSystem:
        return renamed(
            replace(system, start=self.start.value(), start_per_deck=self.per_deck.value())
        )


def _under_its_card(rank: str, tag_box: QWidget) -> QLayout:
    card = label(rank, "strong")
    card.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return column(card, tag_box, spacing=4)
