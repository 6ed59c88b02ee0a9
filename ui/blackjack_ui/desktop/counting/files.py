"""Asking where a chart goes, and saying how saving went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.file_chooser import Chosen, ask_to_save


def ask_to_save_pdf(parent: QWidget, title: str, name: str, chosen: Chosen) -> None:
    ask_to_save(parent, title, gettext("PDF (*.pdf)"), Path.home() / f"{name}.pdf", chosen)


def saved_notice(path: Path, save: Callable[[], object]) -> tuple[bool, str]:
    """Save, and return whether that worked and what to say."""
    try:
        save()
    except OSError as error:
        failure = gettext("Could not save {file}: {cause}.")
        return False, failure.format(file=path, cause=error.strerror)
    return True, gettext("Saved as {file}.").format(file=path.name)
