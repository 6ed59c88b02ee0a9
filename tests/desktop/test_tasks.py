import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject

from blackjack import IllegalMove
from blackjack_ui.desktop.common.tasks import Task, shut_down_tasks


class Owner(QObject):
    def __init__(self):
        super().__init__()
        self.errors = []

    def show_error(self, message):
        self.errors.append(message)


class Endless:
    """Work that goes on until it is told to stop, and then still reports."""

    def __init__(self):
        self.started, self.stopped = threading.Event(), threading.Event()

    def __call__(self, progress, stop):
        self.started.set()
        if stop.wait(30):
            progress(1, 1)
            self.stopped.set()
        return "stale"


def refuse():
    raise IllegalMove("Not now.")


@pytest.fixture
def owner(qtbot):
    return Owner()


def test_progress_and_then_the_result_arrive_on_the_gui_thread(qtbot, owner):
    task, heard = Task(owner), []

    def hear(*values):
        heard.append((*values, threading.current_thread()))

    def work(progress, stop):
        progress(1, 2)
        progress(2, 2)
        return threading.current_thread() is threading.main_thread()

    task.progressed.connect(hear)
    task.run_with_progress(work, hear)
    assert task.busy
    qtbot.waitUntil(lambda: not task.busy)
    gui = threading.main_thread()
    assert heard == [(1, 2, gui), (2, 2, gui), (False, gui)]


@pytest.mark.parametrize(
    "end",
    [
        lambda task: task.run(lambda: None),
        Task.cancel,
        lambda task: shiboken6.delete(task.parent()),
    ],
    ids=["new work", "cancel", "deleted parent"],
)
def test_stale_work_is_stopped_and_not_heard_of(qtbot, owner, end):
    task, work, heard = Task(owner), Endless(), []
    task.progressed.connect(lambda *values: heard.append(values))
    task.run_with_progress(work, heard.append)
    assert work.started.wait(30)
    end(task)
    assert work.stopped.wait(30)
    qtbot.waitUntil(lambda: not task._unfinished)
    assert heard == []


def test_shutting_down_waits_for_the_work_of_every_descendant(owner):
    task, work = Task(QObject(owner)), Endless()
    task.run_with_progress(work)
    assert work.started.wait(30)
    shut_down_tasks(owner)
    assert (work.stopped.is_set(), task.busy) == (True, False)


def test_a_refusal_goes_to_its_handler_or_else_the_nearest_error_display(qtbot, owner):
    task, handled = Task(QObject(owner)), []
    task.run(refuse, failed=handled.append)
    qtbot.waitUntil(lambda: not task.busy)
    assert ([*map(str, handled)], owner.errors) == (["Not now."], [])
    task.run(refuse)
    qtbot.waitUntil(lambda: not task.busy)
    assert owner.errors == ["Not now."]


def test_an_unexpected_exception_is_raised_for_the_log(qtbot, owner):
    task = Task(owner)
    with qtbot.captureExceptions() as raised:
        task.run(lambda: 1 / 0)
        qtbot.waitUntil(lambda: not task.busy)
    assert ([kind for kind, *_ in raised], owner.errors) == ([ZeroDivisionError], [])
