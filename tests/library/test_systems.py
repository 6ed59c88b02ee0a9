import pickle
import random
from dataclasses import replace

import pytest

from blackjack import SYSTEMS, BadSystem, Move, Rules, Table, Unseen, load_system, parse_cards
from blackjack.index_plays import IndexPlay, parse_hand_name
from blackjack.system_file import system_from_toml, system_to_toml
from blackjack.systems import HILO, Rounding

TAGS = "tags = { A = -1, 2 = 1, 3 = 1, 4 = 1, 5 = 1, 6 = 1, 7 = 0, 8 = 0, 9 = 0, T = -1 }\n"
BASED = 'system = "hilo"\n'


@pytest.mark.parametrize(
    ("name", "start", "after"),
    [("hilo", 0, 1), ("ko", -20, -16), ("red_7", -12, -9), ("halves", 0, 2.5), ("omega_2", 0, 6)],
)
def test_the_running_count(name, start, after):
    system, seen = SYSTEMS[name], parse_cards("7H 7D 7S 5C 2D AS")
    assert system.running_count(Unseen.after(6), 6) == start
    assert system.running_count(Unseen.after(6, seen), 6) == after
    assert system.count_of(seen) == after - start


def test_a_table_knows_the_colour_of_the_sevens_that_are_left():
    table, rng = Table(Rules(decks=2), ["Al"], seed=3), random.Random(1)
    for _ in range(25):
        table.deal(5)
        while table.view.position:
            left = SYSTEMS["red_7"].count_of(table.unseen_cards)
            assert SYSTEMS["red_7"].running_count(table.view.position.unseen, 2) == -left
            table.act(rng.choice(table.view.legal_moves))
        table = Table.restore(table.save())


@pytest.mark.parametrize(
    ("rounding", "counts"),
    [("floor", [-2, -1, 0, 1]), ("truncate", [-1, 0, 0, 1]), ("nearest", [-1, 0, 1, 1])],
)
def test_rounding(rounding, counts):
    system = replace(HILO, rounding=rounding)
    assert [system.rounded(count) for count in (-1.5, -0.2, 0.5, 1.0)] == counts


@pytest.mark.parametrize(
    ("typed", "key"), [("Hi-Lo", "hilo"), (" RED 7", "red_7"), ("Hi-Opt II", "hi_opt_2")]
)
def test_a_name_is_read_as_people_write_it(typed, key):
    assert load_system(typed) is SYSTEMS[key]


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        *[("Hard 16", "16"), ("10", "10"), ("11", "11"), ("A,7", "soft 18"), ("s19", "soft 19")],
        *[("10,10", "TT"), ("KQ", "TT"), ("pair of 8s", "88"), ("aces", "AA"), ("pair T", "TT")],
    ],
)
def test_a_hand_is_read_as_people_write_it(typed, hand):
    assert parse_hand_name(typed) == hand


def test_a_file_gives_all_of_a_system(tmp_path):
    path = tmp_path / "mine.toml"
    plays = '[indexes]\ninsurance = 3\n"16 v 10 stand" = 0\n"8,8 vs T surrender else split" = 2\n'
    text = f"{TAGS.replace('7 = 0', '7 = 1')}start = 10\n{plays}[ramp]\n30 = 5\n34 = '$1,040'\n"
    path.write_text(text.replace("-", "−"), encoding="utf-16")
    system = load_system(path)
    assert (system.name, system.tags, system.start) == ("mine", SYSTEMS["ko"].tags, 10)
    assert (system.by_true_count, system.best, system.ramp) == (False, 0, ((30, 5), (34, 1040)))
    assert system.indexes == (
        IndexPlay("any", "A", 3, Move.INSURE, Move.DECLINE),
        IndexPlay("16", "T", 0, Move.STAND, Move.HIT),
        IndexPlay("88", "T", 2, Move.SURRENDER, Move.SPLIT),
    )


def test_a_system_comes_back_whole_from_its_text():
    own = replace(
        SYSTEMS["halves"],
        name='Zoë\'s "best" … ２',
        rounding=Rounding.NEAREST,
        best=10,
        indexes=[IndexPlay("17", "A", 2, Move.STAND, Move.SURRENDER)],
        dropped=[IndexPlay.of("TT", "5", Move.SPLIT, 0).key],
        ramp={-1: 0, 2: 50},
    )
    for system in (own, *SYSTEMS.values()):
        assert system_from_toml(system_to_toml(system)) == system
    assert hash(pickle.loads(pickle.dumps(own))) == hash(own)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name = 'x'", "no tags"),
        ("tags = [1, 1, 1, 1, 1, 0, 0, 0, -1, -1]", "Each tag needs its card"),
        (TAGS.replace(", 9 = 0", ""), "lack 9"),
        (TAGS.replace("5 = 1", "5 = 1.3"), "tag of 5 must be a whole or half number"),
        (TAGS.replace("5 = 1", "5 = nan"), "tag of 5"),
        (TAGS.replace("5 = 1", "X = 1"), "'X' in the tags is no card"),
        (TAGS.replace("T = -1", "T = -1, K = 0"), "must have the same tag"),
        (TAGS.replace("T = -1", "T = -1, 10 = -1"), "T is given twice"),
        (TAGS.replace("= 1", "= 0").replace("-1", "0"), "would tell nothing"),
        (TAGS.replace("7 = 0", "7 = 1") + "count = 'true'", r"add up to \+4"),
        (BASED + "start = 5", "starting count of 0"),
        (BASED + "rounding = 'up'", "no way of rounding"),
        (BASED + "roundng = 'floor'", "Did you mean rounding"),
        (BASED + "best = -1", "number of best plays"),
        (BASED + "best = 1\nbest = 2", "best is set twice. Keep line 2 or line 3"),
        (BASED + "[indexes]\n'23 v T stand' = 0", "'23' is no hand"),
        (BASED + "[indexes]\n'16 v 12 stand' = 0", "'12' is no up card"),
        (BASED + "[indexes]\n'16 v T fold' = 0", "'fold' is no move"),
        (BASED + "[indexes]\n'16 v T split' = 0", "Only a pair"),
        (BASED + "[indexes]\n'16 v T stand' = 0.5", "whole number"),
        (BASED + "[indexes]\n'16 v T stand' = 0\n'hard 16 v 10 stand' = 1", "two indexes"),
        (BASED + "[indexes]\n16 v T stand = 0", "Write an index like"),
        (BASED + "[ramp]\n2 = 7.5", r"bet at \+2 must be whole dollars"),
        (BASED + "[indexes]\n'16 v T stand' = 0\n'16 v 10 stand' = false", "two indexes"),
        ("system = 'ko'\ntags = { 7 = 0 }", "starting count of 0"),
        (BASED + "start_per_deck = 1", "starting count of 0"),
        (BASED + "[ramp]\n1.5 = 10", "count must be a whole"),
        (BASED + "[ramp]\n2 = 0", "Every bet is 0"),
    ],
)
def test_a_bad_system_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadSystem, match=cause):
        system_from_toml(text)
