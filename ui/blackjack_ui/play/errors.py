"""What a front end catches: every one has a message for the player, and changed nothing."""

from blackjack import BlackjackError
from blackjack_ui.records.errors import (
    BadName,
    BadPassword,
    LockedOut,
    NameTaken,
    NoSuchAccount,
    RecordsError,
    WrongPassword,
    WrongRecoveryCode,
)
from blackjack_ui.records.recovery.offer import DamagedAccount

__all__ = [
    "REFUSALS",
    "BadName",
    "BadPassword",
    "DamagedAccount",
    "LockedOut",
    "NameTaken",
    "NoSuchAccount",
    "RecordsError",
    "WrongPassword",
    "WrongRecoveryCode",
]

REFUSALS = (BlackjackError, RecordsError)
