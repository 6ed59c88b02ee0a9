"""Millions of rounds from real shoes: what a way of playing does to a bankroll. Needs NumPy."""

from blackjack.simulation.outlook import Outlook
from blackjack.simulation.ramps import RampTarget
from blackjack.simulation.results import BestRamp, CountResult, Result
from blackjack.simulation.running import simulate
from blackjack.simulation.setups import BadSetup, Setup
from blackjack.simulation.workers import Cancelled, WorkerFailed

__all__ = [
    "BadSetup",
    "BestRamp",
    "Cancelled",
    "CountResult",
    "Outlook",
    "RampTarget",
    "Result",
    "Setup",
    "WorkerFailed",
    "simulate",
]
