"""Choosing the games that casinos deal, and playing them in the window."""

import random

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from blackjack import PRESETS, Phase, Rules, replay
from blackjack.analysis import player_edge
from blackjack_ui.desktop.common.move_bar import MOVE_KEYS
from blackjack_ui.desktop.help.pages import how_to_play_page
from blackjack_ui.records.game.rounds import load_record
from blackjack_ui.text.rules import describe_edge
from tests.support.sittings import assert_books_balance, database_of

ASKS_EARLY = Rules(peek="ace_and_ten", early_surrender="any")


def opened(user, button):
    user.click(button)
    dialog = QApplication.activeModalWidget()
    user.activate(dialog)
    user.settle()
    return dialog


def test_a_preset_is_one_click_from_the_lobby_with_its_edge(user):
    user.sitting.rule_book.save("Mine", Rules(decks=2))
    cards = user.home.lobby.rules
    dialog = opened(user, cards.more_button)
    assert [card.rules for card in dialog.cards.values()] == [*PRESETS.values(), Rules(decks=2)]
    for card in (*dialog.cards.values(), *cards.cards.values()):
        assert card.edge.text() == describe_edge(player_edge(card.rules))
    assert "Split aces again" in dialog.cards["Six deck"].accessibleDescription()
    user.click(dialog.cards["London"])
    assert (user.sitting.rule_book.name, user.sitting.rules) == ("London", PRESETS["london"])
    assert cards.own.isVisible()
    assert cards.own.edge.text() == describe_edge(player_edge(PRESETS["london"]))


def test_no_hole_card_sets_the_peek_and_offers_early_surrender(user):
    dialog = opened(user, user.home.lobby.rules.edit_button)
    note = dialog.fields["surrender"].note
    assert not note.isVisible()
    user.click(dialog.fields["hole_card"].control)
    assert dialog.rules == Rules(peek="never", hole_card=False)
    assert "takes the whole bet" in note.text()
    user.click(dialog.early_button)
    assert (dialog.rules.early_surrender, note.isVisible()) == ("not_ace", False)
    dialog.fields["peek"].control.setFocus()
    user.press("Up")
    assert "nothing to peek at" in dialog.fields["hole_card"].error.text()
    assert not dialog.use_button.isEnabled()
    dialog.reject()


def test_penetration_and_pay_tables_are_typed(user):
    dialog = opened(user, user.home.lobby.rules.edit_button)
    pairs = dialog.fields["perfect_pairs"]

    def type_in(field, text):
        field.control.setFocus()
        user.press("Ctrl+A", "Backspace")
        user.type(text)
        user.settle()

    type_in(pairs, "25-12")
    assert "3 pays" in pairs.error.text()
    type_in(pairs, "25/12/6")
    assert pairs.note.text() == "House edge 6.11%"
    type_in(pairs, "50-12-6")
    assert "favours the player" in pairs.note.text()
    type_in(dialog.fields["penetration"], "1.5 decks")
    user.click(dialog.use_button)
    assert user.sitting.rules == Rules(penetration=75, perfect_pairs="50-12-6")


@pytest.mark.parametrize(("key", "cents"), [("R", -500), ("N", -1000)])
def test_early_surrender_by_key(sit_down, key, cents):
    user = sit_down(rules=ASKS_EARLY, cards="TS TH 6D AC")
    user.press("Space")
    assert user.controls.prompt.text() == "Maya: surrender 16 for $5 back?"
    user.assert_table_agrees()
    user.press(key)
    assert (user.sitting.view.phase, user.sitting.view.seats[0].net_cents) == (Phase.SETTLED, cents)


@pytest.mark.parametrize("rules", [ASKS_EARLY, PRESETS["london"].changed(charlie=5)])
def test_rounds_are_shown_stored_and_replayed(sit_down, rules):
    user, rng = sit_down("Maya", "Tom", rules=rules), random.Random(1)
    for number in range(1, 7):
        user.press("Space")
        while legal := user.sitting.view.legal_moves:
            user.assert_table_agrees()
            user.press(MOVE_KEYS[rng.choice([m for m in legal if not m.startswith("ace")])])
        user.assert_table_agrees()
        with database_of(user.sitting).read() as session:
            assert replay(load_record(session, number))[-1].view.seats == user.sitting.view.seats
    assert_books_balance(user.sitting)


def test_help_explains_what_is_special_at_the_table():
    page = how_to_play_page(PRESETS["family-night"])
    assert all(words in page for words in ("reach 5 cards", "Straight flush: 40 to 1"))
    assert "second when everyone has played" in how_to_play_page(PRESETS["london"])
    assert "Special at this table" not in how_to_play_page(Rules())


def test_the_dialog_fits_a_small_window_and_says_when_penetration_is_unused(user):
    user.sitting.rule_book.use(Rules(reshuffle="every_round", penetration=75))
    dialog = opened(user, user.home.lobby.rules.edit_button)
    dialog.resize(910, 480)
    user.settle()
    assert dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    assert "no effect" in dialog.fields["penetration"].note.text()
    dialog.reject()
