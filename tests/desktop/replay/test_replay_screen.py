import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QLineEdit

from blackjack import Move
from blackjack_ui.desktop.replay import replay_view
from tests.support.felt import assert_felt_shows, shown_cards
from tests.support.sittings import assert_books_balance, seated_sitting

GOOD = '{"seats": [{"name": "R&D <b>", "bet": 10}], "cards": "TS 6D TH TD 9C", "moves": "stand"}'


@pytest.fixture
def watch(database, request):
    """Maya has hit 13 against a 6 and gone bust; her round is open at that decision."""

    def go(pace="instant"):
        sitting = seated_sitting(database, cards="TS 6D 3H TD 9C")
        sitting.set_preferences(pace=pace)
        sitting.table.deal()
        sitting.table.act(Move.HIT)
        user = request.getfixturevalue("user")
        user.press("Ctrl+R")
        user.home.replay.viewer.felt.skip()
        user.settle()
        return user, user.home.replay.viewer

    return go


def open_file(user, path):
    user.press("Ctrl+O")
    chooser = user.window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    user.window.activateWindow()  # As a window manager would.
    user.settle()
    return user.home.replay


def test_a_decision_shows_the_count_the_values_and_the_move_that_was_made(watch):
    _, viewer = watch()
    beside = viewer.analysis
    assert_felt_shows(viewer.felt, viewer.replay.view)
    assert (beside.running.text(), beside.true.text()) == ("+1", "+0.17")
    assert beside.played.text() == "Played: Hit"
    assert "“Stand” is right" in beside.grade.text()
    assert list(beside.bars.values) == [Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER]


def test_keys_and_buttons_move_a_card_at_a_time(watch):
    user, viewer = watch()
    user.press("Left", "Left")
    assert len(shown_cards(viewer.felt, 0)) == 1
    assert viewer.analysis.running.text() == "0"
    assert not viewer.analysis.decision.isVisible()
    user.press("S")
    assert "Go to a decision first" in viewer.notice.text()
    user.click(viewer.playback.forward)
    assert len(shown_cards(viewer.felt, 0)) == 2
    for key, place in (("End", 6), ("Right", 6), ("PgUp", 4), ("Home", 0), ("PgDown", 4)):
        user.press(key)
        assert (viewer.replay.place, viewer.playback.slider.value()) == (place, place)
        assert_felt_shows(viewer.felt, viewer.replay.view)


def test_auto_play_runs_to_the_end_and_stops(watch, monkeypatch):
    user, viewer = watch()
    user.press("End")
    shown = []
    viewer.felt.step_shown.connect(lambda _: shown.append(viewer.playback.play.text()))
    monkeypatch.setattr(replay_view, "_AT_A_DECISION_MS", 1)
    monkeypatch.setitem(replay_view._BETWEEN_CARDS_MS, "instant", 1)
    user.press_at_once("Space")
    user.wait_until(lambda: not viewer.playing)
    assert shown == ["Pause"] * viewer.replay.length
    assert viewer.prompt.text() == "Dealer has 16"
    assert not any(timer.isActive() for timer in viewer.findChildren(QTimer))


def test_taking_over_compares_the_results_and_changes_no_record(watch):
    user, viewer = watch()
    before = user.sitting.view
    user.press("S")
    assert_felt_shows(viewer.felt, viewer.replay.view)
    assert viewer.analysis.comparison.isVisible()
    assert viewer.analysis.outcome.text().startswith("Practice came out $20 better.")
    user.click(viewer.end_practice)
    assert viewer.analysis.played.text() == "Played: Hit"
    assert not viewer.end_practice.isVisible()
    assert (user.sitting.view, user.sitting.history.rounds_settled) == (before, 1)
    assert_books_balance(user.sitting)


def test_escape_goes_back_and_leaves_nothing_running(watch):
    user, viewer = watch(pace="casino")
    user.press_at_once("Home", "Space", "Esc")
    assert user.home.page is user.home.lobby
    assert (viewer.playing, viewer.felt.is_animating) == (False, False)
    assert viewer.playback.play.text() == "Play"
    assert not any(timer.isActive() for timer in viewer.findChildren(QTimer))


def test_a_file_lists_its_rounds_and_names_its_bad_lines(user, tmp_path):
    path = tmp_path / "Zoë's rounds.jsonl"
    other = GOOD.replace("TS", "9S")
    path.write_text("\n".join(["oops", GOOD, "", other, *[GOOD] * 40, "[]"]), "utf-8")
    screen = open_file(user, path)
    user.wait_until(lambda: screen.file.status.text() == "42 rounds")
    assert screen.file.problems.text() == "2 bad lines: 1, 45"
    assert screen.title.text() == "House rules  ·  R&D <b>"
    user.press("Down")
    assert str(screen.viewer.replay.view.seats[0].hands[0].hand) == "9S TH"
    user.click(screen.file.next_bad)
    assert screen.headline.text() == "Line 45 is not a round"
    user.press("H", "Space", "Right", "Up")
    assert screen.viewer.isVisible()
    assert user.window.size().toTuple() == (1280, 720)


def test_insurance_is_a_decision_like_any_other(user, tmp_path):
    path = tmp_path / "insured.jsonl"
    path.write_text('{"seats": [{"bet": 10}], "cards": "TS AD TH 8D", "moves": "insure stand"}')
    viewer = open_file(user, path).viewer
    user.wait_until(viewer.analysis.decision.isVisible)
    assert viewer.analysis.played.text() == "Played: Insure"
    for key in "NS":
        user.press(key)
        viewer.felt.skip()
    assert viewer.analysis.outcome.text().startswith("Practice came out $5 better.")
    assert user.window.width() == 1280


@pytest.mark.parametrize(
    ("content", "why"),
    [(b"", "The file is empty."), (b"\x89PNG\x00\n\xff", "None of its"), (None, "Could not read")],
)
def test_a_file_with_no_round_says_why(user, tmp_path, content, why):
    path = tmp_path / "rounds.jsonl"
    if content is not None:
        path.write_bytes(content)
    screen = user.home.replay
    screen.open_file(path)
    user.wait_until(lambda: screen.headline.text() == "No round to show")
    assert screen.detail.text().startswith(why)


def test_cancelling_the_file_dialog_stays_on_the_page(user):
    user.press("Ctrl+O")
    user.window.findChild(QFileDialog).reject()
    assert user.home.page is user.home.lobby
