"""What the lab offers: the rules that a set-up starts from, and ramps for a player's advice."""

from collections.abc import Mapping, Sequence

from blackjack import Rules
from blackjack.translation import gettext
from blackjack_ui.play.lab.experiment import LabReport
from blackjack_ui.play.lab.wording import LETTERS, describe_ramp
from blackjack_ui.play.sitting import Sitting

Ramp = Mapping[int, int] | None
"""`None` is the coach's standard one."""


def rules_to_show(sitting: Sitting, before: Rules, rules: Rules, name: str) -> tuple[Rules, str]:
    """A set-up that still has the rules that the table had `before` follows the table."""
    if rules == before != sitting.rules:
        return sitting.rules, sitting.rule_book.name
    return rules, name


def ramp_choices(reports: Sequence[LabReport]) -> list[tuple[str, Ramp]]:
    """The suggested ones first, and of each kind the better set-up's first."""
    suggested: list[tuple[str, Ramp]] = []
    tried: list[tuple[str, Ramp]] = []
    alone, lettered = len(reports) == 1, zip(LETTERS, reports, strict=False)
    for letter, report in sorted(lettered, key=lambda pair: -pair[1].result.ev):
        if ramp := report.suggested_ramp:
            text = (
                gettext("Suggested: {ramp}") if alone else gettext("Suggested for {letter}: {ramp}")
            )
            suggested.append((text.format(letter=letter, ramp=describe_ramp(ramp)), ramp))
        own = report.result.setup.ramp
        text = (
            gettext("As simulated: {ramp}")
            if alone
            else gettext("As simulated for {letter}: {ramp}")
        )
        tried.append((text.format(letter=letter, ramp=describe_ramp(own)), own))
    return [*suggested, *tried, (gettext("The coach's standard ramp"), None)]


def apply_ramp(sitting: Sitting, player_id: int, ramp: Ramp) -> str:
    """Make it a player's bet advice, and return a notice that says so."""
    sitting.roster.update(player_id, ramp=ramp)
    name, rules = sitting.roster.player(player_id).name, sitting.rules
    if not ramp:
        return gettext("Bet advice for {name} is now the standard ramp.").format(name=name)
    said = [
        gettext("Bet advice for {name} is now {ramp}.").format(name=name, ramp=describe_ramp(ramp))
    ]
    if any(bet and not rules.min_bet <= bet <= rules.max_bet for bet in ramp.values()):
        said.append(gettext("At the table it keeps within that table's limits."))
    return " ".join(said)
