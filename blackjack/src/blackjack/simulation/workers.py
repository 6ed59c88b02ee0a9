"""Sharing blocks of rounds out among processes.

A pool would not do: its workers cannot be stopped in mid-task, and outlive a parent that is killed.
These report down a pipe several times a second, and so end as soon as nobody is listening.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

import numpy as np

from blackjack.simulation.blocks import Block, play_block
from blackjack.simulation.counts import Ints
from blackjack.simulation.outcomes import TALLY_SHAPE
from blackjack.simulation.playbook import Playbook
from blackjack.simulation.rounds import Rounds
from blackjack.simulation.setups import Setup

REPORT_SECONDS = 0.1
MOST_PIPES_ON_WINDOWS = 60

Pipe = Any  # Its class differs between Windows and the rest.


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
    return min(cores, MOST_PIPES_ON_WINDOWS) if sys.platform == "win32" else cores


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
    try:
        with ExitStack() as workers:
            pipes = [_start_worker(workers) for _ in range(jobs)]
            yield from _share_out(pipes, (setup, playbook), iter(blocks))
    except (EOFError, OSError) as error:
        raise WorkerFailed("A worker process stopped before its rounds were played.") from error


def _share_out(pipes: list[Pipe], task: object, blocks: Iterator[Block]) -> Iterator[Ints]:
    """A worker sends tallies, and `None` whenever it wants a block."""
    briefed = set()
    while pipes:
        ready: list[Pipe] = wait(pipes, REPORT_SECONDS)
        if not ready:
            yield np.zeros(TALLY_SHAPE, np.int64)
        for pipe in ready:
            if (tally := pipe.recv()) is not None:
                yield tally
            elif pipe not in briefed:  # Only now, since sending would wait for it to start.
                pipe.send(task)
                briefed.add(pipe)
            elif block := next(blocks, None):
                pipe.send(block)
            else:
                pipes.remove(pipe)


def _start_worker(workers: ExitStack) -> Pipe:
    # Forking a program that has threads, as a window does, can deadlock.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    workers.callback(ours.close)
    with theirs, _interrupts_held():
        process = context.Process(target=_work, args=(theirs,), daemon=True)
        process.start()
        workers.callback(process.join)
        workers.callback(process.kill)
    return ours


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started in here is deaf to Ctrl+C from its first moment, not only once it runs."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Starting it would let the signal through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C for all.
    with suppress(EOFError, OSError):
        pipe.send(None)
        rounds = Rounds(*pipe.recv())
        while True:
            pipe.send(None)
            for tally in _gathered(play_block(rounds, pipe.recv())):
                pipe.send(tally)


def _gathered(tallies: Iterator[Ints]) -> Iterator[Ints]:
    """The same tallies, added up so that they come no more often than they are wanted."""
    total, due = np.zeros(TALLY_SHAPE, np.int64), 0.0
    for tally in tallies:
        total += tally
        if time.monotonic() >= due:
            yield total
            total, due = np.zeros_like(total), time.monotonic() + REPORT_SECONDS
    yield total
