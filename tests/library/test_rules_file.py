import json
from fractions import Fraction

import pytest

from blackjack import RULE_SETS, BadRules, load_rules

TEXT = '# Zoë\'s casino\nrules = "vegas"\n\ndecks = 2\nblackjack_pays = "6:5"\n'
EXPECTED = RULE_SETS["vegas"].changed(decks=2, blackjack_pays=Fraction(6, 5))


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "my rules.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_rules(str(path))

    return load


SAVED_AS = {
    "typed": TEXT,
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "Windows code page": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "curly quotes": TEXT.replace('"vegas"', "“vegas”"),
    "full-width letters": TEXT.replace("vegas", "ｖｅｇａｓ"),
    "capitals": TEXT.upper(),
    "a ratio as a number": TEXT.replace('"6:5"', "1.2"),
    "a version": f"version = 1\n{TEXT}",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it(load, way):
    assert load(SAVED_AS[way]) == EXPECTED


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_setting_reads_back(load, name):
    lines = (f"{key} = {json.dumps(value)}" for key, value in RULE_SETS[name].to_dict().items())
    assert load("\n".join(lines)) == load_rules(f" {name.upper()} ") == RULE_SETS[name]


REFUSED = {
    "Did you mean decks": "deks = 2",
    "from 1 to 8": "decks = 9",
    "over the maximum": "min_bet = 100",
    "Did you mean vegas": 'rules = "vegs"',
    "at line 2": "decks = 2\nblackjack_pays = 3:2",
    "top level": "[rules]\ndecks = 2",
    "decks is set twice": "decks = 2\nDecks = 4",
    "newer program": "version = 3",
    "is empty": "\n",
    "too long": "decks = " + "9" * 5000,
    "nested too deeply": "decks = " + "[" * 5000,
    "too large": "#" * 70_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(load, cause):
    with pytest.raises(BadRules, match=rf"my rules\.toml: .*{cause}"):
        load(REFUSED[cause])


@pytest.mark.parametrize("name", ["missing.toml", ".", "nul\0.toml"])
def test_a_file_that_cannot_be_read(tmp_path, name):
    with pytest.raises(BadRules, match="Cannot read the rules file"):
        load_rules(tmp_path / name)


def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "mine.toml").write_text("decks = 1")
    assert load_rules("~/mine.toml").decks == 1
