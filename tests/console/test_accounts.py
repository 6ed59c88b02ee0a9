"""`blackjack console --user`: logging in, and sharing a table with the desktop game."""

import re

import pytest

from blackjack import RULE_SETS, Rules
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.storage.backups import make_backup
from tests.support.accounts import PASSWORD
from tests.support.commands import assert_refused
from tests.support.sittings import assert_books_balance, seated_sitting

CODE = re.compile(r"\w{4}(?:-\w{4}){4}")
OWN_RULES = Rules(max_bet=75)


@pytest.fixture
def console(command):
    def console(*args, typed="", password=PASSWORD):
        login = ("console", "--user", "family", "--password-stdin")
        result = command(*login, *args, typed=f"{password}\r\n{typed}")
        result.said = " ".join(result.stdout.split())
        return result

    return console


@pytest.fixture
def stored(accounts):
    def stored():
        with accounts.log_in("Family", PASSWORD) as account:
            sitting = Sitting(account.database)
            assert_books_balance(sitting)
            return sitting

    return stored


@pytest.fixture
def unfinished(account):
    """Left by the desktop game: Maya has 20 and Tom 16, against 19."""
    cards = "TS TD 9H KS 6D TC"
    seated_sitting(account.database, ["Maya", "Tom"], cards=cards, rules=OWN_RULES).table.deal()
    account.close()


def names(sitting):
    return [player.name for player in sitting.roster.seated]


def test_a_new_account_shows_its_code_which_resets_the_password(console, stored):
    created = console(typed="y\n")
    assert PASSWORD not in created.stdout
    assert names(stored()) == ["family"]
    code = CODE.search(created.stdout)[0]
    assert_refused(console("--recover", typed="AAAA\n", password="new one"), "recovery code")
    recovered = console("--recover", typed=f"{code}\n", password="new one")
    assert CODE.search(recovered.stdout)[0] != code
    assert console(password="new one").returncode == 0


@pytest.mark.parametrize(
    ("args", "typed", "cause"),
    [
        ([], "n\n", "no account named"),
        ([], "", "input ended"),
        (["--rules", "x"], "y\n", "rule set"),
    ],
)
def test_no_account_is_created_by_mistake(console, accounts, args, typed, cause):
    assert_refused(console(*args, typed=typed), cause)
    assert accounts.names() == []


def test_wrong_passwords_lock_the_account(console, account):
    account.close()
    for _ in range(5):
        assert_refused(console(password="guess"), "password")
    assert_refused(console(), "Try again in")


def test_an_account_in_use(console, account):
    assert_refused(console(), "open")


def test_a_damaged_account_is_offered_its_backup(console, command, account, unfinished, stored):
    make_backup(account.folder.database)
    account.folder.database.write_bytes(b"not a database" * 100)
    assert_refused(console(typed="n\n"), "not restored")
    history = command("history", "--user", "Family", "--password-stdin", typed=PASSWORD)
    assert_refused(history, "To restore it")
    assert "The backup is restored" in console(typed="y\n").said
    assert names(stored()) == ["Maya", "Tom"]


def test_with_no_options_the_table_stays_as_it_is(console, unfinished, stored):
    before = stored().view
    assert "is saved with its stakes" in console().said
    assert stored().view == before
    said = console(typed="s\nr\n").said
    assert "Maya won $10: " in said
    assert "Tom leaves with $995." in said
    assert (stored().rules, names(stored())) == (OWN_RULES, ["Maya", "Tom"])


def test_changes_wait_for_the_round_and_can_be_taken_back(console, unfinished, stored):
    changes = ("--rules", "classic", "--players", "tom, Zoë", "--computer", "careless")
    console(*changes, typed="s\n")
    assert (stored().rules, len(stored().roster.players)) == (OWN_RULES, 2)
    said = console(*changes, typed="r\n").said  # The classic rules have no surrender.
    assert 'To change back, use --rules "Earlier rules".' in said
    assert "Leaving the table, in the desktop game too: Maya." in said
    assert "Zoë is a new player" in said
    assert stored().rules == RULE_SETS["classic"]
    assert names(stored()) == ["Tom", "Zoë", "Wobble"]
    assert "desktop" not in console(*changes).said
    console("--rules", "earlier rules")
    assert stored().rules == OWN_RULES


def test_set_alone_changes_the_tables_own_rules(console, unfinished, stored):
    console("--set", "min_bet=2", "--players", "3", typed="s\ns\n")
    assert stored().rules == OWN_RULES.changed(min_bet=2)
    assert names(stored()) == ["Maya", "Tom", "Player 1"]


def test_a_retired_player_is_refused_before_anything_changes(console, account, stored):
    sitting = seated_sitting(account.database, ["Maya", "Tom"])
    sitting.roster.retire(sitting.roster.find("Tom").id)
    account.close()
    assert_refused(console("--players", "Zoë,Tom", "--rules", "vegas"), "Tom is retired")
    assert (stored().roster.players, stored().rules) == (sitting.roster.players, Rules())
