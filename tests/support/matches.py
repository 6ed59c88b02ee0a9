"""Playing matches through, for tests."""

from blackjack.analysis import strategy_chart
from blackjack.match import Match
from blackjack.moves import nearest_bet
from blackjack_ui.play.table.match_bets import match_bet


def by_the_chart(position):
    return strategy_chart(position.rules).move(position)


def play_rounds(sitting, count=None, choose=by_the_chart):
    """So many rounds of the sitting's match, or all that are left."""
    while not sitting.match.score.over and count != 0:
        if sitting.view.between_rounds:
            sitting.table.deal()
        while sitting.table.to_act:
            sitting.table.act(choose(sitting.view.position))
        count = count and count - 1


def share_of_wins(style, flat_bet, matches, rounds=10):
    """Of a computer player in seat 0, against three flat bettors. Each seat opens in turn."""
    wins = 0
    for seed in range(matches):
        match = Match(4, rounds, opener=seed)
        table = match.table(list("ABCD"), seed=seed)
        while not match.over:
            while (seat := match.to_bet) is not None:
                flat = nearest_bet(match.rules, flat_bet, match.chips[seat])
                match = match.bet(flat if seat else match_bet(style, match, seat))
            match.deal(table)
            while position := table.view.position:
                table.act(by_the_chart(position))
            match = match.after(table.view)
        wins += match.places[0] == 1
    return wins / matches
