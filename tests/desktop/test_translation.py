"""A tour of every screen, in the smallest window and in a made-up language a third longer than
English. All must be translated, and all must fit."""

import calendar
from functools import partial

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QPushButton,
)

from blackjack import PRESETS, SYSTEMS, Table
from blackjack.levels import Level
from blackjack.translation import use_translations
from blackjack_ui.desktop.common.language import ENGLISH, use_language
from blackjack_ui.desktop.common.move_bar import MOVE_KEYS
from blackjack_ui.desktop.common.widgets import ElidedLabel
from blackjack_ui.desktop.trainer import drill_page, shoe_page
from blackjack_ui.play.table import CoachMode
from blackjack_ui.play.training import shoe_test
from blackjack_ui.play.training.drill_history import Drill
from blackjack_ui.text.dates import use_month_names
from tests.support.accounts import PASSWORD, overwrite
from tests.support.histories import STORY, play
from tests.support.made_up_language import made_up, made_up_translations
from tests.support.matches import play_rounds
from tests.support.shoe_tests import take_turn
from tests.support.sittings import seated_sitting
from tests.support.tour import REAL_LANGUAGE, Tour, visible

NAMES = ("Ζωή", "Лев")
SECRET = "σωστό άλογο"


@pytest.fixture
def tour(qtbot, accounts, monkeypatch, tmp_path):
    if REAL_LANGUAGE:
        use_language(REAL_LANGUAGE)
    else:
        use_translations(made_up_translations())
        use_month_names([made_up(name) for name in calendar.month_abbr[1:]])
    tour = Tour(accounts, monkeypatch, tmp_path)
    yield tour
    use_language(ENGLISH)
    tour.user.leave()


@pytest.fixture
def account(accounts):
    with accounts.create("Σπίτι", PASSWORD)[0] as opened:
        yield opened


def seat(account, cards, names=NAMES, **options):
    sitting = seated_sitting(account.database, names, cards=cards, **options)
    sitting.set_preferences(pace="instant")
    return sitting


def test_the_made_up_language_is_longer_and_keeps_fields_and_markup():
    assert made_up("<b>{name}</b> wins the round.") == "«<b>{name}</b> ŵííñš ţţĥé ŕŕóúññđ.»"


def test_english_is_found_wherever_it_is(tour, account):
    missing = {"Place in the round", "Every card and move is written here as it happens."}
    missing |= {"Coach off", "Discards", "Soft", "Close (Esc)", "Give me a hint"}
    use_translations(made_up_translations(leaving_out=missing))
    seat(account, "TS 9H TD TC", NAMES[:1])
    user = tour.begin(account)
    user.press("Ctrl+2", "Space", "S", "C")
    for _ in tour.tabs(user.table.coach):
        tour.look("coach")
    tour.look("replay", "Ctrl+R")
    assert missing <= set(tour.english())


def test_logging_in(tour, accounts, tmp_path):
    user = tour.begin()
    login = user.window.login
    tour.look("sign up", "Return")
    user.type("Σπίτι")
    for edit in (login.form.password.first.edit, login.form.password.again.edit):
        user.fill(edit, SECRET)
    tour.look("recovery code", "Return")
    user.click(login.form.submit_button)
    tour.look("empty lobby", "Ctrl+2")
    tour.look("empty history", "Ctrl+3")
    tour.look("empty trainer", "Ctrl+4")
    for item in ("Change &password…", "New &recovery code…", "&Delete this account…"):
        tour.pick("&Account", item)
        tour.look_at_dialog(item, "Return")
    tour.pick("&Account", "&Export to a file…")
    tour.look("export")
    tour.choose_file(tmp_path / "σπίτι.sqlite3")
    tour.look_at_dialog("exported")
    tour.pick("&Account", "New &recovery code…")
    user.fill(visible(QApplication.activeModalWidget(), QLineEdit)[0], SECRET)
    tour.look_at_dialog("new recovery code", "Return")
    user.window.show_trouble("Σφάλμα " * 20)
    tour.look_at_dialog("trouble")
    tour.look("log in", "Ctrl+L")
    user.fill(login.form.password.edit, "λάθος")
    tour.look("wrong password", "Return")
    user.click(login.form.forgot_button)
    tour.look("forgotten password", "Return")
    user.click(login.form.cancel_button)
    user.click(login.form.import_button)
    tour.choose_file(tmp_path / "σπίτι.sqlite3")
    user.activate()
    tour.look("import")
    tour.look("import refused", "Return")
    user.click(login.form.cancel_button)
    overwrite(next(accounts.data_dir.rglob("account.sqlite3")), 0)
    user.fill(login.form.password.edit, SECRET)
    tour.look("damaged account", "Return")
    assert user.home is None
    tour.assert_translated_and_fitting()


