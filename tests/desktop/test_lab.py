import multiprocessing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QScrollArea

from blackjack import RULE_SETS
from blackjack.simulation import WorkerFailed
from blackjack.systems import SYSTEMS
from blackjack_ui.desktop.common.tasks import shut_down_tasks
from blackjack_ui.desktop.lab.saved_dialog import SavedSetupsDialog
from blackjack_ui.desktop.lab.screen import LabScreen
from blackjack_ui.desktop.rules.dialog import RulesDialog
from blackjack_ui.play.lab import experiment
from blackjack_ui.play.sitting import Sitting
from tests.support.sittings import seated_sitting

PATIENCE = 60_000


@pytest.fixture
def sitting(database):
    return seated_sitting(database, ("Maya", "R&D <b>"))


@pytest.fixture
def lab(qtbot, sitting):
    screen = LabScreen(sitting)
    qtbot.addWidget(screen, before_close_func=LabScreen.shut_down)
    screen.resize(1280, 650)
    screen.refresh()
    with qtbot.waitActive(screen):
        screen.show()
        screen.activateWindow()
    type_in(qtbot, screen.form.fields["rounds"].edit, "100k")
    type_in(qtbot, screen.form.fields["hours"].edit, "5")
    return screen


def type_in(qtbot, edit, text):
    edit.selectAll()
    qtbot.keyClick(edit, Qt.Key.Key_Delete)
    qtbot.keyClicks(edit, text)


def click(qtbot, widget):
    qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)


def compare(qtbot, lab):
    qtbot.keyClick(lab.form.comparing, Qt.Key.Key_Space)


def run(qtbot, lab):
    click(qtbot, lab.run_button)
    qtbot.waitUntil(lambda: not lab.busy, timeout=PATIENCE)
    QApplication.processEvents()


def words(widget):
    return " | ".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_one_click_gives_an_answer(qtbot, lab):
    assert "press Run" in words(lab)
    run(qtbot, lab)
    assert "press Run" not in words(lab)
    for expected in ("House rules, Basic strategy, $5 a round", "100,000 rounds", "Risk of ruin"):
        assert expected in words(lab.reports)
    counts, _ = lab.reports.edges.listDataItems()[0].getData()
    assert list(counts) == list(range(-6, 9))
    assert "after 5 hours" in lab.reports.fans.accessibleDescription()
    assert not any(timer.isActive() for timer in lab.findChildren(QTimer))


def test_two_setups_fit_side_by_side_in_the_smallest_window(qtbot, lab):
    compare(qtbot, lab)
    run(qtbot, lab)
    first, second = lab.reports.cards
    assert "Basic strategy" in words(first)
    assert "Hi-Lo with index plays, $5 to $40" in words(second)
    assert first.geometry().right() < second.x()
    assert lab.reports.table.rowCount() == 30
    assert (lab.width(), lab.height()) == (1280, 650)
    assert not any(a.horizontalScrollBar().maximum() for a in lab.findChildren(QScrollArea))


def test_a_ramp_becomes_the_chosen_players_advice_and_can_be_given_up(qtbot, lab, database):
    def stored():
        return [player.ramp for player in Sitting(database).roster.people]

    form, ramp_bar = lab.form.setups[0], lab.ramp_bar
    qtbot.keyClick(form.strategy, Qt.Key.Key_Down)
    type_in(qtbot, form.bets.by_count[-2], "0")
    type_in(qtbot, form.bets.by_count[7], "$50")
    run(qtbot, lab)
    qtbot.keyClick(ramp_bar.players, Qt.Key.Key_Down)
    qtbot.keyClick(ramp_bar.ramps, Qt.Key.Key_End)
    click(qtbot, ramp_bar.use_button)
    ramp = {-2: 0, -1: 5, 0: 5, 1: 5, 2: 10, 3: 20, 4: 30, 5: 40, 6: 40, 7: 50}
    assert stored() == [None, ramp]
    assert "R&D <b> is now sit out up to −2" in words(ramp_bar)
    qtbot.keyClick(ramp_bar.ramps, Qt.Key.Key_Up)
    click(qtbot, ramp_bar.use_button)
    assert stored() == [None, None]


