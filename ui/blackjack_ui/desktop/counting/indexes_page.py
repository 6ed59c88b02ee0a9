"""The editor's page of index plays: all that there are, best first, to tick or to change."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from blackjack import CountingSystem, Move
from blackjack.analysis.indexes import has_published_plays
from blackjack.index_plays import (
    ANY_HAND,
    HARD_HANDS,
    LARGEST_COUNT,
    PAIR_HANDS,
    QUESTIONS,
    SOFT_HANDS,
    UP_CARDS,
)
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    button,
    captioned,
    column,
    combo,
    holder,
    label,
    row,
    scrolled,
)
from blackjack_ui.desktop.counting.count_box import CountBox
from blackjack_ui.desktop.counting.tags_page import Edit
from blackjack_ui.play.coach.count_wording import hand_label, play_label
from blackjack_ui.play.coach.system_sheet import PlayLine, SystemSheet, with_best
from blackjack_ui.text.numbers import format_count, format_number, format_percent

_BEST = (10, 20, 50)
_STANDARD = -1
_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class IndexesPage(QWidget):
    def __init__(self, edit: Edit) -> None:
        super().__init__()
        self._edit = edit
        self._sheet: SystemSheet | None = None
        self.sets = combo(gettext("Start from"), ())
        self.sets.setSizeAdjustPolicy(self.sets.SizeAdjustPolicy.AdjustToContents)
        self.sets.activated.connect(self._choose_set)
        self.summary = label(gettext("Working out the indexes…"), "accent", wrap=True)
        self.list = QTreeWidget()
        self.list.setAccessibleName(gettext("Index plays"))
        self.list.setHeaderLabels(
            [
                *(gettext("Hand"), gettext("Move"), gettext("From count")),
                *(gettext("Below that"), gettext("Computed"), gettext("Gain")),
            ]
        )
        self.list.setRootIsDecorated(False)
        self.list.setAlternatingRowColors(True)
        self.list.setStyleSheet("QTreeView::item { padding: 3px }")
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.list.itemChanged.connect(self._ticked)
        self.list.currentItemChanged.connect(self._fill_form)
        hands = (ANY_HAND, *HARD_HANDS, *SOFT_HANDS, *PAIR_HANDS)
        self.hand = combo(gettext("Hand"), ((hand_label(hand), hand) for hand in hands))
        self.up = combo(gettext("Dealer's card"), ((up.replace("T", "10"), up) for up in UP_CARDS))
        moves = (*QUESTIONS[:0:-1], Move.HIT)
        self.move_choice = combo(gettext("Move"), ((move.label, move.value) for move in moves))
        self.hand.currentIndexChanged.connect(self._follow_hand)
        self.index = CountBox(gettext("From count"), LARGEST_COUNT)
        self.set_button = button(gettext("Add or change"), lambda: edit(self._with_form))
        self.note = label("", "caption", wrap=True)
        fields = (self.hand, self.up, self.move_choice, self.index)
        form = ((holder(captioned(each.accessibleName(), each, "muted")), 1) for each in fields)
        top = row(label(gettext("Start from"), "muted"), self.sets, 8, (self.summary, 1))
        bottom = WrappingRow(*form, holder(column(STRETCH, self.set_button)))
        self.setLayout(column(scrolled(column(2, top, (self.list, 1), self.note, bottom))))
        self._follow_hand()

    def show_sheet(self, sheet: SystemSheet) -> None:
        self._sheet, system = sheet, sheet.system
        self._show_sets(system)
        self.list.blockSignals(True)
        if self.list.topLevelItemCount() != len(sheet.lines):
            self.list.clear()
            self.list.addTopLevelItems([QTreeWidgetItem() for _ in sheet.lines])
        for place, line in enumerate(sheet.lines):
            if item := self.list.topLevelItem(place):
                _fill(item, line)
        self.list.blockSignals(False)
        summary = gettext("Plays in use: {number}, with {share} of the gain of them all.")
        used = format_number(sum(line.used for line in sheet.lines))
        self.summary.setText(summary.format(number=used, share=format_percent(sheet.share_of_gain)))
        gain = gettext(
            "Tick the plays that you know. Gain is over the chart, in minimum bets for each "
            "100 rounds, with bets of 1 to 8."
        )
        self.note.setText(" ".join(filter(None, (gain, sheet.caveat))))

    def _show_sets(self, system: CountingSystem) -> None:
        self.sets.clear()
        published = has_published_plays(with_best(system, None))
        standard = (
            gettext("Illustrious 18 and Fab 4") if published else gettext("The standard plays")
        )
        self.sets.addItem(standard, _STANDARD)
        for best in sorted({*_BEST, system.best or _BEST[0]}):
            self.sets.addItem(gettext("The best {number}").format(number=best), best)
        self.sets.addItem(gettext("No plays"), 0)
        chosen = _STANDARD if system.best is None else system.best
        self.sets.setCurrentIndex(self.sets.findData(chosen))

    def _choose_set(self) -> None:
        best = self.sets.currentData()
        self._edit(partial(with_best, best=None if best == _STANDARD else best))

    def _ticked(self, item: QTreeWidgetItem) -> None:
        if sheet := self._sheet:
            play = sheet.lines[self.list.indexOfTopLevelItem(item)].play
            change = (
                SystemSheet.with_play
                if item.checkState(0) == _TICKS[True]
                else SystemSheet.without_play
            )
            self._edit(lambda system: change(replace(sheet, system=system), play))

    def _fill_form(self, item: QTreeWidgetItem | None) -> None:
        if self._sheet and item:
            play = self._sheet.lines[self.list.indexOfTopLevelItem(item)].play
            self.hand.setCurrentIndex(self.hand.findData(play.hand))
            self.up.setCurrentIndex(self.up.findData(play.up))
            self.move_choice.setCurrentIndex(
                max(self.move_choice.findData(play.at_or_above.value), 0)
            )
            self.index.show_count(play.index)

    def _follow_hand(self) -> None:
        for field in (self.up, self.move_choice):
            field.setEnabled(self.hand.currentData() != ANY_HAND)

    def _with_form(self, system: CountingSystem) -> CountingSystem:
        if self._sheet is None:
            return system
        self.index.interpretText()
        hand, up = self.hand.currentData(), self.up.currentData()
        move = Move(self.move_choice.currentData())
        if hand == ANY_HAND:
            up, move = "A", Move.INSURE
        sheet = replace(self._sheet, system=system)
        return sheet.with_index(hand, up, move, int(self.index.value()))


def _fill(item: QTreeWidgetItem, line: PlayLine) -> None:
    play = line.play
    cells = (
        *(play_label(play), play.at_or_above.label, format_count(play.index), play.below.label),
        "–" if line.computed is None else format_count(line.computed),
        "–" if line.gain is None else format_number(line.gain, 4),
    )
    for place, text in enumerate(cells):
        item.setText(place, text)
        item.setForeground(place, QColor(theme.TEXT if line.used else theme.MUTED))
    item.setCheckState(0, _TICKS[line.used])
