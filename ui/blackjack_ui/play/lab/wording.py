"""The lab's reports in words, for the window and the terminal alike."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack.analysis import index_caveat
from blackjack.money import format_dollars
from blackjack.simulation import CountResult, Result, Setup
from blackjack.simulation.outlook import SAFE_RISK
from blackjack.systems import CountingSystem
from blackjack.translation import gettext, ngettext, pgettext
from blackjack_ui.play.coach.count_wording import count_heading
from blackjack_ui.play.lab.experiment import FEWEST_ROUNDS, LabReport
from blackjack_ui.text.numbers import (
    NOTHING,
    format_average_dollars,
    format_chance,
    format_count,
    format_number,
    format_percent,
)

LETTERS = "AB"
"""Of the set-ups that are compared."""
_MINUTE, _HOUR, _DAY = 60, 3600, 86400


class LabFigure(NamedTuple):
    caption: str
    value: str
    meaning: str
    note: str = ""


def describe_strategy(system: CountingSystem | None) -> str:
    """The chart alone, or with a system's index plays."""
    if system is None:
        return gettext("Basic strategy")
    return gettext("{system} with index plays").format(system=system.name)


def describe_setup(setup: Setup) -> str:
    bets = sorted(set(setup.ramp.values()) - {0})
    stakes = gettext("{least} to {most} a round") if len(bets) > 1 else gettext("{least} a round")
    parts = [
        describe_strategy(None if setup.strategy == "basic" else setup.counting_system),
        stakes.format(least=format_dollars(bets[0]), most=format_dollars(bets[-1])),
        ngettext("{count} seat", "{count} seats", setup.seats).format(count=setup.seats),
    ]
    if setup.strategy == "basic" and setup.system:
        parts.insert(1, gettext("bets by {system}").format(system=setup.counting_system.name))
    if setup.stop_fraction and setup.rules.reshuffle != "every_round":
        depth = format_percent(setup.stop_fraction)
        parts.append(gettext("stop card at {depth}").format(depth=depth))
    return ", ".join(parts)


def describe_ramp(ramp: Mapping[int, int]) -> str:
    """For example "$5 up to +1, $10 at +2, $25 from +3"."""
    steps = [(bet, next(counts)) for bet, counts in groupby(sorted(ramp), ramp.__getitem__)]
    if len(steps) == 1:
        return gettext("{bet} at every count").format(bet=format_dollars(steps[0][0]))
    parts = []
    for number, (bet, count) in enumerate(steps):
        if number == 0:
            count = steps[1][1] - 1
            text = gettext("{bet} up to {count}") if bet else gettext("sit out up to {count}")
        elif number + 1 < len(steps) and steps[number + 1][1] == count + 1:
            text = gettext("{bet} at {count}") if bet else gettext("sit out at {count}")
        else:
            text = gettext("{bet} from {count}") if bet else gettext("sit out from {count}")
        parts.append(text.format(bet=format_dollars(bet), count=format_count(count)))
    return ", ".join(parts)


def headline(report: LabReport) -> str:
    result, per_hour = report.result, report.outlook.per_hour
    if not result.rounds_played:
        return gettext("You sit out every round")
    if not report.is_clear:
        return gettext("Too close to call: try more rounds")
    text = (
        gettext("You win about {amount} an hour")
        if per_hour > 0
        else gettext("You lose about {amount} an hour")
    )
    return text.format(amount=format_average_dollars(abs(per_hour)))


def prospects(report: LabReport) -> str:
    outlook = report.outlook
    if report.result.rounds < FEWEST_ROUNDS:
        return gettext("So few rounds are all luck, and say nothing of the long run.")
    return ngettext(
        "After {hours} hour, {ahead} of such players are ahead, "
        "and {broke} have lost the whole {bankroll}.",
        "After {hours} hours, {ahead} of such players are ahead, "
        "and {broke} have lost the whole {bankroll}.",
        outlook.hours,
    ).format(
        hours=format_number(outlook.hours),
        ahead=format_chance(outlook.chance_ahead),
        broke=format_chance(outlook.risk_within_hours),
        bankroll=format_dollars(outlook.bankroll),
    )


def figures(report: LabReport) -> list[LabFigure]:
    """What follows ± is one standard error."""
    result, money, dollars = report.result, report.outlook, format_average_dollars
    places = 4 if result.setup.rules.min_bet < 100 else 2
    per_round = _with_error(money.per_round, money.per_round_error, places)
    error = gettext(
        "The truth lies within twice the ± figure 19 times in 20. More rounds narrow it."
    )
    luck = gettext("{per_round} a round, {per_hour} an hour").format(
        per_round=dollars(money.per_round_std_dev), per_hour=dollars(money.per_hour_std_dev, 0)
    )
    bet = dollars(result.average_bet)
    if result.rounds_played < result.rounds:
        played = format_chance(result.rounds_played / result.rounds)
        bet = gettext("{bet} in {share} of rounds").format(bet=bet, share=played)
    return [
        LabFigure(gettext("Result an hour"), hourly_result(report), error),
        LabFigure(gettext("Result a round"), per_round, error),
        LabFigure(
            gettext("Standard deviation"),
            luck,
            gettext("Luck: two hours in three end within this much of the average."),
        ),
        LabFigure(gettext("Average bet"), bet, gettext("Before any double, split or insurance.")),
        LabFigure(
            gettext("Edge on money bet"),
            format_percent(result.edge, 2, signed=True),
            gettext("The result as a share of all the first bets."),
        ),
    ]


