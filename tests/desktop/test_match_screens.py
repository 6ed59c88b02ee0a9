import pytest
from PySide6.QtGui import QGuiApplication

from blackjack_ui.desktop.common import badge_notice
from blackjack_ui.desktop.history.rankings import RankingsPage
from blackjack_ui.desktop.history.screen import TABS
from blackjack_ui.desktop.home import Page
from blackjack_ui.play.badges import BadgeKind, NewBadge
from blackjack_ui.play.match.service import todays_code
from blackjack_ui.play.table import Asking
from tests.support.matches import play_rounds
from tests.support.sittings import SIX_NAMES


@pytest.fixture
def lobby(sit_down):
    """Maya and Tom have left the open table in the middle of a round."""
    user = sit_down("Maya", "Tom")
    user.press("Space", "Ctrl+1")
    return user


def start_match(user):
    user.click(user.home.match_buttons.match)
    user.click(user.home.match.setup.start_button)


def play_to_the_end(user):
    play_rounds(user.sitting)
    user.table.refresh()
    user.press("Space")


def test_two_clicks_start_a_match_that_keys_play_to_a_podium_and_a_rematch(lobby):
    user, home, open_table = lobby, lobby.home, lobby.sitting.view
    start_match(user)
    assert (home.standings.isVisible(), home.standings.heading.text()) == (True, "Round 1 of 10")
    assert not user.controls.undo_button.isVisible()
    assert not user.controls.hint_button.isVisible()
    user.type("300")
    user.press("Space")
    assert (user.sitting.match.score.bets, user.sitting.bets.turn) == ((300, 0), 1)
    while (asking := user.sitting.table.asking) is not Asking.RESULTS:
        score = user.sitting.match.score
        if asking is Asking.BETS:
            shown = home.standings.board.contenders
            assert [each.chips_cents for each in shown] == sorted(score.chips, reverse=True)
            assert all(each.note for each in shown) == score.deciding
        user.press("S" if asking is Asking.MOVE else "Space")
    winner = user.sitting.roster.seated[user.sitting.match.score.places.index(1)]
    user.press("Space", "Space")
    page = home.match.result
    assert (page.isVisible(), home.standings.isVisible()) == (True, False)
    assert page.podium.accessibleName() == f"{winner.name} wins!"
    assert user.sitting.view == open_table
    page.rounds.actions()[1].trigger()
    assert home.current is Page.REPLAY
    user.press("Esc")
    user.click(page.rematch)
    assert (home.standings.heading.text(), user.sitting.bets.turn) == ("Round 1 of 10", 1)


def test_a_badge_leaves_the_winners_name_in_view(lobby, monkeypatch):
    monkeypatch.setattr(badge_notice, "_WAIT_MS", 0)
    start_match(lobby)
    play_to_the_end(lobby)
    notice, podium = lobby.home.badge_notice, lobby.home.match.result.podium
    notice.show_badges([NewBadge(BadgeKind.MATCH, lobby.sitting.roster.people[0])])
    lobby.wait_until(notice.isVisible)
    assert podium.isVisible()
    assert notice.geometry().right() < podium.width() / 3


def test_the_standings_wait_for_the_cards(lobby):
    user = lobby
    start_match(user)
    user.sitting.set_preferences(pace="casino")
    while not user.sitting.match.score.played:
        user.table.felt.skip()
        user.settle()
        user.press_at_once("S" if user.sitting.table.asking is Asking.MOVE else "Space")
    assert user.table.felt.is_animating
    assert user.home.standings.heading.text() == "Round 1 of 10"
    user.table.felt.skip()
    assert user.home.standings.heading.text() == "Round 2 of 10"


def test_a_match_waits_while_the_open_table_is_played_and_can_be_abandoned(lobby):
    user, home, open_table = lobby, lobby.home, lobby.sitting.view
    start_match(user)
    user.press("Space", "Space")
    at_match = user.sitting.view
    user.press("Ctrl+3", "Ctrl+2")
    assert user.sitting.view == at_match
    user.press("Ctrl+1")
    user.click(home.lobby.sit_button)
    assert (user.sitting.view, home.standings.isVisible()) == (open_table, False)
    user.assert_table_agrees()
    user.press("Ctrl+1")
    assert home.match_buttons.match.text() == "Continue the match"
    user.click(home.match_buttons.match)
    assert user.sitting.view == at_match
    user.click(home.standings.abandon)
    user.click(home.standings.give_up)
    assert (home.current, home.match_buttons.match.text()) == (Page.LOBBY, "Play a match")


