"""Rounds written out: as CSV for a spreadsheet, and as a round file to replay."""

import codecs
import csv
import io
import re
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import IO, Any

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from blackjack.side_bets import offered
from blackjack.translation import gettext
from blackjack_ui.records.errors import storage_errors
from blackjack_ui.records.game import packing
from blackjack_ui.records.game.garbled import UnlessGarbled
from blackjack_ui.records.game.players import all_players
from blackjack_ui.records.game.rounds import load_rounds
from blackjack_ui.records.history import Progress, unreported
from blackjack_ui.records.history.listing import round_numbers
from blackjack_ui.records.history.selection import ENDING, EVERYTHING, Selection, rule_sets
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.database import Database
from blackjack_ui.records.storage.models.rounds import OF_ROUND, ResultRow, RoundRow

CSV_COLUMNS = (
    *("round", "date", "player", "rules", "cards", "dealer", "bet", "moves", "true_count"),
    *("outcome", "result", "balance", "assisted", "mistakes", "cost"),
)
_SIDE_BET_COLUMNS = ("side_bets", "side_result")
"""These follow, once an account has played under rules that offer side bets."""
_STORED = (
    *(ResultRow.at, ResultRow.hands, RoundRow.dealer_cards, ResultRow.bet_cents, ResultRow.moves),
    *(RoundRow.true_count, ENDING, ResultRow.net_cents, ResultRow.balance_cents),
    *(ResultRow.assisted, ResultRow.graded, ResultRow.mistakes, ResultRow.cost_cents),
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
                columns = CSV_COLUMNS + _SIDE_BET_COLUMNS * _has_side_bets(session)
                # Without the byte-order mark, Excel reads the names in the local code page.
                stream.write(codecs.BOM_UTF8 + _as_csv([columns]).encode())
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
        names = {player.id: as_text(player.name) for player in all_players(session)}
        rules = {each.id: as_text(each.name) for each in rule_sets(session).values()}
        row = ResultRow
        side = (row.side_bet_cents, row.side_net_cents) if _has_side_bets(session) else ()
        chosen = replace(self.selection, kept=True, numbers=None).of(self.player_id)
        query = (
            select(row.round_number, row.player_id, row.rules_id, *_STORED, *side)
            .join_from(row, RoundRow, OF_ROUND)
            .where(*chosen, row.round_number.between(bindparam("first"), bindparam("last")))
            .order_by(row.round_number, row.seat)
        )
        for numbers in chunks:
            found = session.connection().execute(query, {"first": numbers[0], "last": numbers[-1]})
            rows = []
            for number, player_id, rules_id, *stored in found.all():
                with UnlessGarbled(session, number):
                    rows.append(_row(number, names[player_id], rules[rules_id], stored))
            yield len({row[0] for row in rows}), _as_csv(rows)

    def _round_file(self, session: Session, chunks: Iterator[Sequence[int]]) -> Iterator[_Part]:
        for numbers in chunks:
            found = load_rounds(session, list(numbers))
            yield len(found), "".join(f"{found[n].record.to_line()}\n" for n in sorted(found))


def as_text(name: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for a formula, number or date."""
    risky = name.startswith(_FORMULA_STARTS) or _READ_AS_A_VALUE.fullmatch(name)
    return f"'{name}" if risky else name


def _has_side_bets(session: Session) -> bool:
    return any(offered(each.rules) for each in rule_sets(session).values())


def _as_csv(rows: Sequence[Sequence[object]]) -> str:
    text = io.StringIO()
    # Text is always quoted, for the spreadsheets that also split a line at a semicolon.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def _row(number: int, player: str, rules: str, stored: Sequence[Any]) -> tuple[object, ...]:
    at, hands, dealer, bet_cents, moves, true_count, outcome, net_cents = stored[:8]
    balance_cents, assisted, graded, mistakes, cost_cents, *side_cents = stored[8:]
    return (
        number,
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(at)),
        player,
        rules,
        packing.spell_hands(hands),
        packing.spell_hands(dealer),
        _dollars(bet_cents),
        " ".join(packing.unpack_moves(moves)),
        round(true_count, 2) or 0,
        outcome,
        _dollars(net_cents),
        _dollars(balance_cents),
        "yes" if assisted else "no",
        mistakes if graded else None,
        _dollars(round(cost_cents)) if graded else None,
        *map(_dollars, side_cents),
    )


def _dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
