"""A field for a date, which is typed whole or picked from a calendar."""

import re
from datetime import date
from importlib.resources import files

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QToolButton, QWidget

from blackjack import BlackjackError
from blackjack.errors import quoted
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.errors import report
from blackjack_ui.desktop.common.language import typed_date_format
from blackjack_ui.desktop.common.text_size import fix_width
from blackjack_ui.text.numbers import normalised

_CALENDAR_KEYS = (Qt.Key.Key_Down, Qt.Key.Key_F4)
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_FIRST_DAY = QDate(1, 1, 1)
"""Qt has earlier ones, and Python does not."""
_CALENDAR_STYLE = f"""
    #qt_calendar_navigationbar {{ background: {theme.RAISED} }}
    #qt_calendar_prevmonth {{ qproperty-icon: none; qproperty-text: "‹" }}
    #qt_calendar_nextmonth {{ qproperty-icon: none; qproperty-text: "›" }}
    QCalendarWidget {{ background: {theme.OUTLINE} }}
"""


class DayEdit(QLineEdit):
    """Qt's own moves on to the month by itself, and so makes the year 3202 of "5.3.2026"."""

    changed = Signal()

    def __init__(self, name: str, day: date) -> None:
        super().__init__()
        self.setAccessibleName(name)
        fix_width(self, 122)
        self._day = QDate()
        self.set_day(QDate(day.year, day.month, day.day))
        self.calendar = _popup_calendar(self)
        for chosen in (self.calendar.clicked, self.calendar.activated):
            chosen.connect(self.calendar.hide)
            chosen.connect(self.set_day)
        arrow = QIcon(str(files("blackjack_resources") / "controls" / "down.svg"))
        opener = self.addAction(arrow, QLineEdit.ActionPosition.TrailingPosition)
        opener.triggered.connect(self._open_calendar)
        for each in self.findChildren(QToolButton, options=_DIRECT):
            each.setAccessibleName(gettext("Calendar"))
        self.editingFinished.connect(self._read)

    @property
    def day(self) -> date:
        return date(self._day.year(), self._day.month(), self._day.day())

    def set_day(self, day: QDate) -> None:
        before, self._day = self._day, day
        self.setText(day.toString(typed_date_format()))
        if day != before:
            self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CALENDAR_KEYS:
            self._open_calendar()
        else:
            super().keyPressEvent(event)

    def _read(self) -> None:
        typed = self.text()
        day = _parse_day(typed)
        self.set_day(day or self._day)
        if not day:
            if self.hasFocus():
                self.selectAll()
            message = gettext("{text} is not a date. Write it like {example}.")
            report(self, BlackjackError(message.format(text=quoted(typed), example=self.text())))

    def _open_calendar(self) -> None:
        self._read()
        self.calendar.setSelectedDate(self._day)
        self.calendar.move(self.mapToGlobal(self.rect().bottomLeft()))
        self.calendar.show()
        self.calendar.setFocus()


def _popup_calendar(parent: QWidget) -> QCalendarWidget:
    """Qt's own red weekends and black arrows cannot be read on the game's colours."""
    calendar = QCalendarWidget(parent)
    calendar.setWindowFlag(Qt.WindowType.Popup)
    calendar.setAccessibleName(gettext("Calendar"))
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    calendar.setMinimumDate(_FIRST_DAY)
    calendar.setDateEditEnabled(False)  # It is the editor that misreads a typed date.
    calendar.setStyleSheet(_CALENDAR_STYLE)
    calendar.setContentsMargins(1, 1, 1, 1)
    for day in Qt.DayOfWeek:
        calendar.setWeekdayTextFormat(day, QTextCharFormat())
    return calendar


def _parse_day(typed: str) -> QDate | None:
    """In the country's order or with the year first, and with any marks between the numbers."""
    numbers = "-".join(re.split(r"[-–./,\s]+", normalised(typed).rstrip(".")))
    order = "-".join(re.findall(r"(d|M|yyyy)\1?", typed_date_format()))
    if order.endswith("yyyy"):
        numbers = re.sub(r"^(\d\d?-\d\d?-)(\d\d)$", r"\g<1>20\2", numbers)
    days = (QDate.fromString(numbers, each) for each in ("yyyy-M-d", order))
    return next((day for day in days if day.isValid() and day >= _FIRST_DAY), None)
