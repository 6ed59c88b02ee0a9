"""The account of release 9d1c9b7, made as long as is wanted, and its migration under kills."""

import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.storage.files import companion
from blackjack_ui.records.storage.integrity import examine, latest_revision
from tests.support.accounts import CHEAP_HASHER, PASSWORD, quick_accounts
from tests.support.mishaps import assert_sound
from tests.support.processes import child, receive

RELEASED = Path(__file__).parents[1] / "data" / "releases" / "9d1c9b7" / "accounts"
ROUNDS = 100


def run_sql(path, query, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query, values).fetchall()


def released_account(data_dir, times=1):
    """The path of its file, with `PASSWORD`. Further copies of its rounds are in no totals."""
    shutil.copytree(RELEASED, data_dir / "accounts", copy_function=shutil.copyfile)
    path = AccountFolder.named(data_dir, "Family").database
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE account SET password_hash = ?", (CHEAP_HASHER.hash(PASSWORD),))
        for table in ("rounds", "results", "decisions"):
            number = "number" if table == "rounds" else "round_number"
            connection.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM {table}")
            for _ in range(times - 1):
                connection.execute(f"UPDATE copy SET {number} = {number} + {ROUNDS}")
                connection.execute(f"INSERT INTO {table} SELECT * FROM copy")
            connection.execute("DROP TABLE copy")
    return path


def kill_migrations(folder, kills, seed, times=20):
    """After each kill, the next login must leave the file as one that was never interrupted,
    and as small. Returns counts of where the kills fell."""
    rng, seen, data_dir = random.Random(seed), Counter(), folder / "killed"
    path = data_dir / released_account(folder / "old", times).relative_to(folder / "old")
    shutil.copytree(folder / "old", data_dir)
    with child(log_in, data_dir) as pipe:
        receive(pipe)
        start = time.monotonic()
        receive(pipe)
        seconds = time.monotonic() - start
    expected = _contents(path)
    for number in range(kills):
        shutil.rmtree(data_dir)
        shutil.copytree(folder / "old", data_dir)
        with child(log_in, data_dir) as pipe:
            receive(pipe)
            if number % 2:
                time.sleep(rng.uniform(0, seconds))
            else:  # Nothing reaches the disk until the last fifth, so every other kill aims there.
                while not _logged_bytes(path) and not pipe.poll(0.001):
                    pass
                time.sleep(rng.uniform(0, seconds / 5))
        seen[_stage(path, folder / "looked at")] += 1
        quick_accounts(data_dir).log_in("Family", PASSWORD).close()
        assert _contents(path) == expected
        assert_sound(path)
        assert not any(path.parent.glob("*.partial*"))
    return dict(seen)


def log_in(pipe, data_dir):
    import alembic.command  # noqa: F401 - or most kills would land in loading it

    pipe.send("starting")
    quick_accounts(data_dir).log_in("Family", PASSWORD).close()
    pipe.send("done")
    pipe.recv()


def _logged_bytes(path):
    with suppress(FileNotFoundError):
        return companion(path, "wal").stat().st_size
    return 0


def _stage(path, scratch):
    """Judged on a copy, so that it is the game that meets what the kill left."""
    shutil.rmtree(scratch, ignore_errors=True)
    copy = shutil.copytree(path.parent, scratch) / path.name
    logs = _logged_bytes(copy)
    ((free,),) = run_sql(copy, "PRAGMA freelist_count")
    if examine(copy).revision != latest_revision():
        return "migrating, with rows written" if logs else "before any row was written"
    return "giving the space back" if free else "after it"


def _contents(path):
    tables = run_sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = {name: run_sql(path, f"SELECT * FROM {name}") for (name,) in tables}
    return rows, run_sql(path, "PRAGMA freelist_count")
