"""Asking for a file. Both functions return at once, and call `chosen` only if one is chosen."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

Chosen = Callable[[Path], object]


def ask_to_open(
    parent: QWidget, title: str, filters: Sequence[str], folder: Path, chosen: Chosen
) -> None:
    chooser = QFileDialog(parent, title, str(folder), ";;".join(filters))
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    _show(chooser, chosen)


def ask_to_save(
    parent: QWidget, title: str, name_filter: str, suggested: Path, chosen: Chosen
) -> None:
    """A name that is typed with no suffix gets that of `suggested`."""
    chooser = QFileDialog(parent, title, str(suggested.parent), name_filter)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suggested.suffix)
    chooser.selectFile(suggested.name)
    _show(chooser, chosen)


def _show(chooser: QFileDialog, chosen: Chosen) -> None:
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.fileSelected.connect(lambda path: chosen(Path(path)))
    chooser.open()
