"""Creating, opening and looking after accounts."""

from blackjack_ui.records.accounts.account import Account
from blackjack_ui.records.accounts.directory import Accounts

__all__ = ["Account", "Accounts"]
