"""How a command refuses: one line on standard error, and exit status 2."""

import sys

from blackjack_ui.console.streams import fit_for_terminal
from blackjack_ui.console.system_alert import has_no_terminal, show_alert

BAD_INPUT = 2


class BadInput(Exception):
    """What was typed cannot be used, for the reason in the message."""


def complain(message: str) -> None:
    line = fit_for_terminal(" ".join(message.split()))
    print(f"blackjack: {line}", file=sys.stderr)
    if has_no_terminal():
        show_alert(line)
