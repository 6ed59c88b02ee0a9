"""What the lab offers: the systems for a set-up, and ramps for a player's advice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from blackjack import Rules
from blackjack.money import CENTS, format_dollars, format_money
from blackjack.simulation import Result
from blackjack.systems import SYSTEMS, CountingSystem
from blackjack.translation import gettext
from blackjack_ui.play.lab.experiment import RUINOUS_RISK, LabReport, RampDesign
from blackjack_ui.play.lab.wording import LETTERS, describe_ramp
from blackjack_ui.play.table.roster import Roster
from blackjack_ui.text.numbers import format_chance


class RampChoice(NamedTuple):
    text: str
    result: Result | None
    """Its set-up has the ramp and the system. `None` is the coach's standard ramp."""


def system_choices(roster: Roster) -> list[CountingSystem]:
    """The built-in ones, then the people's own. One that shares a name is given its owner's."""
    systems = list(SYSTEMS.values())
    for player in roster.people:
        if (own := player.system) not in systems:
            if any(own.name == other.name for other in systems):
                own = replace(own, name=f"{own.name[:13]} ({player.name})")
            systems.append(own)
    return systems


def ramp_choices(reports: Sequence[LabReport], designs: Sequence[RampDesign]) -> list[RampChoice]:
    """The sound best ramps and the standard one; then the user's own, each with its risk."""
    best, own, alone = [], [], len(reports) == 1
    for letter, design in zip(LETTERS, designs, strict=False):
        if design.is_sound and not design.report.stale:
            text = gettext("Best: {ramp}") if alone else gettext("Best for {letter}: {ramp}")
            best.append(_choice(text, letter, design.report))
    for letter, report in zip(LETTERS, reports, strict=False):
        if not report.stale:
            text = (
                gettext("Your own, risk of ruin {risk}: {ramp}")
                if alone
                else gettext("Your own for {letter}, risk of ruin {risk}: {ramp}")
            )
            own.append(_choice(text, letter, report))
    best.sort(key=lambda choice: -choice.result.net_cents if choice.result else 0)
    return [*best, RampChoice(gettext("The coach's standard ramp"), None), *own]


def _choice(text: str, letter: str, report: LabReport) -> RampChoice:
    ramp, risk = describe_ramp(report.result.setup.ramp), format_chance(report.outlook.risk_of_ruin)
    return RampChoice(text.format(letter=letter, ramp=ramp, risk=risk), report.result)


def apply_ramp(roster: Roster, rules: Rules, player_id: int, result: Result | None) -> str:
    """Make it a player's bet advice, and return a notice that says so."""
    player = roster.player(player_id)
    name = player.name
    if result is None:
        roster.update(player_id, ramp=None)
        return gettext("Bet advice for {name} is now the standard ramp.").format(name=name)
    ramp, system = result.setup.ramp, result.setup.counting_system
    said = [
        gettext("Bet advice for {name} is now {ramp}.").format(name=name, ramp=describe_ramp(ramp))
    ]
    fits = system.counts_like(player.system) and system.rounding is player.system.rounding
    if fits or len(set(ramp.values())) == 1:
        roster.update(player_id, ramp=ramp)
    else:  # A ramp means nothing by another count.
        roster.set_system(player_id, replace(system, ramp=tuple(ramp.items())))
        said.append(
            gettext("{name} now counts with {system}.").format(name=name, system=system.name)
        )
    if any(bet and not rules.min_bet <= bet <= rules.max_bet for bet in ramp.values()):
        said.append(gettext("At the table it keeps within that table's limits."))
    risk = result.outlook(max(1, player.balance_cents // CENTS)).risk_of_ruin
    if risk > RUINOUS_RISK:
        text = gettext("With a bankroll of {bankroll}, its risk of ruin is {risk}.")
        said.append(
            text.format(bankroll=format_money(player.balance_cents), risk=format_chance(risk))
        )
    return " ".join(said)


def apply_bankroll(roster: Roster, player_id: int, dollars: int) -> str:
    """Make it a player's balance, and return a notice that says so."""
    before = roster.player(player_id)
    roster.set_bankroll(player_id, dollars)
    return gettext("{name} had {before}, and now has {now}. It counts as a buy-in.").format(
        name=before.name, before=format_money(before.balance_cents), now=format_dollars(dollars)
    )
