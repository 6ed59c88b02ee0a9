"""The lines of a round file as a list, read a page at a time and never all held in memory."""

import json
import threading
import zlib
from array import array
from collections.abc import Iterator
from contextlib import ExitStack
from functools import lru_cache
from itertools import islice
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from blackjack import BlackjackError, RoundRecord, format_money, read_round_file
from blackjack.narration import describe_dealer
from blackjack.translation import gettext
from blackjack_ui.play.replay.playback import ending
from blackjack_ui.records.errors import storage_errors

PAGE = 32
_NUMBERS_KEPT = 5
_SPOOL_IN_MEMORY = 4_000_000


class RoundFileLine(NamedTuple):
    """A line of the file that is not blank: a round, or what is wrong with it."""

    number: int
    title: str
    detail: str
    round_text: str | None
    """`None` for a bad line, whose `detail` says why."""

    @property
    def record(self) -> RoundRecord | None:
        return RoundRecord.from_line(self.round_text) if self.round_text else None


class RoundList:
    """Pages that have been read are packed into a scratch file, so the original may then change.

    `read_page` may run in a thread of its own. A failure of either file is a `StorageError`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.finished = False
        self.bad_rows = array("q")
        """Where the bad lines are in this list, in order."""
        self.first_bad_numbers: list[int] = []
        self.first_good_row: int | None = None
        self._length = 0
        self._ends = array("q", [0])
        self._reading, self._spooling = threading.Lock(), threading.Lock()
        self._files = ExitStack()
        self._spool = self._files.enter_context(SpooledTemporaryFile(_SPOOL_IN_MEMORY))  # noqa: SIM115
        self._lines = self._read()
        self._page = lru_cache(maxsize=8)(self._unpack)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, row: int) -> RoundFileLine:
        if not 0 <= row < self._length:
            raise IndexError(row)
        return self._page(row // PAGE)[row % PAGE]

    def read_page(self) -> None:
        with (
            self._reading,
            storage_errors(gettext("Could not read {file}: {cause}."), file=self.path.name),
        ):
            if self.finished:
                return
            try:
                lines = list(islice(self._lines, PAGE))
                self._pack(lines)
            except OSError:
                self.finished = True
                raise
            for line in lines:
                self._count(line)
            self.finished = len(lines) < PAGE

    def close(self) -> None:
        with self._reading, self._spooling:
            self.finished = True
            self._files.close()

    def _count(self, line: RoundFileLine) -> None:
        row, self._length = self._length, self._length + 1
        if line.round_text is None:
            self.bad_rows.append(row)
            self.first_bad_numbers = [*self.first_bad_numbers, line.number][:_NUMBERS_KEPT]
        elif self.first_good_row is None:
            self.first_good_row = row

    def _read(self) -> Iterator[RoundFileLine]:
        with self._files.enter_context(self.path.open("rb")) as stream:
            for number, found in read_round_file(stream):
                yield _line(number, found)

    def _pack(self, lines: list[RoundFileLine]) -> None:
        packed = zlib.compress(json.dumps(lines).encode())
        with self._spooling:
            self._spool.seek(self._ends[-1])
            self._spool.write(packed)
            self._ends.append(self._spool.tell())

    def _unpack(self, page: int) -> list[RoundFileLine]:
        with self._spooling:
            self._spool.seek(self._ends[page])
            packed = self._spool.read(self._ends[page + 1] - self._ends[page])
        return [RoundFileLine(*line) for line in json.loads(zlib.decompress(packed))]


def _line(number: int, found: RoundRecord | BlackjackError) -> RoundFileLine:
    end = ending(found)
    if isinstance(end, BlackjackError) or isinstance(found, BlackjackError):
        return RoundFileLine(number, gettext("not a round"), str(end), None)
    results = (f"{format_money(seat.net_cents, signed=True)} {seat.name}" for seat in end.seats)
    return RoundFileLine(number, describe_dealer(end), ", ".join(results), found.to_line())
