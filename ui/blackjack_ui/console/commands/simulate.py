"""`blackjack simulate`: long-run results."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated, Any

import typer
from rich.progress import Progress

from blackjack.simulation import Setup, WorkerFailed
from blackjack.simulation.results import ROUNDS_FOR_A_RAMP
from blackjack.systems import SYSTEMS
from blackjack_ui.console.chosen_rules import choose_rules
from blackjack_ui.console.errors import BadInput, complain
from blackjack_ui.console.options import (
    JsonOption,
    PasswordStdinOption,
    PlainOption,
    RulesOption,
    RulesUserOption,
    SetOption,
    SystemOption,
)
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.console.streams import to_ascii
from blackjack_ui.play.history.wording import rounds as describe_rounds
from blackjack_ui.play.lab import design_wording, wording
from blackjack_ui.play.lab.experiment import Experiment, LabReport, RampDesign, deal
from blackjack_ui.play.lab.parsing import (
    format_ramp,
    parse_bet,
    parse_ramp,
    parse_setting,
    parse_stop_card,
    parse_target,
)
from blackjack_ui.text.numbers import (
    format_number,
)

_SCORES = ("score", "score_error", "n0", "n0_error")


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def simulate(
    rounds: Annotated[str, _option("N", "How many rounds: 1000000, 1e6 or 10m.")],
    strategy: Annotated[
        str | None,
        _option("basic|hilo", "The chart, as by default, or Hi-Lo with index plays and a ramp."),
    ] = None,
    system: SystemOption = None,
    compare: Annotated[
        bool, typer.Option("--compare", help="Also rank all the systems on the same shoes.")
    ] = False,
    bet: Annotated[str | None, _option("DOLLARS", "Bet the same every round.")] = None,
    ramp: Annotated[
        str | None,
        _option("COUNT:BET,...", "Dollars from each count on, like 0:0,1:5,3:25. 0 sits out."),
    ] = None,
    seats: Annotated[str, _option("N", "Seats dealt to, 1 to 6. You have the last.")] = "1",
    stop_card: Annotated[
        str | None, _option("PERCENT", "How deep the stop card goes, 50 to 90, whatever the rules.")
    ] = None,
    bankroll: Annotated[
        str | None, _option("DOLLARS", "For the risk of ruin; by default the starting bank.")
    ] = None,
    risk: Annotated[
        str | None, _option("PERCENT", "The suggested ramp's highest risk of ruin; by default 5.")
    ] = None,
    spread: Annotated[
        str | None, _option("N", "Its largest bet is at most N times its smallest.")
    ] = None,
    chip: Annotated[str | None, _option("DOLLARS", "Its bets are multiples of this.")] = None,
    sit_out: Annotated[bool, typer.Option("--sit-out", help="It may sit out poor counts.")] = False,
    rounds_per_hour: Annotated[str, _option("N", "The pace of play.")] = "100",
    hours: Annotated[str, _option("N", "How long the bankroll must last.")] = "100",
    jobs: Annotated[str | None, _option("N", "Processes to use; by default all cores.")] = None,
    seed: Annotated[str | None, _option("N", "Repeat a run, with any number of jobs.")] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    user: RulesUserOption = None,
    password_stdin: PasswordStdinOption = False,
    json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Play many rounds, and see what happens to your money."""

    def given(key: str, text: str | None) -> int | None:
        return None if text is None else parse_setting(key, text)

    if bet is not None and ramp is not None:
        raise BadInput("Give --bet or --ramp, not both.")
    total = parse_setting("rounds", rounds)
    table, title = choose_rules(rules, settings, user, password_stdin)
    flat = {} if bet is None else {0: parse_bet(bet)}
    strategy_name: Any = strategy and strategy.strip().lower().replace("hi-lo", "hilo")
    setup = Setup(
        table,
        strategy=strategy_name,
        system=system,
        ramp=flat if ramp is None else parse_ramp(ramp),
        seats=parse_setting("seats", seats),
        stop_card=None if stop_card is None else parse_stop_card(stop_card),
    )
    if stop_card is not None and table.reshuffle == "every_round":
        Screen(plain, stderr=True).say("--stop-card is not used: these rules shuffle every round.")
    target = parse_target(risk, spread, chip, sit_out or 0 in setup.ramp.values())
    target.chip_at(table)
    experiment = Experiment(
        setup,
        total,
        given("bankroll", bankroll) or table.starting_bank,
        parse_setting("rounds_per_hour", rounds_per_hour),
        parse_setting("hours", hours),
        given("seed", seed),
        target=target,
    )
    experiments = [experiment]
    if compare:
        systems = dict.fromkeys((*SYSTEMS.values(), setup.counting_system))
        experiments += map(experiment.with_system, systems)
    processes = given("jobs", jobs)
    try:
        with _progress_bar(total * len(experiments), plain) as progress:
            result, *others = deal(experiments, progress, jobs=processes)
    except WorkerFailed as error:
        complain(str(error))
        raise typer.Exit(1) from None
    report, ranked = experiment.report(result), experiment.rank_systems(others)
    design = experiment.design(report)
    if json:
        answer = _as_json(report) | _suggestion_as_json(design, strict=risk is not None)
        print_json(answer | ({"systems": list(map(_system_as_json, ranked))} if ranked else {}))
    else:
        screen = Screen(plain)
        _show(screen, report, title)
        _show_designs(screen, design, ranked)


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
        with Progress(console=screen, transient=True, redirect_stdout=False) as progress:
            task = progress.add_task("Dealing", total=total)
            yield lambda done: progress.update(task, completed=done)


