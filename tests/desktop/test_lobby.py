import pytest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from blackjack import RULE_SETS, Rules
from blackjack_ui.play.sitting import Sitting
from tests.support.sittings import SIX_NAMES, database_of


def add(user, *names):
    for name in names:
        user.fill(user.home.lobby.players.name_edit, name)
        user.press("Return")


def open_rules(user):
    user.click(user.home.lobby.rules.edit_button)
    dialog = QApplication.activeModalWidget()
    user.activate(dialog)
    return dialog


@pytest.mark.parametrize(
    ("name", "cause"),
    [("  ", "Type a name"), (" MAYA", "already a player"), ("x" * 25, "at most 24")],
)
def test_a_bad_name_is_explained_beside_the_field(user, name, cause):
    add(user, "Maya", name)
    players = user.home.lobby.players
    assert cause in players.error.text()
    assert (players.name_edit.text(), len(user.sitting.roster.players)) == (name, 1)


def test_a_seventh_player_waits_for_a_seat(user):
    add(user, *SIX_NAMES, "Seven")
    players = user.home.lobby.players
    lines = players.lines
    assert players.error.text() == "Seven is added, but the table is full. Click a seat to swap."
    assert lines[7].visibleRegion().boundingRect() == lines[7].rect()
    user.click(lines[7].seat)
    assert (players.error.text(), lines[7].seat.isChecked()) == (
        "The table has only 6 seats.",
        False,
    )
    players.findChild(QScrollArea).ensureWidgetVisible(lines[1], 0, 0)
    user.click(lines[1].seat)
    players.findChild(QScrollArea).ensureWidgetVisible(lines[7], 0, 0)
    user.click(lines[7].seat)
    assert (lines[7].seat.text(), players.error.isVisible()) == ("Seat 1", False)


def test_rename_retire_and_bring_back(user):
    add(user, "Maya", "Tom")
    players = user.home.lobby.players
    line = players.lines[1]
    rename, retire = line.menu.actions()[1:3]
    rename.trigger()
    user.type("tom")
    user.press("Return")
    assert "already a player" in line.error.text()
    user.fill(line.name_edit, "May")
    user.press("Return")
    retire.trigger()
    assert not line.isVisible()
    user.click(players.show_retired)
    assert line.name.text() == "May (retired)"
    user.click(line.seat)
    assert [player.name for player in user.sitting.roster.people] == ["May", "Tom"]


def test_sitting_down_needs_a_player_and_takes_a_name_that_was_typed(user):
    lobby = user.home.lobby
    user.click(lobby.sit_button)
    assert lobby.players.error.text() == "Seat at least one player first."
    user.type("Maya")
    user.click(lobby.sit_button)
    assert (user.home.at_table, user.sitting.roster.seated[0].name) == (True, "Maya")


def test_a_rule_card_changes_the_rules_but_not_in_mid_round(sit_down):
    user = sit_down(cards="TS 9H TD TC")
    lobby = user.home.lobby
    user.press("Space", "Ctrl+1")
    user.click(lobby.rules.cards["Vegas"])
    assert user.home.status.text() == "Finish this round first."
    assert [card.isChecked() for card in lobby.rules.cards.values()] == [True, False, False, False]
    user.press("Ctrl+2", "S", "Ctrl+1")
    user.click(lobby.rules.cards["Vegas"])
    assert (user.sitting.rules, user.sitting.view.shoe.left) == (RULE_SETS["vegas"], 312)


def test_a_rule_card_keeps_rules_that_had_no_name_and_says_so(user):
    user.sitting.rule_book.use(Rules(decks=2))
    cards = user.home.lobby.rules
    assert cards.own.isVisible()
    user.click(cards.cards["Vegas"])
    assert user.sitting.rule_book.saved() == {"Earlier rules": Rules(decks=2)}
    assert user.home.status.text() == "Your custom rules are saved as “Earlier rules”."
    assert (cards.cards["Vegas"].isChecked(), cards.own.isVisible()) == (True, False)


def test_leaving_the_table_shows_the_latest_rounds_and_the_review(sit_down):
    user = sit_down(cards="TS 9H TD TC")
    user.press("Space", "S", "Ctrl+1")
    lobby = user.home.lobby
    assert {"Dealer 19", "Maya", "+$10"} <= {
        text.text() for text in lobby.side.latest.findChildren(QLabel)
    }
    evening = lobby.side.evening
    assert (evening.isVisible(), evening.headline.text()) == (True, "Maya is beating the dealer!")
    assert evening.sentences[0].text() == "Maya had lucky cards.\nEvery choice was right!"
    user.click(evening.figures_button)
    assert evening.sentences[0].text().startswith("You won $10: ")
    assert lobby.size() == lobby.parent().parent().size()


def test_contradictory_rules_are_explained_beside_the_field(user):
    dialog = open_rules(user)
    assert set(dialog.fields) == set(Rules().to_dict())
    assert all(field.isVisible() for field in dialog.fields.values())
    user.fill(dialog.fields["min_bet"].control, "60")
    assert "over the maximum" in dialog.fields["min_bet"].error.text()
    user.fill(dialog.fields["blackjack_pays"].control, "lots")
    assert "ratio" in dialog.fields["blackjack_pays"].error.text()
    user.press("Return")
    assert dialog.isVisible()
    user.press("Esc")
    assert user.sitting.rules == Rules()


def test_rules_are_changed_saved_under_a_name_and_show_their_edge(user):
    dialog = open_rules(user)
    user.settle()
    assert dialog.edge.text() == "House edge 0.53% with best play"
    user.fill(dialog.fields["blackjack_pays"].control, "6 to 5")
    user.settle()
    assert (dialog.edge.text()[:15], dialog.sets.currentText()) == ("House edge 1.89", "Custom")
    user.fill(dialog.name_edit, "vegas")
    user.click(dialog.save_button)
    assert "built-in" in dialog.name_error.text()
    user.fill(dialog.name_edit, "Stingy")
    user.click(dialog.use_button)
    stored = Sitting(database_of(user.sitting))
    assert (stored.rule_book.name, stored.rule_book.saved()) == ("Stingy", {"Stingy": stored.rules})
    assert stored.rules == Rules(blackjack_pays="6:5")
    assert user.home.lobby.rules.own.isVisible()
