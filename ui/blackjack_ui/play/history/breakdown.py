"""A result split into the table, decisions, luck and side bets, and the sentence that says so."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from blackjack import format_money
from blackjack.translation import gettext, pgettext
from blackjack_ui.records.game.totals import Totals


@dataclass(frozen=True)
class Breakdown:
    """Each part is in cents, and is negative where it cost the player money."""

    table: int
    decisions: int
    luck: int
    assisted: int = 0
    """What undo changed: the profit less that of the first plays."""
    ungraded: int = 0
    side_bets: int = 0
    """All that they won or lost. None of it is counted as luck."""

    @classmethod
    def of(cls, totals: Totals) -> Self:
        table, decisions = round(totals.table_cents), -round(totals.cost_cents)
        main_game = totals.ranked_profit_cents - totals.side_net_cents
        luck = main_game - totals.ungraded_cents - table - decisions
        undo = totals.profit_cents - totals.ranked_profit_cents
        return cls(table, decisions, luck, undo, totals.ungraded_cents, totals.side_net_cents)

    @property
    def net(self) -> int:
        return sum(self._parts)

    @property
    def _parts(self) -> tuple[int, ...]:
        return self.table, self.decisions, self.luck, self.side_bets, self.assisted, self.ungraded

    def sentence(self, name: str | None = None) -> str:
        """Like "You lost $120: the table took $9, decisions $14, luck $97."."""
        parts = self._parts
        taken, given = _clauses(_took(), [-cents for cents in parts]), _clauses(_gave(), parts)
        # What explains the result comes first.
        causes = "; ".join(filter(None, (given, taken) if self.net > 0 else (taken, given)))
        if self.net > 0:
            you = gettext("You won {amount}: {causes}.")
            named = gettext("{name} won {amount}: {causes}.")
        elif self.net < 0:
            you = gettext("You lost {amount}: {causes}.")
            named = gettext("{name} lost {amount}: {causes}.")
        elif causes:
            you = gettext("You broke even: {causes}.")
            named = gettext("{name} broke even: {causes}.")
        else:
            you, named = gettext("You broke even."), gettext("{name} broke even.")
        amount = format_money(abs(self.net))
        return (named if name else you).format(name=name, amount=amount, causes=causes)


def _clauses(wordings: Sequence[tuple[str, str]], amounts: Sequence[int]) -> str:
    """Each part has a whole clause for the head of the list, and one for further on, where a
    language may leave the verb out: "the table took $9, decisions $14"."""
    said = [(clauses, cents) for clauses, cents in zip(wordings, amounts, strict=True) if cents > 0]
    return ", ".join(
        (later if place else first).format(amount=format_money(cents))
        for place, ((first, later), cents) in enumerate(said)
    )


def _took() -> Sequence[tuple[str, str]]:
    return (
        (gettext("the table took {amount}"), ""),
        (gettext("decisions took {amount}"), pgettext("also took", "decisions {amount}")),
        (gettext("luck took {amount}"), pgettext("also took", "luck {amount}")),
        (gettext("side bets took {amount}"), pgettext("also took", "side bets {amount}")),
        (
            gettext("undo took {amount}"),
            pgettext("also took", "undo {amount}"),
        ),
        (
            gettext("rounds still to be graded took {amount}"),
            pgettext("also took", "rounds still to be graded {amount}"),
        ),
    )


def _gave() -> Sequence[tuple[str, str]]:
    return (
        (gettext("the table gave {amount}"), ""),
        (gettext("decisions gave {amount}"), pgettext("also gave", "decisions {amount}")),
        (gettext("luck gave {amount}"), pgettext("also gave", "luck {amount}")),
        (gettext("side bets gave {amount}"), pgettext("also gave", "side bets {amount}")),
        (
            gettext("undo gave {amount}"),
            pgettext("also gave", "undo {amount}"),
        ),
        (
            gettext("rounds still to be graded gave {amount}"),
            pgettext("also gave", "rounds still to be graded {amount}"),
        ),
    )
