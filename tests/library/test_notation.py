from unicodedata import name

import pytest

from blackjack import BadCard, Card, parse_card, parse_cards
from blackjack.cards import DECK
from blackjack.notation import card_character, format_cards


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("t", "T"), ("10", "T"), ("TEN", "T"), ("K", "K"), ("king", "K"), (" a ", "A"),
        ("AS", "AS"), ("10h", "TH"), ("Q♥", "QH"), ("q♥\ufe0f", "QH"), ("9♧", "9C"),
        ("🂡", "AS"), ("🂭", "QS"), ("🃞", "KC"), ("Ａｓ", "AS"), ("Jack of Clubs", "JC"),
    ],
)  # fmt: skip
def test_a_card_as_people_type_it(typed, card):
    assert str(parse_card(typed)) == card


@pytest.mark.parametrize("typed", ["", "1", "11", "0", "x", "AX", "♠", "KK", "🂬", "🂠"])
def test_what_is_no_card_is_named(typed):
    with pytest.raises(BadCard, match=f"'{typed}' is not a card"):
        parse_card(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "AS KH",
        "as,kh",
        " as ,\tkh, ",
        "A♠K♥",
        "A♠\ufe0fK♥\ufe0f",
        "🂡🂾",
        "AsKh",
        "AS-KH",
        "AS + KH",
        "as/kh",
        "♠A ♥K",
        "♠\ufe0fA♥\ufe0fK",
        "['AS', 'KH']",
        "ace of spades king of hearts",
    ],
)
def test_a_list_of_cards(typed):
    assert parse_cards(typed) == (Card("A", "S"), Card("K", "H"))


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("A7", "A 7"), ("88", "8 8"), ("1010", "T T"), ("106", "T 6"), ("10-6-A", "T 6 A"),
     ("[10, 6]", "T 6"), ("Ah7", "AH 7"), ("Ａ７", "A 7"), ("A7♥", "A 7H"), ("ad", "AD")],
)  # fmt: skip
def test_cards_run_together(typed, cards):
    assert format_cards(parse_cards(typed)) == cards


@pytest.mark.parametrize("typed", ["16", "20", "21", "11", "-5", "5-", "A7x", "A ♠ K", "♠A♥"])
def test_a_total_or_a_stray_mark_is_never_read_as_cards(typed):
    with pytest.raises(BadCard):
        parse_cards(typed)


def test_every_card_reads_back_from_each_way_of_writing_it():
    assert parse_cards(format_cards(DECK)) == DECK
    for write in (card_character, lambda card: card.label, lambda card: card.name):
        assert parse_cards(", ".join(map(write, DECK))) == DECK


def test_the_characters_are_unicodes_own_with_no_knights():
    for card in DECK:
        assert name(card_character(card)) == f"PLAYING CARD {card.name.upper()}"


def test_a_message_holds_no_escape_code_and_stays_short():
    with pytest.raises(BadCard) as refusal:
        parse_card("\x1b[2J" + "x" * 5000)
    assert "\x1b" not in str(refusal.value)
    assert len(str(refusal.value)) < 150
