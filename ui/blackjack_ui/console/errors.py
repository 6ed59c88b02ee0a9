"""How a command refuses: one line on standard error, and exit status 2."""

import sys

from blackjack_ui.console.streams import fit_for_terminal

BAD_INPUT = 2


class BadInput(Exception):
    """What was typed cannot be used, for the reason in the message."""


def complain(message: str) -> None:
    print(f"blackjack: {fit_for_terminal(' '.join(message.split()))}", file=sys.stderr)
