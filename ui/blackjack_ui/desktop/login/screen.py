"""The first screen: one form at a time, beside the picture."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.file_chooser import ask_to_open
from blackjack_ui.desktop.common.language import language_in_use, languages, own_name
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    announce,
    column,
    combo,
    panel,
    row,
    set_look,
)
from blackjack_ui.desktop.login.backdrop import paint_backdrop
from blackjack_ui.desktop.login.dialogs import export_filter
from blackjack_ui.desktop.login.form import Form
from blackjack_ui.desktop.login.log_in import LogInForm
from blackjack_ui.desktop.login.restore_import import ImportForm, RestoreForm
from blackjack_ui.desktop.login.sign_up import CodeForm, CreateForm, ResetForm
from blackjack_ui.play.accounts import Account, Accounts
from blackjack_ui.play.errors import DamagedAccount

_PANEL_WIDTH = 410
_WIDE_PANEL, _SHORT_WINDOW = 580, 640
_BESIDE_PANEL = 40
"""Margins and a scroll bar."""


class LoginScreen(QWidget):
    """Each `form` is built when it is needed and dropped afterwards, with what was typed in it."""

    logged_in = Signal(object)
    """With the open `Account`, which the receiver must close."""
    language_chosen = Signal(str)
    """With its code. The receiver puts it to use."""

    def __init__(self, accounts: Accounts) -> None:
        super().__init__()
        self._accounts = accounts
        self.form: Form | None = None
        self._slot = column(margin=30)
        self._panel = panel(self._slot)
        self._backdrop, self._stage_width = QPixmap(), 0
        layout = row(margin=4)
        self.language = combo(gettext("Language"), ((own_name(c), c) for c in languages()))
        self._show_language()
        self.language.activated.connect(self._change_language)
        layout.addLayout(column(row(self.language, STRETCH), STRETCH), 8)
        layout.addLayout(column(STRETCH, self._panel, STRETCH))
        layout.addStretch(1)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.refresh()

    def refresh(self) -> None:
        """Start again: at the last account that was used, or else at creating the first."""
        if name := self._accounts.last_used():
            self._show_log_in(name)
        else:
            self._show_create()

    def resume(self) -> None:
        """Go straight in, if an account stays logged in on this computer."""
        if name := self._accounts.remembered():
            self._show_log_in(name).resume()

    def _show_language(self) -> None:
        self.language.setCurrentIndex(self.language.findData(language_in_use()))

    def _change_language(self) -> None:
        """The form is made again, with what was typed in it."""
        old = self.form
        if not old or old.busy:  # Its answer, which may be a recovery code, would be lost.
            self._show_language()
            return
        self.language_chosen.emit(self.language.currentData())
        self._show_language()  # The choice may have been refused.
        self.language.setAccessibleName(gettext("Language"))
        self._backdrop, self._stage_width = QPixmap(), 0
        self.update()
        if isinstance(old, LogInForm):
            self._show_log_in(old.name.text()).stay.setChecked(old.stay.isChecked())
        else:
            self._show_create()
        assert self.form
        edits = (form.findChildren(QLineEdit) for form in (old, self.form))
        for typed, edit in zip(*edits, strict=True):
            edit.setText(typed.text())
        self.language.setFocus()

    def _show_log_in(self, name: str, news: str = "") -> LogInForm:
        form = LogInForm(self._accounts, name)
        form.create_button.clicked.connect(self._show_create)
        form.forgot_button.clicked.connect(self._show_reset)
        form.import_button.clicked.connect(self._choose_import)
        self._show(form, self._let_in)
        if news:
            form.intro.setText(news)
            set_look(form.intro, "role", "good")
            announce(form, news)
        return form

    def _show_create(self) -> None:
        form = CreateForm(self._accounts)
        form.import_button.clicked.connect(self._choose_import)
        self._show(form, self._show_code, self._back)

    def _show_reset(self) -> None:
        typed = self.form.name.text() if isinstance(self.form, LogInForm) else ""
        self._show(ResetForm(self._accounts, typed), self._show_code, self._back)

    def _show_code(self, issued: tuple[Account, str]) -> None:
        form = CodeForm(*issued, replaces_old=isinstance(self.form, ResetForm), logs_in=True)
        self._show(form, self._let_in)

    def _show_restore(self, damage: DamagedAccount) -> None:
        self._show(RestoreForm(self._accounts, damage), self._after_restore, self._back)

    def _choose_import(self) -> None:
        filters = (export_filter("*.sqlite3", "*.sqlite3.gz"), gettext("All files (*)"))
        ask_to_open(self, gettext("Import an account"), filters, Path.home(), self._show_import)

    def _show_import(self, path: Path) -> None:
        self._show(ImportForm(self._accounts, path), self._after_import, self.refresh)

    def _after_restore(self, done: tuple[str, str]) -> None:
        self._show_log_in(*done)

    def _after_import(self, name: str) -> None:
        self._show_log_in(name, gettext("The account is imported. Log in with its password."))

    def _back(self) -> None:
        typed = self.form.name.text() if isinstance(self.form, ResetForm) else ""
        self._show_log_in(typed or self._accounts.last_used() or "")

    def _let_in(self, account: Account) -> None:
        self._show_log_in(account.name)  # Leaves no password or code behind on the screen.
        self.logged_in.emit(account)

    def _show(
        self,
        form: Form,
        succeeded: Callable[..., None],
        cancelled: Callable[[], None] | None = None,
    ) -> None:
        if old := self.form:
            if isinstance(old, CodeForm) and old.account:
                old.account.close()
            self._slot.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.form = form
        form.succeeded.connect(succeeded)
        if cancelled:
            form.cancelled.connect(cancelled)
        form.damaged.connect(self._show_restore)
        self._slot.addWidget(form)
        form.show()
        self.language.setVisible(isinstance(form, LogInForm | CreateForm))
        if self.isVisible():
            form.first_focus.setFocus()

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return QSize(least.width(), self.heightForWidth(least.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        short = self.window().height() < scaled(_SHORT_WINDOW)
        widest = max(scaled(_PANEL_WIDTH), self.window().width() * 2 // 3)
        room = self.window().width() - self.language.sizeHint().width() - _BESIDE_PANEL
        self._panel.setFixedWidth(min(widest, room, scaled(_WIDE_PANEL if short else _PANEL_WIDTH)))
        across, down = (20, 8) if short else (30, 30)
        self._slot.setContentsMargins(across, down, across, down)

    def showEvent(self, event: QShowEvent) -> None:
        if self.form and not event.spontaneous():
            self.form.first_focus.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._backdrop = QPixmap()  # Megabytes that the table has no use for.

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop.size() != self.size() * ratio or self._stage_width != self._panel.x():
            self._stage_width = self._panel.x()
            self.update()  # When the panel moves, Qt asks only for what it uncovered.
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            stage = QRectF(0, 0, self._stage_width, self.height())
            with QPainter(self._backdrop) as painter:
                paint_backdrop(painter, QRectF(self.rect()).adjusted(0, 0, 1, 1), stage, ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