def key_figures(report: LabReport) -> list[LabFigure]:
    """The three that a game is judged by."""
    result, outlook = report.result, report.outlook
    risk, safe = NOTHING, gettext("too close to call")
    if report.is_clear:
        risk, safe = format_chance(outlook.risk_of_ruin), gettext("in the long run")
        if outlook.safe_bankroll:
            safe = gettext("{bankroll} makes it {safe}").format(
                bankroll=format_dollars(outlook.safe_bankroll), safe=format_chance(SAFE_RISK)
            )
    score_meaning = gettext(
        "How good the game is, whatever the stakes: dollars from 100 rounds, for a "
        "bankroll of {bankroll} and bets scaled to a {risk} risk of ruin."
    ).format(bankroll=format_dollars(10_000), risk=format_percent(0.135, 1))
    n0_meaning = gettext("The long run: after so many rounds, five players in six are ahead.")
    ruin_meaning = gettext(
        "The chance of ever losing the whole bankroll, if you never stop playing."
    )
    no_win = gettext("for a win only")
    return [
        LabFigure(gettext("Risk of ruin"), risk, ruin_meaning, safe),
        LabFigure(
            gettext("SCORE"),
            score(result),
            score_meaning,
            gettext("higher is better") if result.score else no_win,
        ),
        LabFigure(
            gettext("N0"),
            n0(result),
            n0_meaning,
            gettext("rounds to outrun luck") if result.n0 else no_win,
        ),
    ]


def hourly_result(report: LabReport) -> str:
    return _with_error(report.outlook.per_hour, report.outlook.per_hour_error)


def score(result: Result) -> str:
    return _figure_with_error(result.score, result.score_error, 1)


def n0(result: Result) -> str:
    """To three figures, as its error is never small."""
    return _figure_with_error(result.n0, result.n0_error, 3 - len(str(round(result.n0 or 0))))


def _figure_with_error(figure: float | None, error: float | None, places: int) -> str:
    if figure is None or error is None:
        return NOTHING
    if error >= figure:  # The win itself is in doubt.
        return gettext("unclear")
    return " ± ".join(format_number(round(x, places), max(places, 0)) for x in (figure, error))


def _with_error(amount: float, error: float, places: int = 2) -> str:
    average = format_average_dollars(amount, places, signed=True)
    return f"{average} ± {format_average_dollars(error, places)}"


def name_of_count(*setups: Setup) -> str:
    """The true count or the running count, unless the set-ups differ in that."""
    names = {count_heading(setup.counting_system) for setup in setups}
    return names.pop() if len(names) == 1 else gettext("Count")


def count_headings(*setups: Setup) -> tuple[str, ...]:
    return (
        name_of_count(*setups),
        gettext("How often"),
        gettext("Edge"),
        pgettext("statistics", "Error"),
        pgettext("amount", "Bet"),
    )


def count_cells(setup: Setup, row: CountResult) -> tuple[str, ...]:
    """A line under `count_headings`."""
    shown, bet = setup.shown_counts, setup.bet(row.count)
    ends = {shown[0]: gettext("{count} or less"), shown[-1]: gettext("{count} or more")}
    return (
        ends.get(row.count, "{count}").format(count=format_count(row.count)),
        format_percent(row.share, 1),
        format_percent(row.edge, 2, signed=True),
        format_percent(row.std_error, 2) if row.rounds > 1 else "",
        format_dollars(bet) if bet else gettext("sit out"),
    )


def caveat(setup: Setup) -> str | None:
    if setup.rules.reshuffle == "every_round" and len(set(setup.ramp.values())) > 1:
        return gettext(
            "Every round starts from a full shoe, so the count at the bet never changes."
        )
    return None if setup.strategy == "basic" else index_caveat(setup.rules, setup.counting_system)


def describe_state(reports: Sequence[LabReport], stale: bool) -> str:
    """Of the results on show, against the form."""
    if stale:
        return gettext("Out of date: the form has changed. Press Run.")
    if len(reports) > 1 and len({report.result.seed for report in reports}) == 1:
        return gettext(
            "Both had the same shuffles. Bets, bankroll and pace are priced as you type."
        )
    return gettext("Bets, bankroll and pace are priced as you type.")


def describe_progress(fraction: float, seconds: float) -> str:
    """Of a run, with the time that is left once the pace is known."""
    if not fraction:
        return gettext("Shuffling…")
    done, left = format_percent(int(100 * fraction) / 100), seconds * (1 - fraction) / fraction
    if seconds < 3:
        return done
    unit = next((unit for unit in (_DAY, _HOUR, _MINUTE) if left >= 2 * unit), 1)
    count = max(1, round(left / unit))
    return {
        _DAY: ngettext("{done}, {count} day left", "{done}, {count} days left", count),
        _HOUR: ngettext("{done}, {count} hour left", "{done}, {count} hours left", count),
        _MINUTE: ngettext("{done}, {count} minute left", "{done}, {count} minutes left", count),
        1: ngettext("{done}, {count} second left", "{done}, {count} seconds left", count),
    }[unit].format(done=done, count=format_number(count))
