"""Asking where a chart or a system goes, and saying how that went."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from blackjack.translation import gettext


def ask_for_file(
    parent: QWidget,
    title: str,
    suffix: Literal["pdf", "toml"],
    chosen: Callable[[Path], object],
    new_name: str = "",
) -> None:
    """A file to open or, with a `new_name` to suggest, one to save."""
    kind = gettext("PDF (*.pdf)") if suffix == "pdf" else gettext("Counting systems (*.toml)")
    start = Path.home() / f"{new_name}.{suffix}" if new_name else Path.home()
    dialog = QFileDialog(parent, title, str(start), kind)
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.open()


def saved_notice(path: Path, save: Callable[[], object]) -> tuple[bool, str]:
    """Save, and return whether that worked and what to say."""
    try:
        save()
    except OSError as error:
        failure = gettext("Could not save {file}: {cause}.")
        return False, failure.format(file=path, cause=error.strerror)
    return True, gettext("Saved as {file}.").format(file=path.name)
