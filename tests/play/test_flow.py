import pytest

from blackjack import IllegalBet, IllegalMove, Move, Rules
from blackjack_ui.play.errors import RecordsError
from blackjack_ui.play.table import Asking, CoachMode
from tests.support.sittings import seated_sitting


def propose(table, move):
    return table.propose(table.proposal(table.to_act, move))


def test_what_is_asked_follows_the_round(database):
    table = seated_sitting(database, cards="AS AH 9D 7C").table
    asked = [table.asking]
    table.deal()
    for move in (Move.DECLINE, Move.ACE_LOW, Move.STAND, Move.STAND):
        asked.append(table.asking)
        propose(table, move)
    table.undo()
    assert [asking.name for asking in (*asked, table.asking)] == [
        *("BETS", "INSURANCE", "MOVE", "MOVE", "CONFIRM_LOW_ACE", "PAUSED")
    ]


def test_a_proposal_plays_only_the_decision_that_it_was_meant_for(database):
    sitting = seated_sitting(database, ["Maya", "Tom"], cards="2S 2H 9H 3S 3H TC 4S")
    table, (maya, tom) = sitting.table, sitting.roster.seated
    table.deal()
    with pytest.raises(IllegalMove, match="Maya's turn"):
        table.proposal(tom, Move.HIT)
    hit = table.proposal(maya, Move.HIT)
    table.propose(hit)
    with pytest.raises(IllegalMove, match="earlier decision"):
        table.propose(hit)
    propose(table, Move.STAND)
    with pytest.raises(IllegalMove, match="Tom's turn"):
        table.propose(hit)
    assert [seat.moves for seat in sitting.view.seats] == [("hit", "stand"), ()]


def test_a_warning_outlasts_a_failed_write_but_not_an_undo(database):
    sitting = seated_sitting(database, cards="TS 6H TD 9C 5S")
    sitting.roster.update(1, coach_mode=CoachMode.WARN)
    table = sitting.table
    table.deal()
    assert "“Stand” is right" in propose(table, Move.HIT).text
    database._driver.execute("PRAGMA query_only=ON")
    with pytest.raises(RecordsError):
        table.confirm()
    database._driver.execute("PRAGMA query_only=OFF")
    assert table.asking is Asking.CONFIRM_MISTAKE
    table.undo()
    with pytest.raises(IllegalMove, match="No move is waiting"):
        table.confirm()


def test_a_hint_counts_as_help_only_once_it_is_revealed_for_the_open_decision(database):
    sitting = seated_sitting(database, cards="2S 9H 3D TC 4S 5S")
    sitting.table.deal()
    late = sitting.coach.request(sitting.table.to_act)
    late.work_out()
    sitting.table.act(Move.HIT)
    sitting.coach.reveal(late)
    sitting.table.act(Move.HIT)
    sitting.coach.reveal(sitting.coach.request(sitting.table.to_act))
    sitting.table.act(Move.STAND)
    choices = sitting._store.state.live.table.choices
    assert [choice.helped for choice in choices] == [False, False, True]


def test_nothing_is_dealt_when_everyone_is_broke(database):
    table = seated_sitting(database, cards="TS TH 7D TC", rules=Rules(starting_bank=12)).table
    table.deal()
    table.act(Move.STAND)
    with pytest.raises(IllegalBet, match="Maya cannot make the minimum bet"):
        table.deal()
