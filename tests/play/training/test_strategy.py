import random
import time
from collections import Counter
from dataclasses import replace

import pytest

from blackjack import (
    RULE_SETS,
    SYSTEMS,
    Hand,
    IllegalMove,
    Move,
    Position,
    Rules,
    Seat,
    Table,
    Unseen,
)
from blackjack.analysis import Cell, IndexPlay, Level, recommend, strategy_chart
from blackjack.notation import parse_card
from blackjack_ui.play.training.drill_history import Drill, DrillScore
from blackjack_ui.play.training.drill_view import deal_position
from blackjack_ui.play.training.mastery import Mastery
from blackjack_ui.play.training.positions import position_for
from blackjack_ui.play.training.shoes import shoe_at
from blackjack_ui.play.training.strategy import StrategyDrill, StrategyQuestion
from blackjack_ui.play.training.topics import Hands, topic_of, topics
from blackjack_ui.records.errors import StorageError
from tests.support.sittings import seated_sitting

HOUSE = Rules()


def position(cards, up, **more):
    hand, up = Hand.parse(cards), parse_card(up)
    unseen = Unseen.after(6, (*hand.cards, up))
    return replace(Position(HOUSE, hand, up, unseen, bet_cents=1000), **more)


def chart_question(cards, up):
    asked = position(cards, up)
    return StrategyQuestion(asked, Level.CHART, topic_of(asked, recommend(asked, Level.CHART)))


@pytest.fixture
def sitting(database):
    return seated_sitting(database, ["Maya", "Tom"], cards="TS 9C 6D 3H 9H 7S 9D TD")


@pytest.fixture
def drill_history(sitting):
    return sitting.training.drill_history(sitting.roster.people[0].id)


@pytest.mark.parametrize("rules", [HOUSE, RULE_SETS["european"].changed(decks=1, max_splits=0)])
def test_a_hand_is_dealt_in_the_cell_that_is_asked_about(rules):
    chart, rng = strategy_chart(rules), random.Random(1)
    everything = topics(rules, Hands.ALL)
    assert len(everything) == 331
    for topic in [*everything[::7], everything[-1]]:
        dealt = position_for(topic, rules, rng.choice((2, 3)), None, rng)
        assert chart.cell(dealt) == topic.cell
        assert dealt.legal_moves


@pytest.mark.parametrize(
    ("rules", "count"), [(HOUSE, None), (HOUSE, 8), (Rules(decks=1, surrender=False), None)]
)
def test_an_index_play_is_asked_on_the_side_of_its_index_that_is_meant(rules, count):
    rng = random.Random(2)
    for topic in topics(rules, Hands.INDEX, count):
        question = StrategyQuestion(position_for(topic, rules, 2, count, rng), Level.INDEX, topic)
        assert recommend(question.position, Level.INDEX) is topic.move
        assert count in (None, question.count)


def test_each_choice_of_hands_has_its_own_topics():
    sizes = {hands: len(topics(HOUSE, hands)) for hands in Hands}
    assert sizes == {"all": 331, "hard": 150, "soft": 80, "pairs": 100, "index": 44}
    assert len(topics(RULE_SETS["european"], Hands.INDEX)) == 30


def test_a_mistake_gets_the_move_the_reason_and_the_cost(drill_history):
    drill = StrategyDrill(drill_history, HOUSE, Hands.ALL)
    graded = drill.answer(chart_question("6 5", "6"), Move.HIT, 1)
    assert (graded.correct, graded.hint.move) == (False, Move.DOUBLE)
    assert "bet more" in graded.reason
    assert graded.cost == "“Hit” gives up $3.40 on average: 34.0% of your $10 bet."
    assert drill.answer(chart_question("6 5", "6"), Move.DOUBLE, 1).correct
    assert drill.score == DrillScore(asked=2, right=1, streak=1)


def test_a_refused_answer_changes_nothing(drill_history, account):
    drill, question = StrategyDrill(drill_history, HOUSE, Hands.ALL), chart_question("6 5", "6")
    with pytest.raises(IllegalMove, match="equal value"):
        drill.answer(question, Move.SPLIT, 1)
    account.close()
    with pytest.raises(StorageError):
        drill.answer(question, Move.DOUBLE, 1)
    assert (drill.score, drill.mastery[question.topic].asked) == (DrillScore(), 0)


def test_a_weak_cell_comes_back_until_it_is_mastered():
    everything, mastery, rng = topics(HOUSE, Hands.ALL), Mastery(), random.Random(3)
    cell = everything[100]

    def share(just_asked=()):
        return Counter(mastery.choose(everything, just_asked, rng) for _ in range(100))[cell]

    assert share() < 5
    mastery.note_answer(cell.key, False)
    assert share([cell]) == 0
    for _ in range(3):
        assert share() > 30
        mastery.note_answer(cell.key, True)
    assert mastery[cell].mastered
    assert share() < 3


def test_mastery_is_stored_for_the_player_and_the_answer(drill_history, sitting):
    drill, question = StrategyDrill(drill_history, HOUSE, Hands.ALL), chart_question("T 6", "T")
    for _ in range(3):
        drill.answer(question, Move.SURRENDER, 1)
    assert drill_history.mastery().mastered(topics(HOUSE, Hands.ALL)) == [question.topic]
    assert drill_history.mastery().mastered(topics(RULE_SETS["vegas"], Hands.ALL))
    assert not drill_history.mastery().mastered(topics(RULE_SETS["classic"], Hands.ALL))
    other = sitting.training.drill_history(sitting.roster.people[1].id)
    assert not other.mastery()[question.topic].asked


