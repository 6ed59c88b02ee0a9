import multiprocessing
import subprocess
import sys
import threading

import pytest

from blackjack import Move, Rules
from blackjack.analysis import Cell, Level
from blackjack_ui.play.history import grading
from blackjack_ui.play.history.grade_result import grade_result
from blackjack_ui.play.history.grading import GradingFailed, GradingProcess, grade_backlog
from blackjack_ui.records.game.players import Computer
from blackjack_ui.records.history.figures import fairness, totals
from blackjack_ui.records.history.grades import Backlog, store_grades
from blackjack_ui.records.history.listing import round_results
from blackjack_ui.records.history.mistakes import costliest_mistakes, latest_mistakes, weak_spots
from blackjack_ui.records.history.selection import EVERYTHING
from blackjack_ui.records.storage.database import guest_database
from tests.support.histories import multiply_rounds, play, play_rounds, story_sitting
from tests.support.sittings import seated_sitting


def read(database, query, *more):
    with database.read() as session:
        return query(session, 1, EVERYTHING, *more)


def waiting(database):
    with database.read() as session:
        return Backlog().newest(session, 1000)


def test_a_guest_who_stands_on_12_against_8_is_told_what_it_cost():
    with guest_database() as database:
        sitting = seated_sitting(database, cards="KH 8H 2D QC", bet=50)
        play(sitting, "stand")
        (before,) = sitting.history.review_so_far(sitting.history.visit)
        (review,) = sitting.history.review(sitting.history.visit)
        blackjacks, busts = read(database, fairness)
    assert before.sentence == "You lost $50: rounds still to be graded took $50."
    assert review.sentence.startswith("You lost $50: the table took $0.26, decisions $11.")
    # Hitting is worth -0.272 of the bet, and standing -0.512.
    assert review.breakdown.decisions == pytest.approx(-0.24 * 5000, abs=10)
    assert review.breakdown.net == -5000
    assert blackjacks.expected == pytest.approx(2 * 24 * 96 / (312 * 311))
    assert busts.expected == pytest.approx(0.244, abs=0.003)


def test_the_dealers_chance_of_busting_is_given_no_natural(database):
    play(seated_sitting(database, cards="9S TH 9D 9C"), "stand")
    grade_backlog(database)
    assert read(database, fairness)[1].expected == pytest.approx(0.230, abs=0.003)


def test_a_visit_names_its_people_and_grades_no_one_else(database):
    sitting = seated_sitting(database, ("Maya", "Tom"))
    robot = sitting.roster.join_computer(Computer.CARELESS)
    sitting.roster.add("Absent")
    play_rounds(sitting, 1)
    sitting.history.begin_visit()
    play_rounds(sitting, 2)
    reviews = sitting.history.review(sitting.history.visit)
    assert [review.sentence.split()[0] for review in reviews] == ["Maya", "Tom"]
    assert [(r.totals.graded, r.breakdown.ungraded) for r in reviews] == [(2, 0), (2, 0)]
    left = {(each.player_id, each.number) for each in waiting(database)}
    assert left == {(1, 1), (2, 1), (robot.id, 1), (robot.id, 2), (robot.id, 3)}
    assert sitting.history.review(range(4, 4)) == []


def test_mistakes_are_kept_with_their_position_and_cell(database):
    story_sitting(database)
    assert (grade_backlog(database), grade_backlog(database)) == (8, 0)
    with database.read() as session:
        latest = latest_mistakes(session, 1, 10)
    assert [(m.round_number, m.move, m.recommended, m.cell) for m in latest] == [
        (8, "stand", "hit", Cell("hard", "12", "8")),
        (7, "insure", "decline", None),
        (5, "hit", "stand", Cell("pairs", "T", "5")),
    ]
    assert str(latest[0].position.hand) == "KH 2D"
    assert read(database, costliest_mistakes, 2) == [latest[2], latest[0]]
    assert read(database, costliest_mistakes, 2, latest[0].cell) == [latest[0]]
    costs = {cell: spot.cost_cents for cell, spot in read(database, weak_spots).items()}
    assert costs == {m.cell: m.cost_cents for m in latest if m.cell}


@pytest.mark.parametrize(("level", "mistakes"), [(Level.CHART, 0), (Level.EXACT, 1)])
def test_accuracy_is_by_the_level_of_the_time_and_cost_by_the_odds(database, level, mistakes):
    # So many small cards have gone that 12 should stand against a 3.
    small = "6S 4H 6H 4S 4D 5S 6D 5H 6C 5D 4C 3S " * 3
    sitting = seated_sitting(database, cards=f"{small} TS 3D 2S TH KS", bet=50)
    for _ in range(6):
        play(sitting, "stand")
    sitting.roster.update(1, level=level)
    sitting.history.begin_visit()
    play(sitting, "hit")
    sitting.roster.update(1, level=Level.INDEX)
    (review,) = sitting.history.review(sitting.history.visit)
    assert review.totals.mistakes == mistakes
    assert review.breakdown.decisions < -15


