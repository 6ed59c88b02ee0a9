"""Moved to `blackjack_ui.text.rules`."""

from blackjack_ui.text.rules import *  # noqa: F403
