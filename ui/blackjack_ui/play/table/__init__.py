"""Playing at the table: seats, rules, bets and moves."""

from blackjack_ui.play.table.characters import ANIMALS, ROBOTS
from blackjack_ui.play.table.coaching import HintRequest
from blackjack_ui.play.table.computer import COMPUTER_STYLES
from blackjack_ui.play.table.proposal import (
    OFFERS,
    Asking,
    Confirmation,
    PlayedMove,
    Proposal,
    Steps,
    ace_switch,
)
from blackjack_ui.play.table.store import Change
from blackjack_ui.records.game.looks import Avatar, Colour
from blackjack_ui.records.game.players import CoachMode, Computer, Player
from blackjack_ui.records.game.preferences import CardBack, FeltColour, Pace, Preferences, Volume
from blackjack_ui.records.game.saved_rules import BUILT_IN
from blackjack_ui.records.names import clean_name, name_key

__all__ = [
    "ANIMALS",
    "BUILT_IN",
    "COMPUTER_STYLES",
    "OFFERS",
    "ROBOTS",
    "Asking",
    "Avatar",
    "CardBack",
    "Change",
    "CoachMode",
    "Colour",
    "Computer",
    "Confirmation",
    "FeltColour",
    "HintRequest",
    "Pace",
    "PlayedMove",
    "Player",
    "Preferences",
    "Proposal",
    "Steps",
    "Volume",
    "ace_switch",
    "clean_name",
    "name_key",
]
