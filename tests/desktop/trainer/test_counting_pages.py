from blackjack import hi_lo
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.trainer.progress_page import ProgressPage
from blackjack_ui.desktop.trainer.tray_page import TrayPage
from blackjack_ui.play.training.drill_history import Drill
from blackjack_ui.text.numbers import format_decks


def answer(user, text):
    user.type(text)
    user.press("Return")


def test_cards_are_flashed_in_pairs_and_then_the_count_is_asked(train):
    user, page = train("Flash cards")
    page.length.setCurrentText("10 cards")
    page.at_once.setCurrentText("In pairs")
    page.speed.setCurrentIndex(0)
    user.press_at_once("Space")
    run, shown = page.run, []
    for _ in run.groups:
        page.timer.timeout.emit()
        shown += page.view.cards
        assert (page.timer.interval(), page.awaits_answer) == (4000, False)
    assert tuple(shown) == run.cards
    page.timer.start(1)
    user.wait_until(lambda: page.awaits_answer)
    assert not page.timer.isActive()
    assert page.view.cards == (None,)

    answer(user, "lots")
    assert "is not a number" in page.notice.text()
    answer(user, f"{hi_lo(run.cards):+}")
    assert page.notice.text().startswith("Right.")
    assert page.view.cards == run.cards
    progress = page.drill_history.progress(Drill.FLASH)
    assert (progress.asked, progress.right, progress.best_seconds) == (1, 1, 104)


def test_a_run_that_is_stopped_or_hidden_is_not_stored(train):
    user, page = train("Flash cards")
    user.press("Space")
    assert page.timer.isActive()
    user.press("Esc")
    assert not page.timer.isActive()
    user.press("Space")
    user.click(user.home.tabs[Page.LOBBY])
    assert not page.timer.isActive()
    assert page.drill_history.progress(Drill.FLASH).asked == 0


def test_a_deck_is_turned_by_key_or_click_against_the_clock(train):
    user, page = train("Deck run")
    user.press("Space")
    run, shown = page.run, list(page.view.cards)
    user.click(page.view)
    for _ in run.cards[1:]:
        shown += page.view.cards
        user.press_at_once("Right" if len(shown) % 2 else "Space")
    assert tuple(shown) == run.cards
    assert (len(shown), page.awaits_answer) == (49, True)
    user.press_at_once("Space", "Space")
    answer(user, str(hi_lo(run.cards) + 1))
    assert page.notice.text().startswith("Not quite.")
    assert page.prompt.text() == f"49 cards in {page.seconds:.1f} seconds"
    assert not page.grab().isNull()
    progress = page.drill_history.progress(Drill.DECK_RUN)
    assert (progress.asked, progress.best_seconds) == (1, None)
    assert progress.points[0].seconds == page.seconds * 52 / 49


def test_the_tray_asks_for_decks_true_count_and_the_players_own_bet(train):
    user, _ = train("Deck run")
    user.sitting.roster.update(user.sitting.roster.people[0].id, ramp={0: 35})
    user.click(user.home.trainer.tabs[TrayPage])
    page = user.home.trainer.page
    question = page.question
    assert page.view.discards == question.discards
    assert page.view.heading == "A shoe of 6 decks"
    answer(user, format_decks(question.decks_left))
    assert format_decks(question.decks_left) in page.view.heading
    answer(user, str(question.count - 1))
    assert page.notice.text().startswith("Not quite.")
    answer(user, "$35")
    assert page.scores.right.text() == "2 of 3"
    user.press("Return")
    assert page.question is not question
    assert page.awaits_answer


def test_progress_is_empty_at_first_and_then_plotted_and_shaded(train):
    user, page = train("Progress")
    assert "Play a few hands" in page.empty.text()
    assert page.chart.summary.text() == "0 of 331 mastered, 0 weak"
    for correct, topic in [(False, "soft 18 9 H"), *[(True, "hard 11 6 Dh")] * 3]:
        page.drill_history.record(Drill.STRATEGY, correct, 2, topic)
    user.click(user.home.trainer.tabs[ProgressPage])

    assert page.tiles[Drill.STRATEGY].figure.text() == "75%"
    assert list(page.accuracy.listDataItems()[0].yData) == [0, 1 / 2, 2 / 3, 3 / 4]
    assert page.chart.summary.text() == "1 of 331 mastered, 1 weak"
    assert page.chart.chart.drawing.heat == {("hard", "11", "6"): 1, ("soft", "18", "9"): 0}
    user.click(page.chart.weak)
    assert page.chart.chart.drawing.heat == {("hard", "11", "6"): 0, ("soft", "18", "9"): 1}
    user.click(page.tiles[Drill.INDEX])
    assert page.indexes.isVisible()
    assert page.empty.isVisible()
    user.click(page.tiles[Drill.STRATEGY])
    assert user.window.size().toTuple() == (1280, 720)
