"""The lines of a round file as a list, read a page at a time and never all held in memory."""

import json
import threading
import zlib
from array import array
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from blackjack import BlackjackError, RoundRecord, format_money
from blackjack.narration import describe_dealer
from blackjack.round_file import read_round
from blackjack.text_lines import BadLine, numbered_lines
from blackjack.translation import gettext
from blackjack_ui.play.replay.playback import ending
from blackjack_ui.records.errors import storage_errors

PAGE = 32
_PAGES_LISTED_AT_ONCE = 50
_NUMBERS_KEPT = 5
_SPOOL_IN_MEMORY = 4_000_000

_Copied = tuple[int, str, bool]
"""A line's number, then its text and True, or what is wrong with it and False."""


class RoundFileLine(NamedTuple):
    """A line of the file that is not blank: a round, or what is wrong with it."""

    number: int
    title: str
    detail: str
    record: RoundRecord | None
    """`None` for a bad line, whose `detail` says why."""


class RoundList:
    """The lines are copied into a scratch file, so the original may then change. They are listed
    first and checked afterwards, since that means playing every round.

    `read_page` may run in a thread of its own. A failure of either file is a `StorageError`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.listed = self.finished = False
        self.checked = 0
        """How many rows, from the top."""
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
        self._row = lru_cache(maxsize=4 * PAGE)(self._play)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, row: int) -> RoundFileLine:
        if not 0 <= row < self._length:
            raise IndexError(row)
        return self._row(row)

    def read_page(self) -> None:
        """A little more of the work. A first round to show comes before the rest of the list."""
        with (
            self._reading,
            storage_errors(gettext("Could not read {file}: {cause}."), file=self.path.name),
        ):
            if self.finished:
                return
            try:
                if not self.listed:
                    self._list_more()
                if self.listed or self.first_good_row is None:
                    self._check_more()
            except OSError:
                self.finished = True
                raise
            self.finished = self.listed and self.checked == self._length

    def close(self) -> None:
        with self._reading, self._spooling:
            self.finished = True
            self._files.close()

    def _read(self) -> Iterator[_Copied]:
        with self._files.enter_context(self.path.open("rb")) as stream:
            for number, line in numbered_lines(stream):
                yield number, str(line), isinstance(line, str)

    def _list_more(self) -> None:
        for _ in range(_PAGES_LISTED_AT_ONCE):
            lines = list(islice(self._lines, PAGE))
            packed = zlib.compress(json.dumps(lines).encode(), level=1)
            with self._spooling:
                self._spool.seek(self._ends[-1])
                self._spool.write(packed)
                self._ends.append(self._spool.tell())
            self._length += len(lines)
            if len(lines) < PAGE:
                self.listed = True
                return

    def _check_more(self) -> None:
        for row in range(self.checked, min(self.checked + PAGE, self._length)):
            line = self._play(row)
            if line.record is None:
                self.bad_rows.append(row)
                self.first_bad_numbers = [*self.first_bad_numbers, line.number][:_NUMBERS_KEPT]
            elif self.first_good_row is None:
                self.first_good_row = row
            self.checked += 1

    def _unpack(self, page: int) -> list[_Copied]:
        with self._spooling:
            self._spool.seek(self._ends[page])
            packed = self._spool.read(self._ends[page + 1] - self._ends[page])
        return list(json.loads(zlib.decompress(packed)))

    def _play(self, row: int) -> RoundFileLine:
        number, text, readable = self._page(row // PAGE)[row % PAGE]
        found = read_round(text if readable else BadLine(text))
        if isinstance(found, RoundRecord):
            found = _with_seats_named(found)
        end = ending(found)
        if isinstance(end, BlackjackError) or isinstance(found, BlackjackError):
            return RoundFileLine(number, gettext("not a round"), str(end), None)
        results = (f"{format_money(seat.net_cents, signed=True)} {seat.name}" for seat in end.seats)
        return RoundFileLine(number, describe_dealer(end), ", ".join(results), found)


def _with_seats_named(record: RoundRecord) -> RoundRecord:
    """The library names a nameless seat in English, since it may be written to a file again."""
    names = {
        f"Seat {number}": gettext("Seat {number}").format(number=number)
        for number in range(1, len(record.seats) + 1)
    }
    seats = (replace(seat, name=names.get(seat.name, seat.name)) for seat in record.seats)
    return replace(record, seats=tuple(seats))
