"""Transactions on one account's SQLite file."""

import sqlite3
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Self

from sqlalchemy import QueuePool, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from blackjack.translation import gettext
from blackjack_ui.records.errors import StorageError, means_damage, storage_error
from blackjack_ui.records.storage.files import connect, file_uri
from blackjack_ui.records.storage.integrity import mark_suspect
from blackjack_ui.records.storage.schema import create_schema, engine_on

_WRITER_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "journal_size_limit=8000000",
)
# The second matters only in memory, where there is no log and a reader would lock the writer out.
_READER_PRAGMAS = ("query_only=ON", "read_uncommitted=ON")


class Database:
    """Safe to share between threads. Another process opens its own with `Database(path)`.

    With no path it lives in memory. `after_write` is called after each commit.
    """

    def __init__(self, path: Path | None, after_write: Callable[[], None] = lambda: None) -> None:
        self.path = path
        self._after_write = after_write
        self._closed = False
        self._write_lock = threading.RLock()
        self._read_lock = nullcontext() if path else self._write_lock
        uri = file_uri(path) if path else f"file:{uuid.uuid4()}?mode=memory&cache=shared"
        with self._failures(gettext("Could not open the account: {cause}.")):
            self._driver = connect(uri, *_WRITER_PRAGMAS)
            self._writer = engine_on(self._driver).connect()
        self._readers = create_engine(
            "sqlite://",
            creator=lambda: connect(uri, *_READER_PRAGMAS),
            poolclass=QueuePool,
            pool_size=2,
            max_overflow=-1,
        )

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction: on disk when the block ends, or undone if anything is raised."""
        with self._write_lock, self._failures(gettext("Could not save: {cause}.")):
            transaction = self._writer.begin()
            try:
                with transaction, Session(self._writer, expire_on_commit=False) as session:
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
                Session(self._readers, expire_on_commit=False) as session,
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

    @contextmanager
    def _failures(self, message: str) -> Iterator[None]:
        if self._closed:
            raise StorageError(message.format(cause=gettext("the account has been closed")))
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", None) or error
            if self.path and means_damage(cause):
                mark_suspect(self.path)
            raise storage_error(message, cause) from error


def guest_database() -> Database:
    """Every table, in memory, for play with nothing saved."""
    database = Database(None)
    with database.write() as session:
        create_schema(session.connection())
    return database