def test_the_lobby_the_rules_and_the_help(tour, account, monkeypatch):
    seat(account, "")
    user = tour.begin(account)
    user.fill(user.home.lobby.players.name_edit, NAMES[0])
    tour.look("lobby", "Return")
    for index, card in enumerate(user.home.lobby.rules.cards.values()):
        user.click(card)
        tour.pick("&Help", "&How to play")
        for page in tour.tabs(user.window.help) if index == 0 else ():
            tour.look(f"help page {page}")
        tour.look_at_dialog(f"help {index}")
    tour.pick("&Help", "&About Blackjack")
    tour.look_at_dialog("about")
    user.click(user.home.lobby.rules.more_button)
    tour.look_at_dialog("more games")
    user.click(user.home.lobby.rules.edit_button)
    dialog = QApplication.activeModalWidget()
    tour.look("rules")
    for edit in visible(dialog, QLineEdit):
        user.fill(edit, "−")
    user.click(dialog.save_button)
    tour.look_at_dialog("rules refused")
    user.press("Ctrl+2")
    monkeypatch.setattr(account.database.health, "damaged", True)
    user.window.storage_bar.refresh()
    tour.look("storage bar")
    assert user.window.storage_bar.isVisible()
    tour.assert_translated_and_fitting()


def test_seats_looks_standings_and_the_guided_game(tour, account):
    play(seat(account, "TS 9S 9H TD 7D TC"), "stand", "stand")
    user = tour.begin(account)
    lobby = user.home.lobby
    user.sitting.roster.add("Ήρα")
    user.sitting.set_preferences(points=True)
    tour.look("standings")
    assert tour.may_scroll or lobby.size() == lobby.parent().parent().size()
    shown = (*visible(lobby, QLabel), *visible(lobby, QPushButton))
    whole = [each for each in shown if each.text() and not isinstance(each, ElidedLabel)]
    assert [each.text() for each in whole if each.width() < each.minimumSizeHint().width()] == []
    for index in tour.tabs(lobby.side):
        tour.look(f"lobby side {index}")
    for place in (0, 3):
        user.click(lobby.seats.seats[place])
        tour.look(f"seat menu {place}")
        lobby.seats.menu.close()
    for name, opener in (("look", lobby.players.lines[1].face), ("style", lobby.style_button)):
        user.click(opener)
        tour.look_at_dialog(name)
    lobby.players.lines[3].learn.click()
    lesson = user.home.lesson.lesson
    while not lesson.is_over:
        key = MOVE_KEYS[lesson.move] if lesson.move else "Space"
        tour.look(f"lesson {lesson.hands_dealt} {key}", key)
        assert tour.may_scroll or user.home.page.size() == user.home.page.parent().parent().size()
    tour.assert_translated_and_fitting()


def test_the_table(tour, account, tmp_path):
    sitting = seat(account, "8S AS AH 8D 5C 9C 3S 2H TD KS" + " T" * 60)
    sitting.roster.update(1, coach_mode=CoachMode.WARN)
    sitting.roster.update(2, coach_mode=CoachMode.AFTERWARDS)
    sitting.set_preferences(count_quiz=True)
    user = tour.begin(account)
    tour.look("bets", "Ctrl+2", "?")
    user.fill(user.controls.bets.edit, "99999")
    tour.look("bet refused", "Space")
    user.fill(user.controls.bets.edit, "10")
    tour.look("insurance", "Space", "?")
    tour.look("insured", "N", "Y")
    tour.look("warning", "P")
    assert user.controls.warning.isVisible()
    tour.look("move refused", "Return", "R")
    tour.look("low ace", "D", "H", "S", "A", "S")
    tour.look("settled", "S")
    assert user.sitting.view.between_rounds
    tour.look("undone", "Ctrl+Z")
    user.press("Ctrl+Shift+Z", "C")
    for index in tour.tabs(user.table.coach):
        tour.look(f"coach {index}")
        if user.table.coach.chart.isVisible():
            user.table.coach.chart.save(tmp_path / "χάρτης.pdf")
            user.click(user.table.coach.chart.save_button)
            tour.look_at_dialog("chart saved")
    user.press("Esc")
    while not user.controls.quiz.isVisible():
        user.press("Space", "S", "S")
    tour.look("quiz", "Return")
    user.type("40")
    tour.look("quiz answered", "Return")
    tour.look("after the table", "Ctrl+1")
    tour.assert_translated_and_fitting()


