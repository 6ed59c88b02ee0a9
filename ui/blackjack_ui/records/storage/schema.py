"""Today's tables: creating them in a new file, migrating an old one, checking that they read."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from blackjack.translation import gettext
from blackjack_ui.records.errors import StorageError, storage_error
from blackjack_ui.records.storage.files import (
    APPLICATION_ID,
    DURABLE,
    connect_to_write,
    connect_untouched,
)
from blackjack_ui.records.storage.integrity import MIGRATIONS, latest_revision
from blackjack_ui.records.storage.models import Base

_TABLE_DEFINITIONS = "SELECT sql FROM sqlite_master WHERE type='table' AND name NOT LIKE 'sqlite%'"


def create_schema(connection: Connection) -> None:
    """Build from the models, which spares importing Alembic; a test holds the two ways equal."""
    Base.metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
    connection.exec_driver_sql(
        "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, "
        "CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
    )
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (latest_revision(),))


def check_tables(driver: sqlite3.Connection) -> None:
    """Fails unless each table's definition compiles, and has today's columns."""
    with closing(sqlite3.connect(":memory:")) as blank:
        # Reading skips the CHECK clauses, so compile each table's definition without running it.
        for (definition,) in driver.execute(_TABLE_DEFINITIONS).fetchall():
            blank.execute(f"EXPLAIN {definition}").close()
    for table in Base.metadata.tables.values():
        columns = ", ".join(f"[{column.name}]" for column in table.columns)
        driver.execute(f"SELECT {columns} FROM [{table.name}] LIMIT 0").close()


def migrate(path: Path, revision: str = "head", *, check_keys: bool = True) -> None:
    """Run the migrations that the file lacks, in one transaction."""
    from alembic import command  # Slow to load, and needed once in a release at most.
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # Altering a table drops and rebuilds it, which foreign keys would cascade into other tables.
    with closing(connect_to_write(path, "foreign_keys=OFF", *DURABLE)) as driver:
        try:
            with engine_on(driver).begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
                config.attributes["connection"] = connection
                command.upgrade(config, revision)
                if check_keys and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise StorageError(
                        gettext("Could not update the account: its records do not match up.")
                    )
        except DBAPIError as error:
            message = gettext("Could not update the account: {cause}.")
            raise storage_error(message, error.orig or error) from error


def give_space_back(path: Path) -> None:
    """Shrink a file of which much is unused, as after a migration. That needs room for a copy, so
    if it fails or is killed, the file stays as it was until the next time."""
    with suppress(sqlite3.Error, OSError):
        with closing(connect_untouched(path)) as driver:
            free, pages = (
                driver.execute(f"PRAGMA {count}").fetchone()[0]
                for count in ("freelist_count", "page_count")
            )
        if free > pages / 4:
            with closing(connect_to_write(path, *DURABLE)) as driver:
                driver.execute("VACUUM")


def engine_on(driver: sqlite3.Connection) -> Engine:
    return create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool)