def test_undo_is_a_part_of_its_own_and_the_first_play_has_the_others(database):
    sitting = seated_sitting(database, cards="TS 9H QD TC KS")
    play(sitting, "hit")
    sitting.table.undo_to_decision()
    sitting.table.act(Move.STAND)
    (review,) = sitting.history.review(sitting.history.visit)
    assert review.sentence == (
        "You won $10: luck gave $6.11, undo $20; the table took $0.05, decisions $16.06."
    )
    assert (review.totals.accuracy, review.totals.unaided_bet_cents) == (0, 1000)
    assert read(database, fairness)[0].chances == 1


def test_undo_leaves_the_grades(database):
    sitting = seated_sitting(database, cards="TS 9H QD TC KS")
    play(sitting, "hit")
    grade_backlog(database)
    spots = read(database, weak_spots)
    sitting.table.undo()
    assert (read(database, totals).mistakes, read(database, weak_spots)) == (1, spots)


@pytest.mark.parametrize("played_again", [False, True])
def test_a_grade_for_a_replay_undone_meanwhile_is_dropped(database, played_again):
    sitting = seated_sitting(database, cards="TS 9H QD TC KS")
    play(sitting, "hit")
    grade_backlog(database)
    sitting.table.undo_to_decision()
    sitting.table.act(Move.SURRENDER)
    work = waiting(database)
    sitting.table.undo_to_decision()
    if played_again:
        sitting.table.act(Move.STAND)
    before = read(database, totals)
    with database.write() as session:
        store_grades(session, work, [grade_result(each) for each in work])
    assert read(database, totals) == before
    assert (len(work), len(waiting(database))) == (1, played_again)


def test_two_graders_count_a_round_once(database):
    story_sitting(database)
    work = waiting(database)
    grade_backlog(database)
    once = read(database, totals)
    with database.write() as session:
        store_grades(session, work, [grade_result(each) for each in work])
    assert read(database, totals) == once


def test_a_backlog_goes_to_a_worker_newest_first_and_stopping_keeps_the_grades(database):
    story_sitting(database)
    multiply_rounds(database, 30)
    stop, seen = threading.Event(), []

    def watch(done, total):
        seen.append((done, total, len(multiprocessing.active_children()) - others))
        if done:
            stop.set()

    others = len(multiprocessing.active_children())
    grade_backlog(database, progress=watch, stop=stop)
    assert seen == [(0, 240, 0), (grading.BATCH, 240, 1)]
    assert len(multiprocessing.active_children()) == others
    assert waiting(database)[0].number == 240 - grading.BATCH
    graded = read(database, round_results, range(233, 241))
    assert [line.mistakes for line in graded] == [0, 0, 0, 0, 1, 0, 1, 1]


def test_a_worker_that_dies_is_reported(database):
    story_sitting(database)
    others = multiprocessing.active_children()
    worker = GradingProcess()
    (process,) = set(multiprocessing.active_children()) - set(others)
    process.kill()
    with pytest.raises(GradingFailed, match="stopped unexpectedly"):
        worker.grade(waiting(database), threading.Event())
    worker.close()


def test_the_worker_ends_when_the_game_is_killed():
    game = "from blackjack_ui.play.history.grading import *; w = GradingProcess();"
    if sys.platform == "win32":  # There, Python itself complains of a parent lost as it starts.
        game += "import threading; w.grade([], threading.Event());"
    game += "print(); input()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-u", "-c", game], **pipes) as process:
        assert process.stdout.readline().strip() == b""
        process.kill()
        # The worker shares these pipes, so they end only when it has.
        assert process.communicate(timeout=60) == (b"", b"")


def test_a_shuffle_in_mid_round_puts_the_discards_back_for_the_dealer(database):
    sitting = seated_sitting(database, ("A", "B", "C"), rules=Rules(decks=1))
    play_rounds(sitting, 14)
    assert any(each.record.shuffles and each.played_dealer for each in waiting(database))
    grade_backlog(database)
    busts = read(database, fairness)[1]
    assert 0.1 < busts.expected / busts.chances < 0.45


@pytest.mark.parametrize(
    ("settings", "cards", "moves", "cost"),
    [
        ({"early_surrender": "any"}, "TH AH 6D KC", ["keep", "decline"], 0.5 * 95 / 309),
        ({"peek": "never", "hole_card": False}, "6H TH 5D 9C 8S", ["double"], 0.02),
        ({"charlie": 5}, "AH 9H 2D TC 3S 4S", ["hit", "hit", "stand"], 0.24),
    ],
)
def test_the_review_prices_a_mistake_under_casino_rules(settings, cards, moves, cost):
    with guest_database() as database:
        sitting = seated_sitting(database, cards=cards, rules=Rules().changed(settings))
        play(sitting, *moves)
        (review,) = sitting.history.review(sitting.history.visit)
        (mistake,) = read(database, costliest_mistakes, 5)
    assert review.breakdown.decisions == pytest.approx(-cost * 1000, abs=25)
    assert mistake.position.surrendering == ("keep" in moves)
