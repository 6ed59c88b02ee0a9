"""Checking and changing what lets someone into an account, with a delay against guessing."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import update

from blackjack_ui.records.accounts.passwords import (
    Hasher,
    check_new_password,
    new_recovery_code,
    plain_code,
)
from blackjack_ui.records.errors import LockedOut, WrongPassword, WrongRecoveryCode
from blackjack_ui.records.storage.database import Database
from blackjack_ui.records.storage.models import AccountRow

FREE_TRIES = 5
FIRST_DELAY_SECONDS = 15
LONGEST_DELAY_SECONDS = 15 * 60


def delay_after(wrong_tries: int) -> int:
    if wrong_tries < FREE_TRIES:
        return 0
    return min(FIRST_DELAY_SECONDS << (wrong_tries - FREE_TRIES), LONGEST_DELAY_SECONDS)


@dataclass(frozen=True)
class Credentials:
    """Hashing is slow, so it is always done outside a transaction."""

    database: Database
    hasher: Hasher
    clock: Callable[[], float] = time.time

    def check_password(self, password: str) -> None:
        row = self._row()
        self._refuse_during_delay(row)
        if not self.hasher.matches(row.password_hash, password):
            tries = row.wrong_tries + 1
            self._store(wrong_tries=tries, last_wrong_try=self.clock())
            if delay := delay_after(tries):
                raise LockedOut(delay)
            raise WrongPassword("That password is not right.")
        if self.hasher.is_weaker(row.password_hash):
            self._store(password_hash=self.hasher.hash(password), wrong_tries=0)
        elif row.wrong_tries:
            self._store(wrong_tries=0)

    def check_recovery_code(self, code: str) -> None:
        """Never delayed: a code is too long to guess, and it is the way out of a delay."""
        if not self.hasher.matches(self._row().recovery_hash, plain_code(code)):
            raise WrongRecoveryCode("That is not this account's recovery code.")

    def set_password(self, password: str) -> None:
        check_new_password(password)
        self._store(password_hash=self.hasher.hash(password))

    def renew(self, password: str) -> str:
        """Set the password and a new recovery code, which is returned."""
        code = new_recovery_code()
        self._store(
            password_hash=self.hasher.hash(password),
            recovery_hash=self.hasher.hash(plain_code(code)),
            wrong_tries=0,
        )
        return code

    def _refuse_during_delay(self, row: AccountRow) -> None:
        delay = delay_after(row.wrong_tries)
        if not delay:
            return
        waited = self.clock() - row.last_wrong_try
        if waited < 0:  # The clock was put back: count from now, or the wait could last years.
            self._store(last_wrong_try=self.clock())
            waited = 0
        if waited < delay:
            raise LockedOut(math.ceil(delay - waited))

    def _row(self) -> AccountRow:
        with self.database.read() as session:
            return session.get_one(AccountRow, 1)

    def _store(self, **values: object) -> None:
        with self.database.write() as session:
            session.execute(update(AccountRow).values(values))