def test_a_full_table_with_the_longest_names(tour, account):
    names = [(letter + "ώτη ") * 4 + "Ζωής" for letter in "ΑΒΓΔΕΖ"]
    seat(account, "", names)
    user = tour.begin(account)
    tour.look("full lobby")
    tour.look("full table", "Ctrl+2", "Space", "?")
    user.home.edit_rules()
    tour.look("refusal in the top bar")
    assert user.home.status.width() >= 200
    tour.look("full history", "Ctrl+3")
    tour.look("full trainer", "Ctrl+4")
    user.press("Ctrl+1")
    user.click(user.home.match_buttons.match)
    tour.look("full match setup")
    user.sitting.matches.start(range(1, 7), 10, seed=1)
    tour.look("full match", "Ctrl+2")
    tour.excuse(f"cuts '{names[0]}")  # So long a name may be shortened.
    tour.assert_translated_and_fitting()


def test_a_counting_system(tour, account):
    seat(account, "")
    user = tour.begin(account)
    user.sitting.roster.update(1, level=Level.INDEX)
    user.sitting.roster.set_system(1, SYSTEMS["red_7"])
    tour.look("counted", "Ctrl+2", "C")
    user.table.coach.count.change_button.click()
    dialog = QApplication.activeModalWidget()
    dialog.tags.start.stepUp()
    for index in tour.tabs(dialog):
        tour.look(f"system {index}")
    assert dialog.minimumSizeHint().width() <= 910
    tour.look_at_dialog("system")
    tour.assert_translated_and_fitting()


def test_side_bets_several_hands_and_early_surrender(tour, account):
    rules = PRESETS["family-night"].changed(early_surrender="any", peek="ace_and_ten")
    sitting = seat(account, "2S TH TD KS 2S 9H 6D 7C 2H 3C 4D", rules=rules)
    sitting.roster.set_hands(1, 2)
    user = tour.begin(account)
    tour.look("side bet refused", "Ctrl+2", "Up", "5", "Up", "9", "9", "Space")
    tour.look("side bets", "Esc", "1", "?")
    tour.look("early surrender", "Space", "N")
    tour.look("charlie", "Space", "H", "H", "H", "S", "S")
    assert user.sitting.view.between_rounds
    user.home.tools.seats_menu.aboutToShow.emit()
    user.press("Ctrl+3")
    for index in tour.tabs(user.home.history):
        tour.look(f"history with side bets {index}")
    tour.assert_translated_and_fitting()


def test_matches_and_challenges(tour, account):
    seat(account, "")
    user = tour.begin(account)
    home, sitting = user.home, user.sitting

    def look(place):
        tour.look(place)
        page = home.match.currentWidget()
        assert tour.may_scroll or home.match.size() == home.match.parent().size()
        assert page.minimumSizeHint().boundedTo(page.size()) == page.minimumSizeHint(), place

    def finish(place):
        tour.look(f"{place} begins", "Space")
        play_rounds(sitting)
        user.table.refresh()
        tour.look(f"{place} ends")
        user.press("Space")
        look(f"{place} result")

    user.click(home.match_buttons.match)
    look("match setup")
    sitting.matches.start([1, 2], 1, seed=1)
    user.press("Ctrl+2")
    user.click(home.standings.abandon)
    tour.look("abandon")
    user.click(home.standings.play_on)
    finish("match")
    user.press("Esc")
    user.click(home.match_buttons.challenge)
    look("challenge")
    user.click(home.match.challenge.start_button)
    finish("challenge")
    user.click(home.match.score_card.trophies)
    look("trophies")
    home.match.shelf.tabs.setCurrentIndex(1)
    look("badges")
    tour.assert_translated_and_fitting()


