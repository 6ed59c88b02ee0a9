"""A simulation from start to end."""

import secrets
from collections.abc import Callable
from contextlib import closing

from blackjack.simulation.blocks import cut_into_blocks
from blackjack.simulation.outcomes import empty_tally
from blackjack.simulation.results import Result
from blackjack.simulation.setups import Setup, checked
from blackjack.simulation.strategies import playbook_for
from blackjack.simulation.workers import Cancelled, most_jobs, play_blocks


def simulate(
    setup: Setup,
    rounds: int,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
    same_shoes: bool = False,
) -> Result:
    """Deal exactly so many rounds, those that the player sits out included.

    `jobs` is the most processes to use, by default one for each core; it has no effect on the
    result of a `seed`. With more than one, a script must call this under
    `if __name__ == "__main__":`, and a frozen program must call `multiprocessing.freeze_support`.

    Several times a second, `progress` is told how many rounds are done, and `cancelled` is asked
    whether to stop and raise `Cancelled`. Both are called in the caller's thread.

    With `same_shoes`, runs of one seed and length at one table get the same shoes, however they
    are played.
    """
    rounds = checked("rounds", rounds)
    seed = secrets.randbits(48) if seed is None else checked("seed", seed)
    jobs = most_jobs() if jobs is None else min(checked("jobs", jobs), most_jobs())
    playbook = playbook_for(setup)
    tally = empty_tally(setup.counts)
    blocks = cut_into_blocks(rounds, setup.seats, seed, same_shoes)
    with closing(play_blocks(setup, playbook, blocks, jobs)) as parts:
        for part in parts:
            tally += part
            if progress:
                progress(int(tally.sum()))
            if cancelled and cancelled():
                raise Cancelled("The simulation was cancelled.")
    return Result(setup, seed, tally)
