"""What each release promised to programs: its saved tables, its seeds and its public names."""

import inspect
import json
from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest

from blackjack import Move, RoundRecord, Rules, Table, replay
from blackjack.notation import format_cards

RELEASES = sorted((Path(__file__).parents[1] / "data/releases").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


def seeded_table():
    table = Table(players=["A", "B"], seed=5)
    table.deal(10, 20)
    return table


def cards_dealt(table, rounds):
    for _ in range(rounds):
        while position := table.view.position:
            table.act(Move.DECLINE if position.insuring else Move.STAND)
        yield format_cards(table.record.cards)
        table.deal(5, 5)


def test_the_saved_table_restores_and_plays_on(expected):
    table, cards = Table.restore(expected["saved_table"]), expected["seeded_cards"]
    assert table.view == seeded_table().view
    assert list(cards_dealt(table, len(cards))) == cards


def test_the_seed_deals_the_same_cards(expected):
    cards = expected["seeded_cards"]
    assert list(cards_dealt(seeded_table(), len(cards))) == cards


def test_what_uses_nothing_new_is_written_as_the_release_wrote_it(expected, release):
    assert json.loads(json.dumps(seeded_table().save())) == expected["saved_table"]
    assert Rules().identity == json.dumps(expected["saved_table"]["rules"])
    for line in (release / "rounds.jsonl").read_text("utf-8").splitlines():
        record = RoundRecord.from_line(line)
        assert record.to_line() == line
        assert replay(record)[-1].view.between_rounds


def test_the_public_names_parameters_and_members_are_there(expected):
    for module_name, names in expected["public"].items():
        module = import_module(module_name)
        assert set(names) <= set(getattr(module, "__all__", dir(module)))
        for name, promised in names.items():
            found = getattr(module, name)
            fields = getattr(found, "__dataclass_fields__", ())  # Only an instance need have these.
            missing = [m for m in promised["members"] if not (hasattr(found, m) or m in fields)]
            assert missing == [], name
            # An enum's parameters are Python's own, and differ between its versions.
            if promised["parameters"] and not isinstance(found, type(Enum)):
                assert_takes(found, promised["parameters"])


def assert_takes(function, promised):
    """Each one by name, in its old place if it has a place, and nothing more is required."""
    parameters = inspect.signature(function).parameters
    assert set(promised) <= set(parameters), function
    by_place = [name for name, each in parameters.items() if each.kind is not each.KEYWORD_ONLY]
    assert all(old == new for old, new in zip(promised, by_place, strict=False)), function
    added = [each for name, each in parameters.items() if name not in promised]
    assert all(each.default is not each.empty for each in added), function
