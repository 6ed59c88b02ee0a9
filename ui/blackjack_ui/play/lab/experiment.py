"""The lab: a set-up and a bankroll go in, and a report comes out."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from blackjack import BlackjackError
from blackjack.simulation import Outlook, Result, Setup, WorkerFailed, simulate
from blackjack.simulation.outlook import Floats

PROGRESS_STEPS = 10**9
"""Progress is told in these, since the rounds may be too many for a 32-bit number."""


@dataclass(frozen=True)
class LabReport:
    rules_name: str
    result: Result
    outlook: Outlook
    suggested_ramp: dict[int, int] | None
    suggested_outlook: Outlook | None
    """What the same rounds would have come to with the suggested ramp."""
    paths: tuple[Floats, ...] = ()
    """The hours, and many bankrolls at each of them. Only `run_experiments` works them out."""


@dataclass(frozen=True)
class Experiment:
    setup: Setup
    rounds: int
    bankroll: int
    rounds_per_hour: int
    hours: int
    seed: int | None = None
    rules_name: str = ""

    def run(
        self,
        progress: Callable[[int], object] | None = None,
        cancelled: Callable[[], bool] | None = None,
        jobs: int | None = None,
    ) -> LabReport:
        result = simulate(
            self.setup,
            self.rounds,
            seed=self.seed,
            jobs=jobs,
            progress=progress,
            cancelled=cancelled,
        )
        ramp = result.suggested_ramp(self.bankroll)
        with_ramp = self._outlook(result.with_ramp(ramp)) if ramp else None
        return LabReport(self.rules_name, result, self._outlook(result), ramp, with_ramp)

    def _outlook(self, result: Result) -> Outlook:
        return result.outlook(self.bankroll, rounds_per_hour=self.rounds_per_hour, hours=self.hours)


def run_experiments(
    experiments: Sequence[Experiment], progress: Callable[[int, int], object], stop: threading.Event
) -> list[LabReport]:
    """One after another. A worker that dies is a refusal."""
    reports: list[LabReport] = []
    total = sum(experiment.rounds for experiment in experiments)

    def tell(done: int) -> None:
        done += sum(report.result.rounds for report in reports)
        progress(done * PROGRESS_STEPS // total, PROGRESS_STEPS)

    for experiment in experiments:
        try:
            report = experiment.run(tell, stop.is_set)
        except WorkerFailed as error:
            raise BlackjackError(str(error)) from error
        reports.append(replace(report, paths=report.outlook.paths()))
    return reports
