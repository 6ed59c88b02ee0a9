"""Showing a refusal: it goes to the nearest screen or dialog that has a place for it, and
otherwise to the status line."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject

from blackjack_ui.desktop.common.widgets import ErrorLabel, set_look
from blackjack_ui.play.errors import REFUSALS


@runtime_checkable
class ShowsErrors(Protocol):
    def show_error(self, message: str) -> None: ...


class StatusLine(ErrorLabel):
    """In the top bar, for what has no nearer place."""

    def __init__(self) -> None:
        super().__init__()
        self.setIndent(16)

    def show_error(self, message: str) -> None:
        set_look(self, "role", "error")
        self.say(message)

    def show_news(self, message: str) -> None:
        set_look(self, "role", "good")
        self.say(message)


def report(source: QObject, error: BaseException) -> None:
    """Show a refusal through `source`, or else the nearest of its parents that `ShowsErrors`.
    Any other exception is raised, for the log."""
    place: QObject | None = source
    while place is not None and not isinstance(place, ShowsErrors):
        place = place.parent()
    if place is None or not isinstance(error, REFUSALS):
        raise error
    place.show_error(str(error))


def attempt(source: QObject, action: Callable[[], object]) -> bool:
    """Do something that may be refused. False if it was, and the reason has been shown."""
    try:
        action()
    except REFUSALS as refusal:
        report(source, refusal)
        return False
    return True
