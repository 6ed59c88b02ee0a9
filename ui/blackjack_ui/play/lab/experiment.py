"""The lab: a set-up and a bankroll go in, and a report comes out."""

import math
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from blackjack import BlackjackError
from blackjack.simulation import (
    BestRamp,
    Outlook,
    RampTarget,
    Result,
    Setup,
    WorkerFailed,
    simulate,
)
from blackjack.systems import CountingSystem

PROGRESS_STEPS = 10**9
"""Progress is told in these, since the rounds may be too many for a 32-bit number."""
FEWEST_ROUNDS = 1000
"""With fewer, even the error is not to be trusted."""
RUINOUS_RISK = math.exp(-2)
"""That of bets in full proportion to the edge. Larger ones make a bankroll grow more slowly."""


@dataclass(frozen=True)
class LabReport:
    rules_name: str
    result: Result
    outlook: Outlook
    stale: bool = False
    """Its rounds were dealt for a set-up that has changed since."""

    @property
    def is_clear(self) -> bool:
        """Is the result far enough from nothing, for its error, to call it a win or a loss?"""
        result = self.result
        return result.rounds >= FEWEST_ROUNDS and abs(result.ev) > 2 * result.std_error


@dataclass(frozen=True)
class RampDesign:
    target: RampTarget
    best: BestRamp | None
    """`None` if no ramp wins, or the rounds are too few to tell."""
    report: LabReport
    """The same rounds with that ramp, if there is one."""

    @property
    def is_sound(self) -> bool:
        """May it be offered as the coach's? Not if it is ruinous, whatever the target allows."""
        best = self.best
        safe = best is not None and best.meets_target and best.risk_of_ruin <= RUINOUS_RISK
        return safe and self.report.is_clear


@dataclass(frozen=True)
class Experiment:
    setup: Setup
    rounds: int
    bankroll: int
    rounds_per_hour: int
    hours: int
    seed: int | None = None
    rules_name: str = ""
    target: RampTarget = field(default_factory=RampTarget)

    def report(self, result: Result) -> LabReport:
        """Rounds that were dealt earlier, at this experiment's bets, bankroll and pace."""
        repriced = result.repriced(self.setup)
        stale = repriced is None or result.rounds != self.rounds
        result = repriced or result
        pace = {"rounds_per_hour": self.rounds_per_hour, "hours": self.hours}
        return LabReport(self.rules_name, result, result.outlook(self.bankroll, **pace), stale)

    def design(self, report: LabReport) -> RampDesign:
        result = report.result
        if best := result.best_ramp(self.bankroll, self.target):
            with_best = replace(self, setup=replace(result.setup, ramp=best.ramp))
            report = replace(with_best.report(result), stale=report.stale)
        return RampDesign(self.target, best, report)

    def with_system(self, system: CountingSystem) -> "Experiment":
        """The same table, played with a system's index plays and its standard ramp."""
        return replace(self, setup=replace(self.setup, system=system, strategy="indexes", ramp={}))

    def rank_systems(self, results: Iterable[Result]) -> list[RampDesign]:
        """Runs of `with_system`, each with its best ramp, the highest SCORE first."""
        designs = [
            self.design(self.with_system(result.setup.counting_system).report(result))
            for result in results
        ]
        return sorted(designs, key=lambda design: -_best_score(design))


def _best_score(design: RampDesign) -> float:
    return (design.report.result.score or 0) if design.best else 0


def deal(
    experiments: Sequence[Experiment],
    progress: Callable[[int], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
    jobs: int | None = None,
) -> list[Result]:
    """One after another, all from the shoes of the first. `progress` is told the rounds done."""
    results: list[Result] = []

    def tell(done: int) -> None:
        if progress:
            progress(done + sum(result.rounds for result in results))

    for experiment in experiments:
        result = simulate(
            experiment.setup,
            experiment.rounds,
            seed=results[0].seed if results else experiment.seed,
            jobs=jobs,
            progress=tell,
            cancelled=cancelled,
            same_shoes=len(experiments) > 1,
        )
        results.append(result)
    return results


def run_experiments(
    experiments: Sequence[Experiment], progress: Callable[[int, int], object], stop: threading.Event
) -> list[Result]:
    """`deal`, as the window's tasks call it. A worker that dies is a refusal."""
    total = sum(experiment.rounds for experiment in experiments)

    def tell(done: int) -> None:
        progress(done * PROGRESS_STEPS // total, PROGRESS_STEPS)

    try:
        return deal(experiments, tell, stop.is_set)
    except WorkerFailed as error:
        raise BlackjackError(str(error)) from error
