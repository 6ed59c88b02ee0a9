"""Real child processes that start quickly, and never outlive the test."""

import multiprocessing
import time
from contextlib import contextmanager

PATIENCE_SECONDS = 60

if "forkserver" in multiprocessing.get_all_start_methods():
    _context = multiprocessing.get_context("forkserver")
    _context.set_forkserver_preload(
        ["pytest", "blackjack_ui.records.accounts.opening", "blackjack_ui.play.sitting"]
    )
else:
    _context = multiprocessing.get_context("spawn")


@contextmanager
def child(target, *arguments):
    """Run `target(pipe, *arguments)` in a process, and yield the other end of the pipe.

    At the end of the block it is killed without warning: SIGKILL, or TerminateProcess on Windows.
    """
    ours, theirs = _context.Pipe()
    process = _context.Process(target=target, args=(theirs, *arguments))
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
    assert process.exitcode != 1, "the child raised an exception"


def receive(pipe):
    assert pipe.poll(PATIENCE_SECONDS), "the child said nothing"
    return pipe.recv()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