def test_a_mistake_at_the_table_undoes_mastery_and_is_dealt_again(
    drill_history, sitting, monkeypatch
):
    question, now = chart_question("T 3", "6"), time.time()
    with monkeypatch.context() as earlier:
        earlier.setattr(time, "time", lambda: now - 60)
        for _ in range(3):
            drill_history.record(Drill.STRATEGY, True, 1, question.topic.key)
    sitting.table.deal()
    sitting.table.act(Move.HIT)
    sitting.table.act(Move.STAND)

    drill = StrategyDrill(drill_history, HOUSE, Hands.HARD, seed=1)
    assert [t.cell for t in drill.mastery.weak(drill.topics)] == [Cell("hard", "13", "6")]
    again = next(q for q in (drill.next_question() for _ in range(12)) if q.from_table)
    assert (str(again.position.hand), str(again.position.up)) == ("TS 3H", "6D")
    for _ in range(3):
        drill.answer(again, Move.STAND, 1)
    assert drill_history.mastery()[question.topic].mastered


def test_a_missed_index_play_belongs_to_the_index_drill():
    rich = position("T 2", "3", unseen=shoe_at(6, 4, random.Random(1)))
    assert topic_of(rich, Move.STAND).label == "Stand 12 v 3, from +2"
    assert topic_of(position("T 2", "3"), Move.HIT).label == "Hard 12 v 3"
    assert topic_of(position("T 2", "3"), Move.DOUBLE) is None


def test_a_position_from_the_review_is_graded_by_the_players_level(sitting):
    rich = position("T 2", "3", unseen=shoe_at(6, 6, random.Random(1)))
    for level, hit_is_right in ((Level.CHART, True), (Level.EXACT, False)):
        sitting.roster.update(sitting.roster.people[0].id, level=level)
        drill_history = sitting.training.drill_history(sitting.roster.people[0].id)
        drill = StrategyDrill(drill_history, RULE_SETS["classic"], Hands.ALL)
        question = drill.question_from(rich)
        assert question.position == rich
        assert drill.answer(question, Move.HIT, 1).correct == hit_is_right
        assert drill.answer(question, Move.STAND, 1).correct


def test_a_position_is_dealt_as_a_real_table_would_deal_it():
    real = Table.stacked("TS 6D 3H 9C").deal(10)
    staged = deal_position(real[-1].view.position, Seat("Player", 99_000))
    for ours, theirs in zip(staged, real, strict=True):
        assert ours.events == theirs.events
        assert (ours.view.seats, ours.view.dealer) == (theirs.view.seats, theirs.view.dealer)
    assert staged[-1].view == real[-1].view


def test_progress_follows_the_latest_answers(drill_history):
    assert drill_history.progress(Drill.DECK_RUN).points == ()
    for correct, seconds in [(False, 9), (False, 50), *[(True, 40 - n) for n in range(5)]]:
        drill_history.record(Drill.DECK_RUN, correct, seconds)
    progress = drill_history.progress(Drill.DECK_RUN)
    assert [round(p.accuracy, 2) for p in progress.points] == [0, 0, 0.33, 0.5, 0.6, 0.8, 1]
    assert (progress.asked, progress.right, progress.best_seconds) == (7, 5, 36)
    assert progress.points[-1].seconds == 38
    assert drill_history.progress(Drill.FLASH).asked == 0


CASINO_RULES = [
    Rules(early_surrender="any", peek="ace_and_ten"),
    Rules(early_surrender="not_ace", surrender=False, peek="never", hole_card=False),
    Rules(charlie=5),
    Rules(charlie=7, decks=1, early_surrender="any", surrender=False),
]


@pytest.mark.parametrize("rules", CASINO_RULES)
def test_drills_ask_what_casino_rules_change(rules):
    chart, rng = strategy_chart(rules), random.Random(1)
    for topic in topics(rules, Hands.ALL)[:-1]:
        if cards := chart.hit_from_cards.get(topic.cell):
            asked = position_for(topic, rules, cards, None, rng)
            assert (len(asked.hand.cards), chart.move(asked)) == (cards, Move.HIT)
        elif topic.code.startswith("R"):
            asked = position_for(topic, rules, 2, None, rng)
            assert chart.move(asked) is Move.SURRENDER
        else:
            continue
        assert topic_of(asked, chart.move(asked)) == topic
        view = deal_position(asked, Seat("Maya", 0))[-1].view
        assert len(view.dealer.cards) == 1 + rules.hole_card
    for topic in topics(rules, Hands.INDEX):
        assert recommend(position_for(topic, rules, 2, None, rng), Level.INDEX) is topic.move


def test_index_plays_are_those_of_the_players_system(sitting):
    plays = [
        ("soft 19", "6", Move.DOUBLE, -7),
        ("99", "7", Move.SPLIT, 3),
        ("any", "A", Move.INSURE, 3),
    ]
    system = replace(SYSTEMS["ko"], best=0, indexes=[IndexPlay.of(*play) for play in plays])
    sitting.roster.set_system(sitting.roster.people[0].id, system)
    history = sitting.training.drill_history(sitting.roster.people[0].id)
    drill = StrategyDrill(history, HOUSE, Hands.INDEX, seed=1)
    assert len(drill.topics) == 6
    for question in (drill.next_question() for _ in range(8)):
        assert question.topic.play.move_at(question.count) is question.topic.move
        graded = drill.answer(question, question.topic.move, 1)
        assert graded.correct
        assert "The running count is" in graded.reason
