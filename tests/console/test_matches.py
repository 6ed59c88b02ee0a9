import json
import re

import pytest

from tests.support.accounts import PASSWORD

STANDING = "deal\nn\ns\ns\ns\n"
LOGIN = ("--user", "Family", "--password-stdin")


@pytest.fixture
def logged_in(command, account):
    account.close()
    return lambda name, *args, typed="": command(name, *LOGIN, *args, typed=f"{PASSWORD}\n{typed}")


def matches(logged_in):
    return json.loads(logged_in("history", "--matches", "--json").stdout)["matches"]


def test_a_match_takes_bets_in_turn_and_exits_at_its_end(command):
    typed = "300\n200\nn\nn\ns\ns\n" + STANDING * 30 + "help\n"
    run = command("console", "--match", 3, "--players", "Maya,Tom", "--seed", 4, typed=typed)
    assert run.returncode == 0
    assert re.search(r"Bets so far: Maya \$300\.\nTom has \$2,000", run.stdout)
    assert re.search(r"Round 3 of 3\..*Last round!", run.stdout)
    assert re.search(
        r"Final standings\..*\n(Maya|Tom) wins!\nBest decisions", run.stdout, re.DOTALL
    )
    assert "> help" not in run.stdout


def test_matches_are_kept_newest_first_and_the_open_table_is_untouched(logged_in):
    logged_in("console", "--players", "Zoë", typed="quit\n")
    before = logged_in("history", "--json", "--player", "Zoë").stdout
    logged_in("console", "--match", 10, "--players", "Maya,Tom", typed=STANDING * 2)
    assert matches(logged_in) == []
    resumed = logged_in("console", "--match", 10, typed=STANDING * 60)
    assert "left unfinished" in resumed.stdout
    logged_in("console", "--match", "Knockout", "--computer", "chart", typed=STANDING * 60)
    played = logged_in("console", "--challenge", "2026-01-01", typed=STANDING * 60)
    assert re.search(r"^Blackjack challenge 2026-01-01: .* decisions right\.$", played.stdout, re.M)
    challenge, knockout, match = matches(logged_in)
    (place,) = challenge.pop("places")
    assert challenge == {
        "kind": "challenge",
        "rounds": 20,
        "code": "2026-01-01",
        "par_cents": 209_500,
    }
    assert (place["player"], place["place"], place["chips_cents"] < 209_500) == ("Zoë", 1, True)
    assert (knockout["kind"], len(knockout["places"])) == ("knockout", 2)
    assert (set(match), match["kind"], match["rounds"] >= 10) == (
        {"kind", "rounds", "places"},
        "match",
        True,
    )
    winner, loser = match["places"]
    assert set(winner) == {"player", "place", "chips_cents"}
    assert (winner["place"], loser["place"], winner["chips_cents"] > loser["chips_cents"]) == (
        1,
        2,
        True,
    )
    assert f"{winner['player']} wins!" in logged_in("history", "--matches").stdout
    assert "By skill" in logged_in("history").stdout
    assert "add --matches" in logged_in("history", "--player", "Tom").stdout
    after = logged_in("history", "--json", "--player", "Zoë").stdout
    assert (
        re.findall(r'"balance_cents": \d+', after)
        == re.findall(r'"balance_cents": \d+', before)
        != []
    )
    assert "Zoë has $1,000. Bet $5 to $50" in logged_in("console", typed="quit\n").stdout


def test_a_match_can_be_abandoned(logged_in):
    run = logged_in("console", "--match", 10, typed="deal\nabandon\nhelp\n")
    assert ("10-round match: abandoned.\n" in run.stdout, "> help" in run.stdout) == (True, False)
    assert "left unfinished" not in logged_in("console", "--match", 20, typed="quit\n").stdout


def test_what_a_match_does_not_allow_is_refused_with_a_reason(command):
    typed = "out\nbuy\njoin Zoë\nadvice\ncount\n100\ncount\nchart\n100\nundo\nhint\n"
    options = ("--players", "Maya,Tom", "--hints", "maya", "--seed", 4)
    said = command("console", "--match", 10, *options, typed=typed).stdout
    assert said.count("That cannot be done in a match.") == 2
    assert said.count("Tom plays this match without hints.") == 2
    for words in ("Nobody sits out", "the bets are up to you", "Undo is off", "unning count"):
        assert words in said


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--match", "0"), "1 to 100 rounds"),
        (("--match", "ten"), "1 to 100 rounds"),
        (("--match", "10", "--players", "Maya"), "two to six seats"),
        (("--match", "10", "--hints", "Nobody"), "not in the match"),
        (("--match", "10", "--challenge", "a"), "only one of"),
        (("--challenge", " "), "A code is"),
        (("--challenge", "a", "--rules", "vegas"), "fixed rules"),
        (("--challenge", "a", "--players", "2"), "one player"),
    ],
)
def test_bad_options_are_refused(command, options, message):
    run = command("console", *options)
    assert (run.returncode, message in run.stderr) == (2, True)
