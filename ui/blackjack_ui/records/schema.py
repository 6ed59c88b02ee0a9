"""Giving a file today's tables: all at once when it is new, by migration when it is old."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from blackjack_ui.records.errors import StorageError
from blackjack_ui.records.failures import storage_error
from blackjack_ui.records.files import APPLICATION_ID, connect, file_uri
from blackjack_ui.records.models import Base
from blackjack_ui.records.soundness import MIGRATIONS, latest_revision


def create_schema(connection: Connection) -> None:
    """Build from the models, which spares importing Alembic; a test holds the two ways equal."""
    Base.metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
    connection.exec_driver_sql(
        "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, "
        "CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
    )
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (latest_revision(),))


def migrate(path: Path, revision: str = "head") -> None:
    """Run the migrations that the file lacks, in one transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # Altering a table drops and rebuilds it, which foreign keys would cascade into other tables.
    with closing(connect(file_uri(path), "foreign_keys=OFF", "synchronous=FULL")) as driver:
        engine = create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool)
        try:
            with engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
                config.attributes["connection"] = connection
                command.upgrade(config, revision)
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise StorageError("Could not update the account: its records do not match up.")
        except DBAPIError as error:
            raise storage_error("update the account", error.orig or error) from error
