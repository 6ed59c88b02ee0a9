from blackjack import Move
from blackjack.analysis import Level, recommend
from blackjack_ui.desktop.common.sound import speaker
from blackjack_ui.desktop.home import Page
from blackjack_ui.play.coach.lesson import Lesson
from tests.support.matches import play_rounds
from tests.support.sittings import database_of

KEYS = ["Space", "H", "S", "Space", "H", "Space", "H", "H", "S", "Space", "D", "Space", *"PSS"]


def begin(user, pace="instant"):
    user.sitting.set_preferences(pace=pace)
    user.type("Maya")
    user.press("Return")
    user.click(user.home.lobby.players.lines[1].learn)
    return user.home.lesson


def test_every_move_taught_is_the_charts_and_the_hands_end_as_the_words_say():
    lesson, endings = Lesson("Maya"), []
    while not lesson.is_over:
        lesson.deal()
        while lesson.move:
            assert lesson.move is recommend(lesson.view.position, Level.CHART)
            lesson.act(lesson.move)
        seat = lesson.view.seats[0]
        endings.append(([each.hand.total for each in seat.hands], seat.net_cents))
    assert endings == [([18], 1000), ([24], -1000), ([20], 1000), ([21], 2000), ([18, 18], 2000)]


def test_a_new_player_is_guided_through_and_no_record_changes(user):
    screen = begin(user)
    before = user.sitting.view
    user.press(*KEYS)
    assert screen.words.text().endswith("$20! Now you know how to play.")
    user.press("Space")
    stored = type(user.sitting)(database_of(user.sitting))
    maya = stored.roster.player(1)
    assert (user.home.current, stored.view, stored.history.rounds_settled) == (
        Page.LOBBY,
        before,
        0,
    )
    assert (maya.balance_cents, maya.beginner) == (100_000, True)


def test_wins_and_the_bust_are_heard_as_at_the_table(user, monkeypatch):
    begin(user)
    heard = []
    monkeypatch.setattr(speaker, "play", heard.append)
    user.press(*KEYS)
    assert [each for each in heard if each != "card"] == ["win", "bust", "win", "win", "podium"]


def test_only_the_move_asked_for_is_lit_and_another_is_turned_down(user):
    screen = begin(user)
    user.click(screen.next_button)
    assert [move for move, button in screen.moves.items() if button.isEnabled()] == [Move.HIT]
    user.press("S")
    assert (screen.error.text(), screen.lesson.move) == ("Not this time. Try Hit.", Move.HIT)
    user.click(screen.moves[Move.HIT])
    assert (screen.error.text(), screen.lesson.move) == ("", Move.STAND)
    user.press("Esc")
    assert (user.home.current, user.sitting.roster.player(1).beginner) == (Page.LOBBY, False)


def test_the_words_wait_for_the_cards_and_a_key_skips_ahead(user):
    screen = begin(user, "quick")
    user.press_at_once("Space")
    assert (screen.felt.is_animating, screen.words.text()) == (True, "")
    user.press_at_once("H")
    assert screen.words.text().startswith("5 and 3 make 8.")


def test_someone_who_has_played_a_match_is_not_offered_the_lesson(sit_down):
    user = sit_down("Maya", "Tom")
    user.press("Ctrl+1")
    sitting, lines = user.sitting, user.home.lobby.players.lines
    sitting.matches.start([1, 2], 2, seed=1)
    play_rounds(sitting)
    sitting.matches.graded_rounds(sitting.match)
    sitting.matches.leave()
    sitting.roster.add("Zoë")
    user.settle()
    assert [line.learn.isVisible() for line in lines.values()] == [False, False, True]
