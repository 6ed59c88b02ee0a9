"""Making a new account file out of the rows of a damaged file and of its backup."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import permutations
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from blackjack import NewerVersion
from blackjack_ui.records.errors import UnsoundFile, is_garbled
from blackjack_ui.records.game.matches import load_match_tables, load_matches
from blackjack_ui.records.game.players import Entry, all_players
from blackjack_ui.records.game.preferences import load_preferences
from blackjack_ui.records.game.rounds import rules_from
from blackjack_ui.records.game.saved_rules import saved_rules
from blackjack_ui.records.names import name_key
from blackjack_ui.records.recovery.consistency import MADE_ANEW, make_consistent
from blackjack_ui.records.recovery.offer import Recovery
from blackjack_ui.records.recovery.salvage import salvage
from blackjack_ui.records.storage.files import connect_to_write, file_uri
from blackjack_ui.records.storage.integrity import examine, latest_revision
from blackjack_ui.records.storage.models import AccountRow, Base
from blackjack_ui.records.storage.models.rounds import PlayedRulesRow
from blackjack_ui.records.storage.schema import engine_on, migrate

STARTING_READS: dict[str, Callable[[Session], object]] = {
    "players": all_players,
    "preferences": load_preferences,
    "saved_rules": saved_rules,
    "matches": lambda session: (load_matches(session), load_match_tables(session)),
    "played_rules": lambda session: [
        rules_from(settings) for settings in session.scalars(select(PlayedRulesRow.settings))
    ],
}
"""For each table that the game cannot start without, how it reads it."""


def recover(damaged: Path, backup: Path | None, name: str, target: Path) -> Recovery:
    """Fill the empty file `target`. `backup` is a scratch copy of a sound one, which is changed.
    Raises UnsoundFile if the file holds nothing of the account called `name`."""
    revision = examine(backup).revision if backup else latest_revision()
    incomplete = salvage(damaged, target, revision)
    if backup and revision != latest_revision():
        migrate(backup)
    with (
        closing(connect_to_write(target, "synchronous=OFF")) as driver,
        Session(engine_on(driver)) as session,
    ):
        balances = dict(driver.execute("SELECT id, balance_cents FROM players").fetchall())
        if not balances and not driver.execute("SELECT 1 FROM ledger").fetchone():
            raise UnsoundFile
        incomplete |= {table for table in STARTING_READS if _drop_garbled(session, driver, table)}
        incomplete |= _with_lost_parents(driver)
        if driver.execute("SELECT 1 FROM account").fetchone():
            incomplete.discard("account")
        else:
            incomplete.add("account")
        known_hash = _fill_from(backup, driver, incomplete - MADE_ANEW) if backup else None
        account = session.get(AccountRow, 1)
        if account is None or not (
            name_key(account.name) == name_key(name) or account.recovery_hash == known_hash
        ):
            raise UnsoundFile
        account.name = account.name if name_key(account.name) == name_key(name) else name
        driver.execute("BEGIN")
        recovery = make_consistent(session, balances, incomplete)
        session.commit()
    return recovery


def _drop_garbled(session: Session, driver: sqlite3.Connection, table: str) -> bool:
    """Read each row alone, and delete those that make no sense. Were there any?"""
    garbled = []
    for (rowid,) in driver.execute(f"SELECT rowid FROM {table}").fetchall():
        driver.execute("BEGIN")
        driver.execute(f"DELETE FROM {table} WHERE rowid != ?", (rowid,))
        try:
            STARTING_READS[table](session)
        except Exception as error:
            if not (is_garbled(error) or isinstance(error, NewerVersion)):
                raise
            garbled.append((rowid,))
        session.close()
        driver.rollback()
    driver.executemany(f"DELETE FROM {table} WHERE rowid = ?", garbled)
    return bool(garbled)


def _with_lost_parents(driver: sqlite3.Connection) -> set[str]:
    """The tables that lack a row which another refers to."""
    broken = driver.execute("SELECT DISTINCT parent FROM pragma_foreign_key_check")
    lacking = {parent for (parent,) in broken}
    numbers = {"rounds": "SELECT number FROM rounds", "results": "SELECT round_number FROM results"}
    for table, other in permutations(numbers):
        if driver.execute(f"{numbers[other]} EXCEPT {numbers[table]}").fetchall():
            lacking.add(table)
    return lacking


def _fill_from(backup: Path, driver: sqlite3.Connection, tables: set[str]) -> str:
    """Add the backup's rows to those tables that lack some. Returns its recovery code's hash."""
    driver.execute("ATTACH ? AS old", (file_uri(backup),))
    # The ledger only grows, so it tells whether the file went on from this backup, and how.
    same, compared = driver.execute(
        "SELECT total((a.player_id, a.cents, a.at) = (b.player_id, b.cents, b.at)), count(*) "
        "FROM main.ledger a JOIN old.ledger b USING (id)"
    ).fetchone()
    if same < compared - 1:
        tables = tables & {"account"}
    driver.execute("PRAGMA foreign_keys=ON")
    driver.execute(
        "DELETE FROM old.rounds WHERE number >= (SELECT min(round_number) FROM main.ledger "
        "WHERE kind = ? AND id > (SELECT max(id) FROM old.ledger))",
        (Entry.UNDO,),
    )
    driver.execute("PRAGMA foreign_keys=OFF")
    for table in tables & Base.metadata.tables.keys():
        names = ", ".join(f"[{column.name}]" for column in Base.metadata.tables[table].columns)
        driver.execute(
            f"INSERT OR IGNORE INTO main.[{table}] ({names}) SELECT {names} FROM old.[{table}]"
        )
    ((recovery_hash,),) = driver.execute("SELECT recovery_hash FROM old.account").fetchall()
    driver.execute("DETACH old")
    return str(recovery_hash)
