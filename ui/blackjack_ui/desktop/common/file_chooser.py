"""Asking for a file. Both functions return at once, and call `chosen` only if one is chosen."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFileDialog, QHeaderView, QWidget

from blackjack_ui.desktop.common.text_size import text_size

Chosen = Callable[[Path], object]
_SIZE = QSize(800, 460)
"""Of Qt's own dialog, whose usual size is made for English."""


def ask_to_open(
    parent: QWidget, title: str, filters: Sequence[str], folder: Path, chosen: Chosen
) -> None:
    chooser = QFileDialog(parent, title, str(folder), ";;".join(filters))
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    _show(chooser, parent, chosen)


def ask_to_save(
    parent: QWidget, title: str, name_filter: str, suggested: Path, chosen: Chosen
) -> None:
    """A name that is typed with no suffix gets that of `suggested`."""
    chooser = QFileDialog(parent, title, str(suggested.parent), name_filter)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suggested.suffix)
    chooser.selectFile(suggested.name)
    _show(chooser, parent, chosen)


def _show(chooser: QFileDialog, parent: QWidget, chosen: Chosen) -> None:
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.fileSelected.connect(lambda path: chosen(Path(path)))
    chooser.resize((_SIZE * text_size.factor).boundedTo(parent.window().size()))
    for header in chooser.findChildren(QHeaderView):
        header.setStretchLastSection(True)
    chooser.open()
