"""One exception for each kind of bad input. Every message is fit to show to a player."""

from blackjack.translation import gettext


class BlackjackError(ValueError):
    """Anything the library refuses. A refusal changes nothing."""


class BadCard(BlackjackError):
    """Text that is no card, or more of a card than the shoe holds."""


class BadAmount(BlackjackError):
    """Text that is no sum of money or no ratio."""


class BadRules(BlackjackError):
    """An unknown, impossible or contradictory setting. `key` names it, where there is one."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


class BadSystem(BlackjackError):
    """A counting system that makes no sense. `key` names the part at fault, where there is one."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


class IllegalBet(BlackjackError):
    """A bet outside the limits or the balance. `seat` is whose it was, where that is known."""

    def __init__(self, message: str, seat: int | None = None) -> None:
        super().__init__(message)
        self.seat = seat


class IllegalMove(BlackjackError):
    """A move, undo or change of seats that the table does not allow at this moment."""


class BadRound(BlackjackError):
    """A recorded round that cannot be read or played."""


class NewerVersion(BadRules, BadRound):
    """Stored rules, or a saved table, with a setting, value or version that came after this one."""


def quoted(value: object, limit: int = 40) -> str:
    """A user's value for a message: short, on one line, with control characters escaped."""
    text = repr(value)
    if text.startswith("'"):
        # Translators: the quotation marks around something that was typed.
        text = gettext("'{text}'").format(text=text[1:-1])
    return text if len(text) <= limit else text[: limit - 1] + "…"
