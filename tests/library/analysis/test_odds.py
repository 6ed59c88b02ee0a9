import doctest
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from blackjack import Move, Rules
from blackjack.analysis import odds, splitting
from blackjack.analysis.values import analyse
from tests.library.analysis.positions import at


def test_chances_allow_for_what_the_hole_card_cannot_be():
    # The hole card is the 5 or a king, so the ace is surely among the three that can come.
    found = odds(at("T 6", "T", Rules(peek="ace_and_ten"), unseen="A 5 K K"))
    assert found.bust_chance == pytest.approx(1 / 3 * 2 / 3 + 2 / 3 * 1 / 3)
    assert found.dealer_bust_chance == pytest.approx(1 / 3)
    assert found.dealer_natural_chance == 0


def test_chances_with_no_peek():
    found = odds(at("T 6", "T", Rules(peek="never"), unseen="A 5 K K"))
    assert found.bust_chance == pytest.approx(1 / 2)
    assert found.dealer_bust_chance == pytest.approx(1 / 4)
    assert found.dealer_natural_chance == pytest.approx(1 / 4)


def test_a_certain_natural_takes_the_bet_whatever_is_done():
    found = odds(at("8 8", "T", unseen="A A A"))
    assert found.values == pytest.approx(dict.fromkeys(found.values, -1))
    assert found.dealer_natural_chance == 1


def test_a_low_ace_is_told_to_go_high_rather_than_stand_low():
    low, high = odds(at("A 9", "6", ace_low=True)), odds(at("A 9", "6"))
    assert (low.best, low.best_value) == (Move.ACE_HIGH, high.values[Move.STAND])
    assert odds(at("A 2", "9", ace_low=True)).best is Move.HIT


@pytest.mark.parametrize(
    ("hand", "rules", "value"),
    [("A K", "house", 1.5), ("A K", "classic", 2), ("A T", "classic", 1), ("T T 5", "house", -1)],
)
def test_a_finished_hand_only_stands(hand, rules, value):
    assert odds(at(hand, "6", Rules.named(rules))).values == pytest.approx({Move.STAND: value})


def test_with_nothing_unseen_the_discards_are_dealt():
    assert odds(at("8 8", "6", unseen="")) == odds(at("8 8", "6"))


@pytest.mark.parametrize(("decks", "within"), [(1, 5e-4), (6, 2e-5)])
def test_long_split_hands_lose_little_by_the_shortcut(monkeypatch, decks, within):
    position = at("2 2", "7", Rules(decks=decks))
    quick = odds(position).values[Move.SPLIT]
    monkeypatch.setattr(splitting, "_LARGE_SHOE", 1000)
    full = analyse.__wrapped__(position)[0].values[Move.SPLIT]
    assert 0 < abs(quick - full) < within


def test_results_are_frozen_and_can_be_pickled():
    found = odds(at("8 8", "T"))
    assert hash(pickle.loads(pickle.dumps(found))) == hash(found)
    with pytest.raises(TypeError):
        found.values[Move.HIT] = 0


def test_threads_get_the_same_answers():
    positions = [at(f"{card} {card}", up) for card in "2379A" for up in "26TA"]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(analyse.__wrapped__, positions))
    assert [found for found, _ in together] == list(map(odds, positions))


def test_the_example_in_the_docs():
    page = Path(__file__).parents[3] / "docs/odds.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
