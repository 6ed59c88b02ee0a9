"""Where things are kept on disk."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from blackjack_ui.records.names import name_key
from blackjack_ui.records.storage.backups import backups_folder
from blackjack_ui.records.storage.files import patiently

DATA_DIR_VARIABLE = "BLACKJACK_DATA_DIR"


def data_folder(explicit: Path | None = None) -> Path:
    """The folder given, else the one in BLACKJACK_DATA_DIR, else the platform's. Not created."""
    chosen = explicit or os.environ.get(DATA_DIR_VARIABLE)
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (never raises)
    return user_data_path("blackjack-desktop", appauthor=False)


@dataclass(frozen=True)
class AccountFolder:
    """The places that belong to one account."""

    path: Path

    @classmethod
    def named(cls, data_dir: Path, name: str) -> "AccountFolder":
        # A hash, so that nothing typed becomes a path.
        digest = hashlib.sha256(name_key(name).encode(errors="surrogatepass")).hexdigest()
        return cls(data_dir / "accounts" / digest[:20])

    @classmethod
    def all_in(cls, data_dir: Path) -> list["AccountFolder"]:
        return [cls(path) for path in data_dir.glob("accounts/*")]

    @property
    def data_dir(self) -> Path:
        return self.path.parent.parent

    @property
    def database(self) -> Path:
        return self.path / "account.sqlite3"

    @property
    def label(self) -> Path:
        """Holds the name, so that listing accounts opens no database."""
        return self.path / "name.txt"

    @property
    def backups(self) -> Path:
        return backups_folder(self.database)

    @property
    def set_aside(self) -> Path:
        return self.path / "set-aside"

    @property
    def recovered(self) -> Path:
        """What could be read of a damaged file, while it is on offer."""
        return self.path / "recovered.sqlite3"

    @property
    def recovery_report(self) -> Path:
        return self.path / "recovered.json"

    @property
    def remembered_login(self) -> Path:
        """Outside the account's file, so that no backup or export carries it."""
        return self.path / "stay-logged-in"

    @property
    def lock(self) -> Path:
        """Outside the folder, since Windows cannot delete a folder that holds an open file."""
        return self.data_dir / "locks" / f"{self.path.name}.lock"

    def holds_account(self) -> bool:
        """Whether there is a file to open, or a backup or a recovered one to bring back."""
        try:
            return (
                self.database.exists()
                or self.recovered.exists()
                or any(self.backups.glob("*.sqlite3*"))
            )
        except OSError:
            return False

    def read_label(self) -> str | None:
        """The account's name, or None if the label is lost; logging in writes it again."""
        try:
            name = patiently(lambda: self.label.read_text(encoding="utf-8-sig")).strip()
        except (OSError, UnicodeError):
            return None
        return name if self == self.named(self.data_dir, name) else None

    def write_label(self, name: str) -> None:
        patiently(lambda: self.label.touch(mode=0o600))  # Its time says which was used last.
        if self.read_label() != name:
            patiently(lambda: self.label.write_text(name, encoding="utf-8"))
