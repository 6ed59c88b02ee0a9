import json

from tests.support.commands import assert_refused


def test_indexes_as_json(command):
    found = json.loads(command("indexes", "--system", "Hi-Lo", "--json").stdout)
    figures = ["betting_correlation", "insurance_correlation", "playing_efficiency"]
    assert list(found) == [*figures, "plays"]
    assert [play | {"gain": play["gain"] > 0} for play in found["plays"][:2]] == [
        {"hand": "any", "up": "A", "move": "insure", "index": 3, "gain": True},
        {"hand": "hard 16", "up": "T", "move": "stand", "index": 0, "gain": True},
    ]
    assert max(abs(play["index"]) for play in found["plays"]) == 12


def test_chart_and_advise_follow_a_file(command, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('system = "ko"\nbest = 0\n[indexes]\n"12 v 3 stand" = -19\n[ramp]\n2 = 25\n')
    card = json.loads(command("chart", "--system", str(path), "--json").stdout)
    assert (card["system"], card["ramp"], len(card["indexes"])) == ("mine", {"2": 25}, 1)
    assert "12 v 3  Stand  -19" in command("chart", "--system", str(path)).stdout
    asked = ("advise", "--hand", "t 2", "--up", "3", "--system", str(path), "--json")
    found = json.loads(command(*asked).stdout)
    assert (found["chart"], found["index"], found["running_count"]) == ("hit", "stand", -19)


def test_a_bad_system_is_refused(command):
    assert_refused(command("indexes", "--system", "hilu"), "use hilo, ko")
    assert_refused(command("console", "--system", "gone.toml"), "Cannot read the system file")


def test_the_game_counts_by_the_system_and_sums_up_the_bets(command):
    lines = "count\n50\nhint\nr\nsystem halves\ncount\nquit\n"
    said = command(
        "console", "--rules", "vegas", "--seed", "4", "--system", "ko", typed=lines
    ).stdout
    assert "KO running count -20, 6.0 decks unseen." in said
    assert "Surrender. This hand" in said
    assert "Halves running count -0.5" in said
    assert "Bets on the ramp: 0 of 1; 1 too high, 0 too low." in said
