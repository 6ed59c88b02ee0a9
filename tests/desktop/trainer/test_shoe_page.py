from dataclasses import replace
from functools import partial

import pytest

from blackjack import RULE_SETS, SYSTEMS, Rules
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.trainer import shoe_page, stopwatch
from blackjack_ui.desktop.trainer.card_pages import FlashPage
from blackjack_ui.desktop.trainer.shoe_page import ShoeTestPage
from blackjack_ui.desktop.trainer.tray_page import TrayPage
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Drill
from blackjack_ui.play.training.scorecard import Skill
from blackjack_ui.play.training.shoe_test import ShoeTest
from tests.support.accounts import PASSWORD
from tests.support.shoe_tests import take_turn


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(shoe_page, "ShoeTest", partial(ShoeTest, seed=5))


def test_a_shoe_is_played_to_a_scorecard_that_is_kept_and_leads_to_a_drill(train):
    user, page = train("Shoe test", rules=Rules(penetration=50))
    before = user.sitting.view, user.sitting.roster.players
    page.others.setCurrentText("5")
    user.press("Space")
    table = page.table
    while page.table:
        take_turn(user, table, answer="5.5")

    card = page.scorecard.card
    assert page.scorecard.isVisible()
    assert card.finished
    assert card.errors(Skill.RUNNING_COUNT) == card.checks[Skill.RUNNING_COUNT] > 0
    assert card.errors(Skill.CHART) == 0 < card.checks[Skill.CHART]
    assert (user.sitting.view, user.sitting.roster.players) == before
    assert user.sitting.history.rounds_settled == 0
    user.press("Esc")
    user.click(page.earlier[0])
    assert page.scorecard.card == card
    user.click(page.scorecard.drill_buttons[Skill.BET])
    assert user.home.trainer.page.prompt.text().endswith("What do you bet?")


def test_the_dealer_and_the_clock_wait_while_the_player_is_away(train, monkeypatch):
    user, page = train("Shoe test")
    now = [0]
    monkeypatch.setattr(stopwatch, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    user.press("Space")
    table = page.table
    now[0] += 2
    user.click(user.home.tabs[Page.LOBBY])
    now[0] += 600
    user.click(user.home.tabs[Page.TRAINER])
    user.click(table.bet_buttons["2"])
    assert table.test.seconds == 2
    user.click(user.home.tabs[Page.LOBBY])
    table.felt.skip()
    assert table.is_dealing
    assert not table.dealer.isActive()
    user.click(user.home.tabs[Page.TRAINER])
    assert table.dealer.isActive()
    user.click(table.end_button)
    assert (page.scorecard.card.finished, page.scorecard.card.errors(Skill.BET)) == (False, 1)


def test_closing_the_window_keeps_a_scorecard_of_each_test_that_has_begun(train, accounts):
    user, page = train("Shoe test", "Maya", "Tom", "Omar")
    for player, keys in enumerate((["Space", "2"], ["Space"], ["Space", "1"])):
        user.home.trainer.player.setCurrentIndex(player)
        user.click(user.home.trainer.tabs[ShoeTestPage])
        user.press(*keys)
    user.click_at_once(page.table.end_button)  # Omar's is still being scored.
    user.window.close()
    with accounts.log_in("Family", PASSWORD) as account:
        training = Sitting(account.database).training
        cards = [training.drill_history(player_id).scorecards() for player_id in (1, 2, 3)]
    assert [[(c.rounds, len(c.slips)) for c in each] for each in cards] == [[(1, 1)], [], [(1, 0)]]


def test_a_test_keeps_its_rules_and_their_name_when_the_tables_change(train):
    user, page = train("Shoe test")
    user.press("Space")
    user.sitting.rule_book.use(RULE_SETS["european"], "european")
    user.click(user.home.trainer.tabs[ShoeTestPage])
    heading = user.home.trainer.rules
    assert (page.table.test.rules, heading.text()) == (Rules(), "Rules: House")
    user.click(page.table.end_button)
    assert (page.start_button.isVisible(), heading.text()) == (True, "Rules: European")


def test_an_error_that_is_told_at_once_does_not_answer_the_question(train):
    user, page = train("Shoe test", rules=Rules(decks=2))
    user.sitting.roster.set_system(1, ko := replace(SYSTEMS["ko"], best=0))
    user.click(user.home.trainer.tabs[ShoeTestPage])
    page.tells.setChecked(True)
    user.press("Space")
    table = page.table
    while not table.test.question:
        take_turn(user, table, bet="4")
    while table.is_dealing:
        user.press("Space")
    assert table.notice.text() == " "
    take_turn(user, table, answer=str(ko.running_count(table.test.view.unseen, 2)))
    assert table.notice.text().startswith("Your count is right. At ")


def test_drills_follow_each_players_system_and_options(train):
    user, page = train("Flash cards", "Maya", "Tom")
    trainer, maya = user.home.trainer, user.sitting.roster.people[0]
    page.length.setCurrentText("52 cards")
    user.sitting.roster.set_system(maya.id, replace(SYSTEMS["ko"], best=0))
    user.click(trainer.tabs[TrayPage])
    tray = trainer.page
    user.click(tray.reference)
    for _ in range(2):
        user.click(tray.box.more)
    assert tray.edit.text() == "3.5"
    user.press("Return")
    assert tray.prompt.text().endswith("What do you bet?")
    assert tray.drill_history.progress(Drill.TRAY).asked == 1
    for player, length, start, reference in ((1, 20, "0", True), (0, 52, "−20", False)):
        trainer.player.setCurrentIndex(player)
        user.click(trainer.tabs[FlashPage])
        assert page.length.currentData() == length
        assert page.notice.text().startswith(f"Start from {start},")
        user.click(trainer.tabs[TrayPage])
        assert tray.view.reference_shown is reference
    user.click(trainer.tabs[ShoeTestPage])
    assert trainer.page.system.name.text() == "KO"


def test_a_ramp_with_more_bets_than_keys_is_typed(train):
    user, page = train("Shoe test")
    ramp = {count: 5 + 2 * count for count in range(12)}
    user.sitting.roster.update(user.sitting.roster.people[0].id, ramp=ramp)
    user.click(user.home.trainer.tabs[ShoeTestPage])
    user.click(page.start_button)
    user.type("500")
    user.press("Return")
    assert page.table.notice.text() == "The maximum bet is $50."
    user.type("$7")
    user.press("Return")
    assert page.table.test.view.seats[-1].bet_cents == 700
