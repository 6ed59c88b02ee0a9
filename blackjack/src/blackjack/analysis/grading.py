"""What each level would play, and what a player's move gave up."""

from dataclasses import dataclass

from blackjack.analysis.chart import strategy_chart
from blackjack.analysis.indexes import index_move
from blackjack.analysis.values import TIE, analyse, odds
from blackjack.errors import IllegalMove
from blackjack.levels import Level
from blackjack.moves import ACE_MOVES, Move, Position
from blackjack.systems import HILO, CountingSystem

CLOSE_ENOUGH = 0.003
"""A move within this much of a bet of the best is no mistake."""


@dataclass(frozen=True, slots=True)
class Grade:
    recommended: Move
    """The level's move."""
    best: Move
    """The exact best move."""
    cost: float
    """The value given up against `best`, in original bets; never negative."""
    mistake: bool
    """The move was worse than `recommended`, and not close to `best`."""


def recommend(position: Position, level: Level, system: CountingSystem = HILO) -> Move:
    match Level(level):
        case Level.CHART:
            return strategy_chart(position.rules).move(position)
        case Level.INDEX:
            return index_move(position, system)
        case Level.EXACT:
            return odds(position).best


def grade(position: Position, move: Move, level: Level, system: CountingSystem = HILO) -> Grade:
    """Judge a legal move. Choosing an ace's value costs nothing, since it can be changed again."""
    if reason := position.why_not(move):
        raise IllegalMove(reason)
    exact, standing_high = analyse(position)
    recommended = recommend(position, level, system)
    if move in ACE_MOVES:
        return Grade(recommended, exact.best, 0.0, mistake=False)
    values = {**exact.values, Move.ACE_HIGH: standing_high}
    cost = max(exact.best_value - values[move], 0.0)
    if not exact.includes_natural:
        # If a natural is still to be found, it takes the same one bet whatever the move was.
        cost *= 1 - exact.dealer_natural_chance
    mistake = cost > CLOSE_ENOUGH and values[move] < values[recommended] - TIE
    return Grade(recommended, exact.best, cost, mistake)
