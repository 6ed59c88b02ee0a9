"""Real accounts that are quick to make."""

from blackjack_ui.records.accounts import Accounts
from blackjack_ui.records.accounts.credentials import Hasher

PASSWORD = "correct horse"
CHEAP_HASHER = Hasher(passes=1, memory_kib=8, lanes=1)


def quick_accounts(data_dir, **options):
    return Accounts(data_dir, hasher=CHEAP_HASHER, **options)


def add_bulk(account, megabytes):
    """Make the file large, with a table that logging in has no reason to read."""
    with account.database.write() as session:
        run = session.connection().exec_driver_sql
        run("CREATE TABLE bulk (filler BLOB)")
        run("INSERT INTO bulk VALUES (zeroblob(1000))", [()] * (1000 * megabytes))


def overwrite(path, at, data=b"\xff" * 4096):
    with path.open("rb+") as file:
        file.seek(at)
        file.write(data)
