"""The tables of an account's file. Importing this package registers them all with `Base`."""

from blackjack_ui.records.storage.models import badges, counting, game, matches, rounds
from blackjack_ui.records.storage.models.base import Base
from blackjack_ui.records.storage.models.game import AccountRow

__all__ = ["AccountRow", "Base", "badges", "counting", "game", "matches", "rounds"]
