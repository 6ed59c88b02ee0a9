"""Transactions on one account's SQLite file."""

import json
import os
import sqlite3
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, Engine, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from blackjack.translation import gettext
from blackjack_ui.records.errors import (
    DAMAGED,
    StorageError,
    means_damage,
    storage_error,
    storage_errors,
)
from blackjack_ui.records.storage.files import (
    DURABLE,
    connect,
    connect_to_write,
    copy_database,
    file_uri,
    untouched_uri,
)
from blackjack_ui.records.storage.health import Health
from blackjack_ui.records.storage.schema import create_schema, engine_on

_WRITER_PRAGMAS: tuple[str, ...] = (
    *DURABLE,
    "journal_mode=WAL",
    "foreign_keys=ON",
    "journal_size_limit=8000000",
)
# The second matters only in memory, where there is no log and a reader would lock the writer out.
_READER_PRAGMAS = ("query_only=ON", "read_uncommitted=ON")


class Database:
    """Safe to share between threads. Another process opens its own with `Database(path)`.

    With no path it lives in memory. `after_write` is called after each commit. If `health` says
    that the file is unwritable, it is only read, and nothing is made beside it.
    """

    def __init__(
        self,
        path: Path | None,
        after_write: Callable[[], None] = lambda: None,
        health: Health | None = None,
    ) -> None:
        self.path = path
        self.health = health or Health(path)
        self._after_write = after_write
        self._write_lock = threading.RLock()
        self._read_lock = nullcontext() if path else self._write_lock
        self.open()

    def open(self) -> None:
        """Connect: at first, or again after `close`."""
        path = self.path
        with self._write_lock, storage_errors(gettext("Could not open the account: {cause}.")):
            if path is None:
                uri = f"file:{uuid.uuid4()}?mode=memory&cache=shared"
                self._driver = connect(uri, *_WRITER_PRAGMAS)
            elif self.health.unwritable:
                uri = untouched_uri(path)
                self._driver = connect(uri, *_READER_PRAGMAS)
            else:
                uri = file_uri(path)
                self._driver = connect_to_write(path, *_WRITER_PRAGMAS)
            self._writer = engine_on(self._driver).connect()
            self._identity = path.stat() if path else None
            self._readers = create_engine(
                "sqlite://",
                creator=lambda: _connect_reader(uri),
                poolclass=QueuePool,
                pool_size=2,
                max_overflow=-1,
                json_deserializer=_json_or_none,
            )
            self._closed = False

    @property
    def gone(self) -> bool:
        """Whether the file was deleted, moved or replaced. SQLite would write on, into nothing."""
        if not self.path or not self._identity or self._closed:
            return False
        try:
            return not os.path.samestat(self.path.stat(), self._identity)
        except OSError:
            return True

    @property
    def writable(self) -> bool:
        return self._why_not_write() is None

    def copy_to(self, scratch: Path) -> None:
        """Through the connection that is open, which can still read a file that is `gone`."""
        with self._write_lock:
            copy_database(self._driver, scratch)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction: on disk when the block ends, or undone if anything is raised."""
        message = gettext("Could not save: {cause}.")
        with self._write_lock, self._failures(message):
            if cause := self._why_not_write():
                raise StorageError(message.format(cause=cause))
            transaction = self._writer.begin()
            try:
                with transaction, self._session(self._writer) as session:
                    self._driver.execute("BEGIN IMMEDIATE")
                    yield session
                    session.flush()
            finally:
                if self._driver.in_transaction:  # A refused COMMIT can leave it open.
                    self._driver.rollback()
        self._after_write()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """A steady view of what has been committed. It never holds up a write to a file."""
        try:
            with (
                self._read_lock,
                self._failures(gettext("Could not read the account: {cause}.")),
                self._session(self._readers) as session,
            ):
                session.connection().exec_driver_sql("BEGIN")
                yield session
        finally:
            if self._closed:  # Closed meanwhile by another thread.
                self._readers.dispose()

    def close(self) -> None:
        with self._write_lock:
            if not self._closed:
                self._closed = True
                self._readers.dispose()
                self._writer.close()
                self._driver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _session(self, bind: Engine | Connection) -> Session:
        return Session(bind, expire_on_commit=False, info={"health": self.health})

    def _why_not_write(self) -> str | None:
        if self.health.damaged:
            return gettext(DAMAGED)
        if self.health.unwritable:
            return gettext("the account is open only for reading")
        return gettext("the account's file has been deleted or moved") if self.gone else None

    @contextmanager
    def _failures(self, message: str) -> Iterator[None]:
        if self._closed:
            raise StorageError(message.format(cause=gettext("the account has been closed")))
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", None) or error
            if means_damage(cause):
                self.health.note_damage()
            raise storage_error(message, cause) from error


def _connect_reader(uri: str) -> sqlite3.Connection:
    """Text that is not UTF-8 spoils its own row, as bad JSON does, and not the whole query."""
    connection = connect(uri, *_READER_PRAGMAS)
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def _json_or_none(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None


def guest_database() -> Database:
    """Every table, in memory, for play with nothing saved."""
    database = Database(None)
    with database.write() as session:
        create_schema(session.connection())
    return database
