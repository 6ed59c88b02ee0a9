"""The account that release 9d1c9b7 stored, against what that release reported for it."""

import json
import shutil
from pathlib import Path

import pytest

from blackjack import Move
from blackjack_ui.play.sitting import Sitting
from tests.support.accounts import PASSWORD
from tests.support.commands import blackjack
from tests.support.sittings import assert_books_balance

RELEASE = Path(__file__).parents[1] / "data" / "releases" / "9d1c9b7"
RELEASE_PASSWORD = "open sesame"
EXPECTED = json.loads((RELEASE / "expected.json").read_bytes())


@pytest.fixture(autouse=True)
def released_account(data_dir):
    shutil.copytree(RELEASE / "accounts", data_dir / "accounts", copy_function=shutil.copyfile)


def history(*options):
    login = ("--user", "Family", "--password-stdin")
    result = blackjack("history", *login, *options, typed=f"{RELEASE_PASSWORD}\n", TZ="UTC")
    assert result.returncode == 0, result.stderr
    return result.stdout


def assert_holds(found, expected):
    """All that was reported is reported still. A later release may add keys."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value)
    elif isinstance(expected, list):
        for pair in zip(found, expected, strict=True):
            assert_holds(*pair)
    else:
        assert found == (pytest.approx(expected) if isinstance(expected, float) else expected)


def test_the_account_reports_the_same():
    assert_holds(json.loads(history("--json", "--limit", 50)), EXPECTED["account"])


@pytest.mark.parametrize("name", EXPECTED["players"])
def test_each_player_reports_the_same(name):
    assert_holds(
        json.loads(history("--json", "--limit", 50, "--player", name)), EXPECTED["players"][name]
    )


@pytest.mark.parametrize(
    ("option", "name"), [("--csv", "rounds.csv"), ("--round-file", "rounds.jsonl")]
)
def test_the_exports_are_the_same(tmp_path, option, name):
    history(option, "--output", tmp_path / name)
    assert (tmp_path / name).read_bytes().splitlines() == (RELEASE / name).read_bytes().splitlines()


def test_the_open_round_finishes_with_the_same_cards(accounts):
    assert accounts.names() == ["Family"]
    with accounts.log_in("Family", RELEASE_PASSWORD) as account:
        sitting = Sitting(account.database)
        settled = sitting.history.rounds_settled
        while sitting.table.to_act:
            sitting.table.act(Move.STAND)
        assert sitting.history.rounds_settled == settled + 1
        finished = json.loads(sitting.history.last_record().to_line())
        assert finished == EXPECTED["open_round_after_standing"]
        assert_books_balance(sitting)


def test_the_recovery_code_works(accounts):
    accounts.reset_password("Family", EXPECTED["recovery_code"], PASSWORD)[0].close()
    with accounts.log_in("Family", PASSWORD) as account:
        names = {player.name for player in Sitting(account.database).roster.players}
    assert names >= EXPECTED["players"].keys()


def test_its_players_get_looks_of_their_own_and_keep_their_seats(accounts):
    with accounts.log_in("Family", RELEASE_PASSWORD) as account:
        roster = Sitting(account.database).roster
    people = roster.people
    assert len({p.avatar for p in people}) == len({p.colour for p in people}) == len(people) > 1
    assert roster.find("Counting bot").avatar == "counter_robot"
    assert roster.places == tuple(range(len(roster.seated)))
