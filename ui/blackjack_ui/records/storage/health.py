"""What is known to be wrong with an open account's file."""

from dataclasses import dataclass, field
from pathlib import Path

from blackjack_ui.records.storage.integrity import mark_suspect


@dataclass
class Health:
    """Whichever thread finds something notes it here, and any thread may look."""

    path: Path | None
    damaged: bool = False
    unwritable: str | None = None
    """Why the file could be opened only for reading."""
    backup_failure: str | None = None
    """Why the last try at a backup failed, until one succeeds."""
    returned_stakes: dict[str, int] | None = None
    """If the live table was garbled and has been cleared: the cents that each name got back."""
    garbled_rounds: set[int] = field(default_factory=set)
    """The numbers of the rounds that were passed over because they could not be read."""

    def note_damage(self) -> None:
        """The file takes no more writes, and the next login reads every page of it."""
        self.damaged = True
        if self.path:
            mark_suspect(self.path)
