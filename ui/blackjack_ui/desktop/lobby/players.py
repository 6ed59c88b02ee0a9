"""The players: their records, who is seated, and adding more."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QFrame, QLineEdit, QMenu, QWidget

from blackjack import format_money
from blackjack.seat import MAX_SEATS
from blackjack.translation import gettext
from blackjack_ui.desktop.common.art import avatar_pixmap
from blackjack_ui.desktop.common.errors import StatusLine, attempt
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.text_size import bound_width, follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    holder,
    label,
    row,
    scrolled,
)
from blackjack_ui.desktop.lobby.player_line import HeadingLine, PlayerLine, fit_figures
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import COMPUTER_STYLES, ROBOTS, Colour, Computer
from blackjack_ui.play.table.roster import Roster


def menu_with_faces(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setStyleSheet("QMenu { icon-size: 28px } QMenu::icon { left: 4px }")
    return menu


def add_computer_actions(menu: QMenu, roster: Roster, place: int | None = None) -> None:
    def join(style: Computer) -> None:
        name = roster.join_computer(style, place).name
        announce(menu, gettext("{name} joins the table.").format(name=name))

    for (style, description), colour in zip(COMPUTER_STYLES.items(), Colour, strict=False):
        face = avatar_pixmap(ROBOTS[style], colour, 96)
        menu.addAction(face, gettext(description), partial(attempt, menu, partial(join, style)))


class PlayersPanel(QFrame):
    history_requested = Signal(int)
    look_requested = Signal(int)
    lesson_requested = Signal(int)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.setProperty("role", "panel")
        self.lines: dict[int, PlayerLine] = {}
        self._seated = ElidedLabel(role="muted")
        self._place_wanted: int | None = None
        self.show_retired = QCheckBox(gettext("Show retired"))
        self.show_retired.toggled.connect(self.refresh)
        self._heading = HeadingLine()
        self._empty = label(
            gettext(
                "Who is playing? Type a name below and press Enter.\n"
                "Up to six can sit at the table, each with a balance of their own."
            ),
            "muted",
            wrap=True,
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._list = column(spacing=0)
        self._area = scrolled(column(self._list, (self._empty, 50), STRETCH, spacing=3))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        follow_text_size(self, lambda: self._area.setMinimumHeight(scaled(60)))
        self._area.verticalScrollBar().rangeChanged.connect(self._align_heading)
        self.name_edit = QLineEdit()
        self.name_edit.setPlaceholderText(gettext("A new player's name"))
        self.name_edit.setAccessibleName(self.name_edit.placeholderText())
        bound_width(self.name_edit, 120, 240)
        self.name_edit.returnPressed.connect(self._add)
        self.error = StatusLine()
        self.error.setIndent(0)
        self.name_edit.textEdited.connect(lambda: self.error.say())
        self.add_button = button(gettext("Add player"), self._add)
        self.computer_menu = menu_with_faces(self)
        add_computer_actions(self.computer_menu, sitting.roster)
        computer = button(gettext("Add a computer player"), role="link")
        computer.setMenu(self.computer_menu)
        self._title = holder(
            row(label(gettext("Players"), "heading"), (self._seated, 1), spacing=12)
        )
        adding = WrappingRow(
            (self.name_edit, 100), self.add_button, STRETCH, self.show_retired, computer
        )
        self.setLayout(
            column(
                self._title,
                column(self._heading, (self._area, 1), spacing=0),
                self.error,
                adding,
                spacing=4,
                margin=10,
            )
        )

    def set_compact(self, compact: bool) -> None:
        self._title.setVisible(not compact)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # The next visit begins at the top.
            self._area.verticalScrollBar().setValue(0)

    def refresh(self) -> None:
        sitting = self._sitting
        totals = sitting.history.totals_by_player()
        for error in (self.error, *(line.error for line in self.lines.values())):
            error.say()
        places = zip(sitting.roster.seated, sitting.roster.places, strict=True)
        seats = {player.id: place for player, place in reversed(list(places))}
        for player in sitting.roster.players:
            line = self.lines.get(player.id) or self._new_line(player.id)
            line.show_player(player, seats.get(player.id), totals[player.id])
            away = player.computer or (player.retired and not self.show_retired.isChecked())
            line.setVisible(player.id in seats or not away)
        view = sitting.view
        staked = format_money(sum(seat.staked_cents for seat in view.seats))
        taken = (
            gettext("{taken} of {seats} seats taken")
            if view.between_rounds
            else gettext("{taken} of {seats} seats taken, with {amount} on the table")
        ).format(taken=len(view.seats), seats=MAX_SEATS, amount=staked)
        self._seated.setText(taken if seats else "")
        self.show_retired.setVisible(any(player.retired for player in sitting.roster.players))
        anyone = any(not line.isHidden() for line in self.lines.values())
        self._heading.setVisible(anyone)
        self._empty.setVisible(not anyone)
        self._fit_columns()

    def ask_for_name(self, place: int) -> None:
        """The next player to be added takes this place."""
        self._place_wanted = place
        self.error.show_news(gettext("Type a name for seat {number}.").format(number=place + 1))
        self.name_edit.setFocus()

    def _align_heading(self, _least: int, most: int) -> None:
        bar = self._area.verticalScrollBar().sizeHint().width()
        self._heading.setContentsMargins(0, 0, bar if most else 0, 0)

    def _fit_columns(self) -> None:
        widths = self._heading.widths(self.width() - 34)
        fit_figures(self._heading.figures, widths)
        for line in self.lines.values():
            line.fit(widths, self._heading.seat_width)

    def show_error(self, message: str) -> None:
        self.refresh()  # A seat's button has moved, though the player has not.
        self.error.show_error(message)

    def _new_line(self, player_id: int) -> PlayerLine:
        sitting = self._sitting
        line = self.lines[player_id] = PlayerLine(self)

        def toggle_seat() -> None:
            seated = sitting.roster.player(player_id) in sitting.roster.seated
            (sitting.roster.leave if seated else sitting.roster.join)(player_id)

        def toggle_retired() -> None:
            sitting.roster.retire(player_id, not sitting.roster.player(player_id).retired)

        def toggle_beginner() -> None:
            sitting.roster.update(player_id, beginner=not sitting.roster.player(player_id).beginner)

        def rename(name: str) -> None:
            if attempt(line, partial(sitting.roster.rename, player_id, name)):
                line.stop_renaming()

        line.seat_toggled.connect(lambda: attempt(self, toggle_seat))
        line.retire_toggled.connect(lambda: attempt(self, toggle_retired))
        line.renamed.connect(rename)
        line.history_requested.connect(lambda: self.history_requested.emit(player_id))
        line.look_requested.connect(lambda: self.look_requested.emit(player_id))
        line.lesson_requested.connect(lambda: self.lesson_requested.emit(player_id))
        line.beginner_toggled.connect(lambda: attempt(self, toggle_beginner))
        self._list.addWidget(line)
        # Qt puts a new line's controls last of all, after those of the rest of the lobby.
        # They go after the field for a new name, which then moves behind them.
        controls = (line.face, line.name_edit, line.learn, line.seat, line.more)
        for before, after in pairwise((self.name_edit, *controls, self.name_edit)):
            QWidget.setTabOrder(before, after)
        return line

    def add_typed_name(self) -> bool:
        """A name that was typed and left is meant to play. False if it was refused."""
        return not self.name_edit.text().strip() or self._add()

    def _add(self) -> bool:
        self.name_edit.setFocus()
        return attempt(self, self._add_and_seat)

    def _add_and_seat(self) -> None:
        roster = self._sitting.roster
        player = roster.add(self.name_edit.text())
        self.name_edit.clear()
        place, self._place_wanted = self._place_wanted, None
        if not self._sitting.view.between_rounds:
            news = gettext("{name} is added, and can take a seat after this round.")
        elif not roster.free_places:
            news = gettext("{name} is added, but the table is full. Click a seat to swap.")
        else:
            roster.join(player.id, place if place in roster.free_places else None)
            news = ""
            announce(self, self.lines[player.id].seat.accessibleName())
        self.error.show_news(news.format(name=player.name))
        # Once the new line has been laid out.
        QTimer.singleShot(0, self, partial(self._scroll_to, self.lines[player.id]))

    def _scroll_to(self, line: PlayerLine) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._area.ensureWidgetVisible(line, 0, 0)
