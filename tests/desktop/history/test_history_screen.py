import multiprocessing
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit
from sqlalchemy import text

from blackjack.analysis import Cell
from blackjack_ui.desktop.common.tasks import Task, shut_down_tasks
from blackjack_ui.desktop.history.rounds import PAGE_ROWS, PAGES_KEPT
from blackjack_ui.desktop.history.screen import TABS, HistoryScreen
from blackjack_ui.play.history.grading import grade_backlog
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.history.export import Export, Format
from tests.support import matches
from tests.support.histories import multiply_rounds, play_rounds, set_times, story_sitting
from tests.support.sittings import seated_sitting

LEFT = Qt.MouseButton.LeftButton
PATIENCE_MS = 60_000


def settle(qtbot, widget, apart_from=None):
    def is_busy():
        return any(each.busy for each in widget.findChildren(Task) if each is not apart_from)

    qtbot.waitUntil(lambda: not is_busy(), timeout=PATIENCE_MS)


@pytest.fixture
def show(qtbot, database):
    shown = []

    def show(widget):
        shown.append(widget)
        widget.show()
        return widget

    yield show
    for widget in shown:
        widget.shut_down()
        shut_down_tasks(widget)
        widget.close()
        widget.deleteLater()


@pytest.fixture
def open_history(qtbot, show):
    def open_history(sitting, graded=True):
        screen = HistoryScreen(sitting)
        screen.resize(1280, 650)
        show(screen).refresh()
        settle(qtbot, screen, None if graded else screen.grading)
        return screen

    return open_history


def open_tab(qtbot, screen, title):
    place = [tab.title for tab in TABS].index(title)
    qtbot.mouseClick(screen.tabs, LEFT, pos=screen.tabs.tabRect(place).center())
    settle(qtbot, screen)
    return screen.page


def texts(view, column):
    model = view.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def test_every_empty_page_says_what_to_do_next(qtbot, database, open_history):
    sitting = Sitting(database)
    screen = open_history(sitting)
    assert screen.nobody.isVisible()
    assert not screen.export.isEnabled()
    with qtbot.waitSignal(screen.round_file_requested):
        qtbot.mouseClick(screen.open_file, LEFT)
    screen.show_player(sitting.roster.add("<b>Tom").id)
    for tab in TABS:
        notice = open_tab(qtbot, screen, tab.title).notice
        assert notice.isVisible()
        assert "play a round" in notice.advice.text()
    assert open_tab(qtbot, screen, "Overview").notice.heading.text() == "No rounds yet for <b>Tom"


def test_matches_alone_give_a_review_but_no_overview(qtbot, database, open_history):
    sitting = seated_sitting(database, ("Maya", "Tom"))
    sitting.matches.start([1, 2], 2, seed=1)
    matches.play_rounds(sitting)
    sitting.matches.leave()
    grade_backlog(database)
    screen = open_history(sitting)
    assert screen.page.notice.isVisible()
    assert screen.page.notice.heading.text() == "No rounds yet for Maya"
    assert not open_tab(qtbot, screen, "Review").notice.isVisible()


def test_the_overview_and_the_review_follow_the_dates(qtbot, database, open_history):
    sitting = story_sitting(database)
    set_times(database, *(datetime(2020, 1, day, 12, tzinfo=UTC) for day in (5, 15, 25)))
    screen = open_history(sitting)
    overview = screen.page
    figures = [tile.figure.text() for tile in overview.tiles.values()]
    assert figures == ["$1,030", "+$30", "$80", "8", "3", "3", "2", "1", "1"]
    assert overview.plot.plot.accessibleDescription() == "From $1,000 to $1,030 in 8 rounds."
    review = open_tab(qtbot, screen, "Review")
    assert review.sentence.text().startswith("Maya won $30: luck gave")
    assert review.skill.rows[0][0].text() == "66.7%"
    assert review.gauges[0].happened.text() == "Blackjacks: 1 in 8 hands"

    qtbot.keyClick(screen.filters.period, Qt.Key.Key_End)
    screen.filters.first_day.set_day(QDate(2020, 1, 20))
    screen.filters.last_day.set_day(QDate(2020, 1, 10))
    settle(qtbot, screen)
    assert review.sentence.text().startswith("Maya won $20")
    screen.filters.last_day.set_day(QDate(2020, 1, 19))
    settle(qtbot, screen)
    qtbot.mouseClick(review.notice.widen, LEFT)
    settle(qtbot, screen)
    assert review.sentence.isVisible()
    assert review.sentence.text().startswith("Maya won $30")


