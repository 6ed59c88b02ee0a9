"""What a front end needs before anyone is logged in. Importing it loads no SQLAlchemy."""

from blackjack_ui.records.accounts import Account, Accounts
from blackjack_ui.records.accounts.account import EXPORT_SUFFIX, check_new_password
from blackjack_ui.records.accounts.directory import load_storage
from blackjack_ui.records.accounts.folders import DATA_DIR_VARIABLE, data_folder
from blackjack_ui.records.names import clean_name, name_key
from blackjack_ui.records.recovery.offer import Recovery

__all__ = [
    "DATA_DIR_VARIABLE",
    "EXPORT_SUFFIX",
    "Account",
    "Accounts",
    "Recovery",
    "check_new_password",
    "clean_name",
    "data_folder",
    "load_storage",
    "name_key",
]
