"""Rounds written out: as CSV for a spreadsheet, and as a round file to replay."""

import codecs
import csv
import io
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import IO

from sqlalchemy.orm import Session

from blackjack.translation import gettext
from blackjack_ui.records.errors import storage_errors
from blackjack_ui.records.game.garbled import UnlessGarbled
from blackjack_ui.records.game.rounds import load_rounds
from blackjack_ui.records.history import Progress, unreported
from blackjack_ui.records.history.listing import RoundResult, round_numbers, round_results
from blackjack_ui.records.history.selection import EVERYTHING, Selection, rule_sets
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.database import Database

CSV_COLUMNS = (
    *("round", "date", "player", "rules", "cards", "dealer", "bet", "moves", "true_count"),
    *("outcome", "result", "balance", "assisted", "mistakes", "cost"),
)
_CHUNK = 250
_Part = tuple[int, str]
"""How many rounds, and their text."""
_FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r")
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|"
    "oct(ober)?|nov(ember)?|dec(ember)?"
)
_READ_AS_A_VALUE = re.compile(
    rf"true|false|#.*[!?]|#n/a|(?=.*\d)(?:[\d\s.,:/%$€£()+-]|(?<=\d)e|[ap]m|{_MONTH})+",
    re.IGNORECASE,
)


class Format(StrEnum):
    """Each is its file's suffix."""

    CSV = ".csv"
    ROUND_FILE = ".jsonl"


@dataclass(frozen=True)
class Export:
    """The selected rounds of one player, or with `None` of all, oldest first. They are those that
    the balances followed, so their results add up to the profit."""

    _database: Database
    format: Format
    player_id: int | None = None
    selection: Selection = EVERYTHING

    def write(
        self,
        stream: IO[bytes],
        progress: Progress = unreported,
        stop: threading.Event | None = None,
    ) -> int | None:
        """How many rounds were written, or `None` if `stop` was set first. Garbled rounds
        are left out."""
        written = 0
        with self._database.read() as session:
            numbers = round_numbers(session, self.player_id, self.selection.only_kept)
            texts = self._csv if self.format is Format.CSV else self._round_file
            chunks = (numbers[start : start + _CHUNK] for start in range(0, len(numbers), _CHUNK))
            if self.format is Format.CSV:
                # Without the byte-order mark, Excel reads the names in the local code page.
                stream.write(codecs.BOM_UTF8 + _as_csv([CSV_COLUMNS]).encode())
            for index, (count, text) in enumerate(texts(session, chunks), 1):
                stream.write(text.encode())
                written += count
                progress(min(index * _CHUNK, len(numbers)), len(numbers))
                if stop and stop.is_set():
                    return None
        return written

    def save(
        self,
        path: Path,
        progress: Progress = unreported,
        stop: threading.Event | None = None,
    ) -> int | None:
        """As `write`. Unless it finishes, what was at `path` stays as it was."""
        with (
            storage_errors(gettext("Could not export to {path}: {cause}."), path=path),
            files.export_scratch(path, self._database.path) as scratch,
        ):
            with files.patiently(lambda: scratch.open("wb")) as stream:
                written = self.write(stream, progress, stop)
            if written is not None:
                files.put_in_place(scratch, path)
        return written

    def _csv(self, session: Session, chunks: Iterator[Sequence[int]]) -> Iterator[_Part]:
        rules = {each.id: as_text(each.name) for each in rule_sets(session).values()}
        for numbers in chunks:
            found = round_results(session, self.player_id, self.selection, numbers)
            rows = []
            for result in found:
                with UnlessGarbled(session, result.number):
                    rows.append(_row(result, rules[result.rules_id]))
            yield len({row[0] for row in rows}), _as_csv(rows)

    def _round_file(self, session: Session, chunks: Iterator[Sequence[int]]) -> Iterator[_Part]:
        for numbers in chunks:
            found = load_rounds(session, list(numbers))
            yield len(found), "".join(f"{found[n].record.to_line()}\n" for n in sorted(found))


@lru_cache(maxsize=256)
def as_text(name: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for a formula, number or date."""
    risky = name.startswith(_FORMULA_STARTS) or _READ_AS_A_VALUE.fullmatch(name)
    return f"'{name}" if risky else name


def _as_csv(rows: Sequence[Sequence[object]]) -> str:
    text = io.StringIO()
    # Text is always quoted, for the spreadsheets that also split a line at a semicolon.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def _row(result: RoundResult, rules: str) -> tuple[object, ...]:
    return (
        result.number,
        result.at.isoformat(" ")[:19],
        as_text(result.player_name),
        rules,
        " | ".join(map(str, result.hands)),
        str(result.dealer),
        _dollars(result.bet_cents),
        " ".join(result.moves),
        round(result.true_count, 2) or 0,
        result.outcome,
        _dollars(result.net_cents),
        _dollars(result.balance_cents),
        "yes" if result.assisted else "no",
        result.mistakes,
        None if result.cost_cents is None else _dollars(result.cost_cents),
    )


def _dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
