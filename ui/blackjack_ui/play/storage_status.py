"""What is wrong with an account's storage now. Both front ends show it until it is mended."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from blackjack import format_money
from blackjack.translation import gettext, ngettext
from blackjack_ui.text.ranges import as_ranges, format_ranges

if TYPE_CHECKING:
    from blackjack_ui.records.storage.database import Database


class Remedy(Enum):
    LOG_IN_AGAIN = auto()
    PUT_BACK = auto()
    """`Account.put_back`."""
    BACK_UP = auto()
    """`Account.back_up`."""


@dataclass(frozen=True)
class StorageProblem:
    text: str
    remedy: Remedy | None = None
    """With none, there is nothing to do but to know of it."""


class StorageStatus:
    """Asking is quick and reads no database. A front end asks again and again, on its own thread,
    since backups, queries and other programs can change the answer at any time."""

    def __init__(self, database: "Database") -> None:
        self._database, self._health = database, database.health

    @property
    def saving(self) -> bool:
        return self._obstacle() is None

    @property
    def gone(self) -> bool:
        return self._database.gone

    def problems(self) -> list[StorageProblem]:
        """The gravest first."""
        found = (
            self._obstacle() or self._backup_failure(),
            self._cleared_table(),
            self._garbled_rounds(),
        )
        return [problem for problem in found if problem]

    def _obstacle(self) -> StorageProblem | None:
        if self._database.gone:
            text = gettext(
                "This account's file has been deleted or moved, so play is stopped. "
                "The game can put it back, with every move, until you log out."
            )
            return StorageProblem(text, Remedy.PUT_BACK)
        if self._health.damaged:
            text = gettext(
                "This account's file is damaged, so play is stopped. "
                "Log out and in again to recover it."
            )
            return StorageProblem(text, Remedy.LOG_IN_AGAIN)
        if reason := self._health.unwritable:
            text = gettext(
                "{reason} You can read the history and export, but not play. "
                "When the disk can be written, log in again."
            )
            return StorageProblem(text.format(reason=reason), Remedy.LOG_IN_AGAIN)
        return None

    def _backup_failure(self) -> StorageProblem | None:
        if reason := self._health.backup_failure:
            text = gettext("{reason} Your moves are still saved.")
            return StorageProblem(text.format(reason=reason), Remedy.BACK_UP)
        return None

    def _cleared_table(self) -> StorageProblem | None:
        if (returned := self._health.returned_stakes) is None:
            return None
        if not returned:
            text = gettext(
                "The saved table was damaged, and has been cleared. No stakes were on it, and "
                "every balance and finished round is kept. Check the seats and the rules."
            )
            return StorageProblem(text)
        text = gettext(
            "The saved table was damaged, and has been cleared. Its round was called off "
            "({stakes}), and every finished round is kept. Check the seats and the rules."
        )
        changes = (f"{name} {format_money(cents, signed=True)}" for name, cents in returned.items())
        return StorageProblem(text.format(stakes=", ".join(changes)))

    def _garbled_rounds(self) -> StorageProblem | None:
        numbers = self._health.garbled_rounds.copy()
        if not numbers:
            return None
        text = ngettext(
            "Round {numbers} is damaged, and is left out where it cannot be read. "
            "Balances and the other rounds are not affected.",
            "Rounds {numbers} are damaged, and are left out where they cannot be read. "
            "Balances and the other rounds are not affected.",
            len(numbers),
        )
        return StorageProblem(text.format(numbers=format_ranges(as_ranges(numbers))))
