"""Real accounts that are quick to make."""

from blackjack_ui.records.accounts import Accounts
from blackjack_ui.records.passwords import Hasher

PASSWORD = "correct horse"
CHEAP_HASHER = Hasher(passes=1, memory_kib=8, lanes=1)


def quick_accounts(data_dir, **options):
    return Accounts(data_dir, hasher=CHEAP_HASHER, **options)