def test_the_suggested_ramp_can_be_adopted_and_tried(qtbot, lab, sitting):
    # Counting wins by so much here that no run of luck leaves it without a rising ramp.
    sitting.rule_book.use(RULE_SETS["house"].changed(blackjack_pays="8:5", max_bet=500), "Custom")
    lab.refresh()
    type_in(qtbot, lab.form.fields["rounds"].edit, "1m")
    type_in(qtbot, lab.form.fields["bankroll"].edit, "20k")
    run(qtbot, lab)
    click(qtbot, lab.ramp_bar.use_button)
    ramp = sitting.roster.people[0].ramp
    click(qtbot, lab.reports.designer.try_button)
    click(qtbot, lab.ramp_bar.bankroll_button)
    assert sitting.roster.people[0].balance_cents == 2_000_000
    assert lab.reports.designer.figures.text().partition(" an hour")[0] in words(
        lab.reports.cards[0]
    )
    assert len(ramp) > 1
    assert ramp.items() <= lab.form.setups[0].setup().ramp.items()


def test_bets_and_pace_are_priced_at_once_and_other_changes_are_marked(qtbot, lab, monkeypatch):
    run(qtbot, lab)
    monkeypatch.delattr(experiment, "simulate")
    form, card, designer = lab.form.setups[0], lab.reports.cards[0], lab.reports.designer
    type_in(qtbot, form.bets.flat, "40")
    type_in(qtbot, lab.form.fields["bankroll"].edit, "7k")
    assert "$40.00" in words(card)
    assert "whole $7,000" in words(card)
    for widget, there, back in (
        (form.seats, Qt.Key.Key_Down, Qt.Key.Key_Up),
        (form.bets.flat, Qt.Key.Key_X, Qt.Key.Key_Backspace),
    ):
        assert "Out of date" not in words(lab)
        qtbot.keyClick(widget, there)
        assert "Out of date" in words(card)
        assert not designer.try_button.isEnabled()
        qtbot.keyClick(widget, back)
    type_in(qtbot, designer.fields["chip"].edit, "75")
    assert "chips of $75" in words(designer)
    assert "Out of date" not in words(lab)


def test_systems_are_ranked_and_one_goes_into_the_form_without_a_run(qtbot, lab, monkeypatch):
    two = [replace(SYSTEMS[name], best=0) for name in ("ko", "zen")]
    monkeypatch.setattr("blackjack_ui.desktop.lab.screen.system_choices", lambda _: two)
    run(qtbot, lab)
    systems = lab.reports.systems
    lab.reports.tabs.setCurrentWidget(systems)
    click(qtbot, systems.compare_button)
    qtbot.waitUntil(lambda: not lab.busy, timeout=PATIENCE)
    names = [systems.table.item(line, 0).text() for line in range(systems.table.rowCount())]
    assert sorted(names) == ["KO", "Zen"]
    systems.table.setCurrentCell(names.index("KO"), 0)
    qtbot.keyClick(systems.table, Qt.Key.Key_Return)
    assert lab.form.setups[0].setup().system == two[0]
    assert "KO with index plays" in words(lab.reports.cards[0])
    assert "Out of date" not in words(lab)


def test_a_setup_is_saved_and_opened_again(qtbot, lab):
    def saved_setups():
        click(qtbot, lab.saved_button)
        return lab.findChildren(SavedSetupsDialog)[-1]

    form = lab.form.setups[0]
    qtbot.keyClicks(form.strategy, "K")
    type_in(qtbot, form.bets.by_count[-11], "0")
    before, dialog = lab.form.experiments(), saved_setups()
    click(qtbot, dialog.save_button)
    assert "Type a name" in words(dialog)
    qtbot.keyClicks(dialog.name.edit, "Trip\r")
    qtbot.keyClick(form.strategy, Qt.Key.Key_Home)
    qtbot.keyClicks(form.sets, "V")
    type_in(qtbot, lab.form.fields["hours"].edit, "9")
    click(qtbot, saved_setups().open_button)
    assert lab.form.experiments() == before


