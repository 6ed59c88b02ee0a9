import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_ui.records.errors import BadName
from blackjack_ui.records.names import clean_name, name_key


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  Maya \r\n", "Maya"),
        ("\ufeffMaya", "Maya"),
        ("Ann\u00a0  Lee", "Ann Lee"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("e\u0301" * 24, "\u00e9" * 24),
        ("\u3000李明", "李明"),
        *((name, name) for name in ("علی\u200cرضا", "अनु", "👩\u200d🚀", "../<b>&", "7")),
    ],
)
def test_names_are_tidied(typed, stored):
    assert clean_name(typed) == stored


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type a name"),
        (" \t", "Type a name"),
        ("x" * 25, "at most 24"),
        *((f"a{bad}b", "control") for bad in "\n\t\0\x1b\x9b\u2028\u202e\u2066\udc80"),
        *((blank, "visible") for blank in ("\u200b", "\u3164", "\u2800 \ufe0f", "\u0301")),
    ],
    ids=ascii,
)
def test_bad_names_are_refused_with_the_cause(typed, cause):
    with pytest.raises(BadName, match=cause):
        clean_name(typed)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Maya", " mAYA "),
        ("Straße", "STRASSE"),
        ("Zo\u00eb", "ZOE\u0308"),
        ("Ｔｏｍ", "tom"),
        ("ΟΔΟΣ", "οδος"),
        ("Tom", "T\u200bom"),
    ],
)
def test_the_same_name_written_another_way_has_the_same_key(one, other):
    assert name_key(one) == name_key(other)


def test_accents_and_inner_spaces_tell_names_apart():
    assert len({name_key(name) for name in ("Zoe", "Zoë", "Zo e")}) == 3


@given(st.text(max_size=30))
def test_cleaning_twice_changes_nothing(text):
    try:
        name = clean_name(text)
    except BadName:
        return
    assert clean_name(name) == name
    assert name_key(name) == name_key(text)
