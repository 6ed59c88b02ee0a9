"""Undo never changes a ranking."""

import io
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import PRESETS, RULE_SETS, Move, Phase, Rules, SideBet
from blackjack.analysis import Level, recommend
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.history import EVERYTHING, Ending, Format, Order, Selection, wording
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Computer
from blackjack_ui.records.storage.database import guest_database
from tests.support.histories import play
from tests.support.sittings import assert_books_balance, database_of, seated_sitting

SKILL = ("decisions", "mistakes", "unaided", "unaided_bet_cents", "given_up_cents_per_100")


def ranked(sitting, numbers=None):
    """All that the rankings go by, for each player."""
    sitting.history.grade()
    found = {
        p.id: sitting.history.totals(p.id, Selection(numbers=numbers))
        for p in sitting.roster.players
    }
    return {
        player: (sums.ranked_profit_cents, *(getattr(sums, name) for name in SKILL))
        for player, sums in found.items()
    }


def rows(sitting, player=1, selection=EVERYTHING):
    history = sitting.history
    return history.round_results(player, selection, history.round_numbers(player, selection))


def hit_to(total):
    def choose(position):
        if Move.STAND not in position.legal_moves:
            return position.legal_moves[-1]
        return Move.HIT if position.hand.total < total else Move.STAND

    return choose


def finish(sitting, choose=None):
    sitting.table.play_on()
    while sitting.table.to_act:
        sitting.table.act((choose or hit_to(12))(sitting.view.position))


def play_once(sitting, choose=None):
    sitting.table.deal()
    finish(sitting, choose)


def to_the_bets(sitting):
    while sitting.table.undo_label:
        sitting.table.undo_to_decision()


# What a loser might try


def change_a_rule_and_change_it_back(sitting):
    rules = sitting.rules
    to_the_bets(sitting)
    sitting.rule_book.use(rules.changed(surrender=False))
    sitting.rule_book.use(rules)


def leave_the_seat(sitting):
    to_the_bets(sitting)
    sitting.roster.leave(1)
    sitting.roster.seat([1, 2])


def sit_out(sitting):
    to_the_bets(sitting)
    sitting.roster.update(1, sitting_out=True)
    play_once(sitting)
    sitting.roster.update(1, sitting_out=False)


def play_the_same_again(sitting):
    to_the_bets(sitting)
    play_once(sitting)


def replay_at_the_minimum(sitting):
    to_the_bets(sitting)
    sitting.bets.set(0, 5)
    play_once(sitting)
    sitting.bets.set(0, 50)


def the_neighbour_hits_instead(sitting):
    sitting.table.undo_to_decision()
    if sitting.table.to_act and Move.HIT in sitting.view.legal_moves:
        sitting.table.act(Move.HIT)
    if sitting.view.between_rounds and not sitting.table.undo_label:
        sitting.table.deal()
    finish(sitting)


@pytest.mark.parametrize(
    "trick",
    [
        change_a_rule_and_change_it_back,
        leave_the_seat,
        sit_out,
        play_the_same_again,
        replay_at_the_minimum,
        the_neighbour_hits_instead,
    ],
)
def test_no_trick_after_a_loss_takes_it_off_the_record(trick):
    with guest_database() as database:
        sitting = seated_sitting(database, ("Maya", "Tom"), seed=5, bet=50)
        first_plays = [0, 0]
        for _ in range(10):
            play_once(sitting)
            nets = [seat.net_cents for seat in sitting.view.seats]
            first_plays = [a + b for a, b in zip(first_plays, nets, strict=True)]
            if nets[0] < 0:
                trick(sitting)
        totals = sitting.history.totals_by_player()
        assert [totals[player].ranked_profit_cents for player in (1, 2)] == first_plays
        assert any(row.taken_back for row in rows(sitting))
        assert (totals[1].taken_back == 0) == (trick is play_the_same_again)
        assert_books_balance(sitting)


def test_a_large_bet_on_known_cards_buys_no_skill(database):
    sitting = seated_sitting(database, cards="TS 6H 2D TC 9S TH", rules=RULE_SETS["classic"])
    play(sitting, "double")
    before = ranked(sitting)
    to_the_bets(sitting)
    sitting.bets.set(0, 500)
    play(sitting, "hit")
    assert ranked(sitting) == before
    totals = sitting.history.totals(1, EVERYTHING)
    assert (totals.unaided_bet_cents, totals.profit_cents) == (1000, 50_000)
    assert wording.without_undo(totals) == "+$20 without undo"


def test_a_second_try_at_a_challenge_adds_nothing_to_skill(database):
    def try_it():
        sitting.matches.start_challenge(1, "abc")
        for _ in range(3):
            play_once(sitting)
        graded = sitting.matches.graded_rounds(sitting.match)[1]
        sitting.matches.abandon(sitting.match)
        return sum(each.decisions for each in graded), ranked(sitting)

    sitting = seated_sitting(database)
    decisions, first = try_it()
    assert first[1][1] == decisions > 0
    assert try_it() == (decisions, first)