def test_a_refused_date_moves_no_control_and_its_message_goes(qtbot, database, open_history):
    screen = open_history(story_sitting(database))
    filters, controls = screen.filters, (screen.tabs, screen.export)
    qtbot.keyClick(filters.period, Qt.Key.Key_End)
    places, day = [each.mapTo(screen, QPoint()) for each in controls], filters.last_day.text()
    screen.activateWindow()
    filters.last_day.setFocus()
    qtbot.waitUntil(filters.last_day.hasFocus)
    qtbot.keyClicks(filters.last_day, "x\r")
    qtbot.wait(1)
    assert "is not a date" in filters.error.text()
    assert [each.mapTo(screen, QPoint()) for each in controls] == places
    qtbot.keyClicks(filters.last_day, f"{day}\r")
    assert filters.error.isHidden()


def test_rounds_are_sorted_filtered_and_replayed(qtbot, database, open_history):
    screen = open_history(story_sitting(database))
    page = open_tab(qtbot, screen, "Rounds")
    assert texts(page.view, 0) == list("87654321")
    assert texts(page.view, 2)[4] == "8♠ 10♠ (18); 8♦ K♠ (18)"
    result = QPoint(page.header.sectionViewportPosition(7) + 30, 10)
    qtbot.mouseClick(page.header.viewport(), LEFT, pos=result)
    settle(qtbot, screen)
    assert (texts(page.view, 0), page.order.currentText()) == (list("58637124"), "By result")
    qtbot.keyClick(page.with_mistake, Qt.Key.Key_Space)
    qtbot.keyClick(page.direction, Qt.Key.Key_Space)
    settle(qtbot, screen)
    assert texts(page.view, 0) == list("785")
    qtbot.keyClick(page.view, Qt.Key.Key_End)
    with qtbot.waitSignal(screen.replay_requested, timeout=PATIENCE_MS) as replayed:
        qtbot.keyClick(page.view, Qt.Key.Key_Return)
    assert replayed.args[0].moves == ("hit",)
    qtbot.keyClicks(page.outcome, "w")
    settle(qtbot, screen)
    assert (page.no_match.isVisible(), page.replay.isEnabled()) == (True, False)
    qtbot.mouseClick(page.no_match.widen, LEFT)
    settle(qtbot, screen)
    assert page.count.text() == "8 rounds"


def test_a_long_list_holds_few_rows_and_follows_an_undo(qtbot, database, open_history):
    story_sitting(database)
    grade_backlog(database)
    multiply_rounds(database, 125)
    sitting = Sitting(database)
    screen = open_history(sitting)
    page = open_tab(qtbot, screen, "Rounds")
    assert texts(page.view, 0) == [f"{number:,}" for number in range(1000, 0, -1)]
    assert sum(map(len, page.model._pages.values())) <= PAGE_ROWS * PAGES_KEPT < 1000
    sitting.table.undo_to_decision()
    sitting.table.act("surrender")
    screen.refresh()
    settle(qtbot, screen)
    assert page.model.cell(0, 0).text == "↶ 1,001"
    sitting.table.undo()
    page.model.read_again()
    assert page.model.index(0, 0).data() == ""
    screen.refresh()
    settle(qtbot, screen)
    assert page.model.cell(0, 0).text == "1,000"


def test_a_file_that_cannot_be_read_is_reported_on_the_page(qtbot, database, open_history):
    screen = open_history(story_sitting(database))
    rounds = open_tab(qtbot, screen, "Rounds")
    with database.write() as session:
        session.execute(text("ALTER TABLE results RENAME TO gone"))
    rounds.model.read_again()
    qtbot.waitUntil(rounds.notice.isVisible)
    for page in (rounds, open_tab(qtbot, screen, "Review")):
        assert page.notice.heading.text() == "The history could not be read"
        assert "results" in page.notice.advice.text()


def test_a_mistake_is_dealt_again_from_the_chart_and_the_list(qtbot, database, open_history):
    screen = open_history(story_sitting(database))
    page = open_tab(qtbot, screen, "Mistakes")
    assert texts(page.list, 0) == ["Pair of 10s against 5", "Hard 12 against 8", "Insurance"]
    cell = page.chart.cell_area(Cell("hard", "12", "8")).center().toPoint()
    first = page.list.visualRect(page.list.model().index(0, 0)).center()
    for widget, place, hand in (
        (page.chart, cell, "KH 2D"),
        (page.list.viewport(), first, "TS QD"),
    ):
        with qtbot.waitSignal(screen.practise_requested, timeout=PATIENCE_MS) as asked:
            qtbot.mouseClick(widget, LEFT, pos=place)
        assert (asked.args[0], str(asked.args[1].hand)) == (1, hand)


