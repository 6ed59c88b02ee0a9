import random

import pytest

from blackjack import RULE_SETS, IllegalMove, Move, Rules
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.errors import BadName
from blackjack_ui.records.game.players import Computer
from tests.support.sittings import SIX_NAMES, assert_books_balance, play_round, seated_sitting


@pytest.mark.parametrize("name", ["", "   ", " zoë ", "ZOE\u0308", "x" * 25])
def test_an_empty_long_or_duplicate_name_is_refused(database, name):
    sitting = seated_sitting(database, ["Zoë", "Tom"])
    with pytest.raises(BadName):
        sitting.roster.add(name)
    with pytest.raises(BadName):
        sitting.roster.rename(sitting.roster.seated[1].id, name)
    assert [player.name for player in Sitting(database).roster.players] == ["Zoë", "Tom"]


def test_a_seventh_seat_is_refused(database):
    sitting = seated_sitting(database, SIX_NAMES)
    with pytest.raises(IllegalMove, match="only 6 seats"):
        sitting.roster.join(sitting.roster.add("Seven").id)
    with pytest.raises(IllegalMove, match="only 6 seats"):
        sitting.roster.join_computer(Computer.CHART)
    assert len(sitting.roster.players) == 7
    assert_books_balance(sitting)


def test_seats_and_rules_change_only_between_rounds_but_names_at_any_time(database):
    sitting = seated_sitting(database, cards="TS 9H 6D TC")
    sitting.table.deal()
    maya = sitting.roster.seated[0].id
    for change in (sitting.roster.leave, sitting.roster.retire):
        with pytest.raises(IllegalMove, match="Finish this round"):
            change(maya)
    with pytest.raises(IllegalMove, match="Finish this round"):
        sitting.rule_book.use(RULE_SETS["vegas"])
    sitting.roster.rename(maya, " MAYA ")
    sitting.table.act(Move.STAND)
    assert sitting.history.last_record().seats[0].name == "MAYA"
    assert_books_balance(sitting)


def test_a_retired_player_leaves_keeps_the_balance_and_can_come_back(database):
    sitting = seated_sitting(database, ["Maya", "Tom"])
    play_round(sitting, random.Random(1))
    maya = sitting.roster.seated[0]
    sitting.roster.retire(maya.id)
    assert (
        [p.name for p in sitting.roster.people]
        == [p.name for p in sitting.roster.seated]
        == ["Tom"]
    )
    with pytest.raises(IllegalMove, match="retired"):
        sitting.roster.join(maya.id)
    sitting.roster.retire(maya.id, False)
    sitting.roster.join(maya.id)
    assert sitting.roster.seated[0] == maya


def test_new_rules_bring_a_new_shoe_and_their_bank_to_those_who_have_not_played(database):
    sitting = seated_sitting(database, cards="TS 9H TD TC")
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    sitting.roster.add("Tom")
    sitting.rule_book.use(RULE_SETS["vegas"])
    assert [player.balance_cents for player in sitting.roster.players] == [101_000, 500_000]
    assert (sitting.rule_book.name, sitting.view.shoe.left) == ("Vegas", 312)
    assert_books_balance(sitting)


def test_rules_are_saved_under_a_name(database):
    book, rules = Sitting(database).rule_book, Rules(decks=2)
    assert book.name_of(rules) == "Custom"
    assert book.save(" Kitchen ", rules) == "Kitchen"
    for taken in ("kitchen", "VEGAS", "custom"):
        with pytest.raises(BadName):
            book.save(taken, Rules(decks=3))
    assert (book.saved(), book.name_of(rules)) == ({"Kitchen": rules}, "Kitchen")
    book.delete("KITCHEN")
    assert book.saved() == {}


def test_computer_players_never_wait_and_buy_in_by_themselves(database):
    sitting = seated_sitting(database, rules=Rules(starting_bank=10), bet=5)
    for style in (*Computer, Computer.CARELESS):
        sitting.roster.join_computer(style)
    assert sitting.roster.seated[-1].name == "Fizz"
    sitting.roster.update(sitting.roster.seated[0].id, sitting_out=True)
    went_broke = False
    for _ in range(25):
        went_broke |= any(sitting.bets.is_broke(seat) for seat in range(5))
        sitting.table.deal()
        assert sitting.view.between_rounds
        assert all(seat.hands for seat in sitting.view.seats[1:])
    assert went_broke
    assert_books_balance(sitting)


def test_one_seat_is_always_a_persons(database):
    sitting = seated_sitting(database, [])
    with pytest.raises(IllegalMove, match="person"):
        sitting.roster.join_computer(Computer.CHART)
    sitting.roster.join(sitting.roster.add("Maya").id)
    sitting.roster.join_computer(Computer.CHART)
    sitting.roster.leave(sitting.roster.seated[0].id)
    assert sitting.roster.seated == ()


def test_undo_stops_at_a_computers_turn_and_nobody_else_can_play_it(database):
    sitting = seated_sitting(database, cards="TS TD 9H 9S TC TH")
    sitting.roster.join_computer(Computer.CHART)
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    sitting.table.undo()
    sitting.table.undo()
    assert (sitting.view.turn.seat, sitting.table.paused) == (1, True)
    with pytest.raises(IllegalMove, match="paused"):
        sitting.table.act(Move.HIT)
    sitting.table.play_on()
    sitting.table.undo_to_decision()
    assert sitting.table.to_act.name == "Maya"


def test_playing_on_through_a_computers_move_keeps_the_redo(database):
    sitting = seated_sitting(database, [], cards="TS 5D 9H 9S 6C TH 9D")
    maya = sitting.roster.add("Maya")
    sitting.roster.join(maya.id)
    sitting.roster.seat([sitting.roster.join_computer(Computer.CHART).id, maya.id])
    sitting.table.deal()
    sitting.table.act(Move.HIT)
    sitting.table.undo_to_decision()
    sitting.table.undo()
    sitting.table.play_on()
    assert sitting.table.redo_label == "Maya's hit"


def test_naming_the_rules_in_force_keeps_the_shoe(database):
    sitting = seated_sitting(database, rules=Rules(decks=2))
    play_round(sitting, random.Random(1))
    before = sitting.view
    sitting.rule_book.use(sitting.rules, sitting.rule_book.save("Ours", sitting.rules))
    assert (Sitting(database).rule_book.name, sitting.view) == ("Ours", before)
