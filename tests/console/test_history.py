import csv
import io
import json
from datetime import UTC, datetime
from gettext import NullTranslations

import pytest

from blackjack.translation import use_translations
from blackjack_ui.console.app import run
from blackjack_ui.play.history.grading import grade_backlog
from tests.support.accounts import PASSWORD
from tests.support.commands import blackjack
from tests.support.histories import set_times, story_sitting
from tests.support.made_up_language import made_up_translations

LOGIN = ("history", "--user", "family", "--password-stdin")
NAME = "=[red]李"


@pytest.fixture
def family(account):
    sitting = story_sitting(account.database, NAME)
    sitting.roster.add("Tom")
    set_times(account.database, *(datetime(2020, 1, day, 12, tzinfo=UTC) for day in (5, 15, 25)))
    return account


@pytest.fixture
def history(family, monkeypatch, capsys):
    """The command in this process, which has the odds worked out already."""
    family.close()

    def history(*options):
        monkeypatch.setattr("sys.stdin", io.StringIO(PASSWORD))
        status = run([*LOGIN, *map(str, options)], open_desktop=None)
        return status, *capsys.readouterr()

    return history


def test_csv_down_a_pipe_is_utf8_whatever_the_code_page(family):
    grade_backlog(family.database)
    family.close()
    result = blackjack(*LOGIN, "--csv", typed=PASSWORD, PYTHONIOENCODING="cp437")
    assert (result.returncode, result.stderr) == (0, "")
    rows = list(csv.DictReader(io.StringIO(result.stdout.removeprefix("\ufeff"))))
    assert {row["player"] for row in rows} == {f"'{NAME}"}
    assert [row["mistakes"] for row in rows] == list("00001011")


def test_a_player_gets_figures_review_and_rounds_within_80_columns(history):
    status, shown, _ = history("--player", NAME.upper(), "--mistakes", "--sort", "cost")
    assert status == 0
    assert max(map(len, shown.splitlines())) <= 80
    for words in (f"{NAME} won $30: luck gave", "3 mistakes in 9 decisions", "Rounds: 3 of 3"):
        assert words in shown
    assert [line[:2] for line in shown.splitlines() if line.startswith("#")] == ["#5", "#8", "#7"]
    assert "TS QD 5S against 5H TH" in shown


def test_everyone_side_by_side_and_a_player_with_no_rounds(history):
    shown = history()[1]
    assert "By profit, all rules" in shown
    assert "By profit, House rules" in history("--rules", "house")[1]
    assert f"{NAME} +$15" in shown
    assert "No rounds to show. Play with" in history("--player", "tom")[1]


def test_json_for_a_period(history):
    period = ("--from", "2020/1/10", "--to", "2020-01-31", "--rules", "house")
    found = json.loads(history("--player", NAME, *period, "--outcome", "Win", "--json")[1])
    assert (found["rounds"], found["profit_cents"]) == (2, 2000)
    assert sum(found["review_cents"].values()) == 2000
    assert [each["hands"] for each in found["listed"]] == [["6S 5D 9S"]]
    assert json.loads(history("--json")[1])["by_profit"][0]["rank"] == 1


def test_json_and_files_are_the_same_in_any_language(history):
    def outputs():
        kinds = ("--json", "--csv", "--round-file")
        return [history("--player", NAME, kind)[1] for kind in kinds] + [history("--json")[1]]

    english = outputs()
    use_translations(made_up_translations())
    try:
        assert outputs() == english
    finally:
        use_translations(NullTranslations())
    found = json.loads(english[0])
    names = [each["name"] for each in found["turnouts"] + found["fairness"]]
    assert names == ["Doubles", "Splits", "Surrenders", "Insurance", "Blackjacks", "Dealer busts"]


def test_the_name_of_the_output_file_chooses_the_format(history, tmp_path):
    path = tmp_path / "rounds.jsonl"
    assert history("--output", path)[:2] == (0, f"Exported 8 rounds to {path}.\n")
    assert json.loads(path.read_text("utf-8").splitlines()[1])["moves"] == "double"


def test_bad_options_name_their_cause(history):
    for options, cause in {
        "--player Zed": f"The players are: {NAME}, Tom.",
        "--rules vegas": "Those played are: House.",
        "--from 03/04/2026": "a date like 2026-03-31",
        "--to 2026-02-30": "--to needs a date",
        "--from 2026-02-02 --to 2026-02-01": "is after",
        "--outcome blakjack": "blackjack",
        "--sort result": "needs --player",
        "--csv --sort date": "oldest first",
        "--csv --json": "only one",
        "--output rounds.txt": "--csv or --round-file",
        "--limit -1": "--limit",
    }.items():
        status, shown, said = history(*options.split())
        assert (status, shown, said.count("\n")) == (2, "", 1)
        assert cause in said
