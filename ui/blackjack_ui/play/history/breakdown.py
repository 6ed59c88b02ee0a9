"""A result split into the table, decisions and luck, and the sentence that says so."""

from dataclasses import dataclass
from typing import Self

from blackjack import format_money
from blackjack_ui.records.game.totals import Totals


@dataclass(frozen=True)
class Breakdown:
    """Each part is in cents, and is negative where it cost the player money."""

    table: int
    decisions: int
    luck: int
    assisted: int = 0
    ungraded: int = 0

    @classmethod
    def of(cls, totals: Totals) -> Self:
        table, decisions = round(totals.table_cents), -round(totals.cost_cents)
        luck = totals.unassisted_cents - totals.ungraded_cents - table - decisions
        return cls(table, decisions, luck, totals.assisted_cents, totals.ungraded_cents)

    @property
    def net(self) -> int:
        return self.table + self.decisions + self.luck + self.assisted + self.ungraded

    def sentence(self, who: str = "You") -> str:
        """Like "You lost $120: the table took $9, decisions $14, luck $97."."""
        result = _result(self.net)
        parts = {
            "the table": self.table,
            "decisions": self.decisions,
            "luck": self.luck,
            "assisted rounds": self.assisted,
            "rounds still to be graded": self.ungraded,
        }
        taken = _clause("took", {name: -cents for name, cents in parts.items() if cents < 0})
        given = _clause("gave", {name: cents for name, cents in parts.items() if cents > 0})
        # What explains the result comes first.
        clauses = [each for each in ((given, taken) if self.net > 0 else (taken, given)) if each]
        return f"{who} {result}: {'; '.join(clauses)}." if clauses else f"{who} {result}."


def _result(cents: int) -> str:
    if not cents:
        return "broke even"
    return f"{'won' if cents > 0 else 'lost'} {format_money(abs(cents))}"


def _clause(verb: str, parts: dict[str, int]) -> str:
    """The verb is said once: "the table took $9, decisions $14"."""
    return ", ".join(
        f"{name} {format_money(cents)}" if index else f"{name} {verb} {format_money(cents)}"
        for index, (name, cents) in enumerate(parts.items())
    )
