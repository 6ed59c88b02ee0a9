import re

from blackjack import Move, Rules
from blackjack.analysis import Cell
from blackjack.levels import Level
from blackjack_ui.play.table import CoachMode
from blackjack_ui.records.game.rounds import load_rounds
from tests.support.sittings import database_of


def choose(user, player_id, which, steps_down):
    """Move down the list of levels (0) or of modes (1) in the Coach tab."""
    user.click(user.home.tools.coach)
    for _ in range(steps_down):
        user.table.coach.levels.choices[player_id][which].setFocus()
        user.press("Down")
    user.press("Esc")


def helped(user):
    with database_of(user.sitting).read() as session:
        stored = load_rounds(session, range(1, user.sitting.history.rounds_settled + 1))
    made = [decision for each in stored.values() for decision in each.decisions]
    return [decision.helped for decision in sorted(made, key=lambda decision: decision.seat)]


def test_a_hint_gives_the_move_its_reason_the_values_and_the_cell_to_one_player(sit_down):
    user = sit_down("Maya", "Tom", cards="TS 9S TH 6D 9D 9C")
    user.press("Space")
    coach, hint = user.table.coach, user.table.coach.hint
    assert not coach.isVisible()
    user.press("?")
    assert (hint.whose.text(), hint.advice.text()) == ("Maya: 16 against a 10", "Surrender")
    assert "half is worth saving" in hint.reason.text()
    assert set(hint.bars.values) == {Move.SURRENDER, Move.HIT, Move.STAND, Move.DOUBLE}
    assert hint.bars.values[Move.SURRENDER] == -500
    assert "if the dealer has no blackjack" in hint.chances.text()
    assert re.search(r"A hit busts 6\d% .* dealer busts 2\d%", hint.chances.text())
    assert hint.chart.drawing.circled == Cell("hard", "16", "T")
    user.press("R")
    assert not hint.advice.isVisible()
    user.press("S")
    assert helped(user) == [True, False]


def test_hints_can_keep_coming_and_insurance_gets_one(sit_down):
    user = sit_down(cards="5S AH 6D 9C")
    hint = user.table.coach.hint
    user.press("Space", "?")
    assert hint.advice.text() == "No insurance"
    assert "33.3%" in hint.reason.text()
    user.click(hint.keep)
    user.press("N")
    assert hint.advice.text() == "Double"


def test_both_plays_are_shown_when_the_exact_one_is_not_the_charts(sit_down):
    user = sit_down(cards="4S TH 4D 9C 4C 4H")
    user.press("Space", "H", "H", "?")
    hint = user.table.coach.hint
    assert hint.advice.text() == "Hit"
    assert hint.note.text() == "The chart: Hit. Exact for the cards left: Stand."
    choose(user, 1, 0, 2)
    user.press("?")
    assert (user.sitting.roster.seated[0].level, hint.advice.text()) == (Level.EXACT, "Stand")


def test_the_coach_warns_before_a_mistake(sit_down):
    user = sit_down(cards="TS 6H TD 9C 5S")
    choose(user, 1, 1, 1)
    controls = user.controls
    user.press("Space", "H", "H")
    assert "“Stand” is right" in controls.warning.text.text()
    user.press("Esc")
    assert (controls.strip, user.sitting.view.seats[0].moves) == (controls.moves, ())
    user.press("H")
    user.click(controls.warning.play_button)
    assert (user.sitting.view.seats[0].moves, helped(user)) == (("hit",), [True])


def test_a_right_move_passes_without_a_warning_but_is_no_proof_of_skill(sit_down):
    user = sit_down(cards="TS 6H TD 9C 5S")
    user.sitting.roster.update(1, coach_mode=CoachMode.WARN)
    user.press("Space", "S")
    assert helped(user) == [True]


def test_the_coach_tells_afterwards_or_is_off(sit_down):
    user = sit_down(cards="TS 6H TD 9C 5S")
    choose(user, 1, 1, 2)
    user.press("Space", "H")
    assert user.controls.notice.text().startswith(
        "Maya: With a pair of 10s against a 6, “Hit” gives up $15"
    )
    assert helped(user) == [False]
    user.sitting.roster.update(1, coach_mode=CoachMode.OFF)
    user.press("?")
    assert "coach is off" in user.table.coach.hint.reason.text()


