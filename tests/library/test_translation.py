import random
import re
from gettext import NullTranslations

import pytest

from blackjack import (
    BlackjackError,
    Hand,
    Move,
    RoundRecord,
    Rules,
    Seat,
    Table,
    narrate,
    parse_card,
    replay,
    use_translations,
)
from blackjack.analysis import Level, index_caveat
from blackjack.money import parse_dollars
from blackjack.narration import describe_turn
from blackjack.settings import SETTINGS, Group
from blackjack.simulation import Setup, simulate
from tests.support.tables import random_bets, random_move, random_rules


class Wordless(NullTranslations):
    """A language with no letters: any word that is left was not translated."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda match: match[1] or "·", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def wordless():
    use_translations(Wordless())
    yield
    use_translations(NullTranslations())


def words_in(texts):
    return set(re.findall("[A-Za-z]{2,}", " ".join(filter(None, texts))))


def play(seed):
    """All that is said in some random rounds, and all that is written."""
    rng, said, written = random.Random(seed), [], []
    table = Table(random_rules(rng), [Seat("李", 2000), Seat("{0}", 10**5)], seed=seed)
    for _ in range(15):
        steps = table.deal(*random_bets(table, rng))
        while (view := table.view).turn:
            said += [describe_turn(view), *map(view.why_not, Move)]
            steps += table.act(random_move(view, rng))
        written += [table.record.to_line(), table.save(), repr(table.view)]
        while table.undo_label:
            steps += table.undo()
            said += [table.undo_label, table.redo_label, table.view.why_not(Move.HIT)]
        while table.redo_label:
            table.redo()
        said += [line for step in steps for line in narrate(step)]
    return said, written


@pytest.mark.parametrize("seed", range(4))
def test_all_that_is_said_is_translated_and_nothing_that_is_written(seed, request):
    said_in_english, written_in_english = play(seed)
    request.getfixturevalue("wordless")
    said, written = play(seed)
    assert "Dealer" in words_in(said_in_english)
    assert words_in(said) == set()
    assert written == written_in_english


def test_labels_are_translated(wordless):
    texts = [each.label for each in (*Move, *Level, *Group, Hand.parse("A K"))]
    texts += [index_caveat(rules) for rules in (Rules(decks=2), Rules(peek="never"))]
    for key, setting in SETTINGS.items():
        texts += [setting.label, setting.explanation, setting.describe(getattr(Rules(), key))]
        texts += setting.choices.values() or [setting.requirement]
    assert words_in(texts) == set()


@pytest.mark.parametrize(
    ("refused", "typed_words"),
    [
        (lambda: parse_card("1"), ""),
        (lambda: parse_dollars("1.000"), ""),
        (lambda: Rules(decks=0), "decks"),
        (lambda: Rules(min_bet=99), ""),
        (lambda: Rules().changed(deck=1), "deck decks"),
        (lambda: Table().deal(1), ""),
        (lambda: Table().buy_in(0), "Player"),
        (lambda: Table().place_stop_card(0.1), ""),
        (lambda: Table.stacked("AS AS", Rules(decks=1)), "AS"),
        (lambda: RoundRecord.from_line('{"seats": [1]}'), "bet"),
        (lambda: replay(RoundRecord.from_line('{"seats": [{"bet": 5}], "cards": "2"}')), ""),
        (lambda: Setup(ramp={0: 1, 1: 5}), ""),
        (lambda: simulate(Setup(), 0), ""),
    ],
)
def test_refusals_are_translated(wordless, refused, typed_words):
    with pytest.raises(BlackjackError) as refusal:
        refused()
    assert words_in([str(refusal.value)]) == set(typed_words.split())
