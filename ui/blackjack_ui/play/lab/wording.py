"""The lab's findings in words, for the window and the terminal alike."""

from collections.abc import Mapping
from itertools import groupby

from blackjack.analysis import index_caveat
from blackjack.money import format_dollars
from blackjack.simulation import CountResult, Outlook, Result, Setup
from blackjack.simulation.outlook import SAFE_RISK
from blackjack.simulation.results import ROUNDS_FOR_A_RAMP
from blackjack_ui.play.lab.experiment import Findings

STRATEGY_NAMES = {"basic": "Basic strategy", "hilo": "Hi-Lo with index plays"}
SHOWN_COUNTS = (-6, 8)
COUNT_HEADINGS = ("True count", "How often", "Edge", "Error", "Bet")
_ERROR = "The truth lies within twice the ± figure 19 times in 20. More rounds narrow it."
MEANINGS = {
    "Result an hour": _ERROR,
    "Result a round": _ERROR,
    "Standard deviation": "Luck: two hours in three end within this much of the average.",
    "Average bet": "Before any double, split or insurance.",
    "Edge on money bet": "The result as a share of all the first bets.",
    "Risk of ruin": "The chance of ever losing the whole bankroll, if you never stop playing.",
}
"""For each of the `figures`."""
_UNITS = ((86400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
FEWEST_ROUNDS = 1000
"""With fewer, even the error is not to be trusted."""


def dollars(amount: float, places: int = 2, *, signed: bool = False) -> str:
    """An average, which need not be whole cents."""
    amount = round(amount, places)
    return f"{'-' if amount < 0 else '+' if signed and amount else ''}${abs(amount):,.{places}f}"


def chance(probability: float) -> str:
    if 0 < probability < 0.001:
        return "under 0.1%"
    return "over 99.9%" if 0.999 < probability < 1 else f"{probability:.1%}".replace(".0%", "%")


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def describe_setup(setup: Setup) -> str:
    bets = sorted(set(setup.ramp.values()) - {0})
    stakes = " to ".join(format_dollars(bet) for bet in dict.fromkeys((bets[0], bets[-1])))
    parts = [STRATEGY_NAMES[setup.strategy], f"{stakes} a round", counted(setup.seats, "seat")]
    if setup.stop_card and setup.rules.reshuffle != "every_round":
        parts.append(f"stop card at {setup.stop_card:.0%}")
    return ", ".join(parts)


def describe_ramp(ramp: Mapping[int, int]) -> str:
    """For example "$5 up to +1, $10 at +2, $25 from +3"."""
    steps = [(bet, next(counts)) for bet, counts in groupby(sorted(ramp), ramp.__getitem__)]
    if len(steps) == 1:
        return f"{format_dollars(steps[0][0])} at every count"
    parts = []
    for number, (bet, start) in enumerate(steps):
        end = steps[number + 1][1] - 1 if number + 1 < len(steps) else None
        if number == 0 and end is not None:
            where = f"up to {count_name(end)}"
        else:
            where = f"{'at' if start == end else 'from'} {count_name(start)}"
        parts.append(f"{bet_name(bet)} {where}")
    return ", ".join(parts)


def count_name(count: int) -> str:
    return f"{count:+}" if count else "0"


def bet_name(bet: int) -> str:
    return format_dollars(bet) if bet else "sit out"


def is_clear(result: Result) -> bool:
    """Is the result far enough from nothing, for its error, to call it a win or a loss?"""
    return result.rounds >= FEWEST_ROUNDS and abs(result.ev) > 2 * result.std_error


def headline(findings: Findings) -> str:
    result, per_hour = findings.result, findings.outlook.per_hour
    if not result.rounds_played:
        return "You sit out every round"
    if not is_clear(result):
        return "Too close to call: try more rounds"
    return f"You {'win' if per_hour > 0 else 'lose'} about {dollars(abs(per_hour))} an hour"


def prospects(findings: Findings) -> str:
    outlook = findings.outlook
    if findings.result.rounds < FEWEST_ROUNDS:
        return "So few rounds are all luck, and say nothing of the long run."
    return (
        f"After {counted(outlook.hours, 'hour')}, {chance(outlook.chance_ahead)} of such players "
        f"are ahead, and {chance(outlook.risk_within_hours)} have lost the whole "
        f"{format_dollars(outlook.bankroll)}."
    )


def figures(findings: Findings) -> list[tuple[str, str]]:
    """Captions and values. What follows ± is one standard error."""
    result, money = findings.result, findings.outlook
    places = 4 if result.setup.rules.min_bet < 100 else 2
    per_round = dollars(money.per_round, places, signed=True)
    played = chance(result.rounds_played / result.rounds)
    sat_out = f" in {played} of rounds" if result.rounds_played < result.rounds else ""
    return [
        ("Result an hour", _hourly(money)),
        ("Result a round", f"{per_round} ± {dollars(money.per_round_error, places)}"),
        (
            "Standard deviation",
            f"{dollars(money.per_round_std_dev)} a round, "
            f"{dollars(money.per_hour_std_dev, 0)} an hour",
        ),
        ("Average bet", dollars(result.average_bet) + sat_out),
        ("Edge on money bet", f"{result.edge:+.2%}"),
        ("Risk of ruin", _long_run_risk(money) if is_clear(result) else "too close to call"),
    ]


def _long_run_risk(outlook: Outlook) -> str:
    enough = outlook.safe_bankroll
    safe = f"; {format_dollars(enough)} makes it {chance(SAFE_RISK)}" if enough else ""
    return f"{chance(outlook.risk_of_ruin)} in the long run{safe}"


def _hourly(outlook: Outlook) -> str:
    return f"{dollars(outlook.per_hour, signed=True)} ± {dollars(outlook.per_hour_error)}"


def count_cells(setup: Setup, row: CountResult) -> tuple[str, ...]:
    """A line under `COUNT_HEADINGS`."""
    beyond = dict(zip(SHOWN_COUNTS, (" or less", " or more"), strict=True)).get(row.count, "")
    return (
        count_name(row.count) + beyond,
        f"{row.share:.1%}",
        f"{row.edge:+.2%}",
        f"{row.std_error:.2%}" if row.rounds > 1 else "",
        bet_name(setup.bet(row.count)),
    )


def suggestion(findings: Findings) -> str:
    ramp, outlook = findings.suggested_ramp, findings.suggested_outlook
    if ramp is None or outlook is None:
        return f"A suggested ramp needs at least {ROUNDS_FOR_A_RAMP:,} rounds."
    if len(ramp) == 1 and outlook.per_hour <= 0:
        return f"These rounds show no winning ramp within the limits. Bet {describe_ramp(ramp)}."
    return (
        f"Suggested ramp: {describe_ramp(ramp)}. It makes {_hourly(outlook)} an hour; "
        f"risk of ruin {chance(outlook.risk_of_ruin)}."
    )


def caveat(setup: Setup) -> str | None:
    if setup.rules.reshuffle == "every_round" and len(set(setup.ramp.values())) > 1:
        return "Every round starts from a full shoe, so the count at the bet is always 0."
    return index_caveat(setup.rules) if setup.strategy == "hilo" else None


def time_left(fraction: float, seconds: float) -> str:
    """To follow a percentage; nothing until the pace is known."""
    if seconds < 3:
        return ""
    left = seconds * (1 - fraction) / fraction
    length, unit = next(u for u in _UNITS if left >= 2 * u[0] or u[0] == 1)
    return f", {counted(max(1, round(left / length)), unit)} left"
