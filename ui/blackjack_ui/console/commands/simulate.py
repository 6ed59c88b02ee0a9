"""`blackjack simulate`: long-run results."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blackjack_ui.console.errors import BadInput, complain
from blackjack_ui.console.options import (
    JsonOption,
    PlainOption,
    RulesOption,
    SetOption,
    chosen_rules,
    rules_title,
)
from blackjack_ui.console.output import Screen, print_json

if TYPE_CHECKING:
    from blackjack_ui.play.lab.experiment import Findings


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def simulate(
    rounds: Annotated[str, _option("N", "How many rounds: 1000000, 1e6 or 10m.")],
    strategy: Annotated[
        str, _option("basic|hilo", "The chart, or Hi-Lo with index plays and a ramp.")
    ] = "basic",
    bet: Annotated[str | None, _option("DOLLARS", "Bet the same every round.")] = None,
    ramp: Annotated[
        str | None,
        _option("COUNT:BET,...", "Dollars from each true count on, like 0:0,1:5,3:25. 0 sits out."),
    ] = None,
    seats: Annotated[str, _option("N", "Seats dealt to, 1 to 6. You have the last.")] = "1",
    stop_card: Annotated[
        str | None, _option("PERCENT", "How deep the stop card goes, 50 to 90, if not at random.")
    ] = None,
    bankroll: Annotated[
        str | None, _option("DOLLARS", "For the risk of ruin; by default the starting bank.")
    ] = None,
    rounds_per_hour: Annotated[str, _option("N", "The pace of play.")] = "100",
    hours: Annotated[str, _option("N", "How long the bankroll must last.")] = "100",
    jobs: Annotated[str | None, _option("N", "Processes to use; by default all cores.")] = None,
    seed: Annotated[str | None, _option("N", "Repeat a run, with any number of jobs.")] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Play many rounds, and see what happens to your money."""
    from blackjack.simulation import Setup, WorkerFailed
    from blackjack_ui.play.lab.experiment import Experiment
    from blackjack_ui.play.lab.parsing import parse_bet, parse_number, parse_ramp, parse_stop_card

    def given(key: str, text: str | None) -> int | None:
        return None if text is None else parse_number(key, text)

    if bet is not None and ramp is not None:
        raise BadInput("Give --bet or --ramp, not both.")
    total, table = parse_number("rounds", rounds), chosen_rules(rules, settings)
    flat = {} if bet is None else {0: parse_bet(bet)}
    strategy_name: Any = strategy.strip().lower().replace("hi-lo", "hilo")
    setup = Setup(
        table,
        strategy=strategy_name,
        ramp=flat if ramp is None else parse_ramp(ramp),
        seats=parse_number("seats", seats),
        stop_card=None if stop_card is None else parse_stop_card(stop_card),
    )
    experiment = Experiment(
        setup,
        total,
        given("bankroll", bankroll) or table.starting_bank,
        parse_number("rounds_per_hour", rounds_per_hour),
        parse_number("hours", hours),
        given("seed", seed),
    )
    processes = given("jobs", jobs)
    try:
        with _progress_bar(total, plain) as progress:
            findings = experiment.run(progress, jobs=processes)
    except WorkerFailed as error:
        complain(str(error))
        raise typer.Exit(1) from None
    if json:
        print_json(_as_json(findings))
    else:
        _show(Screen(plain), findings)


@contextmanager
def _progress_bar(total: int, plain: bool) -> Iterator[Callable[[int], object]]:
    """On standard error, and only where a person is watching it."""
    screen = Screen(plain, stderr=True)
    if screen.plain:  # Typer's bar is ASCII, and silent in a pipe.
        with typer.progressbar(
            length=total, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            yield lambda done: bar.update(done - bar.pos)
    else:
        from rich.progress import Progress

        with Progress(console=screen, transient=True, redirect_stdout=False) as progress:
            task = progress.add_task("Dealing", total=total)
            yield lambda done: progress.update(task, completed=done)


def _as_json(findings: "Findings") -> dict[str, object]:
    result, outlook = findings.result, findings.outlook
    of_result = ("rounds", "ev", "std_dev", "std_error", "seed", "rounds_played", "average_bet")
    of_outlook = (
        *("bankroll", "rounds_per_hour", "hours", "per_hour", "per_hour_error", "per_hour_std_dev"),
        *("risk_of_ruin", "risk_within_hours", "chance_ahead", "safe_bankroll"),
    )
    return {
        **{key: getattr(result, key) for key in of_result},
        **{key: getattr(outlook, key) for key in of_outlook},
        "ramp": result.setup.ramp,
        "suggested_ramp": findings.suggested_ramp,
        "by_count": [asdict(row) for row in result.by_count()],
    }


def _show(screen: Screen, findings: "Findings") -> None:
    from blackjack_ui.play.lab import wording as lab_text
    from blackjack_ui.play.lab.parsing import format_ramp

    result, outlook, setup = findings.result, findings.outlook, findings.result.setup
    rounds = lab_text.counted(result.rounds, "round")
    screen.say(f"{rounds}, {rules_title(setup.rules)}, seed {result.seed}")
    screen.say(f"{lab_text.describe_setup(setup)}, {outlook.rounds_per_hour:,} rounds an hour", "")
    screen.say(f"{lab_text.headline(findings)}.", style="bold")
    figures = screen.table("", "", left=2)
    for figure in lab_text.figures(findings):
        figures.add_row(*figure)
    counts = screen.table(*lab_text.COUNT_HEADINGS)
    for row in result.by_count(*lab_text.SHOWN_COUNTS):
        counts.add_row(*lab_text.count_cells(setup, row))
    screen.say(lab_text.prospects(findings), "", figures, "", counts, "")
    screen.say(lab_text.suggestion(findings))
    if findings.suggested_ramp and len(findings.suggested_ramp) > 1:
        screen.say(f"To try it: --ramp={format_ramp(findings.suggested_ramp)}")
    if caveat := lab_text.caveat(setup):
        screen.say(caveat)