def test_a_ranking_leads_to_its_player(qtbot, database, open_history):
    sitting = seated_sitting(database, ("Ann", "Bob"), cards="TS TH 9H KS KH TC 5S")
    sitting.table.deal()
    sitting.table.act("hit")
    sitting.table.act("stand")
    sitting.roster.retire(2)
    screen = open_history(sitting)
    page = open_tab(qtbot, screen, "All players")
    qtbot.mouseClick(page.skill, LEFT)
    settle(qtbot, screen)
    assert (texts(page.view, 1), texts(page.view, 2)) == (["Bob (retired)", "Ann"], ["1"] * 2)
    qtbot.keyClick(page.view, Qt.Key.Key_Home)
    qtbot.keyClick(page.view, Qt.Key.Key_Return)
    settle(qtbot, screen)
    assert screen.page.tiles["profit"].figure.text() == "+$10"


def test_export_saves_the_rounds_in_view_and_can_be_cancelled(
    qtbot, database, open_history, tmp_path
):
    screen = open_history(story_sitting(database, "../Maya"))
    qtbot.keyClick(open_tab(qtbot, screen, "Rounds").with_mistake, Qt.Key.Key_Space)
    screen.export.menu().actions()[0].trigger()
    chooser, strip = screen.findChild(QFileDialog), screen.export_strip
    name = chooser.findChild(QLineEdit, "fileNameEdit")
    assert name.text() == "Blackjack Maya.csv"
    name.setText(str(tmp_path / "mine"))
    chooser.accept()
    settle(qtbot, screen)
    assert strip.message.text().startswith("Exported 3 rounds")
    assert len((tmp_path / "mine.csv").read_bytes().splitlines()) == 4

    strip.start(Export(database, Format.CSV), tmp_path / "no" / "folder.csv")
    settle(qtbot, screen)
    assert "There is no folder" in strip.message.text()
    multiply_rounds(database, 1000)
    strip.start(Export(database, Format.ROUND_FILE), tmp_path / "long.jsonl")
    qtbot.mouseClick(strip.button, LEFT)
    screen.shut_down()
    assert strip.message.text() == "The export was cancelled."
    assert {path.name for path in tmp_path.iterdir()} == {"data", "mine.csv"}


def test_grading_shows_progress_lets_play_go_on_and_stops_at_log_out(qtbot, database, open_history):
    story_sitting(database)
    multiply_rounds(database, 500)
    sitting, others = Sitting(database), multiprocessing.active_children()
    screen = open_history(sitting, graded=False)
    qtbot.waitUntil(screen.progress.isVisible, timeout=PATIENCE_MS)
    assert screen.progress.maximum() == 4000
    play_rounds(sitting, 1)
    assert screen.grading.busy
    screen.shut_down()
    assert multiprocessing.active_children() == others
    assert not screen.progress.isVisible()


def test_a_play_that_was_taken_back_is_shown_and_ranked(qtbot, database, open_history):
    sitting = seated_sitting(database, cards="TS 7H 8D TC KS")
    sitting.table.deal()
    sitting.table.act("hit")
    screen = open_history(sitting)
    ranking = open_tab(qtbot, screen, "All players").view
    without_undo = [each.title for each in ranking.cells.columns].index("Without undo")
    assert ranking.isColumnHidden(without_undo)
    sitting.table.undo_to_decision()
    sitting.table.act("stand")
    screen.refresh()
    settle(qtbot, screen)
    assert not ranking.isColumnHidden(without_undo)
    assert texts(ranking, without_undo - 1) + texts(ranking, without_undo) == ["+$10", "-$10"]
    page = open_tab(qtbot, screen, "Rounds")
    assert [[page.model.cell(row, column).text for column in (5, 7, 8)] for row in (0, 1)] == [
        ["Stand", "Won $10", "$1,010"],
        ["Hit", "Bust $10", "Taken back"],
    ]
    assert page.note.text().startswith("Round 1 played again.")
    qtbot.keyClick(page.view, Qt.Key.Key_Down)
    assert page.note.text().startswith("Taken back.")