def test_the_count_shows_the_worked_example_and_follows_undo(sit_down):
    user = sit_down("A", "B", "C", cards="2S 4S 5S TS 2H 4H 7S 6S 2D 6H TH AS TD 8S 9S TC")
    user.press("Space", "C", *"H" * 7)
    count = user.table.coach.count
    shown = {name: figure.text() for name, figure in count.figures.items()}
    assert (shown["Running count"], shown["True count"]) == ("+3", "+0.53")
    assert (shown["Cards in all"], shown["Cards left"]) == ("312", "296")
    assert (count.bars.rows[0], count.bars.rows[8]) == (
        ("2", "21", "7.09%"),
        ("10–K", "92", "31.08%"),
    )
    user.click(user.controls.undo_button)
    assert count.figures["Running count"].text() == "+4"


def test_bet_advice_rises_with_the_count_and_can_be_placed(sit_down):
    user = sit_down(cards="2S 6H 3D 5C 4S 6D", rules=Rules(decks=1))
    hint = user.table.coach.hint
    user.press("?")
    assert hint.advice.text() == "Bet $5"
    user.press("Space", "H", "S", "?")
    assert hint.advice.text() == "Bet $40"
    assert "favours you" in hint.reason.text()
    user.click(hint.bet_button)
    assert user.controls.bets.edit.text() == "$40"


def test_the_chart_can_be_read_at_any_time_and_saved_on_one_page(sit_down, tmp_path):
    user = sit_down()
    user.click(user.home.tools.chart)
    tab = user.table.coach.chart
    assert (
        "hard 11: Double, else hit against 2 3 4 5 6 7 8 9 T A."
        in tab.chart.accessibleDescription()
    )
    tab.save(tmp_path / "chart.pdf")
    pdf = (tmp_path / "chart.pdf").read_bytes()
    assert (pdf[:4], len(re.findall(rb"/Type /Page\b", pdf))) == (b"%PDF", 1)
    tab.save(tmp_path / "no such folder" / "chart.pdf")
    assert tab.status.text().startswith("Could not save")
    user.click(user.table.coach.close_button)
    assert not tab.isVisible()


def test_the_log_tells_the_round(sit_down):
    user = sit_down("<b>Al", cards="TS 9H TD TC")
    user.press("Space", "S")
    assert user.table.coach.log.toPlainText().split("\n")[-4:-1] == [
        "Dealer turns the ten of clubs, making 19.",
        "Dealer has 19.",
        "<b>Al wins $10.",
    ]


def test_nobody_insures_still_gives_each_seat_its_own_coaching(sit_down):
    rules = Rules(insurance_pays="3:1")
    user = sit_down("Maya", "Tom", "Zoë", cards="TS 9S 8S AH 9D 9C 8D KC", rules=rules)
    user.sitting.roster.update(2, coach_mode=CoachMode.WARN, level=Level.EXACT)
    user.press("Space", "Space")
    assert "“Insure” is right" in user.controls.warning.text.text()
    user.press("Return")
    assert helped(user) == [False, True, False]


def test_letters_reach_the_table_from_the_coachs_controls(sit_down):
    user = sit_down(cards="2S 9H 3D TC 2C 2D")
    user.press("Space")
    user.home.tools.coach.setFocus()
    user.press("Space", "H")
    user.table.coach.levels.choices[1][1].setFocus()
    user.press("H")
    assert user.sitting.view.seats[0].moves == ("hit", "hit")


def test_a_beginners_hint_lights_the_button_and_opens_no_panel(sit_down):
    user = sit_down("Maya", "Tom", cards="5S TS 9H 3D TD TC KS")
    user.sitting.roster.update(1, beginner=True)
    buttons = user.controls.moves.buttons

    def lit():
        return [move for move, button in buttons.items() if button.property("role") == "primary"]

    user.press("?")
    assert "$5" in user.controls.notice.text()
    user.press("Space", "?")
    assert (lit(), user.table.coach.isVisible()) == (["hit"], False)
    assert user.controls.notice.property("role") == "accent"
    user.press("H")
    assert lit() == []
    user.press("S", "?")
    assert (lit(), user.table.coach.isVisible()) == ([], True)
    user.sitting.roster.update(2, beginner=True)
    user.press("?")
    assert (lit(), user.table.coach.isVisible()) == (["stand"], True)
