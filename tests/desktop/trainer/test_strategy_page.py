from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel

from blackjack import RULE_SETS, Move, Table
from blackjack.analysis import Level, recommend
from blackjack.systems import HILO
from blackjack_ui.desktop.common.move_bar import MOVE_KEYS
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.trainer import drill_page
from blackjack_ui.play.training.drill_history import Drill
from tests.support.felt import shown_cards
from tests.support.sittings import assert_books_balance


def right_move(page):
    return recommend(page.question.position, page.question.level)


def wrong_move(page):
    legal = page.question.position.legal_moves
    return next(move for move in legal if move is not right_move(page))


def position_of(cards, rules=RULE_SETS["house"], seen=""):
    return Table.stacked(cards, rules, seen=seen).deal(10)[-1].view.position


def practise(user, position):
    user.home.trainer.practise(user.sitting.roster.people[0].id, position)
    user.settle()


def test_right_answers_flow_from_hand_to_hand_and_move_no_money(train):
    user, page = train("Strategy")
    before = user.sitting.view
    for _ in range(6):
        question = page.question
        assert shown_cards(page.felt, 0) == question.position.hand.cards
        assert shown_cards(page.felt) == (question.position.up, None)
        user.press(MOVE_KEYS[right_move(page)])
        assert page.question is not question
        assert not page.correction.isVisible()
    assert page.scores.right.text() == "6 of 6"
    assert page.drill_history.progress(Drill.STRATEGY).right == 6
    assert user.sitting.view == before
    assert_books_balance(user.sitting)


def test_a_mistake_pauses_until_it_has_been_read(train):
    user, page = train("Strategy")
    question, right, wrong = page.question, right_move(page), wrong_move(page)
    user.click(page.moves.buttons[wrong])
    assert page.correction.isVisible()
    assert page.correction.right_move.text() == right.label
    assert "gives up" in page.correction.cost.text()
    assert page.correction.reason.text()
    user.press(MOVE_KEYS[wrong])
    assert page.question is question
    user.press("Space")
    assert page.question is not question
    assert page.scores.right.text() == "0 of 1"
    assert question.topic.label in [text.text() for text in page.mastery.findChildren(QLabel)]


def test_a_double_press_answers_one_hand(train, monkeypatch):
    user, page = train("Strategy")
    key = MOVE_KEYS[right_move(page)]
    user.press(key)
    monkeypatch.setattr(drill_page, "DOUBLE_PRESS_MS", 600_000)
    user.press(MOVE_KEYS[right_move(page)])
    assert page.drill.score.asked == 1


def test_index_plays_come_at_the_chosen_count(train):
    user, page = train("Strategy")
    page.hands.setFocus()
    user.press("End", "Tab", "End", "Esc")
    assert page.question.count == 8
    assert page.prompt.text().startswith("True count +8")
    user.press(MOVE_KEYS[wrong_move(page)])
    assert "The true count is +8." in page.correction.reason.text()
    assert page.drill_history.progress(Drill.INDEX).asked == 1


def test_index_plays_are_drilled_where_the_dealer_never_checks(train):
    user, page = train("Strategy", rules=RULE_SETS["european"])
    page.hands.setCurrentText("Index plays")
    user.settle()
    user.press(MOVE_KEYS[wrong_move(page)])
    assert page.drill.score.asked == 1


def test_a_hand_from_the_review_is_dealt_with_its_answer_hidden(train):
    user, _ = train("Deck run")
    position = position_of("TS TD 6H 9C", RULE_SETS["classic"], seen="5 5 5 5 4 4 4 4")
    practise(user, position)
    page = user.home.trainer.page
    assert page.question.position == position
    assert not page.correction.isVisible()
    user.press("R")
    assert page.notice.text() == "This table does not allow surrender."
    user.press("S")
    assert page.prompt.text() == "That is right"
    assert page.correction.bars.isVisible()
    user.press("Return")
    assert page.question.position.rules == user.sitting.rules


def test_the_ace_switch_is_no_answer_and_standing_low_is_a_mistake(train):
    user, page = train("Strategy")
    practise(user, position_of("AS 8D 9H 9C"))
    user.press("A")
    assert (page.prompt.text(), page.drill.score.asked) == ("10 against an 8", 0)
    user.press("S")
    assert page.correction.right_move.text() == "Ace as 11"


def test_insurance_and_a_split_hand_can_be_practised(train):
    user, page = train("Strategy")
    practise(user, position_of("TS AD 9H 9C"))
    user.press("Y")
    assert page.grade.hint.move is Move.DECLINE
    table = Table.stacked("8S 6D 8H 9C 3D 2C")
    table.deal(10)
    practise(user, table.act("split")[-1].view.position)
    assert page.prompt.text() == "11 against a 6, after a split"
    user.press("D")
    assert page.grade.correct
    assert user.window.width() == 1280


def test_each_player_has_their_own_results(train):
    user, page = train("Strategy", "Maya", "R&D <b>")
    user.press(MOVE_KEYS[right_move(page)])
    trainer = user.home.trainer
    trainer.player.setFocus()
    user.press("Down")
    assert (page.drill_history.player.name, page.scores.right.text()) == ("R&D <b>", "–")
    assert page.drill_history.progress(Drill.STRATEGY).asked == 0
    user.press("Esc")
    user.press(MOVE_KEYS[right_move(page)])
    assert page.drill_history.progress(Drill.STRATEGY).asked == 1


def test_a_players_level_grades_a_hand_from_the_review(train):
    user, page = train("Strategy")
    user.sitting.roster.update(user.sitting.roster.people[0].id, level=Level.INDEX)
    practise(user, replace(position_of("TS 3D 2H 9C", seen="2 4 5 6 " * 7), balance_cents=0))
    assert page.prompt.text().startswith("True count +5")
    user.press("H")
    assert page.correction.right_move.text() == "Stand"


def test_a_system_with_no_index_plays_is_named_as_the_cause(train):
    user, page = train("Strategy")
    user.sitting.roster.set_system(1, replace(HILO, name="Bare", best=0))
    page.begin_for(user.sitting.training.drill_history(1))
    page.hands.setCurrentText("Index plays")
    user.settle()
    assert page.prompt.text() == "No index plays"
    assert any("counting system has none" in each.text() for each in page.findChildren(QLabel))


def test_a_press_while_cards_move_only_skips_and_leaving_stops_everything(train):
    user, page = train("Strategy", pace="casino")
    page.felt.skip()
    user.press_at_once(MOVE_KEYS[right_move(page)])
    user.wait_until(lambda: page.question)
    user.press_at_once(MOVE_KEYS[right_move(page)])
    assert (page.drill.score.asked, page.felt.is_animating) == (1, False)
    user.press(MOVE_KEYS[right_move(page)])
    user.click(user.home.tabs[Page.LOBBY])
    assert not page.felt.is_animating
    assert not any(timer.isActive() for timer in user.home.trainer.findChildren(QTimer))
    user.press("H", "S")
    assert page.drill.score.asked == 2


def test_with_no_players_it_asks_for_a_name(user):
    user.click(user.home.tabs[Page.TRAINER])
    trainer = user.home.trainer
    user.press("Return")
    assert trainer.page is None
    assert trainer.no_player.name.error.isVisible()
    user.type("Zoë")
    user.press("Return")
    assert trainer.page.drill_history.player.name == "Zoë"
    assert trainer.page.question
