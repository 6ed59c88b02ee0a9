"""Ctrl+C acts at a prompt. In the middle of a query it would cost a guest their records."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType


@contextmanager
def noted() -> Iterator[threading.Event]:
    """Ctrl+C only sets the event."""
    pressed = threading.Event()
    with _handled_by(lambda *_: pressed.set()):
        yield pressed


def at_once() -> AbstractContextManager[None]:
    """For a question that is asked within `noted`."""
    return _handled_by(signal.default_int_handler)


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
