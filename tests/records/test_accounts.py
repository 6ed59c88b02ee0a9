import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from blackjack_ui.records import errors
from blackjack_ui.records.accounts import Accounts
from blackjack_ui.records.accounts.folders import data_folder
from blackjack_ui.records.storage.backups import make_backup
from blackjack_ui.records.storage.models import AccountRow
from tests.support.accounts import PASSWORD, quick_accounts


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def code(accounts):
    """The recovery code of a closed account, Family."""
    account, code = accounts.create("Family", PASSWORD)
    account.close()
    return code


@pytest.fixture
def clock(code):
    return Clock()


def try_password(data_dir, clock, password):
    """As after a restart: the seconds to wait, 0 for a plain refusal, None if let in."""
    try:
        quick_accounts(data_dir, clock=clock).log_in("Family", password).close()
    except errors.WrongPassword:
        return 0
    except errors.LockedOut as error:
        return error.seconds_left
    return None


def test_the_data_folder_is_the_one_given_or_the_variable_or_the_platforms(data_dir, monkeypatch):
    assert data_folder(data_dir / "other") == data_dir / "other"
    assert data_folder() == data_dir
    monkeypatch.setenv("BLACKJACK_DATA_DIR", "")
    assert data_folder().name == "blackjack-desktop"


def test_accounts_are_listed_and_found_however_the_name_is_typed(accounts):
    assert (accounts.names(), accounts.last_used()) == ([], None)
    for name in (" Zoë ", "ann"):
        accounts.create(name, PASSWORD)[0].close()
    assert accounts.names() == ["ann", "Zoë"]
    assert accounts.exists("ANN")
    with accounts.log_in("ZOE\u0308", PASSWORD) as account:
        assert account.name == accounts.last_used() == "Zoë"
    with pytest.raises(errors.NameTaken, match="“Zoë”"):
        accounts.create("zoë", PASSWORD)
    with pytest.raises(errors.NoSuchAccount, match="“Bob”"):
        accounts.log_in("Bob", PASSWORD)


