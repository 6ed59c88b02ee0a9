"""Exact odds, the strategy chart, the edge, index plays, bet advice and grades. Needs NumPy."""

from blackjack.analysis.betting import BetAdvice, advise_bet, default_ramp
from blackjack.analysis.chart import Cell, Chart, strategy_chart
from blackjack.analysis.computed_indexes import RankedPlay, computed_plays
from blackjack.analysis.edge import player_edge
from blackjack.analysis.estimate import estimated_edge
from blackjack.analysis.grading import Grade, grade, recommend
from blackjack.analysis.indexes import index_caveat, index_move, index_plays
from blackjack.analysis.par import challenge_par
from blackjack.analysis.side_bets import side_bet_edges
from blackjack.analysis.system_quality import SystemQuality, system_quality
from blackjack.analysis.values import Odds, odds
from blackjack.index_plays import IndexPlay
from blackjack.levels import Level

__all__ = [
    "BetAdvice",
    "Cell",
    "Chart",
    "Grade",
    "IndexPlay",
    "Level",
    "Odds",
    "RankedPlay",
    "SystemQuality",
    "advise_bet",
    "challenge_par",
    "computed_plays",
    "default_ramp",
    "estimated_edge",
    "grade",
    "index_caveat",
    "index_move",
    "index_plays",
    "odds",
    "player_edge",
    "recommend",
    "side_bet_edges",
    "strategy_chart",
    "system_quality",
]