def test_the_start_page_chooses_players_hints_and_length(lobby):
    user, setup = lobby, lobby.home.match.setup
    user.click(user.home.match_buttons.match)
    user.click(setup.cards[2])
    user.click(setup.start_button)
    assert setup.error.text() == "A match is for two to six players."
    setup.computers.actions()[0].trigger()
    user.click(setup.hints[1])
    user.click(setup.lengths[None])
    user.click(setup.start_button)
    match = user.sitting.match
    assert (match.kind, match.player_ids, match.entrants[0].hints) == ("knockout", (1, 3), True)
    assert user.controls.hint_button.isVisible()


@pytest.mark.parametrize("beginner", [False, True])
def test_a_hint_about_a_matchs_bet_is_declined(lobby, beginner):
    user, setup = lobby, lobby.home.match.setup
    user.sitting.roster.update(1, beginner=beginner)
    user.click(user.home.match_buttons.match)
    if not beginner:  # A beginner has hints already.
        user.click(setup.hints[1])
    user.click(setup.start_button)
    user.click(user.controls.hint_button)
    assert user.table.coach.hint.reason.text() == "In a match, the bets are up to you."


def test_a_free_seat_offers_a_computer_player_and_escape_leaves(lobby):
    user, setup = lobby, lobby.home.match.setup
    user.click(user.home.match_buttons.match)
    user.click(setup.free_seats[0])
    assert setup.computers.isVisible()
    setup.computers.close()
    setup.computers.actions()[1].trigger()
    assert (len(setup.free_seats), setup.cards[3].isChecked()) == (3, True)
    user.activate()
    user.press("Esc")
    assert user.home.current is Page.LOBBY


def test_the_keyboard_alone_starts_and_abandons_a_match(lobby):
    user, home = lobby, lobby.home
    user.click(home.match_buttons.match)
    user.press("Return")
    assert user.sitting.match
    for _ in range(30):
        if not home.standings.abandon.hasFocus():
            user.press("Tab")
    user.press("Space")
    assert home.standings.play_on.hasFocus()
    user.press("Tab", "Space")
    assert (home.current, user.sitting.matches.shelf().matches) == (Page.LOBBY, ())


def test_skill_is_ranked_for_those_who_have_played_only_matches(sit_down):
    user = sit_down("Maya", "Tom")
    user.sitting.matches.start([1, 2], 2, seed=2)
    play_rounds(user.sitting)
    user.sitting.matches.graded_rounds(user.sitting.match)
    user.press("Ctrl+3")
    history = user.home.history
    history.tabs.setCurrentIndex(TABS.index(RankingsPage))
    page = history.findChild(RankingsPage)
    user.click(page.skill)
    assert page.view.model().rowCount() == 2


def test_the_chart_never_takes_room_from_what_the_players_need(sit_down):
    user = sit_down(*SIX_NAMES)
    user.sitting.matches.start(range(1, 7), 2, seed=2)
    play_rounds(user.sitting, 1)
    user.table.refresh()
    panel, shown = user.home.standings, []
    for size in ((910, 480), (1920, 1050), (1366, 1200)):
        user.window.resize(*size)
        user.settle()
        shown.append(panel.race.isVisible())
        assert not shown[-1] or panel.board.full_height() <= panel.board.height()
    assert (shown[0], shown[-1]) == (False, True)


def test_someone_alone_is_given_an_opponent(sit_down):
    user = sit_down("Maya")
    user.press("Ctrl+1")
    start_match(user)
    assert [bool(player.computer) for player in user.sitting.roster.seated] == [False, True]


def test_the_daily_challenge_ends_on_a_line_to_copy_and_is_kept_on_the_shelf(lobby):
    user, home, page = lobby, lobby.home, lobby.home.match.challenge
    user.click(home.match_buttons.challenge)
    assert page.code.text() == todays_code()
    user.fill(page.code.edit, "!!")
    user.press("Return")
    assert page.code.error.text().startswith("A code is")
    user.click(page.days[-1])
    user.click(page.start_button)
    user.press("?", "C")
    assert not user.table.coach.isVisible()
    play_to_the_end(user)
    card = home.match.score_card
    assert (card.headline.text(), len(card.tiles)) == ("Level with par", 20)
    user.click(card.copy)
    assert QGuiApplication.clipboard().text().startswith(f"Blackjack challenge {todays_code()}: ")
    user.click(card.again)
    assert (page.cards[2].isChecked(), page.start_button.text()) == (True, "Start")
    user.click(page.cards[1])
    assert page.start_button.text() == "Practise"
    user.press("Ctrl+1")
    user.click(home.match_buttons.trophies)
    listed = home.match.shelf.matches
    assert listed.item(0).text().startswith("Maya: Level with par")
    listed.setFocus()
    listed.setCurrentRow(0)
    user.press("Return")
    assert card.isVisible()
