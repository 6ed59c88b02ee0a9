"""Copying every readable row of a damaged file into a new one, whatever its tables are."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from blackjack_ui.records.errors import newer_account
from blackjack_ui.records.recovery.pages import Pages, RawRow
from blackjack_ui.records.storage.files import connect_to_write
from blackjack_ui.records.storage.integrity import latest_revision, revisions
from blackjack_ui.records.storage.schema import create_schema, engine_on, migrate

_VERSION_TABLE = "alembic_version"
_TYPES: dict[str, tuple[type, ...]] = {
    "INTEGER": (int,),
    "BOOLEAN": (int,),
    "FLOAT": (int, float),
    "DOUBLE": (int, float),
    "VARCHAR": (str,),
    "BLOB": (bytes,),
}


class _Tree(NamedTuple):
    """An entry of the file's list of its tables and indexes."""

    table: str
    root: int
    definition: str | None


class _Column(NamedTuple):
    name: str
    type: str
    required: bool
    default: str | None
    key: int


@dataclass
class _Table:
    name: str
    columns: list[_Column]
    """In the order in which a stored row has them."""
    has_rowid: bool

    def values(self, row: RawRow) -> list[object] | None:
        """None unless it can be a row of this table. One that is older than a column is short."""
        absent = self.columns[len(row.values) :]
        if (row.rowid is not None) != self.has_rowid or len(row.values) > len(self.columns):
            return None
        if any(column.required and column.default is None for column in absent):
            return None
        values = list(row.values)
        for place, (column, value) in enumerate(zip(self.columns, row.values, strict=False)):
            if column is self._rowid_column:
                values[place], fits = row.rowid, value is None
            elif value is None:
                fits = not column.required
            else:
                fits = isinstance(value, _TYPES.get(column.type, object))
            if not fits:
                return None
        return values

    def insert(self, new: sqlite3.Connection, rows: Iterable[RawRow]) -> bool:
        """Whether they all went in."""
        names, whole = ", ".join(f"[{column.name}]" for column in self.columns), True
        for row in rows:
            if (values := self.values(row)) is None:
                whole = False
                continue
            defaults = [column.default or "NULL" for column in self.columns[len(values) :]]
            marks = ", ".join(["?"] * len(values) + defaults)
            adding = f"INSERT OR IGNORE INTO [{self.name}] ({names}) VALUES ({marks})"
            whole &= new.execute(adding, values).rowcount == 1
        return whole

    def __post_init__(self) -> None:
        keys = [column for column in self.columns if column.key]
        is_rowid = self.has_rowid and [key.type for key in keys] == ["INTEGER"]
        self._rowid_column = keys[0] if is_rowid else None


def salvage(damaged: Path, target: Path, likely_revision: str) -> set[str]:
    """Fill the empty file `target`, in today's schema, and name the tables that may lack rows.
    Its rows may refer to rows that are lost."""
    with ExitStack() as files:
        pages = Pages(damaged, files)
        trees = _trees(pages)
        revision = _revision(pages, trees) or likely_revision
        if revision != latest_revision():
            migrate(target, revision)
        new = files.enter_context(closing(connect_to_write(target, "synchronous=OFF")))
        if revision == latest_revision():
            with engine_on(new).begin() as connection:
                create_schema(connection)
        new.execute("BEGIN")
        incomplete = _copy_rows(pages, trees, new)
        new.execute("COMMIT")
    if revision != latest_revision():
        migrate(target, check_keys=False)
    return incomplete


def _trees(pages: Pages) -> dict[str, _Tree]:
    rows = list(pages.tree(1))
    if pages.faults:
        rows += [row for page in pages.unreached() for row in page if row.values[:1] == ["table"]]
    trees: dict[str, _Tree] = {}
    for row in rows:
        match row.values:
            case ["table" | "index", str(name), str(table), int(root), str() | None as definition]:
                trees.setdefault(name, _Tree(table, root, definition))
    return trees


def _revision(pages: Pages, trees: dict[str, _Tree]) -> str | None:
    """It stands in its table, and again in that table's index."""
    roots = [tree.root for tree in trees.values() if tree.table == _VERSION_TABLE]
    found = {str(row.values[0]) for root in roots for row in pages.tree(root) if row.values}
    if known := found.intersection(revisions()):
        return max(known) if len(known) == 1 else None
    if any(each.isdigit() for each in found):
        raise newer_account()
    return None


def _copy_rows(pages: Pages, trees: dict[str, _Tree], new: sqlite3.Connection) -> set[str]:
    listed = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    tables = [
        _table(name, definition, trees.get(name))
        for name, definition in new.execute(listed).fetchall()
        if name != _VERSION_TABLE
    ]
    incomplete = set()
    for table in tables:
        faults, tree = pages.faults, trees.get(table.name)
        if not (tree and table.insert(new, pages.tree(tree.root)) and pages.faults == faults):
            incomplete.add(table.name)
    if not pages.pass_over_free_pages():  # Deleted rows cannot be told from lost ones.
        tables = [table for table in tables if table.name in incomplete]
    for rows in pages.unreached():
        if owner := _owner(rows, tables):
            owner.insert(new, rows)
            incomplete.add(owner.name)
    return incomplete


def _owner(rows: Sequence[RawRow], tables: Sequence[_Table]) -> _Table | None:
    """The one table that the rows of a stray page fit."""
    width = max(len(row.values) for row in rows)
    fitting = [table for table in tables if all(table.values(row) for row in rows)]
    exact = [table for table in fitting if len(table.columns) == width] or fitting
    return exact[0] if len(exact) == 1 else None


def _table(name: str, definition: str, stored: _Tree | None) -> _Table:
    """A file that was migrated may have its columns in another order than a new one."""
    columns = _columns(name, definition)
    if stored and stored.definition and stored.definition.startswith("CREATE TABLE "):
        with suppress(sqlite3.Error, ValueError):
            known, as_stored = {c.name: c for c in columns}, _columns(name, stored.definition)
            if known.keys() == {column.name for column in as_stored}:
                columns = [known[c.name]._replace(default=c.default) for c in as_stored]
    has_rowid = "WITHOUT ROWID" not in definition
    if not has_rowid:
        columns.sort(key=lambda column: column.key or len(definition))  # The key comes first.
    return _Table(name, columns, has_rowid)


def _columns(name: str, definition: str) -> list[_Column]:
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.execute(definition)
        return [_Column(*row[1:]) for row in blank.execute(f"PRAGMA table_info([{name}])")]
