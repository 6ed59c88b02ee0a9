"""Sharing blocks of rounds out among processes."""

import multiprocessing
import os
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace

from blackjack.children import MOST_ON_WINDOWS, Child, reports
from blackjack.simulation.blocks import Block, play_block
from blackjack.simulation.counts import Ints
from blackjack.simulation.outcomes import empty_tally
from blackjack.simulation.playbook import Playbook
from blackjack.simulation.rounds import Rounds
from blackjack.simulation.setups import Setup
from blackjack.translation import gettext

REPORT_SECONDS = 0.1


class Cancelled(Exception):
    """The caller of `simulate` asked it to stop."""


class WorkerFailed(RuntimeError):
    """A worker process could not be started, or ended before its work was done.

    In a script, the usual cause is a call that is not under `if __name__ == "__main__":`.
    """


def most_jobs() -> int:
    """One for each core that this process may use."""
    if multiprocessing.current_process().daemon:  # A pool's worker may have none of its own.
        return 1
    usable = getattr(os, "sched_getaffinity", None)
    cores = len(usable(0)) if usable else os.cpu_count() or 1
    return min(cores, MOST_ON_WINDOWS) if sys.platform == "win32" else cores


def play_blocks(
    setup: Setup, playbook: Playbook, blocks: Sequence[Block], jobs: int
) -> Generator[Ints, None, None]:
    """Tallies that add up to all the blocks; an empty one when there has been no news."""
    jobs = min(jobs, len(blocks))
    if jobs == 1:
        rounds = Rounds(setup, playbook)
        for block in blocks:
            yield from play_block(rounds, block)
        return
    setup = replace(setup, strategy="basic")  # It is in the playbook, and a lambda cannot be sent.
    try:
        with ExitStack() as started:
            busy = [started.enter_context(closing(Child())) for _ in range(jobs)]
            waiting = iter(blocks)
            while busy:
                if not (news := reports(busy, REPORT_SECONDS)):
                    yield empty_tally(setup.counts)
                for child, tally in news:
                    if tally is not None:
                        yield tally
                    elif following := next(waiting, None):
                        child.run(_gathered_tallies, setup, playbook, following)
                    else:
                        busy.remove(child)
    except OSError as error:
        message = gettext("A worker process stopped before its rounds were played.")
        raise WorkerFailed(message) from error


def _gathered_tallies(setup: Setup, playbook: Playbook, block: Block) -> Iterator[Ints]:
    """A block's tallies, added up so that they come no more often than they are wanted."""
    total, due = empty_tally(setup.counts), 0.0
    for tally in play_block(Rounds(setup, playbook), block):
        total += tally
        if time.monotonic() >= due:
            yield total
            total, due = empty_tally(setup.counts), time.monotonic() + REPORT_SECONDS
    yield total
