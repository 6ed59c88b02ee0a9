"""What the account forms share: a layout, slow work, and each refusal beside its field."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLineEdit, QPushButton, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import report
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    Field,
    Part,
    announce,
    button,
    column,
    label,
    row,
)
from blackjack_ui.play.accounts import check_new_password
from blackjack_ui.play.errors import BadPassword, DamagedAccount

_SIDE_BY_SIDE = 480
FieldsByError = Mapping[type[Exception], Field]
"""At which field each kind of refusal is shown."""


class Form(QWidget):
    """A heading, fields, and one main button that Enter presses."""

    succeeded = Signal(object)
    """With the result of its work."""
    cancelled = Signal()
    damaged = Signal(object)
    """With the `DamagedAccount` error."""

    def __init__(self, heading: str, intro: str, action: str) -> None:
        super().__init__()
        self.setAccessibleName(heading)
        self.setAccessibleDescription(intro)
        self.heading = label(heading, "title", wrap=True)
        self.intro = label(intro, "muted", wrap=True)
        self.error = ErrorLabel()
        self.submit_button = button(action, self.submit, "primary")
        self.submit_button.setMinimumHeight(40)
        self.first_focus: QWidget = self.submit_button
        """Not a focus proxy, which Tab would jump to, past all that stands before it."""
        self._action = action
        self._task = Task(self)
        self._enabled: list[QPushButton] = []

    def arrange(self, *fields: Part, footer: Part = 0) -> None:
        top = column(self.heading, self.intro, spacing=4)
        self.setLayout(column(top, 2, *fields, self.error, self.submit_button, footer, spacing=8))

    def links(self, cancel: str, *others: QPushButton) -> Part:
        """A footer that begins with a way out, `cancel_button`."""
        self.cancel_button = button(cancel, self.cancelled.emit, "link")
        return row(STRETCH, self.cancel_button, *others, STRETCH, spacing=16)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            QTimer.singleShot(0, self, self._introduce)

    def _introduce(self) -> None:
        """Logging in leaves a fresh form behind, which is hidden at once."""
        if self.isVisible():
            announce(self, f"{self.heading.text()}\n{self.intro.text()}")

    def submit(self) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self._task.busy

    def run(self, doing: str, work: Callable[[], object], fields: FieldsByError) -> None:
        """Run `work` off the GUI thread, with `doing` on the main button meanwhile."""

        def succeeded(result: object) -> None:
            self._show_busy(False, self._action)
            self.succeeded.emit(result)

        def failed(error: Exception) -> None:
            self._show_busy(False, self._action)
            self.refuse(error, fields)

        self.clear_errors()
        self._enabled = [each for each in self.findChildren(QPushButton) if each.isEnabled()]
        if isinstance(self.focusWidget(), QPushButton) and (field := self.findChild(Field)):
            field.setFocus()
        self._show_busy(True, doing)
        self._task.run(work, succeeded, failed)

    def refuse(self, error: Exception, fields: FieldsByError) -> None:
        if field := next((each for kind, each in fields.items() if isinstance(error, kind)), None):
            field.refuse(str(error))
        elif isinstance(error, DamagedAccount):
            self.damaged.emit(error)
        else:
            report(self, error)

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def clear_errors(self) -> None:
        for message in self.findChildren(ErrorLabel):
            message.say()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # A held key must not spend the five tries, or skip past the recovery code.
            if not event.isAutoRepeat():
                self._enter()
        elif event.key() == Qt.Key.Key_Escape:
            if not self.busy:
                self.cancelled.emit()
        else:
            super().keyPressEvent(event)

    def _enter(self) -> None:
        """Press the button in focus, or go on to the next empty field, or submit."""
        focus = self.focusWidget()
        if isinstance(focus, QPushButton):
            focus.click()
            return
        fields = self.findChildren(Field)
        for here, following in pairwise(fields):
            if focus and here.isAncestorOf(focus) and here.text() and not following.text():
                following.setFocus()
                return
        self.submit_button.click()

    def _show_busy(self, busy: bool, caption: str) -> None:
        self.submit_button.setText(caption)
        for each in self._enabled:
            each.setEnabled(not busy)
        for edit in self.findChildren(QLineEdit):
            edit.setReadOnly(busy)


class NewPassword(QWidget):
    """A password typed twice."""

    def __init__(self, caption: str, caption_again: str) -> None:
        super().__init__()
        self.first = Field(caption, secret=True)
        self.again = Field(caption_again, secret=True)
        self.reveal = QCheckBox(gettext("Show password"))
        self.reveal.toggled.connect(self._show_letters)
        self.setFocusProxy(self.first)
        self._fields = column(self.first, self.again, spacing=10)
        self.setLayout(column(self._fields, self.reveal, spacing=10))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A form is made wide where the window is short."""
        wide, ways = self.width() >= scaled(_SIDE_BY_SIDE), QBoxLayout.Direction
        self._fields.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        for place, field in enumerate((self.first, self.again)):
            self._fields.setStretch(place, wide)
            self._fields.setAlignment(field, Qt.AlignmentFlag.AlignTop)

    def accepted(self) -> str | None:
        """The password, or None after saying what is wrong with it."""
        try:
            check_new_password(self.first.text())
        except BadPassword as error:
            self.first.refuse(str(error))
            return None
        if self.again.text() != self.first.text():
            self.again.refuse(gettext("The two passwords are not the same."))
            return None
        return self.first.text()

    def _show_letters(self, shown: bool) -> None:
        mode = QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password
        for field in (self.first, self.again):
            field.edit.setEchoMode(mode)
