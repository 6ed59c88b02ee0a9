import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory

from blackjack import Move, NewerVersion
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records import errors
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.history.listing import latest_rounds
from blackjack_ui.records.storage.backups import list_backups, unpacked
from blackjack_ui.records.storage.integrity import MIGRATIONS, examine, latest_revision
from blackjack_ui.records.storage.schema import migrate
from tests.support.accounts import CHEAP_HASHER, PASSWORD
from tests.support.sample_account import SAMPLE
from tests.support.sittings import assert_books_balance


def run_sql(path, query, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query, values).fetchall()


def schema_of(path):
    """Every table, index and trigger, as its clauses in any order."""
    return {
        name: sorted(" ".join(clause.replace('"', "").split()) for clause in re.split("[,(]", sql))
        for name, sql in run_sql(path, "SELECT name, replace(sql, ')', '') FROM sqlite_master")
        if sql
    }


@pytest.fixture
def oldest(data_dir):
    """The folder of an account, Old, at the first revision."""
    folder = AccountFolder.named(data_dir, "Old")
    folder.path.mkdir(parents=True)
    folder.database.touch()
    migrate(folder.database, "0001")
    secret = CHEAP_HASHER.hash(PASSWORD)
    run_sql(folder.database, "INSERT INTO account VALUES (1, 'Old', ?, '', 0, 0)", secret)
    return folder


def test_the_models_and_the_migrations_make_the_same_schema(account, oldest):
    migrate(oldest.database)
    assert schema_of(oldest.database) == schema_of(account.database.path)


def test_the_scripts_are_named_for_their_revisions():
    scripts = ScriptDirectory(str(MIGRATIONS))
    assert scripts.get_heads() == [latest_revision()]
    for script in scripts.walk_revisions():
        assert re.search(rf"\b{script.revision}_\w+\.py$", script.path)


def test_an_old_file_is_backed_up_and_then_migrated(accounts, oldest):
    with accounts.log_in("Old", PASSWORD) as account:
        assert Sitting(account.database).roster.add("Maya").balance_cents == 100_000
    assert examine(oldest.database).revision == latest_revision()
    with unpacked(list_backups(oldest.database)[-1].path, oldest.path) as backup:
        assert examine(backup).revision == "0001"


def test_an_old_export_is_migrated_as_it_is_imported(accounts, oldest):
    accounts.import_file(oldest.database, "Copy")
    with accounts.log_in("Copy", PASSWORD) as account:
        assert Sitting(account.database).roster.players == ()
    assert examine(oldest.database).revision == "0001"


def test_a_migration_that_fails_half_way_changes_nothing(accounts, oldest):
    run_sql(oldest.database, "CREATE TABLE rounds (in_the_way)")
    before = schema_of(oldest.database)
    with pytest.raises(errors.StorageError, match="Could not update the account"):
        accounts.log_in("Old", PASSWORD)
    assert schema_of(oldest.database) == before
    assert examine(oldest.database).revision == "0001"


def test_a_file_from_a_newer_version_is_refused_untouched(accounts, account):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in folder.path.rglob("*")}

    account.close()
    folder = account.folder
    run_sql(folder.database, "UPDATE alembic_version SET version_num = '9000'")
    before = contents()
    with pytest.raises(NewerVersion, match="newer version"):
        accounts.log_in("Family", PASSWORD)
    with pytest.raises(NewerVersion):
        accounts.import_file(folder.database, "Copy")
    assert contents() == before


def test_the_sample_account_opens_with_its_players_rounds_and_unfinished_round(accounts, account):
    folder = AccountFolder.named(accounts.data_dir, "Sample")
    folder.path.mkdir()
    shutil.copy(SAMPLE, folder.database)
    with accounts.log_in("Sample", PASSWORD) as sample:
        assert schema_of(folder.database) == schema_of(account.database.path)
        sitting = Sitting(sample.database)
        assert [(p.name, p.balance_cents, p.retired) for p in sitting.roster.players] == [
            ("Maya", 101_500, False),
            ("Zoë", 95_000, False),
            ("李明", 100_000, True),
        ]
        assert sitting.table.to_act.name == "Zoë"
        sitting.table.act(Move.DOUBLE)
        with sample.database.read() as session:
            assert [each.results for each in latest_rounds(session, 9)] == [
                (("Maya", 1000), ("Zoë", 5000)),
                (("Maya", 1500), ("Zoë", 0)),
                (("Maya", 1000), ("Zoë", -2500)),
            ]
        assert_books_balance(sitting)