@pytest.mark.parametrize("way", ["button", "escape", "log out"])
def test_a_long_run_shows_progress_and_can_be_stopped(qtbot, lab, way):
    type_in(qtbot, lab.form.fields["rounds"].edit, "1e11")
    qtbot.keyClick(lab.form.fields["rounds"].edit, Qt.Key.Key_Return)
    assert lab.bar.isVisible()
    assert lab.run_button.text() == "Cancel"
    if way == "button":
        qtbot.waitUntil(lambda: lab.bar.text().startswith("0%"), timeout=PATIENCE)
        click(qtbot, lab.run_button)
    elif way == "escape":
        qtbot.keyClick(lab, Qt.Key.Key_Escape)
    else:
        lab.shut_down()
    assert (lab.busy, lab.bar.isVisible(), lab.run_button.text()) == (False, False, "Run")
    shut_down_tasks(lab)
    assert not multiprocessing.active_children()
    assert "press Run" in words(lab)


@pytest.mark.parametrize(
    ("key", "text"),
    [("rounds", "1e12"), ("bankroll", "-5")],
)
def test_a_bad_number_is_refused_at_its_field(qtbot, lab, key, text):
    field = lab.form.fields[key]
    type_in(qtbot, field.edit, text)
    click(qtbot, lab.run_button)
    assert not lab.busy
    assert field.error.isVisible()
    assert field.edit.hasFocus()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("-5", "true count +3"), ("7.50", "cents"), ("", "Type a bet")],
)
def test_a_bad_bet_is_shown_even_in_the_setup_that_is_hidden(qtbot, lab, text, cause):
    compare(qtbot, lab)
    bets = lab.form.setups[1].bets
    type_in(qtbot, bets.by_count[3], text)
    qtbot.keyClick(lab.form.tabs, Qt.Key.Key_Left)
    click(qtbot, lab.run_button)
    assert not lab.busy
    assert cause in words(bets)
    assert bets.by_count[3].hasFocus()
    qtbot.keyClicks(bets.by_count[3], "10")
    assert cause not in bets.error.text()


def test_a_worker_that_dies_ends_the_run_with_a_message(qtbot, lab, monkeypatch):
    def die(*_args, **_options):
        raise WorkerFailed("A worker stopped.")

    monkeypatch.setattr(experiment, "simulate", die)
    run(qtbot, lab)
    assert (lab.error.text(), lab.run_button.text()) == ("A worker stopped.", "Run")


def test_rules_are_edited_for_the_lab_alone(qtbot, lab, sitting):
    form = lab.form.setups[0]
    click(qtbot, form.edit_button)
    dialog = lab.findChild(RulesDialog)
    qtbot.keyClicks(dialog.sets, "V")
    dialog.accept()
    assert (form.sets.currentText(), form.setup().ramp) == ("Vegas", {0: 10})
    assert sitting.rules == RULE_SETS["house"]


def test_the_form_follows_the_table_unless_other_rules_were_chosen(qtbot, lab, sitting):
    qtbot.keyClicks(lab.form.setups[0].sets, "C")
    sitting.rule_book.use(RULE_SETS["vegas"], "Vegas")
    lab.refresh()
    assert [form.sets.currentText() for form in lab.form.setups] == ["Classic", "Vegas"]
    assert lab.form.fields["bankroll"].text() == "5,000"


def test_an_account_without_players_is_told_why_it_cannot_adopt(qtbot, database):
    screen = LabScreen(Sitting(database))
    qtbot.addWidget(screen)
    screen.refresh()
    assert not screen.ramp_bar.use_button.isEnabled()
    assert "Name a player" in screen.ramp_bar.note.text()


def test_the_tab_key_goes_through_the_screen_in_order(qtbot, lab):
    compare(qtbot, lab)
    run(qtbot, lab)
    lab.form.comparing.setFocus()
    names = []
    while not (names and lab.form.comparing.hasFocus()) and len(names) < 50:
        qtbot.keyClick(lab.focusWidget(), Qt.Key.Key_Tab)
        names.append(lab.focusWidget().accessibleName() or lab.focusWidget().text())
    assert [name for name in names if not name.startswith(("Bet at", "Put it"))] == [
        *("Set-up", "Rules", "Edit the rules", "Players at the table", "Stop card", "Strategy"),
        *("Bets", "Bankroll", "Hours of play", "Rounds an hour", "Rounds to simulate"),
        *("Saved set-ups", "Run", "Highest risk, %", "Largest spread", "Chip", "Sit out"),
        *("Plots and tables", "Ramp", "Player", "Use this ramp as my bet advice"),
        "Compare two set-ups",
    ]
    fields = [*lab.findChildren(QLineEdit), *lab.findChildren(QComboBox)]
    assert all(field.accessibleName() for field in fields)
