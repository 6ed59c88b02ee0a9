"""What a simulation found."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from blackjack.money import CENTS
from blackjack.simulation.counts import TRUE_COUNTS, Ints
from blackjack.simulation.outcomes import cents_won
from blackjack.simulation.outlook import Outlook, Spread
from blackjack.simulation.ramps import suggest_ramp
from blackjack.simulation.setups import BadSetup, Setup, checked

ROUNDS_FOR_A_RAMP = 100_000
RAMP_REACH = 10


@dataclass(frozen=True)
class CountResult:
    """The rounds that began at one true count. Those sat out count as if they had been played."""

    count: int
    rounds: int
    share: float
    """Of all rounds."""
    edge: float
    """The mean result, in bets."""
    std_dev: float
    std_error: float


class Result:
    """The player's results. `ev`, `std_dev` and `std_error` are in minimum bets a round dealt."""

    def __init__(self, setup: Setup, seed: int, tally: Ints) -> None:
        self.setup, self.seed, self._tally = setup, seed, tally
        cents: Counter[int] = Counter()
        bet_dollars = self.rounds_played = 0
        for count, outcomes in zip(TRUE_COUNTS, tally, strict=True):
            bet, rounds = setup.bet(count), int(outcomes.sum())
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

    def __repr__(self) -> str:
        return f"<Result of {self.rounds:,} rounds: {self.ev:+.5f} ± {self.std_error:.5f}>"

    def _priced(self, outcomes: Ints, bet: int) -> Counter[int]:
        """How many rounds won each number of cents."""
        prices, cents = cents_won(self.setup.rules, bet * CENTS), Counter[int]()
        for outcome in np.flatnonzero(outcomes):
            cents[prices[outcome]] += int(outcomes[outcome])
        return cents

    def by_count(self, lowest: int = -6, highest: int = 8) -> tuple[CountResult, ...]:
        """The edge at each true count, rounded down, that came up before a deal.

        `lowest` and `highest` take in the counts beyond them.
        """
        if lowest > highest:
            raise BadSetup("The lowest count is above the highest.", "lowest")
        bet, found = self.setup.rules.min_bet, []
        counts = np.clip(TRUE_COUNTS, lowest, highest)
        for count in np.unique(counts[self._tally.any(axis=1)]).tolist():
            spread = Spread(self._priced(self._tally[counts == count].sum(axis=0), bet))
            in_bets = (x / (bet * CENTS) for x in (spread.mean, spread.std_dev, spread.std_error))
            found.append(CountResult(count, spread.rounds, spread.rounds / self.rounds, *in_bets))
        return tuple(found)

    def with_ramp(self, ramp: Mapping[int, int]) -> "Result":
        """What the very same rounds would have come to with other bets."""
        return Result(replace(self.setup, ramp=ramp), self.seed, self._tally)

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
        rows = self.by_count(-RAMP_REACH, RAMP_REACH)
        measured = np.array([(row.count, row.share, row.edge, row.std_dev) for row in rows])
        return suggest_ramp(self.setup, bankroll, *measured.T)

    def _bankroll(self, given: int | None) -> int:
        return self.setup.rules.starting_bank if given is None else checked("bankroll", given)
