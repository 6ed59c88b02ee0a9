import pytest

from blackjack import IllegalMove
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import ANIMALS, Avatar, Colour, Computer
from tests.support.sittings import SIX_NAMES, assert_books_balance, seated_sitting


def seating(sitting):
    roster = sitting.roster
    return {place: player.name for place, player in zip(roster.places, roster.seated, strict=True)}


@pytest.mark.parametrize("leaver", [1, 2, 3])
def test_nobody_shifts_when_someone_leaves_and_comes_back(database, leaver):
    sitting = seated_sitting(database, "ABC")
    before = seating(sitting)
    sitting.roster.leave(leaver)
    rest = {place: name for place, name in before.items() if place != leaver - 1}
    assert (seating(sitting), seating(Sitting(database))) == (rest, rest)
    assert sitting.roster.span == range(3)
    sitting.roster.join(leaver)
    assert seating(sitting) == before
    assert_books_balance(sitting)


def test_moving_swaps_or_takes_an_empty_place_and_gaps_can_be_closed(database):
    sitting = seated_sitting(database, "ABC")
    sitting.roster.move(1, 2)
    sitting.roster.move(2, 5)
    assert seating(Sitting(database)) == {0: "C", 2: "A", 5: "B"}
    assert [seat.name for seat in sitting.view.seats] == ["C", "A", "B"]
    sitting.roster.move(sitting.roster.add("D").id, 2)
    with pytest.raises(IllegalMove, match="taken"):
        sitting.roster.join(1, 5)
    sitting.roster.close_gaps()
    assert (seating(sitting), sitting.roster.span) == ({0: "C", 1: "D", 2: "B"}, range(3))
    assert_books_balance(sitting)


def test_nobody_moves_in_mid_round(database):
    sitting = seated_sitting(database, "AB", cards="TS 9S 9H TD 7D TC")
    sitting.table.deal()
    with pytest.raises(IllegalMove, match="Finish this round"):
        sitting.roster.move(1, 4)
    assert seating(sitting) == seating(Sitting(database)) == {0: "A", 1: "B"}


def test_a_full_table_has_six_different_looks_and_a_choice_is_kept(database):
    roster = seated_sitting(database, SIX_NAMES).roster
    assert len({p.avatar for p in roster.seated} & set(ANIMALS)) == 6
    assert len({p.colour for p in roster.seated}) == 6
    roster.update(1, avatar=Avatar.KOALA, colour=Colour.TEAL, beginner=True)
    stored = Sitting(database).roster.player(1)
    assert (stored.avatar, stored.colour, stored.beginner) == ("koala", "teal", True)


def test_a_computer_player_has_a_free_name_and_answers_to_its_styles(database):
    roster = seated_sitting(database, ["Sprocket"]).roster
    robot = roster.join_computer(Computer.CHART)
    assert (robot.name, robot.avatar) == ("Widget", Avatar.CHART_ROBOT)
    assert (roster.find("Chart Bot"), roster.find("Careless bot")) == (robot, None)
