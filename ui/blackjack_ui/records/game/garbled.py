"""Passing over a stored round that makes no sense, so that the others can still be read."""

from types import TracebackType

from sqlalchemy.orm import Session

from blackjack_ui.records.errors import is_garbled


def garbled_rounds(session: Session) -> set[int]:
    """The numbers of those that have been found so far. Front ends name them."""
    found: set[int] = session.info["health"].garbled_rounds
    return found


class UnlessGarbled:
    """A block that makes sense of one round's rows. If it cannot, the round is noted as garbled
    and the rest of the block is skipped."""

    def __init__(self, session: Session, number: int) -> None:
        self._session, self._number = session, number

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, _kind: object, error: BaseException | None, _traceback: TracebackType | None
    ) -> bool:
        if error is None or not is_garbled(error):
            return False
        garbled_rounds(self._session).add(self._number)
        return True
