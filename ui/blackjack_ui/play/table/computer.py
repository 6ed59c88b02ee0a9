"""Computer players. Like people, they know only the view, and choose among its legal moves."""

import random

from blackjack import Move, Position, TableView
from blackjack.levels import Level
from blackjack.moves import nearest_bet
from blackjack_ui.records.game.players import Computer

COMPUTER_NAMES = {
    Computer.CHART: "Chart bot",
    Computer.COUNTER: "Counting bot",
    Computer.CARELESS: "Careless bot",
}
COMPUTER_STYLES = {
    Computer.CHART: "Plays by the chart",
    Computer.COUNTER: "Counts cards and varies its bets",
    Computer.CARELESS: "Plays like a careless beginner",
}


def computer_bet(style: Computer, view: TableView, seat: int) -> int:
    """In dollars, and legal once a broke player has bought in."""
    rules, balance = view.rules, view.seats[seat].balance_cents
    dollars = rules.min_bet
    if style is Computer.COUNTER:
        from blackjack.analysis.betting import advised_bet

        dollars = advised_bet(rules, view.unseen, balance)
    elif style is Computer.CARELESS:
        dollars *= _whim(view.unseen, seat).choice((1, 1, 2, 2, 3, 5))
    return nearest_bet(rules, dollars, balance) or rules.min_bet


def computer_move(style: Computer, position: Position) -> Move:
    if style is Computer.CARELESS:
        return careless_move(position)
    from blackjack.analysis import recommend

    return recommend(position, Level.INDEX if style is Computer.COUNTER else Level.CHART)


def careless_move(position: Position) -> Move:
    """A beginner's habits: no eye for the dealer's card, a fear of busting, a love of splits."""
    whim, total = _whim(position.unseen, position.hand), position.hand.total
    habits = (
        (Move.INSURE, whim.random() < 0.5),
        (Move.SPLIT, whim.random() < 0.6),
        (Move.DOUBLE, total in (10, 11) and whim.random() < 0.5),
        (Move.HIT, total < whim.choice((12, 14, 15, 16, 17))),
    )
    wanted = (move for move, fancied in habits if fancied and position.why_not(move) is None)
    return next(wanted, Move.DECLINE if position.insuring else Move.STAND)


def _whim(*situation: object) -> random.Random:
    """Chance that depends only on what can be seen, so a seed or an undo gives the same game."""
    return random.Random(repr(situation))
