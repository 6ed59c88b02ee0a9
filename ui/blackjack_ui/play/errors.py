"""What a front end catches: every one has a message for the player, and changed nothing."""

from blackjack import BlackjackError
from blackjack_ui.records.errors import RecordsError

REFUSALS = (BlackjackError, RecordsError)
