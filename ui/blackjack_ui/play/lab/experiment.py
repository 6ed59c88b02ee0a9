"""The lab: a set-up and a bankroll go in, and findings come out."""

from collections.abc import Callable
from dataclasses import dataclass

from blackjack.simulation import Outlook, Result, Setup, simulate


@dataclass(frozen=True)
class Findings:
    result: Result
    outlook: Outlook
    suggested_ramp: dict[int, int] | None
    suggested_outlook: Outlook | None
    """What the same rounds would have come to with the suggested ramp."""


@dataclass(frozen=True)
class Experiment:
    setup: Setup
    rounds: int
    bankroll: int
    rounds_per_hour: int
    hours: int
    seed: int | None = None

    def run(
        self,
        progress: Callable[[int], object] | None = None,
        cancelled: Callable[[], bool] | None = None,
        jobs: int | None = None,
    ) -> Findings:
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
        return Findings(result, self._outlook(result), ramp, with_ramp)

    def _outlook(self, result: Result) -> Outlook:
        return result.outlook(self.bankroll, rounds_per_hour=self.rounds_per_hour, hours=self.hours)
