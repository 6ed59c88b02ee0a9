"""The rules of blackjack.

The names listed here, and those that `blackjack.events`, `blackjack.analysis` and
`blackjack.simulation` list, are public and keep working from release to release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from blackjack._version import __version__

__all__ = [
    "RULE_SETS",
    "BadAmount",
    "BadCard",
    "BadRound",
    "BadRules",
    "BlackjackError",
    "Card",
    "Hand",
    "IllegalBet",
    "IllegalMove",
    "Move",
    "Outcome",
    "Phase",
    "PlayedHand",
    "Position",
    "RoundRecord",
    "Rules",
    "Seat",
    "Step",
    "Table",
    "TableView",
    "Unseen",
    "__version__",
    "format_money",
    "hi_lo",
    "load_rules",
    "narrate",
    "parse_card",
    "parse_cards",
    "read_round_file",
    "replay",
]

if TYPE_CHECKING:
    from blackjack.cards import Card
    from blackjack.counting import Unseen, hi_lo
    from blackjack.errors import (
        BadAmount,
        BadCard,
        BadRound,
        BadRules,
        BlackjackError,
        IllegalBet,
        IllegalMove,
    )
    from blackjack.hand import Hand
    from blackjack.money import format_money
    from blackjack.moves import Move, Position
    from blackjack.narration import narrate
    from blackjack.notation import parse_card, parse_cards
    from blackjack.replaying import replay
    from blackjack.round import Phase
    from blackjack.round_file import RoundRecord, read_round_file
    from blackjack.rules import RULE_SETS, Rules
    from blackjack.rules_file import load_rules
    from blackjack.seat import Outcome, PlayedHand, Seat
    from blackjack.table import Table
    from blackjack.view import Step, TableView
else:
    # Each module is imported when it is first used, so scoring a hand does not load the table.
    _MODULES = {
        "cards": "Card",
        "counting": "Unseen hi_lo",
        "errors": "BadAmount BadCard BadRound BadRules BlackjackError IllegalBet IllegalMove",
        "hand": "Hand",
        "money": "format_money",
        "moves": "Move Position",
        "narration": "narrate",
        "notation": "parse_card parse_cards",
        "replaying": "replay",
        "round": "Phase",
        "round_file": "RoundRecord read_round_file",
        "rules": "RULE_SETS Rules",
        "rules_file": "load_rules",
        "seat": "Outcome PlayedHand Seat",
        "table": "Table",
        "view": "Step TableView",
    }
    _MODULE_OF = {name: module for module, names in _MODULES.items() for name in names.split()}

    def __getattr__(name):
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})
