"""Computer players. Like people, they know only the view, and choose among its legal moves."""

import random

from blackjack import Move, Position, TableView
from blackjack.analysis import recommend
from blackjack.analysis.betting import advised_bet
from blackjack.levels import Level
from blackjack.moves import nearest_bet
from blackjack.systems import CountingSystem
from blackjack.translation import translatable
from blackjack_ui.records.game.players import Computer

COMPUTER_STYLES = {
    Computer.CHART: translatable("Plays by the chart"),
    Computer.COUNTER: translatable("Counts cards and varies its bets"),
    Computer.CARELESS: translatable("Plays like a careless beginner"),
}


def computer_bet(style: Computer, view: TableView, seat: int, system: CountingSystem) -> int:
    """In dollars, and legal once a broke player has bought in."""
    rules, balance = view.rules, view.seats[seat].balance_cents
    dollars = rules.min_bet
    if style is Computer.COUNTER:
        dollars = advised_bet(rules, view.unseen, balance, system=system)
    elif style is Computer.CARELESS:
        dollars *= _rng_for(view.unseen, seat).choice((1, 1, 2, 2, 3, 5))
    return nearest_bet(rules, dollars, balance) or rules.min_bet


def computer_move(style: Computer, position: Position, system: CountingSystem) -> Move:
    if style is Computer.CARELESS:
        return careless_move(position)
    return recommend(position, Level.INDEX if style is Computer.COUNTER else Level.CHART, system)


def careless_move(position: Position) -> Move:
    """A beginner's habits: no eye for the dealer's card, a fear of busting, a love of splits."""
    rng, total = _rng_for(position.unseen, position.hand), position.hand.total
    habits = (
        (Move.INSURE, rng.random() < 0.5),
        (Move.KEEP, True),
        (Move.SPLIT, rng.random() < 0.6),
        (Move.DOUBLE, total in (10, 11) and rng.random() < 0.5),
        (Move.HIT, total < rng.choice((12, 14, 15, 16, 17))),
    )
    wanted = (move for move, wants in habits if wants and position.why_not(move) is None)
    return next(wanted, Move.DECLINE if position.insuring else Move.STAND)


def _rng_for(*situation: object) -> random.Random:
    """It depends only on what can be seen, so a seed or an undo gives the same game."""
    return random.Random(repr(situation))
