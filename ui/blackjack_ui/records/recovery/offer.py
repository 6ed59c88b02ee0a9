"""What is offered for a damaged account: its backup, and what was recovered of the file."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from blackjack import format_money
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.storage.backups import Backup
from blackjack_ui.text.numbers import format_number
from blackjack_ui.text.ranges import format_ranges

_DOUBTS = {
    "account": translatable("The password and the recovery code are those of the backup."),
    "players": translatable("A player's name or settings may be missing or out of date."),
    "ledger": translatable("Some stakes, payouts or buy-ins may be missing from the books."),
    "played_rules": translatable("The rules of some rounds may be unknown."),
    "saved_rules": translatable("Saved rules may be missing."),
    "preferences": translatable("Preferences may be as they were earlier."),
    **dict.fromkeys(
        ("decisions", "mistakes"), translatable("The lists of mistakes may lack some moves.")
    ),
    **dict.fromkeys(
        ("played_systems", "count_checks"),
        translatable("The record of index plays and bets may lack some rounds."),
    ),
    "matches": translatable("A match may be missing, or as it was earlier."),
    "drill_answers": translatable("Some answers in the trainer may be missing."),
}
_OTHER_DOUBT = translatable("Some other records may be missing.")


@dataclass
class Recovery:
    """How a recovered file differs from the one that was damaged."""

    rounds: int = 0
    missing: list[list[int]] = field(default_factory=list)
    """Rounds, each run as its first and its last."""
    incomplete: list[list[int]] = field(default_factory=list)
    """Rounds that lack some player's result."""
    doubtful_tables: list[str] = field(default_factory=list)
    balances: dict[str, int] = field(default_factory=dict)
    """The cents of each player whose balance had to be worked out."""
    table_cleared: bool = False

    def sentences(self) -> list[str]:
        kept = ngettext(
            "{count} round was recovered.", "{count} rounds were recovered.", self.rounds
        )
        losses = []
        if self.missing:
            lost = gettext(
                "Missing rounds: {numbers}. What they won or lost stays in the balances."
            )
            losses.append(lost.format(numbers=format_ranges(self.missing)))
        if self.incomplete:
            lacking = gettext("Rounds that lack a player's result: {numbers}.")
            losses.append(lacking.format(numbers=format_ranges(self.incomplete)))
        if self.balances:
            amounts = ", ".join(f"{name} {format_money(c)}" for name, c in self.balances.items())
            worked_out = gettext("Balances worked out from the other records: {balances}.")
            losses.append(worked_out.format(balances=amounts))
        if self.table_cleared:
            losses.append(gettext("The table is cleared, and any stakes on it are given back."))
        doubts = (_DOUBTS.get(table, _OTHER_DOUBT) for table in self.doubtful_tables)
        losses += map(gettext, dict.fromkeys(doubts))
        nothing = [gettext("Nothing was found to be missing.")]
        return [kept.format(count=format_number(self.rounds)), *(losses or nothing)]

    def store(self, path: Path) -> None:
        path.touch(mode=0o600)
        path.write_text(json.dumps(asdict(self)), "utf-8")

    @classmethod
    def load(cls, path: Path) -> "Recovery | None":
        try:
            return cls(**json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None


@dataclass(eq=False)
class DamagedAccount(RecordsError):
    """An account's file is unsound or gone. `backup` is the newest good one, if there is one."""

    name: str
    problem: str
    set_aside: Path | None
    backup: Backup | None
    recovery: Recovery | None

    def __str__(self) -> str:
        """For the terminal. The window makes a form of the parts."""
        kept = f" It has been set aside in {self.set_aside}." if self.set_aside else ""
        if self.backup is None:
            return f"{self.problem}{kept} There is no good backup."
        return f"{self.problem}{kept} The newest good backup is from {self.backup.when}."
