import json

import pytest

from blackjack import PRESETS, Rules
from blackjack.analysis import player_edge
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.storage.models.game import SavedRulesRow
from tests.support.accounts import PASSWORD
from tests.support.commands import assert_refused

MINE = Rules(decks=1, max_splits=1)
COMMANDS = [
    ["edge"],
    ["chart"],
    ["advise", "--hand", "t 6", "--up", "9"],
    ["simulate", "--rounds", "1000", "--seed", "1", "--jobs", "1"],
]


@pytest.fixture
def logged_in(command, accounts, account, monkeypatch):
    monkeypatch.setattr("blackjack_ui.console.login.Accounts", lambda: accounts)
    book = Sitting(account.database).rule_book
    book.save("Our Pub", MINE)
    book.use(PRESETS["double-deck"])
    with account.database.write() as session:  # As saved before there was such a preset.
        session.add(SavedRulesRow(name_key="london", name="London", settings=MINE.to_stored()))
    assert book.all()["London"] == MINE
    account.close()
    options = ("--user", account.name, "--password-stdin")
    return lambda *args: command(*args, *options, typed=f"{PASSWORD}\n")


def test_rules_are_named_after_the_set_that_they_were_made_from(command, tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text('version = 2\nrules = "house"\ndecks = 2\n')
    assert "house rules with decks=2," in command("edge", "--rules", path).stdout
    nearer_european = ("--set", "peek=never", "--set", "double_on=9-11", "--set", "max_splits=1")
    assert "vegas rules with peek" in command("edge", "--rules", "Vegas", *nearer_european).stdout
    assert "double-deck rules," in command("edge", "--rules", "Double deck").stdout


@pytest.mark.parametrize("args", COMMANDS, ids=lambda args: args[0])
def test_a_saved_set_gives_what_its_settings_give(command, logged_in, args):
    saved = logged_in(*args, "--rules", "our pub", "--json")
    spelled = command(*args, "--set", "decks=1", "--set", "max_splits=1", "--json")
    assert (saved.returncode, saved.stdout) == (0, spelled.stdout)


def test_an_accounts_sets_come_first_and_its_table_is_the_default(command, logged_in):
    def edge(*args):
        return json.loads(logged_in("edge", "--json", *args).stdout)["player_ev"]

    assert edge() == player_edge(PRESETS["double-deck"])
    assert edge("--rules", "london") == player_edge(MINE)
    assert (
        "Our Pub rules with decks=2" in logged_in("edge", "--rules=Our Pub", "--set=decks=2").stdout
    )
    assert_refused(logged_in("edge", "--rules", "pub"), "saved: London, Our Pub")
    assert_refused(command("edge", "--password-stdin"), "needs --user")
