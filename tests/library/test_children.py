import multiprocessing
import os
import sys
from contextlib import closing

import pytest

from blackjack.children import Child, reports


def test_a_child_reports_each_task_and_asks_for_the_next():
    heard = []
    with closing(Child()) as child:
        while len(heard) < 7:
            ((_, report),) = reports([child], 60)
            heard.append(report)
            if report is None:
                child.run(range, len(heard), len(heard) + 2)
    assert heard == [None, 1, 2, None, 4, 5, None]
    assert not multiprocessing.active_children()


def test_a_child_that_dies_while_starting_is_an_error_though_its_pipe_stays_open(
    monkeypatch, request
):
    def pipe_as_on_windows():
        ours, theirs = multiprocessing.connection.Pipe()
        copy = os.dup(theirs.fileno())
        request.addfinalizer(lambda: os.close(copy))
        return ours, theirs

    if sys.platform != "win32":
        monkeypatch.setattr(multiprocessing.get_context("spawn"), "Pipe", pipe_as_on_windows)
        multiprocessing.resource_tracker.ensure_running()  # While Python can still start.
    monkeypatch.setenv("PYTHONHASHSEED", "Python refuses this")
    with closing(Child()) as child, pytest.raises(ChildProcessError):
        reports([child], 20)
