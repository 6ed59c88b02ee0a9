"""The rules of blackjack.

The names listed here, and those that `blackjack.events`, `blackjack.analysis` and
`blackjack.simulation` list, are public and keep working from release to release.
"""

from blackjack._version import __version__
from blackjack.cards import Card
from blackjack.challenge import Challenge
from blackjack.counting import Unseen, hi_lo
from blackjack.errors import (
    BadAmount,
    BadCard,
    BadRound,
    BadRules,
    BadSystem,
    BlackjackError,
    IllegalBet,
    IllegalMove,
    NewerVersion,
)
from blackjack.hand import Hand
from blackjack.match import Match, match_rules
from blackjack.money import format_money
from blackjack.moves import Move, Position
from blackjack.narration import narrate
from blackjack.notation import parse_card, parse_cards
from blackjack.replaying import replay
from blackjack.round import Phase
from blackjack.round_file import RoundRecord, read_round_file
from blackjack.rules import PRESETS, RULE_SETS, Rules
from blackjack.rules_file import load_rules
from blackjack.seat import Outcome, PlayedHand, Seat
from blackjack.side_bets import Prize, SideBet
from blackjack.system_file import load_system
from blackjack.systems import SYSTEMS, CountingSystem
from blackjack.table import Table
from blackjack.translation import use_translations
from blackjack.view import Step, TableView

__all__ = [
    "PRESETS",
    "RULE_SETS",
    "SYSTEMS",
    "BadAmount",
    "BadCard",
    "BadRound",
    "BadRules",
    "BadSystem",
    "BlackjackError",
    "Card",
    "Challenge",
    "CountingSystem",
    "Hand",
    "IllegalBet",
    "IllegalMove",
    "Match",
    "Move",
    "NewerVersion",
    "Outcome",
    "Phase",
    "PlayedHand",
    "Position",
    "Prize",
    "RoundRecord",
    "Rules",
    "Seat",
    "SideBet",
    "Step",
    "Table",
    "TableView",
    "Unseen",
    "__version__",
    "format_money",
    "hi_lo",
    "load_rules",
    "load_system",
    "match_rules",
    "narrate",
    "parse_card",
    "parse_cards",
    "read_round_file",
    "replay",
    "use_translations",
]
