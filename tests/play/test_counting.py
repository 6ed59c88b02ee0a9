from dataclasses import replace

import pytest

from blackjack import SYSTEMS, BadSystem, Move, Rules
from blackjack.analysis import IndexPlay, Level, index_plays
from blackjack.systems import HILO
from blackjack_ui.play.coach import grade_move
from blackjack_ui.play.coach.system_sheet import system_sheet, with_tags
from blackjack_ui.play.coach.trip_card import trip_card
from blackjack_ui.play.history import EVERYTHING
from blackjack_ui.play.table import CoachMode, Computer
from tests.library.analysis.positions import HOUSE, at
from tests.support.sittings import assert_books_balance, seated_sitting

STANDS_AT_0 = IndexPlay.of("12", "3", Move.STAND, 0)
OWN = replace(SYSTEMS["halves"], best=0, indexes=[STANDS_AT_0], ramp={0: 20})


def counter(database, cards, system=OWN, **settings):
    sitting = seated_sitting(database, cards=cards)
    sitting.roster.set_system(1, system)
    sitting.roster.update(1, level=Level.INDEX, **settings)
    return sitting


def test_a_missed_play_is_reported_though_the_cards_forgive_it(database):
    sitting = counter(database, "TS 3H 2D TC 9S 5H")
    sitting.table.deal()
    sitting.table.act(Move.HIT)
    sitting.roster.set_system(1, HILO)
    sitting.history.grade()
    record = sitting.history.counting_record(1, EVERYTHING)
    assert (record.plays, record.missed) == (1, ((STANDS_AT_0, 1, 1),))
    assert (record.bets, record.bets_over, record.bets_under) == (1, 0, 1)
    assert sitting.history.totals(1, EVERYTHING).mistakes == 0
    told = grade_move(at("T 2", "3"), Move.HIT, Level.INDEX, OWN).sentence
    assert "your system says “Stand”, though the cards left happen to forgive “Hit”" in told


def test_a_round_is_graded_by_the_system_that_it_was_played_by(database):
    sitting = counter(database, "TS 3H 2D TC 9S")
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    assert_books_balance(sitting)
    sitting.roster.set_system(1, HILO)
    sitting.history.grade()
    assert sitting.history.totals(1, EVERYTHING).mistakes == 0


def test_leaving_the_chart_too_early_is_a_miss_and_counts_once_after_undo(database):
    sitting = counter(database, "TS 3H 2D TC 9S", HILO)
    sitting.table.deal()
    for _ in range(2):
        sitting.table.act(Move.STAND)
        (missed,) = sitting.history.counting_record(1, EVERYTHING).missed
        assert (missed.play.index, missed.missed) == (2, 1)
        sitting.table.undo_to_decision()


OFF_THE_RAMP = "Maya bet $10 at a count of 0, where the ramp bets $20."


@pytest.mark.parametrize(
    ("mode", "remarks"),
    [
        (CoachMode.AFTERWARDS, [OFF_THE_RAMP] * 2),
        (CoachMode.ON_REQUEST, [f"{OFF_THE_RAMP} Later bets are checked in silence.", ""]),
        (CoachMode.OFF, ["", ""]),
    ],
)
def test_a_bet_off_the_ramp_draws_a_word(database, mode, remarks):
    sitting = counter(database, "8S 9H 7D 8C 8H 9S 8S 8H", coach_mode=mode)
    for remark in remarks:
        sitting.table.deal()
        assert (sitting.table.take_remark(), sitting.table.take_remark()) == (remark, "")
        sitting.table.act(Move.STAND)


def test_two_counters_are_quizzed_in_turn_each_by_their_own_system(database):
    sitting = seated_sitting(database, ("Maya", "Tom"))
    sitting.roster.set_system(2, SYSTEMS["ko"])
    for player_id in (1, 2):
        sitting.roster.update(player_id, level=Level.INDEX)
    quiz = sitting.table.quiz
    assert sitting.coach.other_counts(sitting.view) == ["KO, for Tom: running count −20."]
    for name, count, tip in (("Maya", 0, "aces −1."), ("Tom", -20, "by KO, starting at −20.")):
        assert quiz.tip.endswith(tip)
        assert quiz.question == f"{name}, what is the running count?"
        assert quiz.answer(count)[1].endswith("Right so far: 1 of 1.")
    assert sitting.history.counting_record(2, EVERYTHING).right_answers == 1


def test_the_quiz_follows_the_counter_and_its_answers_are_kept(database):
    sitting = counter(database, "TS 5H TD TC 5S", replace(SYSTEMS["halves"], best=0))
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    assert [sitting.table.quiz.answer(count)[0] for count in (0, -1, None)] == [True, False, False]
    record = sitting.history.counting_record(1, EVERYTHING)
    assert (record.answers, record.right_answers) == (2, 1)


def test_a_computer_counter_bets_by_the_tables_system(database):
    rules = Rules(decks=1)
    sitting = seated_sitting(database, cards="7S 7H 7D 7C 6S", rules=rules)
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    sitting.roster.join_computer(Computer.COUNTER)
    assert sitting.bets.next(1) == 5
    sitting.roster.set_system(1, SYSTEMS["ko"])
    assert sitting.bets.next(1) == 40


def test_a_ramp_is_kept_only_by_a_system_that_counts_alike(database):
    sitting = counter(database, None)
    sitting.roster.set_system(1, SYSTEMS["halves"])
    assert sitting.roster.player(1).ramp == {0: 20}
    sitting.roster.set_system(1, SYSTEMS["ko"])
    assert sitting.roster.player(1).ramp is None


def test_a_change_that_is_taken_back_leaves_no_trace():
    play = index_plays(HOUSE)[1]
    dropped = system_sheet(HOUSE, HILO).without_play(play)
    assert set(index_plays(HOUSE)) - set(index_plays(HOUSE, dropped)) == {play}
    assert system_sheet(HOUSE, dropped).with_play(play) == HILO
    with pytest.raises(BadSystem, match="Only a pair"):
        system_sheet(HOUSE, HILO).with_index("16", "T", Move.SPLIT, 1)


def test_tags_that_do_not_balance_go_by_the_running_count():
    own = with_tags(HILO, SYSTEMS["ko"].tags, 1)
    assert (own.name, own.by_true_count, own.starting_count(6)) == ("My count", False, -24)
    assert with_tags(own, HILO.tags, 0).counts_like(HILO)


def test_a_trip_card_gives_each_bet_its_counts():
    card = trip_card(Rules(), replace(HILO, ramp={-3: 0, 0: 5, 1: 5, 2: 10, 3: 60, 4: 80}))
    assert card.bets == [
        *[("−1 or less", "Sit out"), ("0 to +1", "$5"), ("+2", "$10"), ("+3 or more", "$50")]
    ]
