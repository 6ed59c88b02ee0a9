"""Passwords and recovery codes: checking and changing them, with a delay against guessing."""

import hashlib
import math
import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from argon2 import PasswordHasher, Type, extract_parameters
from argon2.exceptions import VerificationError
from sqlalchemy import update

from blackjack.translation import gettext
from blackjack_ui.records.errors import LockedOut, StorageError, WrongPassword, WrongRecoveryCode
from blackjack_ui.records.storage.database import Database
from blackjack_ui.records.storage.models import AccountRow

FREE_TRIES = 5
FIRST_DELAY_SECONDS = 15
LONGEST_DELAY_SECONDS = 15 * 60

# Crockford's base 32 has no I, L or O, so those can be read as the digits they look like.
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110")
_CODE_GROUPS, _GROUP_LENGTH = 5, 4


@dataclass(frozen=True)
class Hasher:
    """Argon2id, by default at the cost that RFC 9106 recommends where memory is limited."""

    passes: int = 3
    memory_kib: int = 65_536
    lanes: int = 4

    def hash(self, secret: str) -> str:
        return self._argon2().hash(_as_bytes(secret))

    def matches(self, stored: str, secret: str) -> bool:
        try:
            return self._argon2().verify(stored, _as_bytes(secret))
        except (VerificationError, ValueError):  # A garbled hash matches nothing.
            return False

    def is_weaker(self, stored: str) -> bool:
        """Whether `stored` was made at a lower cost than this."""
        made = extract_parameters(stored)
        return made.time_cost * made.memory_cost < self.passes * self.memory_kib

    def _argon2(self) -> PasswordHasher:
        return PasswordHasher(self.passes, self.memory_kib, self.lanes, type=Type.ID)


def delay_after(wrong_tries: int) -> int:
    if wrong_tries < FREE_TRIES:
        return 0
    return min(FIRST_DELAY_SECONDS << (wrong_tries - FREE_TRIES), LONGEST_DELAY_SECONDS)


@dataclass(frozen=True)
class Credentials:
    """Hashing is slow, so it is always done outside a transaction."""

    database: Database
    hasher: Hasher
    clock: Callable[[], float]

    def check_password(self, password: str) -> None:
        row = self._row()
        self._refuse_during_delay(row)
        if not self.hasher.matches(row.password_hash, password):
            tries = row.wrong_tries + 1
            self._note(wrong_tries=tries, last_wrong_try=self.clock())
            if delay := delay_after(tries):
                raise LockedOut(delay)
            raise WrongPassword(gettext("That password is not right."))
        if self.hasher.is_weaker(row.password_hash):
            self._note(password_hash=self.hasher.hash(password), wrong_tries=0)
        elif row.wrong_tries:
            self._note(wrong_tries=0)

    def check_recovery_code(self, code: str) -> None:
        """Never delayed: a code is too long to guess, and it is the way out of a delay."""
        if not self.hasher.matches(self._row().recovery_hash, plain_code(code)):
            raise WrongRecoveryCode(gettext("That is not this account's recovery code."))

    def set_password(self, password: str) -> None:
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

    def replace_recovery_code(self) -> str:
        code = new_recovery_code()
        self._store(recovery_hash=self.hasher.hash(plain_code(code)))
        return code

    def login_token(self) -> bytes:
        """It changes with the password, and tells nothing of it: the salt is not in it."""
        return hashlib.sha256(self._row().password_hash.encode()).hexdigest().encode()

    def _refuse_during_delay(self, row: AccountRow) -> None:
        delay = delay_after(row.wrong_tries)
        if not delay:
            return
        waited = self.clock() - row.last_wrong_try
        if waited < 0:  # The clock was put back: count from now, or the wait could last years.
            self._note(last_wrong_try=self.clock())
            waited = 0
        if waited < delay:
            raise LockedOut(math.ceil(delay - waited))

    def _row(self) -> AccountRow:
        with self.database.read() as session:
            return session.get_one(AccountRow, 1)

    def _note(self, **values: object) -> None:
        """What is not worth refusing a login for, on a full or read-only disk."""
        with suppress(StorageError):
            self._store(**values)

    def _store(self, **values: object) -> None:
        with self.database.write() as session:
            session.execute(update(AccountRow).values(values))


def new_recovery_code() -> str:
    """100 random bits, such as `7QK2-M9XD-40TB-HH6R-ZC1W`."""
    return "-".join(
        "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_GROUP_LENGTH))
        for _ in range(_CODE_GROUPS)
    )


def plain_code(typed: str) -> str:
    """A recovery code without what may differ in typing it: case, separators, look-alikes."""
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, letters))


def _as_bytes(secret: str) -> bytes:
    # Keyboards differ in how they compose the same accented letter.
    return unicodedata.normalize("NFKC", secret).encode(errors="surrogatepass")
