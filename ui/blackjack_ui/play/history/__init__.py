"""Stored rounds, their grades and their review. `Sitting.history` answers in these values."""

from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.play.history.reports import AccountReport, Listing, PlayerReport, PlayerReview
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history import Progress, unreported
from blackjack_ui.records.history.balance_series import BalancePoint, BalanceSeries
from blackjack_ui.records.history.counting import CountingRecord
from blackjack_ui.records.history.export import Export, Format
from blackjack_ui.records.history.figures import Extremes, Fairness, MoveKind, MoveStats
from blackjack_ui.records.history.listing import Order, RecentRound, RoundResult, round_of
from blackjack_ui.records.history.mistakes import Mistake, WeakSpot
from blackjack_ui.records.history.rankings import RankedPlayer
from blackjack_ui.records.history.selection import EVERYTHING, Ending, RuleSet, Selection

__all__ = [
    "EVERYTHING",
    "AccountReport",
    "BalancePoint",
    "BalanceSeries",
    "Breakdown",
    "CountingRecord",
    "Ending",
    "Export",
    "Extremes",
    "Fairness",
    "Format",
    "Listing",
    "Mistake",
    "MoveKind",
    "MoveStats",
    "Order",
    "Player",
    "PlayerReport",
    "PlayerReview",
    "Progress",
    "RankedPlayer",
    "RecentRound",
    "RoundResult",
    "RuleSet",
    "Selection",
    "Totals",
    "WeakSpot",
    "round_of",
    "unreported",
]
