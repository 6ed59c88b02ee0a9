import pytest

from blackjack import RULE_SETS, IllegalMove, Rules
from blackjack_ui.play.sitting import Sitting
from tests.support.sittings import seated_sitting

OURS, VEGAS = Rules(decks=2), RULE_SETS["vegas"]


def test_rules_with_no_name_are_kept_once_under_a_free_name(database):
    book, other = Sitting(database).rule_book, Rules(decks=3)
    kept = [book.use(rules) for rules in (OURS, OURS, other, VEGAS, OURS, VEGAS)]
    assert kept == [None, None, "Earlier rules", "Earlier rules 2", None, None]
    assert book.saved() == {"Earlier rules": OURS, "Earlier rules 2": other}


def test_a_refused_change_keeps_nothing(database):
    sitting = seated_sitting(database, rules=OURS, cards="TS 9H TD TC")
    sitting.table.deal()
    with pytest.raises(IllegalMove):
        sitting.rule_book.use(VEGAS)
    assert (sitting.rule_book.name, sitting.rule_book.saved()) == ("Custom", {})


@pytest.mark.parametrize(
    ("discard", "left"),
    [
        (lambda book: book.delete("Ours"), {}),
        (lambda book: book.save("Ours", Rules(decks=3), overwrite=True), {"Ours": Rules(decks=3)}),
    ],
)
def test_the_name_in_force_follows_its_set_and_a_discarded_set_stays_gone(database, discard, left):
    book = seated_sitting(database, rules=OURS).rule_book
    book.save("Ours", OURS)
    assert book.name == "Ours"
    discard(book)
    assert Sitting(database).rule_book.name == "Custom"
    assert (book.use(VEGAS), book.saved()) == (None, left)