# The property

RULES = [Rules(decks=1), *(RULE_SETS[name].changed(decks=1) for name in ("vegas", "european"))]
RULES += [Rules(decks=1, reshuffle="every_round", early_surrender="any")]
RULES += [PRESETS["family-night"].changed(decks=1, perfect_pairs="9-9-9")] * 2


def meddle(sitting, rng):
    """Anything but a new round. Returns the sitting, which may have been started again."""
    table, players = sitting.table, [player.id for player in sitting.roster.players]
    at_the_bets = sitting.view.phase is Phase.BETTING and table.redo_label
    actions = [
        *[table.undo, table.undo_to_decision, table.redo, table.play_on] * 3,
        *[lambda: table.act(rng.choice(sitting.view.legal_moves or [Move.HIT]))] * 6,
        *[table.deal] * (12 if at_the_bets else 0),
        lambda: to_the_bets(sitting),
        lambda: to_the_bets(sitting),
        lambda: finish(sitting, hit_to(rng.randrange(12, 21))),
        lambda: sitting.bets.set(0, rng.randrange(10, 50)),
        lambda: sitting.bets.set(0, 10, {rng.choice(list(SideBet)): rng.choice((0, 10))}),
        lambda: sitting.roster.set_hands(1, rng.randint(1, 3)),
        lambda: sitting.roster.update(rng.choice(players), sitting_out=rng.random() < 0.5),
        lambda: sitting.roster.update(rng.choice(players), level=rng.choice(list(Level))),
        lambda: sitting.roster.seat(rng.sample(players, rng.randint(1, 3))),
        lambda: sitting.rule_book.use(rng.choice(RULES)),
        lambda: table.set_allow_undo(True),
        sitting.history.grade,
    ]
    try:
        rng.choice(actions)()
    except REFUSALS:
        return Sitting(database_of(sitting))
    return sitting


@settings(max_examples=16)
@given(st.integers(0, 10**6), st.sampled_from(RULES), st.integers(0, 5), st.integers(0, 6))
def test_whatever_follows_a_first_play_leaves_its_profit_and_skill(seed, rules, earlier, moves):
    def first_play(database):
        rng = random.Random(seed)
        sitting = seated_sitting(database, ("Maya", "Tom"), rules=rules, seed=seed)
        sitting.roster.join_computer(Computer.CHART)
        if sitting.bets.side_bets_offered:
            sitting.roster.set_hands(1, 2)
            sitting.bets.set(1, 10, dict.fromkeys(SideBet, 3))
        for _ in range(earlier):
            play_once(sitting)
        sitting.table.deal()
        for _ in range(moves):
            if sitting.table.to_act:
                sitting.table.act(rng.choice(sitting.view.legal_moves))
        return sitting, rng

    with guest_database() as database, guest_database() as honest:
        twin, _ = first_play(honest)
        own_moves = ranked(twin) if twin.view.between_rounds else None
        finish(twin, lambda position: recommend(position, Level.CHART))
        expected = ranked(twin)

        sitting, rng = first_play(database)
        while not sitting._store.state.live.table.knows_ahead:
            sitting.table.undo()
        for _ in range(25):
            sitting = meddle(sitting, rng)
        finish(sitting)
        sitting.roster.seat([])
        found = ranked(sitting)
        assert {p: each[0] for p, each in found.items()} == {p: e[0] for p, e in expected.items()}
        assert_books_balance(sitting)
    if own_moves is None:  # The chart's moves are nobody's skill, so compare with a plain undo.
        with guest_database() as plain:
            sitting, _ = first_play(plain)
            to_the_bets(sitting)
            sitting.roster.seat([])
            own_moves = ranked(sitting)
    assert found == own_moves


# An unfinished first play


def shown_anywhere(sitting):
    history, files = sitting.history, [io.BytesIO() for _ in Format]
    for kind, file in zip(Format, files, strict=True):
        history.export(kind).write(file)
    history.grade()
    return (
        history.report(None, EVERYTHING, Order.ROUND, True, 10),
        history.totals_by_player(),
        history.latest_rounds(5),
        history.latest_mistakes(1, 5),
        history.last_record(),
        history.rule_sets(),
        [file.getvalue() for file in files],
    )


def test_an_unfinished_first_play_follows_the_chart_and_gives_no_card_away(database):
    sitting = seated_sitting(database, cards="TS TH 2D 7C 2S 6H 9D")
    nothing = shown_anywhere(sitting)
    sitting.table.deal()
    sitting.table.act(Move.HIT)
    sitting.table.undo()
    assert shown_anywhere(sitting) == nothing
    sitting = Sitting(database)  # As after quitting, or a crash.
    assert shown_anywhere(sitting) == nothing
    sitting.table.act(Move.STAND)
    first, again = rows(sitting)
    assert (str(first.hands[0]), first.net_cents, first.by_chart) == ("TS 2D 2S 6H", 1000, True)
    assert (again.net_cents, again.replay_of, again.assisted) == (-1000, first.number, True)
    assert ranked(sitting)[1][:2] == (1000, 1)
    steps = sitting.table.deal()
    assert str(steps[0].view.seats[0].hands[0].hand) == "9D"
    assert sitting.table.take_remark() == "Cards from before the undo went to the discards: 2♠ 6♥."


