"""A best ramp, and systems that are compared by theirs, in words."""

from blackjack.money import format_dollars
from blackjack.simulation.results import ROUNDS_FOR_A_RAMP
from blackjack.translation import gettext
from blackjack_ui.play.lab.experiment import RUINOUS_RISK, RampDesign
from blackjack_ui.play.lab.wording import describe_ramp, hourly_result, n0, score
from blackjack_ui.text.numbers import NOTHING, format_chance, format_number, format_short_percent


def conclusion(design: RampDesign) -> str:
    """Whether the target can be met, and if not, what would help."""
    best, target, report = design.best, design.target, design.report
    if report.result.rounds < ROUNDS_FOR_A_RAMP:
        text = gettext("A suggested ramp needs at least {count} rounds.")
        return text.format(count=format_number(ROUNDS_FOR_A_RAMP))
    if best is None:
        said = [gettext("These rounds show no winning ramp within the limits and the spread.")]
    elif not best.meets_target:
        text = gettext(
            "No ramp keeps the risk of ruin to {target} with {bankroll}. That takes {needed}."
        )
        bankroll, needed = map(format_dollars, (report.outlook.bankroll, best.bankroll_needed))
        said = [
            text.format(target=format_short_percent(target.risk), bankroll=bankroll, needed=needed)
        ]
    elif not report.is_clear:
        return gettext("The best ramp's win is too close to call: try more rounds.")
    elif best.risk_of_ruin > RUINOUS_RISK:
        text = gettext("This meets your target, but the coach advises no risk over {most}.")
        return text.format(most=format_chance(RUINOUS_RISK))
    else:
        text = gettext("This wins the most for a risk of ruin of up to {target}.")
        return text.format(target=format_short_percent(target.risk))
    if not target.sit_out and report.result.setup.rules.reshuffle != "every_round":
        said.append(gettext("Sitting out poor counts would help."))
    return " ".join(said)


def best_bets(design: RampDesign) -> str:
    if design.best is None:
        return ""
    text = (
        gettext("Best ramp: {ramp}.")
        if design.best.meets_target
        else gettext("Safest ramp: {ramp}.")
    )
    return text.format(ramp=describe_ramp(design.best.ramp))


def best_figures(design: RampDesign) -> str:
    if design.best is None:
        return ""
    result = design.report.result
    text = gettext("{amount} an hour, risk of ruin {risk}, SCORE {score}.")
    if result.rounds_played < result.rounds:
        text = gettext(
            "{amount} an hour, risk of ruin {risk}, SCORE {score}. It plays {share} of rounds."
        )
    return text.format(
        amount=hourly_result(design.report),
        risk=format_chance(design.best.risk_of_ruin),
        score=score(result),
        share=format_chance(result.rounds_played / result.rounds),
    )


def system_headings() -> tuple[str, ...]:
    return gettext("System"), gettext("SCORE"), gettext("An hour"), gettext("Risk"), gettext("N0")


def system_cells(design: RampDesign) -> tuple[str, ...]:
    """A line under `system_headings`."""
    result = design.report.result
    name = result.setup.counting_system.name
    if design.best is None:
        return name, *[NOTHING] * 4
    risk = format_chance(design.best.risk_of_ruin)
    return name, score(result), hourly_result(design.report), risk, n0(result)