def test_history_and_replay(tour, account, tmp_path):
    sitting = seat(account, " ".join(cards for cards, _ in STORY), NAMES[:1])
    sitting.roster.update(1, level=Level.INDEX)
    for _, moves in STORY:
        play(sitting, *moves.split())
    user = tour.begin(account)
    user.press("Ctrl+3")
    for index in tour.tabs(user.home.history):
        tour.look(f"history {index}")
    for index in tour.choose_the_last(user.home.history):
        tour.look(f"history filter {index}")
    user.home.history.export.menu().actions()[0].trigger()
    tour.choose_file(tmp_path / "γύροι.csv")
    user.activate()
    tour.look("history exported")
    tour.look("replay", "Ctrl+R")
    tour.look("practice", "R")
    tour.look("before the deal", "Home", "H")
    path = tmp_path / "γύροι.jsonl"
    path.write_text(f"{sitting.history.last_record().to_line()}\n[]", "utf-8")
    user.home.replay.open_file(path)
    tour.look("round file")
    tour.look("bad line", "Down")
    user.home.replay.open_file(tmp_path / "κανένα.jsonl")
    tour.look("no file")
    tour.assert_translated_and_fitting()


def test_the_trainer(tour, account, monkeypatch):
    seat(account, "")
    user = tour.begin(account)
    user.press("Ctrl+4")
    trainer = user.home.trainer
    for index, tab in enumerate(trainer.tabs.values()):
        user.click(tab)
        tour.look(f"drill {index}")
        page = trainer.page
        if moves := getattr(page, "moves", None):
            while not page.correction.isVisible():
                user.click(visible(moves, QAbstractButton)[0])
            tour.look("correction")
            for choice in tour.choose_the_last(page):
                tour.look(f"drill choice {choice}")
        elif hasattr(page, "edit"):
            while not page.awaits_answer:
                user.press_at_once("Space")
                if page.timer.isActive():
                    page.timer.timeout.emit()
            for typed in ("−", "5", "5", "5"):
                user.type(typed)
                tour.look(f"drill {index} answered {typed}", "Return")
                page.edit.clear()
    user.click(trainer.page.tiles[Drill.INDEX])
    tour.look("progress in index plays")
    table = Table.stacked("TS AH 6D 9C")
    table.deal(10)
    trainer.practise(1, table.view.position)
    monkeypatch.setattr(drill_page, "DOUBLE_PRESS_MS", 0)
    tour.look("wrong about insurance", "Space", "Y")
    assert trainer.page.correction.isVisible()
    tour.assert_translated_and_fitting()


def test_the_shoe_test(tour, account, monkeypatch):
    monkeypatch.setattr(shoe_page, "ShoeTest", partial(shoe_test.ShoeTest, seed=5))
    monkeypatch.setattr(shoe_test, "_CARDS_BETWEEN_QUESTIONS", 10)
    monkeypatch.setattr(shoe_test, "computer_names", lambda _: (f"Ρ{n}" for n in range(9)))
    monkeypatch.setattr(drill_page, "DOUBLE_PRESS_MS", 0)
    seat(account, "")
    user = tour.begin(account)
    user.press("Ctrl+4")
    user.click(user.home.trainer.tabs[shoe_page.ShoeTestPage])
    page = user.home.trainer.page
    page.others.setCurrentText("5")
    page.tells.setChecked(True)
    tour.look("shoe test", "Space")
    user.press("2")
    table = page.table
    while not table.go_button.isVisible():
        take_turn(user, table, answer="2")
        tour.look(f"shoe test round {table.test.rounds}")
    user.click(table.end_button)
    tour.look("scorecard")
    tour.look("scorecards", "Esc")
    tour.assert_translated_and_fitting()


def test_the_lab(tour, account):
    seat(account, "")
    user = tour.begin(account)
    tour.look("lab", "Ctrl+5")
    lab = user.home.lab
    lab.form.comparing.setChecked(True)
    for rounds in ("−", "100000"):
        lab.form.fields["rounds"].edit.setText(rounds)
        lab.form.fields["hours"].edit.setText("5")
        user.click(lab.run_button)
        user.wait_until(lambda: not lab.busy)
        tour.look(f"lab {rounds}")
    for risk in ("−", "1"):
        lab.reports.designer.fields["risk"].edit.setText(risk)
        lab.form.setups[1].seats.setCurrentIndex(1)
        user.click(lab.reports.designer.sit_out)
        tour.look(f"lab risk {risk}")
    for index in tour.tabs(lab.reports.tabs):
        user.scroll_to(lab.reports.tabs)
        tour.look(f"lab tab {index}")
    user.click(lab.saved_button)
    tour.look_at_dialog("saved set-ups")
    tour.excuse("FigureTable is too narrow")  # Its many columns scroll.
    tour.assert_translated_and_fitting()