def test_the_bet_of_a_seat_that_the_chart_played_buys_no_skill(database):
    sitting = seated_sitting(database, cards="TS 9H TD TC")
    sitting.table.deal()
    to_the_bets(sitting)
    sitting.roster.leave(1)
    assert ranked(sitting)[1] == (1000, 0, 0, 0, 0, None)
    (only,) = sitting.history.by_profit(EVERYTHING)
    assert (only.rank, only.totals.rounds, only.totals.profit_cents) == (1, 0, 0)


def test_a_second_answer_on_insurance_after_the_peek_is_not_ranked(database):
    sitting = seated_sitting(database, cards="TS AH TD 9C")
    sitting.table.deal()
    sitting.table.act(Move.INSURE)
    sitting.table.undo()
    sitting.table.act(Move.DECLINE)
    sitting.table.act(Move.STAND)
    totals = sitting.history.totals(1, EVERYTHING)
    assert (totals.profit_cents, totals.ranked_profit_cents) == (0, -500)


def test_an_undo_that_takes_back_no_shown_card_is_free_and_its_row_says_what_was_graded(database):
    sitting = seated_sitting(database, ("Maya", "Tom"), cards="TS TH 9H 2D 9D TC 8S")
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    sitting.table.undo()
    assert sitting.table.take_remark() == ""
    for move in (Move.HIT, Move.STAND, Move.STAND):
        sitting.table.act(move)
    assert ranked(sitting)[1][:3] == (1000, 2, 1)
    (row,) = rows(sitting)
    assert (row.taken_back, row.assisted, row.undone_moves) == (False, False, (Move.STAND,))
    (mistake,) = sitting.history.latest_mistakes(1, 5)
    assert (str(mistake.position.hand), mistake.move) == ("TS 2D", Move.STAND)


# What is shown


def test_history_shows_both_plays_and_the_table_explains_once(database):
    sitting = seated_sitting(database, cards="TS 7H 8D TC KS")
    play(sitting, "hit")
    sitting.table.undo_to_decision()
    assert sitting.table.take_remark() == "Rankings count this round as it was first played."
    sitting.table.act(Move.STAND)
    sitting.history.grade()
    assert [(r.moves, r.outcome, r.mistakes, wording.undo_note(r)) for r in rows(sitting)] == [
        (("hit",), "bust", 1, "Taken back. This first play is ranked, but moved no money."),
        (("stand",), "won", 0, "Round 1 played again. It moved the balance, but is not ranked."),
    ]
    assert [each.number for each in sitting.history.latest_rounds(5)] == [2]
    assert sitting.history.export(Format.CSV).write(io.BytesIO()) == 1
    points = sitting.history.balance_series(1, EVERYTHING, 1).points
    (review,) = sitting.history.review(sitting.history.visit)
    assert points[-1].balance_cents - points[-1].expected_cents == pytest.approx(
        review.breakdown.luck, abs=1
    )
    sitting.table.deal()
    sitting.table.take_remark()
    to_the_bets(sitting)
    assert sitting.table.take_remark() == ""


def test_each_round_keeps_whether_undo_was_on(database):
    sitting = seated_sitting(database)
    for allowed in (True, False):
        sitting.table.set_allow_undo(allowed)
        play_once(sitting)
    assert [wording.undo_note(row) for row in rows(sitting)] == ["", "Undo was off."]


def test_a_row_is_listed_under_the_outcome_that_it_shows(database):
    cards = "8S 7H 8D TC 6S 3D KS TH   AS AH KD KC   TS TH 6D AC"
    sitting = seated_sitting(database, cards=cards)
    play(sitting, "split", "hit", "double")
    play(sitting, "decline")
    play(sitting, "surrender")
    labels = [row.outcome for row in rows(sitting)]
    assert labels == ["won", "pushed", "surrendered"]
    for ending in set(Ending) - {Ending.LOST}:
        listed = rows(sitting, 1, replace(EVERYTHING, ending=ending))
        assert [row.outcome for row in listed] == [each for each in labels if each == ending]


def test_the_evenings_standings_go_by_first_plays(database):
    sitting = seated_sitting(database, ("Maya", "Tom"), cards="TS TH 7H 8D 7D TC KS")
    play(sitting, "hit", "stand")
    to_the_bets(sitting)
    play(sitting, "stand", "stand")
    evening = sitting.evenings.latest()
    assert [(r.rank, r.player.name, r.profit_cents, r.without_undo) for r in evening.results] == [
        (1, "Tom", 0, ""),
        (2, "Maya", 1000, "-$10 without undo"),
    ]
    assert (evening.rounds_played, sitting.history.rounds_in_visit) == (1, 1)
