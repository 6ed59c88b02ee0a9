"""Real worker processes: the same result as one process, and none left behind."""

import multiprocessing
import pickle
import subprocess
import sys

import pytest

from blackjack import Rules
from blackjack.simulation import Setup, WorkerFailed
from blackjack.simulation.blocks import Block
from blackjack.simulation.strategies import playbook_for
from blackjack.simulation.workers import play_blocks

SETUP = Setup(Rules(reshuffle="every_round"))
ENDLESS = [Block(1, number, 10**11) for number in range(2)]
PARENT = """
import os, pickle, signal, sys
from blackjack.simulation.workers import play_blocks
try:
    for tally in play_blocks(*pickle.load(sys.stdin.buffer), 2):
        if tally.any() or sys.argv[1] == "starting":
            print(flush=True)
            if sys.argv[2:] == ["Ctrl+C"]:
                os.kill(0, getattr(signal, "CTRL_C_EVENT", signal.SIGINT))  # To the workers too.
except KeyboardInterrupt:
    pass
"""


def tallies(blocks, jobs):
    return play_blocks(SETUP, playbook_for(SETUP), blocks, jobs)


def parent_with_workers(*arguments):
    """It has a session of its own or, on Windows, a console."""
    parent = subprocess.Popen(
        [sys.executable, "-c", PARENT, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    pickle.dump((SETUP, playbook_for(SETUP), ENDLESS), parent.stdin)
    parent.stdin.flush()
    assert parent.stdout.readline()
    return parent


def test_the_number_of_jobs_makes_no_difference():
    blocks = [Block(7, number, 20_000 + number) for number in range(5)]
    alone = sum(tallies(blocks, 1))
    assert (sum(tallies(blocks, 2)) == alone).all()
    assert alone.sum() == 100_010
    assert not multiprocessing.active_children()


def test_each_block_has_cards_of_its_own():
    first, second = (sum(tallies([Block(7, number, 1000)], 1)) for number in range(2))
    assert (first != second).any()


def test_stopping_ends_the_workers():
    running = tallies(ENDLESS, 2)
    next(running)
    assert len(multiprocessing.active_children()) == 2
    running.close()
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_an_error_and_takes_the_rest_along():
    running = tallies(ENDLESS, 2)
    next(running)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(WorkerFailed):
        sum(running)
    assert not multiprocessing.active_children()


def test_workers_end_quietly_when_their_parent_is_killed():
    parent = parent_with_workers("working")
    parent.kill()
    # The workers hold the same pipes, so this returns only once they are gone.
    assert parent.communicate(timeout=60)[1] == b""


@pytest.mark.parametrize("stage", ["starting", "working"])
def test_ctrl_c_is_quiet(stage):
    if (sys.platform, stage) == ("win32", "starting"):
        pytest.skip("Windows cannot hold Ctrl+C back while a worker starts")
    parent = parent_with_workers(stage, "Ctrl+C")
    assert parent.communicate(timeout=60)[1] == b""
    assert parent.returncode == 0
