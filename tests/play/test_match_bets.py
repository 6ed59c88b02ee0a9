import pytest

from blackjack.match import Match
from blackjack_ui.play.table import Computer
from blackjack_ui.play.table.match_bets import match_bet
from tests.support.matches import share_of_wins


def before_the_last_round(*chips, opener):
    return Match(len(chips), 2, opener=opener - 1, history=(tuple(100 * c for c in chips),))


@pytest.mark.parametrize("style", Computer)
def test_one_behind_bets_enough_to_pass_a_leader_who_wins_too(style):
    match = before_the_last_round(2000, 2300, opener=1).bet(200)
    assert match.to_bet == 0
    assert 2000 + match_bet(style, match, 0) > 2300 + 200


@pytest.mark.parametrize("style", Computer)
def test_a_leader_stays_ahead_whether_both_win_or_both_lose(style):
    match = before_the_last_round(2300, 2000, opener=1).bet(1000)
    bet = match_bet(style, match, 0)
    assert (2300 + bet > 3000, 2300 - bet > 1000) == (True, True)


def test_a_computer_player_beats_flat_betting():
    # A fair share is 0.25, with a standard error of 0.04.
    assert share_of_wins(Computer.CHART, flat_bet=100, matches=100) > 0.38
