"""Child processes for long work.

A pool would not do: its workers cannot be stopped in mid-task, and outlive a parent that is killed.
These report down a pipe, and so end as soon as nobody is listening.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

MOST_ON_WINDOWS = 30  # It waits on no more than 63 handles, and a child has two.


class Child:
    """A process that does one task after another. Whatever goes wrong is an `OSError`."""

    def __init__(self) -> None:
        # Forking a program that has threads, as a window does, can deadlock.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs, _interrupts_held():
            self._process.start()

    def run(self, task: Callable[..., Iterable[object]], *arguments: object) -> None:
        """Have it report each value of `task(*arguments)`. Only once it has reported `None`."""
        self._pipe.send((task, arguments))

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self._pipe.close()


def reports(children: Sequence[Child], seconds: float) -> list[tuple[Child, Any]]:
    """What the children report within that time. `None` asks for a task."""
    # On Windows, the pipe of a child that dies while starting stays open.
    sentinels = [child._process.sentinel for child in children]
    ready = wait([*sentinels, *(child._pipe for child in children)], seconds)
    if not any(sentinel in ready for sentinel in sentinels):
        with suppress(EOFError):
            return [(child, child._pipe.recv()) for child in children if child._pipe in ready]
    raise ChildProcessError("A child process has ended.")


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started in here is deaf to Ctrl+C from its first moment, not only once it runs."""
    if sys.platform == "win32":  # It can only drop a Ctrl+C, for the parent too, and not hold it.
        yield
    else:
        resource_tracker.ensure_running()  # Starting it would let the signal through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C for all.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Before a task imports NumPy.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(None)
            task, arguments = pipe.recv()
            for report in task(*arguments):
                pipe.send(report)