def _as_json(report: LabReport) -> dict[str, object]:
    result, outlook = report.result, report.outlook
    of_result = (
        "rounds",
        "ev",
        "std_dev",
        "std_error",
        "seed",
        "rounds_played",
        "average_bet",
        *_SCORES,
    )
    of_outlook = (
        *("bankroll", "rounds_per_hour", "hours", "per_hour", "per_hour_error", "per_hour_std_dev"),
        *("risk_of_ruin", "risk_within_hours", "chance_ahead", "safe_bankroll"),
    )
    return {
        **{key: getattr(result, key) for key in of_result},
        **{key: getattr(outlook, key) for key in of_outlook},
        "ramp": result.setup.ramp,
        "system": result.setup.counting_system.name,
        "by_count": [asdict(row) for row in result.by_count()],
    }


def _suggestion_as_json(design: RampDesign, strict: bool) -> dict[str, object]:
    """One who names a risk is suggested no ramp beyond it. Others get the safest there is."""
    best, result = design.best, design.report.result
    met, suggested = best is not None and best.meets_target, None
    if met or (not strict and result.rounds >= ROUNDS_FOR_A_RAMP):
        suggested = result if best else result.with_ramp({0: result.setup.rules.min_bet})
    pace = design.report.outlook
    outlook = suggested and suggested.outlook(pace.bankroll, rounds_per_hour=pace.rounds_per_hour)
    return {
        "suggested_ramp": suggested and suggested.setup.ramp,
        "suggested_risk_of_ruin": outlook and outlook.risk_of_ruin,
        "suggested_per_hour": outlook and outlook.per_hour,
        "target_risk": design.target.risk,
        "target_met": met,
        "bankroll_needed": best and best.bankroll_needed,
        "safest_ramp": best.ramp if best and not met else None,
    }


def _system_as_json(design: RampDesign) -> dict[str, object]:
    figures = _as_json(design.report)
    keys = ("system", "ramp", "per_hour", "per_hour_error", "risk_of_ruin", *_SCORES)
    return {key: figures[key] if design.best or key == "system" else None for key in keys}


def _show(screen: Screen, report: LabReport, rules_title: str) -> None:
    result, outlook, setup = report.result, report.outlook, report.result.setup
    pace = format_number(outlook.rounds_per_hour)
    screen.say(f"{describe_rounds(result.rounds)}, {rules_title}, seed {result.seed}")
    screen.say(f"{wording.describe_setup(setup)}, {pace} rounds an hour", "")
    screen.say(f"{wording.headline(report)}.", style="bold")
    figures = screen.table("", "", left=2)
    for figure in wording.figures(report):
        figures.add_row(figure.caption, figure.value)
    for figure in wording.key_figures(report):
        figures.add_row(figure.caption, f"{figure.value} ({figure.note})")
    counts = screen.table(*wording.count_headings(setup))
    for row in result.by_count():
        counts.add_row(*wording.count_cells(setup, row))
    screen.say(wording.prospects(report), "", figures, "", counts, "")
    if caveat := wording.caveat(setup):
        screen.say(caveat, "")


def _show_designs(screen: Screen, design: RampDesign, ranked: list[RampDesign]) -> None:
    if ranked:
        systems = screen.table(*design_wording.system_headings())
        for each in ranked:
            cells = design_wording.system_cells(each)
            # "±" is wider in ASCII, which the columns must know beforehand.
            systems.add_row(*(map(to_ascii, cells) if screen.plain else cells))
        screen.say("On the same shoes, each with its best ramp:", systems, "")
    if design.best:
        screen.say(design_wording.best_bets(design), design_wording.best_figures(design))
    screen.say(design_wording.conclusion(design), style="bold")
    if design.best:
        screen.say(f"To try it: --ramp={format_ramp(design.best.ramp)}")