def test_listing_accounts_loads_nothing_heavy(code):
    program = (
        "import sys; from blackjack_ui.records.accounts import Accounts;"
        "print(Accounts().names(), {'sqlalchemy', 'argon2', 'filelock'} & set(sys.modules));"
        f"Accounts().create('New', {PASSWORD!r})[0].close();"
        f"Accounts().log_in('New', {PASSWORD!r}).close(); print('alembic' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.splitlines() == ["['Family'] set()", "False"]


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b\\c:*?", "."])
def test_a_name_never_becomes_a_path(accounts, name):
    with accounts.create(name, PASSWORD)[0] as account:
        assert account.folder.path.parent == accounts.data_dir / "accounts"
        assert account.folder.path.name.isalnum()
    assert accounts.names() == [name]


def test_an_awkward_data_folder_works(tmp_path):
    accounts = quick_accounts(tmp_path / "Zoë's 100% #1 [a]")
    accounts.create("Family", PASSWORD)[0].close()
    accounts.log_in("Family", PASSWORD).close()
    assert accounts.names() == ["Family"]


def test_a_data_folder_that_cannot_be_made_is_explained(data_dir, accounts):
    data_dir.write_text("a file is in the way")
    assert accounts.names() == []
    with pytest.raises(errors.StorageError, match="Could not create the account"):
        accounts.create("Family", PASSWORD)


@pytest.mark.parametrize("password", ["", "abc", "      "])
def test_a_bad_password_creates_nothing(accounts, password):
    with pytest.raises(errors.BadPassword, match="at least 4"):
        accounts.create("Family", password)
    assert not accounts.exists("Family")


def test_a_lost_label_comes_back_on_logging_in(accounts, account):
    account.close()
    account.folder.label.write_bytes(b"\xff\0")
    accounts.log_in("family", PASSWORD).close()
    assert accounts.names() == ["Family"]


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a profile private by itself")
def test_everything_is_for_its_owner_only(data_dir, account):
    make_backup(account.folder.database)
    paths = [data_dir, *data_dir.rglob("*")]
    assert "account.sqlite3-wal" in [path.name for path in paths]
    assert [path for path in paths if path.stat().st_mode & 0o077] == []


def test_secrets_are_stored_only_as_argon2id_and_a_cheap_hash_is_strengthened(data_dir, code):
    with Accounts(data_dir).log_in("Family", PASSWORD) as account, account.database.read() as rows:
        row = rows.get(AccountRow, 1)
    assert row.password_hash.startswith("$argon2id$v=19$m=65536,t=3,p=4$")
    assert row.recovery_hash.startswith("$argon2id$")
    stored = b"".join(path.read_bytes() for path in data_dir.rglob("*.sqlite3"))
    for secret in (PASSWORD, code, code.replace("-", "")):
        assert secret.encode() not in stored


def test_a_password_works_in_either_unicode_form_but_not_in_another_case(accounts):
    accounts.create("Family", "caf\u00e9")[0].close()
    accounts.log_in("Family", "cafe\u0301").close()
    with pytest.raises(errors.WrongPassword):
        accounts.log_in("Family", "CAF\u00c9")


def test_the_delay_starts_at_five_wrong_tries_and_grows_to_a_limit(data_dir, clock):
    waits = []
    for _ in range(12):
        waits.append(try_password(data_dir, clock, "wrong"))
        clock.now += waits[-1]
    assert waits == [0, 0, 0, 0, 15, 30, 60, 120, 240, 480, 900, 900]


def test_the_right_password_waits_too_and_then_clears_the_count(data_dir, clock):
    for _ in range(5):
        try_password(data_dir, clock, "wrong")
    clock.now += 14
    assert try_password(data_dir, clock, PASSWORD) == 1
    clock.now += 1
    assert try_password(data_dir, clock, PASSWORD) is None
    assert try_password(data_dir, clock, "wrong") == 0


def test_putting_the_clock_back_neither_clears_the_delay_nor_makes_it_endless(data_dir, clock):
    for _ in range(5):
        try_password(data_dir, clock, "wrong")
    clock.now -= 10 * 365 * 86_400
    assert try_password(data_dir, clock, PASSWORD) == 15
    clock.now += 15
    assert try_password(data_dir, clock, PASSWORD) is None


@pytest.mark.parametrize(
    ("seconds", "words"), [(1, "1 second"), (90, "90 seconds"), (121, "3 minutes")]
)
def test_the_wait_is_said_in_words(seconds, words):
    assert str(errors.LockedOut(seconds)).endswith(f"Try again in {words}.")


def test_a_recovery_code_works_once_however_it_is_typed_and_ends_a_delay(accounts, code, clock):
    for _ in range(5):
        try_password(accounts.data_dir, clock, "wrong")
    typed = f" {code.lower().replace('-', ' – ').replace('0', 'O').replace('1', 'l')}\n"
    account, new_code = accounts.reset_password("family", typed, "new password")
    account.close()
    assert try_password(accounts.data_dir, clock, PASSWORD) == 0
    with pytest.raises(errors.WrongRecoveryCode):
        accounts.reset_password("Family", code, "third password")
    assert try_password(accounts.data_dir, clock, "new password") is None
    accounts.reset_password("Family", new_code, "third password")[0].close()


def test_changing_the_password_needs_the_old_one(accounts, account):
    with pytest.raises(errors.WrongPassword):
        account.change_password("wrong", "new password")
    with pytest.raises(errors.BadPassword):
        account.change_password(PASSWORD, "")
    account.change_password(PASSWORD, "new password")
    account.close()
    with pytest.raises(errors.WrongPassword):
        accounts.log_in("Family", PASSWORD)
    accounts.log_in("Family", "new password").close()


def test_deleting_needs_the_password_removes_backups_and_frees_the_name(accounts, account):
    make_backup(account.folder.database)
    with pytest.raises(errors.WrongPassword):
        account.delete("wrong")
    assert accounts.names() == ["Family"]
    account.delete(PASSWORD)
    account.close()
    assert list((accounts.data_dir / "accounts").iterdir()) == []
    accounts.create("Family", "another password")[0].close()


def test_an_account_opens_once_and_any_thread_may_close_it(accounts, code):
    with ThreadPoolExecutor(1) as worker:
        account = worker.submit(accounts.log_in, "Family", PASSWORD).result()
        with pytest.raises(errors.AccountInUse):
            accounts.log_in("Family", PASSWORD)
        with pytest.raises(errors.AccountInUse):
            worker.submit(accounts.log_in, "Family", PASSWORD).result()
        account.close()
        worker.submit(accounts.log_in, "Family", PASSWORD).result().close()


def test_a_new_recovery_code_needs_the_password_and_ends_the_old_one(accounts, code):
    with accounts.log_in("Family", PASSWORD) as account:
        with pytest.raises(errors.WrongPassword):
            account.new_recovery_code("wrong")
        new_code = account.new_recovery_code(PASSWORD)
    with pytest.raises(errors.WrongRecoveryCode):
        accounts.reset_password("Family", code, "new password")
    accounts.reset_password("Family", new_code, "new password")[0].close()


def test_staying_logged_in_is_asked_for_and_stays_on_this_computer(accounts, code, tmp_path):
    accounts.log_in("Family", PASSWORD).close()
    assert accounts.remembered() is None
    with pytest.raises(errors.WrongPassword):
        accounts.resume("Family")
    accounts.log_in("Family", PASSWORD, stay=True).close()
    with accounts.resume(accounts.remembered()) as account:
        account.export(tmp_path / "family.blackjack")
        account.back_up()
    token = account.folder.remembered_login.read_bytes()
    assert PASSWORD.encode() not in token
    assert token not in (tmp_path / "family.blackjack").read_bytes()
    for name, path in (("A", tmp_path / "family.blackjack"), ("B", account.last_backup.path)):
        with pytest.raises(errors.WrongPassword):
            accounts.resume(accounts.import_file(path, name))
    accounts.log_in("A", PASSWORD, stay=True).close()
    assert not account.folder.remembered_login.exists()


def test_a_new_password_ends_staying_logged_in(accounts, code):
    with accounts.log_in("Family", PASSWORD, stay=True) as account:
        account.change_password(PASSWORD, "new password")
    assert accounts.remembered() is None
    accounts.log_in("Family", "new password", stay=True).close()
    accounts.reset_password("Family", code, "third password")[0].close()
    with pytest.raises(errors.WrongPassword):
        accounts.resume("Family")
    assert accounts.remembered() is None
