"""Rows straight from the pages of an SQLite file, as sqlite.org/fileformat.html lays them out.

SQLite itself gives up at the first bad page, and Python has no way to its `.recover` command.
"""

import struct
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO, NamedTuple

from blackjack_ui.records.storage.files import companion

_USUAL_PAGE_BYTES = 4096
_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7
_NONSENSE = (LookupError, ValueError, struct.error)


class RawRow(NamedTuple):
    rowid: int | None
    """An index, and a table without rowids, have none."""
    values: list[object]


class Pages:
    """A file as of the last commit in its log. `faults` counts what could not be read."""

    def __init__(self, path: Path, files: ExitStack) -> None:
        """`files` closes what this opens."""
        self.faults = 0
        self._file = files.enter_context(path.open("rb"))
        self._size = _USUAL_PAGE_BYTES
        self._logged: dict[int, tuple[BinaryIO, int]] = {}
        self._reached: set[int] = set()
        if (log := companion(path, "wal")).exists():
            self._read_log(files.enter_context(log.open("rb")))
        self._count = max([-(-path.stat().st_size // self._size), *self._logged])

    def tree(self, root: int) -> Iterator[RawRow]:
        waiting, seen = [root], set[int]()
        while waiting:
            if (number := waiting.pop()) in seen:
                self.faults += 1
                continue
            seen.add(number)
            self._reached.add(number)
            rows, children = self._cells(number)
            yield from rows
            waiting += reversed(children)

    def pass_over_free_pages(self) -> bool:
        """They may hold rows that were deleted. False if their list is damaged."""
        header = self._page(1)
        trunk, free = int.from_bytes(header[32:36]), set[int]()
        while trunk and trunk not in free:
            page = self._page(trunk)
            count = min(int.from_bytes(page[4:8]), len(page) // 4 - 2)
            free |= {trunk, *struct.unpack_from(f">{count}I", page, 8)} if count >= 0 else {trunk}
            trunk = int.from_bytes(page[:4])
        whole = header.startswith(b"SQLite") and len(free) == int.from_bytes(header[36:40])
        self._reached |= free if whole else set()
        return whole

    def unreached(self) -> Iterator[list[RawRow]]:
        """The rows of each page that no tree has led to."""
        for number in range(1, self._count + 1):
            if number not in self._reached and (rows := self._cells(number)[0]):
                yield rows

    def _read_log(self, log: BinaryIO) -> None:
        salt, uncommitted = log.read(32)[16:24], {}
        while len(frame := log.read(24 + self._size)) == 24 + self._size and frame[8:16] == salt:
            uncommitted[int.from_bytes(frame[:4])] = (log, log.tell() - self._size)
            if pages_at_commit := int.from_bytes(frame[4:8]):
                self._logged |= {n: at for n, at in uncommitted.items() if n <= pages_at_commit}
                uncommitted = {}

    def _page(self, number: int) -> bytes:
        file, offset = self._logged.get(number, (self._file, (number - 1) * self._size))
        try:
            file.seek(offset)
            return file.read(self._size)
        except OSError:  # A bad sector, or no page's number.
            return b""

    def _cells(self, number: int) -> tuple[list[RawRow], list[int]]:
        """A page's rows, and the pages below it."""
        page, start = self._page(number), 100 if number == 1 else 0
        rows: list[RawRow] = []
        children: list[int] = []
        try:
            kind, free, count, content, used = struct.unpack_from(">BHHHB", page, start)
            if kind not in (_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF):
                raise ValueError
            interior = kind in (_INDEX_INTERIOR, _TABLE_INTERIOR)
            places = struct.unpack_from(f">{count}H", page, start + (12 if interior else 8))
        except _NONSENSE:
            self.faults += 1
            return rows, children
        for place in dict.fromkeys(places):
            if interior:
                children.append(int.from_bytes(page[place : place + 4]))
            try:
                row, end = self._cell(page, kind, place + 4 * interior)
            except _NONSENSE:
                self.faults += 1
                continue
            rows += [row] if row else []
            used += max(4, end - place)
        if interior:
            children.append(int.from_bytes(page[start + 8 : start + 12]))
        while free:
            used += int.from_bytes(page[free + 2 : free + 4])
            following = int.from_bytes(page[free : free + 2])
            free = following if following > free else 0
        self.faults += used != self._size - content  # Bytes that no cell accounts for.
        return rows, children

    def _cell(self, page: bytes, kind: int, at: int) -> tuple[RawRow | None, int]:
        """Its row, and where it ends."""
        length, at = _varint(page, at)
        if kind == _TABLE_INTERIOR:
            return None, at
        rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
        size = self._size
        most = size - 35 if kind == _TABLE_LEAF else (size - 12) * 64 // 255 - 23
        if length <= most:
            return RawRow(rowid, _values(page[at : at + length], length)), at + length
        least = (size - 12) * 32 // 255 - 23
        local = least + (length - least) % (size - 4)
        end = at + (local if local <= most else least)
        record, following, seen = bytearray(page[at:end]), page[end : end + 4], set()
        while len(record) < length and following not in seen:
            seen.add(following)
            overflow = self._page(int.from_bytes(following))
            record += overflow[4 : 4 + length - len(record)]
            following = overflow[:4]
        if following != bytes(4):
            raise ValueError
        return RawRow(rowid, _values(bytes(record), length)), end + 4


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    raise ValueError  # Nothing that the game stores needs the ninth byte.


def _values(record: bytes, length: int) -> list[object]:
    header_end, at = _varint(record, 0)
    values: list[object] = []
    start = header_end
    while at < header_end:
        kind, at = _varint(record, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        size = 8 if kind == _FLOAT else (kind - 12) // 2 if kind >= 12 else _INTEGER_BYTES[kind]
        data = record[start : start + size]
        start += size
        if kind == _FLOAT:
            values.append(struct.unpack(">d", data)[0])
        elif kind < 12:
            values.append(int.from_bytes(data, signed=True))
        else:
            values.append(data.decode() if kind % 2 else data)
    if not start == length == len(record):
        raise ValueError
    return values
