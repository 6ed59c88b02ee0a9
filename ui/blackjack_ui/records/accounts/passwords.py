"""Passwords and recovery codes: what is acceptable, and how they are hashed."""

import secrets
import unicodedata
from dataclasses import dataclass
from typing import TYPE_CHECKING

from blackjack_ui.records.errors import BadPassword

if TYPE_CHECKING:
    from argon2 import PasswordHasher

MIN_PASSWORD_LENGTH = 4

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
        from argon2.exceptions import VerificationError

        try:
            return self._argon2().verify(stored, _as_bytes(secret))
        except (VerificationError, ValueError):  # A garbled hash matches nothing.
            return False

    def is_weaker(self, stored: str) -> bool:
        """Whether `stored` was made at a lower cost than this."""
        from argon2 import extract_parameters

        made = extract_parameters(stored)
        return made.time_cost * made.memory_cost < self.passes * self.memory_kib

    def _argon2(self) -> "PasswordHasher":
        from argon2 import PasswordHasher, Type

        return PasswordHasher(self.passes, self.memory_kib, self.lanes, type=Type.ID)


def check_new_password(password: str) -> None:
    if not password.strip() or len(password) < MIN_PASSWORD_LENGTH:
        raise BadPassword(f"A password needs at least {MIN_PASSWORD_LENGTH} characters.")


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
