"""What a simulation found."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from blackjack.money import CENTS
from blackjack.setting_definition import Affects
from blackjack.settings import SETTINGS
from blackjack.simulation.counts import Ints
from blackjack.simulation.outcomes import cents_won
from blackjack.simulation.outlook import Outlook, Spread
from blackjack.simulation.ramps import Measured, RampTarget, half_kelly_ramp, ramps_by_merit
from blackjack.simulation.setups import BadSetup, Setup, checked

ROUNDS_FOR_A_RAMP = 100_000
BELOW_A_RAMP, ABOVE_A_RAMP = 8, 3
"""How many counts beyond a ramp's ends are told apart in suggesting one."""


@dataclass(frozen=True)
class CountResult:
    """The rounds that began at one count. Those sat out count as if they had been played."""

    count: int
    rounds: int
    share: float
    """Of all rounds."""
    edge: float
    """The mean result, in bets."""
    std_dev: float
    std_error: float


@dataclass(frozen=True)
class BestRamp:
    """The ramp that wins most within a target or, where none is within it, the safest."""

    ramp: dict[int, int]
    meets_target: bool
    risk_of_ruin: float
    bankroll_needed: int
    """The fewest dollars with which this ramp meets the target."""


class Result:
    """The player's results. `ev`, `std_dev` and `std_error` are in minimum bets a round dealt."""

    def __init__(self, setup: Setup, seed: int, tally: Ints) -> None:
        self.setup, self.seed, self._tally = setup, seed, tally
        cents: Counter[int] = Counter()
        bet_dollars = self.rounds_played = 0
        bets = np.array([setup.bet(count) for count in setup.counts])
        for bet in np.unique(bets).tolist():
            outcomes = tally[bets == bet].sum(axis=0)
            rounds = int(outcomes.sum())
            cents.update(self._priced(outcomes, bet))
            bet_dollars += bet * rounds
            self.rounds_played += rounds if bet else 0
        self._spread = spread = Spread(cents)
        unit = setup.rules.min_bet * CENTS
        self.rounds, self.net_cents = spread.rounds, spread.total
        self.ev = spread.mean / unit
        self.std_dev = spread.std_dev / unit
        self.std_error = spread.std_error / unit
        self.average_bet = bet_dollars / max(self.rounds_played, 1)
        """Dollars, over the rounds that were played."""
        self.edge = self.net_cents / max(bet_dollars * CENTS, 1)
        """The result for each dollar of first bets."""
        self.score: float | None = None
        self.n0: float | None = None
        self.score_error: float | None = None
        self.n0_error: float | None = None
        if spread.mean > 0 and spread.std_dev:
            # Both go by the square of the mean, which doubles its relative error.
            error = 2 * spread.std_error / spread.mean
            self.n0 = n0 = (spread.std_dev / spread.mean) ** 2
            """The rounds after which the expected win is one standard deviation."""
            self.score = 1e6 / n0
            """Dollars from 100 rounds, for $10,000 and bets scaled to a 13.5% risk of ruin."""
            self.n0_error, self.score_error = n0 * error, self.score * error

    def __repr__(self) -> str:
        return f"<Result of {self.rounds:,} rounds: {self.ev:+.5f} ± {self.std_error:.5f}>"

    def _priced(self, outcomes: Ints, bet: int) -> Counter[int]:
        """How many rounds won each number of cents."""
        prices, cents = cents_won(self.setup.rules, bet * CENTS), Counter[int]()
        for outcome in np.flatnonzero(outcomes):
            cents[prices[outcome]] += int(outcomes[outcome])
        return cents

    def by_count(
        self, lowest: int | None = None, highest: int | None = None
    ) -> tuple[CountResult, ...]:
        """The edge at each of the system's counts, rounded, that came up before a deal.

        `lowest` and `highest` take in the counts beyond them. For Hi-Lo they are -6 and +8.
        """
        shown = self.setup.shown_counts
        lowest = shown[0] if lowest is None else lowest
        highest = shown[-1] if highest is None else highest
        if lowest > highest:
            raise BadSetup("The lowest count is above the highest.", "lowest")
        bet, found = self.setup.rules.min_bet, []
        counts = np.clip(self.setup.counts, lowest, highest)
        for count in np.unique(counts[self._tally.any(axis=1)]).tolist():
            spread = Spread(self._priced(self._tally[counts == count].sum(axis=0), bet))
            in_bets = (x / (bet * CENTS) for x in (spread.mean, spread.std_dev, spread.std_error))
            found.append(CountResult(count, spread.rounds, spread.rounds / self.rounds, *in_bets))
        return tuple(found)

    def with_ramp(self, ramp: Mapping[int, int]) -> "Result":
        """What the very same rounds would have come to with other bets."""
        return Result(replace(self.setup, ramp=ramp), self.seed, self._tally)

    def repriced(self, setup: Setup) -> "Result | None":
        """These rounds for another set-up; `None` if it differs in more than bets and limits."""
        fits = _without_money(setup) == _without_money(self.setup)
        return Result(setup, self.seed, self._tally) if fits else None

    def outlook(
        self, bankroll: int | None = None, *, rounds_per_hour: int = 100, hours: int = 100
    ) -> Outlook:
        """What to expect in dollars. The bankroll is by default the rules' starting bank."""
        return Outlook(
            self._spread,
            self.seed,
            self._bankroll(bankroll),
            checked("rounds_per_hour", rounds_per_hour),
            checked("hours", hours),
        )

    def suggested_ramp(self, bankroll: int | None = None) -> dict[int, int] | None:
        """Bets for a bankroll, within the table's limits; `None` under 100,000 rounds.

        They follow the edge: half of the Kelly bet, or more where that lowers the risk of ruin.
        It is the minimum throughout if no ramp wins. Counts without an edge that this set-up
        sits out are still sat out.
        """
        bankroll = self._bankroll(bankroll)
        if self.rounds < ROUNDS_FOR_A_RAMP:
            return None
        decided = self.setup.ramp_counts
        measured = self._measured(decided[0] - BELOW_A_RAMP, decided[-1] + ABOVE_A_RAMP)
        return half_kelly_ramp(self.setup, bankroll, measured)

    def best_ramp(
        self, bankroll: int | None = None, target: RampTarget | None = None
    ) -> BestRamp | None:
        """For a target, by default a 5% risk; `None` if no ramp wins, or under 100,000 rounds."""
        bankroll, target = self._bankroll(bankroll), target or RampTarget()
        rules, decided, best = self.setup.rules, self.setup.ramp_counts, None
        target.chip_at(rules)
        if self.rounds < ROUNDS_FOR_A_RAMP:
            return None
        measured = self._measured(decided[0], decided[-1])
        for ramp in ramps_by_merit(rules, bankroll, target, measured):
            # The search does not round payouts to the cent, so its word is not the last.
            outlook = self.with_ramp(ramp).outlook(bankroll)
            if needed := outlook.bankroll_for(target.risk):
                best = BestRamp(ramp, needed <= bankroll, outlook.risk_of_ruin, needed)
                if best.meets_target:
                    break
        return best

    def _measured(self, lowest: int, highest: int) -> Measured:
        rows = self.by_count(lowest, highest)
        return Measured(
            *np.array([(r.count, r.share, r.edge, r.std_dev, r.std_error) for r in rows]).T
        )

    def _bankroll(self, given: int | None) -> int:
        return self.setup.rules.starting_bank if given is None else checked("bankroll", given)


def _without_money(setup: Setup) -> object:
    """All that decides which cards are dealt, how they are played and how they are tallied."""
    keys = (key for key, setting in SETTINGS.items() if setting.affects is not Affects.LIMITS)
    rules = [getattr(setup.rules, key) for key in keys]
    strategy = "indexes" if setup.strategy == "hilo" else setup.strategy
    system = replace(setup.counting_system, name="any", ramp=())
    return rules, strategy, system, setup.counts, setup.seats, setup.stop_fraction
