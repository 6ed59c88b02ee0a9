from fractions import Fraction

import pytest

from blackjack import BadAmount
from blackjack_ui.text.numbers import format_decks, parse_count, parse_number


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (3, ["3", "+3", " + 3 ", "plus 3", "3.", "3.0", "＋３", "٣", "3 decks"]),
        (-2, ["-2", "−2", "–2", "- 2", "Minus 2"]),
        (Fraction(3, 2), ["1.5", "1,5", "1½", "1 ½", "1 1/2", "1-1/2", "3/2", "1½ Decks"]),
        (Fraction(1, 2), [".5", ",5", "½", "1/2", "0.50"]),
        (Fraction(-11, 4), ["-2¾", "-2,75"]),
        (0, ["0", "-0", "+0"]),
    ],
)
def test_numbers_as_people_type_them(value, spellings):
    assert [parse_number(text) for text in spellings] == [value] * len(spellings)


@pytest.mark.parametrize("text", ["", " ", "+", "x", "1/0", "1.2.3", "1e9", "--2", "9" * 5000])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(BadAmount, match="number"):
        parse_number(text)


def test_a_running_count_is_whole():
    assert parse_count("-4.0") == -4
    with pytest.raises(BadAmount, match="whole number"):
        parse_count("1½")


def test_decks_as_they_are_said():
    said = [format_decks(Fraction(quarters, 4)) for quarters in (3, 4, 5, 10)]
    assert said == ["¾ of a deck", "1 deck", "1¼ decks", "2½ decks"]
