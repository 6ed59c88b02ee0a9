"""What a later release stores is refused and left alone, and a new setting splits no history."""

import gzip
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import blackjack
from blackjack import NewerVersion, Rules
from blackjack_ui.play.errors import DamagedAccount
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.saved_rules import save_rules
from blackjack_ui.records.storage.backups import list_backups
from tests.support.accounts import PASSWORD
from tests.support.commands import environment
from tests.support.sittings import play_round, seated_sitting


@pytest.fixture
def folder(account):
    """Of a closed account with something in every table, and a backup."""
    sitting = seated_sitting(account.database, cards="TS 9C 7D TH KD")
    play_round(sitting, random.Random(1))
    sitting.set_preferences(pace="casino")
    with account.database.write() as session:
        save_rules(session, "Ours", Rules(decks=2))
    account.close()
    return account.folder


def change(path, update):
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute(f"UPDATE {update}").rowcount


def in_rules(edit):
    """The same edit of JSON in each place where rules are stored."""
    places = [("live_table", "state", "$.rules")]
    places += [(table, "settings", "$") for table in ("saved_rules", "played_rules")]
    return [f"{table} SET {column} = {edit.format(column, at)}" for table, column, at in places]


NEWER = [
    *in_rules("json_set({}, '{}.made_up', 5)"),
    *in_rules("json_set({}, '{}.peek', 'always')"),
    *in_rules("json_set({}, '{}.decks', 100)"),
    "live_table SET state = json_set(state, '$.version', 99)",
    "players SET level = 'made_up'",
    "players SET coach_mode = 'made_up'",
    "players SET computer = 'made_up'",
    """preferences SET value = '"made_up"' WHERE key = 'pace'""",
    """preferences SET value = '"made_up"' WHERE key = 'four_colour'""",
]
GARBAGE = [
    *in_rules("json_set({}, '{}', 7)"),
    *in_rules("replace({}, 'hit_soft', 'hit_sofu')"),
    "live_table SET state = json_set(state, '$.version', 'x')",
    "players SET level = ''",
    "players SET coach_mode = 'on' || char(1, 2) || 'quest'",
    "preferences SET value = '[1]' WHERE key = 'pace'",
]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("update", NEWER)
def test_a_newer_file_is_refused_at_login_import_and_restore(accounts, folder, update):
    backup = list_backups(folder.database)[0]
    change(folder.database, update)
    backup.path.write_bytes(gzip.compress(folder.database.read_bytes()))
    before = contents(folder.path.parent)
    for attempt in (
        lambda: accounts.log_in("Family", PASSWORD),
        lambda: accounts.import_file(backup.path, "Copy"),
        lambda: accounts.restore_backup("Family", backup),
    ):
        with pytest.raises(NewerVersion, match="from a newer version"):
            attempt()
        assert contents(folder.path.parent) == before
    assert accounts.names() == ["Family"]


@pytest.mark.parametrize("update", GARBAGE)
def test_garbage_in_the_same_places_is_damage(accounts, folder, update):
    change(folder.database, update)
    if update.startswith("live_table"):
        with accounts.log_in("Family", PASSWORD) as account:
            assert "table was damaged" in Sitting(account.database).storage.problems()[0].text
        return
    with pytest.raises(DamagedAccount) as raised:
        accounts.log_in("Family", PASSWORD)
    assert raised.value.set_aside
    assert raised.value.backup
    assert raised.value.recovery


@pytest.mark.parametrize(
    "update",
    [
        "results SET level = 'made_up'",
        """rounds SET decisions = '[[0, 0, "made_up", false, []]]'""",
        "rounds SET moves = 'made_up'",
    ],
)
def test_a_newer_value_in_an_old_round_is_refused_when_it_is_read(accounts, folder, update):
    change(folder.database, update)
    before = folder.database.read_bytes()
    with (
        accounts.log_in("Family", PASSWORD) as account,
        pytest.raises(NewerVersion, match="from a newer version"),
    ):
        Sitting(account.database).history.grade()
    accounts.log_in("Family", PASSWORD).close()
    assert folder.database.read_bytes() == before


def test_an_unknown_preference_is_kept(accounts, folder):
    change(folder.database, "preferences SET key = 'made_up' WHERE key = 'pace'")
    with accounts.log_in("Family", PASSWORD) as account:
        Sitting(account.database).set_preferences(four_colour=True)
        with account.database.read() as session:
            stored = session.connection().exec_driver_sql("SELECT * FROM preferences").all()
    assert ("made_up", '"casino"') in stored


def in_a_later_release(tmp_path, statement):
    """Use the account's `sitting` in a process whose library has one more setting, `made_up`."""
    library = tmp_path / "later" / "blackjack"
    shutil.copytree(Path(blackjack.__file__).parent, library)
    for name, marker, added in (
        ("rules.py", "    decks: ", "    made_up: bool = False\n"),
        (
            "settings.py",
            "SETTINGS: ",
            "_ALL = (Setting('made_up', Group.PLAYER, Affects.PLAY, '', ''), *_ALL)\n",
        ),
    ):
        source = (library / name).read_text("utf-8")
        (library / name).write_text(source.replace(marker, added + marker, 1), "utf-8")
    program = f"""
import random
from blackjack import Rules
from blackjack_ui.play.sitting import Sitting
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.sittings import play_round
assert "made_up" in Rules().to_dict()
with quick_accounts(None).log_in("Family", PASSWORD) as account:
    sitting = Sitting(account.database)
    {statement}
"""
    subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env=environment(PYTHONPATH=str(library.parent)),
        check=True,
    )


def test_a_new_setting_that_is_not_used_changes_nothing(accounts, folder, tmp_path):
    in_a_later_release(tmp_path, "play_round(sitting, random.Random(1))")
    with accounts.log_in("Family", PASSWORD) as account:
        history = Sitting(account.database).history
        assert history.rounds_settled == 2
        assert [each.name for each in history.rule_sets().values()] == ["House"]


def test_a_new_setting_that_is_used_makes_a_newer_file(accounts, folder, tmp_path):
    in_a_later_release(tmp_path, 'sitting.rule_book.save("Later", Rules(made_up=True))')
    before = contents(folder.path)
    with pytest.raises(NewerVersion, match="from a newer version"):
        accounts.log_in("Family", PASSWORD)
    assert contents(folder.path) == before
