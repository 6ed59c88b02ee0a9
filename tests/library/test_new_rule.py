"""What a later release's setting does to the analyser, the simulator and stored data."""

import json
import random
from dataclasses import dataclass, fields

import pytest

from blackjack import BadRound, BadRules, Move, NewerVersion, Position, Rules, Table
from blackjack.analysis import estimated_edge, index_plays, odds, player_edge, strategy_chart
from blackjack.settings import SETTINGS, Affects, Group, Setting
from blackjack.simulation import BadSetup, Setup, simulate
from tests.library.analysis.positions import at
from tests.support.tables import random_rules


@dataclass(frozen=True, kw_only=True)
class LaterRules(Rules):
    lucky_sevens: bool = False


@pytest.fixture
def later_release(monkeypatch):
    setting = Setting("lucky_sevens", Group.MONEY, Affects.PLAY, "Lucky sevens", "777 wins.")
    monkeypatch.setitem(SETTINGS, setting.key, setting)
    for module in ("blackjack.rules", "blackjack.analysis.totals", "tests.support.tables"):
        monkeypatch.setattr(f"{module}.Rules", LaterRules)
    monkeypatch.setattr(Rules, setting.key, False, raising=False)


def test_every_field_of_the_rules_is_declared():
    assert {field.name for field in fields(Rules)} == set(SETTINGS)


@pytest.mark.parametrize(
    "analyse",
    [
        player_edge,
        strategy_chart,
        index_plays,
        lambda rules: odds(at("T 6", "T", rules)),
        lambda rules: estimated_edge(rules, at("T 6", "T").unseen),
    ],
)
def test_the_analyser_refuses_a_setting_that_it_does_not_know(later_release, analyse):
    with pytest.raises(BadRules, match="lucky_sevens"):
        analyse(LaterRules(lucky_sevens=True))


def test_the_simulator_refuses_a_setting_that_it_does_not_know(later_release):
    with pytest.raises(BadSetup, match=r"simulator .* lucky_sevens"):
        Setup(LaterRules(lucky_sevens=True))


def test_random_rules_use_a_new_setting_unasked(later_release):
    assert {random_rules(random.Random(seed)).lucky_sevens for seed in range(20)} == {False, True}


def test_a_new_setting_changes_nothing_until_it_is_used(request):
    def facts(rules):
        return rules.identity, Table(rules, seed=1).save(), player_edge(rules)

    before = facts(Rules(decks=2))
    request.getfixturevalue("later_release")
    assert facts(LaterRules(decks=2)) == before
    used = LaterRules(decks=2, lucky_sevens=True)
    assert used.identity != before[0]
    assert Rules.from_stored(json.loads(used.identity)) == used


@pytest.mark.parametrize("later", [{"lucky_sevens": True}, {"peek": "sometimes"}, {"decks": 12}])
def test_stored_rules_of_a_later_release_are_told_apart(later):
    saved = Table().save()
    saved["rules"] |= later
    for read in (lambda: Rules.from_stored(saved["rules"]), lambda: Table.restore(saved)):
        with pytest.raises(NewerVersion, match="newer version") as refusal:
            read()
        assert isinstance(refusal.value, BadRules)
        assert refusal.value.key in later


@pytest.mark.parametrize(("version", "kind"), [(3, NewerVersion), (0, BadRound), ("x", BadRound)])
def test_only_a_later_version_of_a_saved_table_is_newer(version, kind):
    with pytest.raises(BadRound) as refusal:
        Table.restore(Table().save() | {"version": version})
    assert type(refusal.value) is kind


@pytest.mark.parametrize(
    "garbage", [None, "rules", [1], {"deckz": 6}, Rules().to_stored() | {"min_bet": 60}]
)
def test_garbage_is_not_from_a_newer_version(garbage):
    with pytest.raises(BadRules) as refusal:
        Rules.from_stored(garbage)
    assert type(refusal.value) is BadRules


def test_a_move_can_be_ruled_out_by_the_up_card(monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Uncached(Rules):
        pass

    why_not = Position.why_not

    def only_against_tens(position, move):
        barred = move is Move.SURRENDER and position.up.value != 10
        return "Not against this card." if barred else why_not(position, move)

    usual = strategy_chart(Rules()).hard["16"]
    monkeypatch.setattr(Position, "why_not", only_against_tens)
    monkeypatch.setattr("blackjack.analysis.totals.Rules", Uncached)
    row = strategy_chart(Uncached()).hard["16"]
    assert [usual[up] for up in "9TA"] == ["Rh", "Rh", "Rh"]
    assert [row[up] for up in "9TA"] == ["H", "Rh", "H"]
    never = Uncached(surrender=False)
    assert player_edge(never) < player_edge(Uncached())
    won = [simulate(Setup(rules), 1000, seed=1, jobs=1).net_cents for rules in (never, Uncached())]
    assert won[0] != won[1]
