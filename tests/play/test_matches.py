from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select

from blackjack import BadRules, IllegalBet, IllegalMove, Move, Rules, replay
from blackjack.match import Match
from blackjack_ui.play.match.awards import AwardKind, ScoreCard, awards, headline
from blackjack_ui.play.match.needs import describe_need
from blackjack_ui.play.match.service import read_code, todays_code
from blackjack_ui.play.match.shelf import MatchResult, Placing, Streak
from blackjack_ui.play.match.standings import describe_ending, standings
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Asking, CoachMode, Computer
from blackjack_ui.records.game.matches import MatchRound
from blackjack_ui.records.storage.models.game import LedgerRow
from blackjack_ui.text.dates import today
from tests.support.matches import play_rounds
from tests.support.sittings import assert_books_balance, database_of, seated_sitting

MAYA, TOM, ZOE = 1, 2, 3


@pytest.fixture
def sitting(account):
    return seated_sitting(account.database, ("Maya", "Tom", "Zoë"))


def stand(position):
    return Move.DECLINE if position.insuring else Move.STAND


def ledger_rows(sitting):
    with database_of(sitting).read() as session:
        return session.scalar(select(func.count()).select_from(LedgerRow))


def with_history(match, *rounds, **changes):
    history = tuple(tuple(100 * dollars for dollars in chips) for chips in rounds)
    return replace(match, score=replace(match.score, history=history, placed=(), **changes))


def test_bets_are_asked_in_turn_and_computer_players_bet_in_theirs(sitting):
    robot = sitting.roster.computer(Computer.CHART)
    sitting.matches.start([MAYA, robot.id, TOM], 10, seed=1)
    bets = sitting.bets
    assert (bets.turn, bets.others_to_bet, [bets.next(s) for s in range(3)]) == (
        0,
        True,
        [100, 0, 0],
    )
    with pytest.raises(IllegalBet, match="cannot be changed"):
        bets.set(2, 300)
    bets.set(0, 500)
    assert sitting.table.confirm_bet() == ()
    assert (bets.turn, bets.others_to_bet, bets.next(0), bets.next(1)) == (2, False, 500, 100)
    steps = sitting.table.confirm_bet()
    assert [seat.bet_cents for seat in steps[0].view.seats] == [50_000, 10_000, 10_000]
    play_rounds(sitting, 1)
    assert (bets.turn, bets.next(0), bets.next(1) >= 100) == (2, 0, True)


def test_a_match_counts_for_skill_and_leaves_money_and_the_open_table_alone(sitting):
    sitting.table.deal()
    view, players, rows = sitting.view, sitting.roster.players, ledger_rows(sitting)
    sitting.matches.start([TOM, MAYA], 3, seed=2)
    play_rounds(sitting, choose=stand)
    match = sitting.match
    assert sitting.table.asking is Asking.RESULTS
    with pytest.raises(IllegalMove, match="over"):
        sitting.table.deal()
    rounds = sitting.matches.graded_rounds(match)
    sitting.matches.leave()
    assert (sitting.view, sitting.roster.players, ledger_rows(sitting)) == (view, players, rows)
    assert_books_balance(sitting)
    totals = sitting.history.totals_by_player()[TOM]
    assert totals.decisions == sum(each.decisions for each in rounds[TOM]) > 0
    assert totals.mistakes == sum(each.mistakes for each in rounds[TOM]) > 0
    assert totals.profit_cents == 0
    for played, chips in zip(rounds[TOM], match.score.history, strict=True):
        seats = replay(sitting.history.record(played.number))[-1].view.seats
        assert tuple(seat.balance_cents for seat in seats) == chips


def test_the_open_table_can_still_undo_its_last_round_after_a_match(sitting):
    sitting.table.deal()
    while sitting.table.to_act:
        sitting.table.act(stand(sitting.view.position))
    sitting.matches.start([MAYA, TOM], 2, seed=1)
    play_rounds(sitting)
    match = sitting.match
    sitting.matches.leave()
    sitting.table.undo()
    assert_books_balance(sitting)
    assert len(sitting.matches.rounds(match)[MAYA]) == match.score.played


def test_a_match_is_found_again_after_every_step(sitting):
    sitting.matches.start([MAYA, TOM, ZOE], 2, seed=3)
    while not sitting.match.score.over:
        again = Sitting(database_of(sitting))
        assert again.match is None
        again.matches.resume(again.matches.shelf().unfinished_match)
        assert (again.view, again.match.score) == (sitting.view, sitting.match.score)
        if sitting.view.between_rounds:
            sitting.bets.set(sitting.bets.turn, 200 + sitting.bets.turn)
            sitting.table.confirm_bet()
        else:
            sitting.table.act(stand(sitting.view.position))
    assert (
        Sitting(database_of(sitting)).matches.shelf().results[0].match.score == sitting.match.score
    )


def test_there_is_no_undo_buying_in_or_change_of_seats_or_rules(sitting):
    sitting.matches.start([MAYA, TOM], 10, seed=1)
    play_rounds(sitting, 1)
    view = sitting.view
    for refused in (
        sitting.table.undo,
        lambda: sitting.table.set_allow_undo(True),
        lambda: sitting.bets.buy_in(0),
        lambda: sitting.bets.sit_out(0),
        lambda: sitting.roster.join(ZOE),
        lambda: sitting.roster.leave(TOM),
        lambda: sitting.rule_book.use(Rules(decks=1)),
    ):
        with pytest.raises(IllegalMove):
            refused()
        assert sitting.view == view


def test_only_the_chosen_get_hints_and_everyone_keeps_their_own_coaching(sitting):
    sitting.roster.update(MAYA, coach_mode=CoachMode.OFF)
    sitting.roster.update(TOM, coach_mode=CoachMode.WARN)
    sitting.matches.start([MAYA, TOM], 10, hinted=[MAYA], seed=1)
    maya, tom = sitting.roster.seated
    assert sitting.coach.why_not(maya) is None
    assert sitting.coach.why_not(tom) == "Tom plays this match without hints."
    play_rounds(sitting, 1)
    sitting.matches.leave()
    assert [p.coach_mode for p in sitting.roster.seated[:2]] == [CoachMode.OFF, CoachMode.WARN]


def test_one_match_at_a_time_until_it_is_abandoned(sitting):
    sitting.matches.start([MAYA, TOM], 10)
    sitting.table.deal()
    sitting.matches.leave()
    with pytest.raises(IllegalMove, match="Finish or abandon"):
        sitting.matches.start([MAYA, ZOE], 10)
    sitting.matches.abandon(sitting.matches.shelf().unfinished_match)
    assert (sitting.matches.shelf().results, sitting.matches.shelf().unfinished_match) == ((), None)
    sitting.matches.start([MAYA, ZOE], 10)


def test_a_player_renamed_meanwhile_has_the_new_name_in_the_match(sitting):
    sitting.matches.start([MAYA, TOM], 10)
    sitting.matches.step_away()
    sitting.roster.rename(TOM, "Thomas")
    sitting.matches.come_back()
    assert [seat.name for seat in sitting.view.seats] == ["Maya", "Thomas"]


def test_computer_players_play_it_out_once_the_people_are_out(sitting):
    robots = [sitting.roster.computer(style).id for style in (Computer.CHART, Computer.COUNTER)]
    sitting.matches.start([MAYA, *robots], None, seed=1)
    while not sitting.bets.is_out(0):
        sitting.bets.set(0, min(2000, sitting.view.seats[0].balance_cents // 100))
        play_rounds(sitting, 1, lambda p: Move.DECLINE if p.insuring else Move.HIT)
    assert sitting.table.only_computers_left
    sitting.table.play_out()
    (result,) = sitting.matches.shelf().results
    assert [(each.place, each.player.id == MAYA) for each in result.placings][-1] == (3, True)


def test_the_shelf_counts_wins_and_a_rematch_lets_the_next_seat_open(sitting):
    sitting.matches.start([MAYA, TOM], 2, hinted=[TOM], seed=1)
    play_rounds(sitting)
    first = sitting.match
    sitting.matches.rematch(first)
    assert (sitting.bets.turn, sitting.match.score.chips) == (1, (200_000, 200_000))
    assert [entrant.hints for entrant in sitting.match.entrants] == [False, True]
    play_rounds(sitting)
    shelf = sitting.matches.shelf()
    assert [result.match.id for result in shelf.results] == [sitting.match.id, first.id]
    assert shelf.wins(MAYA) + shelf.wins(TOM) == 2
    for record in shelf.records():
        assert record.medals == (shelf.wins(record.player.id), 0, 0)
        assert record.matches == (0 if record.player.id == ZOE else 2)


def test_before_the_last_round_each_player_is_told_what_they_need(sitting):
    sitting.matches.start([MAYA, TOM, ZOE], 2)
    match = with_history(sitting.match, (2000, 2400, 500))
    now = standings(match, sitting.roster.seated)
    assert (now.heading, now.news, now.note) == (
        "Round 2 of 2",
        "Tom takes the lead!",
        "Last round!",
    )
    assert [each.note for each in now.contenders] == [
        "Leads Maya by $400.",
        "Bet $401 and win to pass Tom, unless both win.",
        "$1,900 behind: needs a big win, and Tom to lose.",
    ]
    tied = standings(with_history(match, (1, 1, 1), rounds=1), sitting.roster.seated)
    assert tied.heading == "Final standings"


@pytest.mark.parametrize(
    ("chips", "bets", "notes"),
    [
        # Tom bets first, then Zoë, then Maya.
        ((2000, 2400, 500), (300,), {0: "Bet $701 and win to pass Tom, even if both win."}),
        ((2000, 2400, 500), (1500,), {2: "Bet $401 and win, and Tom must lose."}),
        ((2000, 2400, 500), (300,), {2: "$1,900 behind Tom: it will take a lot of luck."}),
        ((700, 2400, 500), (300,), {2: "$1,900 off the lead. Bet $201 and win to pass Maya."}),
        ((2400, 2000, 500), (900,), {0: "$400 ahead of Tom. Bet $501 to stay ahead if both win."}),
        ((2400, 2000, 500), (900,), {1: "A win passes Maya, unless both win."}),
        ((100, 2400, 2000), (300, 701), {2: "A win passes Tom, even if both win."}),
        ((100, 2400, 2000), (300, 700), {2: "A win passes Tom, unless both win."}),
        ((100, 2400, 2000), (300, 101), {2: "$400 behind: needs a win, and Tom to lose."}),
        ((2000, 2000, 500), (), {1: "Level with Maya: the better result goes ahead."}),
    ],
)
def test_what_is_needed_follows_the_bets(chips, bets, notes):
    seated = [SimpleNamespace(name=name) for name in ("Maya", "Tom", "Zoë")]
    score = Match(3, 2, history=(tuple(100 * each for each in chips),), placed=bets)
    assert {seat: describe_need(score, seated, seat) for seat in notes} == notes


def test_an_ending_says_why_it_came_early_or_late(sitting):
    sitting.matches.start([MAYA, TOM], 2)

    def ending(*history):
        match = with_history(sitting.match, *history)
        return standings(match, sitting.roster.seated).news, describe_ending(match)

    level = (500, 500)
    assert ending(level, (600, 400)) == ("Maya wins!", "")
    assert ending(level, level, (400, 600)) == ("Tom wins!", "A tie, broken in round 3")
    assert ending((0, 400)) == ("Tom wins!", "The last with chips, after round 1")
    assert ending((0, 0)) == ("A shared win: Maya, Tom", "Everyone ran out of chips")


def test_a_date_is_shown_one_way_and_one_with_the_year_last_is_refused():
    assert {read_code(each) for each in ("2026/1/5", "20260105", "2026. 01. 05")} == {"2026-01-05"}
    assert (read_code(" TODAY "), read_code("20261345")) == (read_code("today"), "20261345")
    for typed in ("5.1.2026", "01/05/2026"):
        with pytest.raises(BadRules, match="year first"):
            read_code(typed)


def test_the_lesser_awards_go_first_to_someone_with_none(sitting):
    sitting.matches.start([MAYA, TOM], 4)
    maya, tom, _ = sitting.roster.players
    result = MatchResult(sitting.match, (Placing(maya, 1, 0), Placing(tom, 2, 0)))
    nets = (-10_000, 10_000, 10_000, 10_000)
    rounds = {
        MAYA: [MatchRound(1, net, net > 0, net, 1, 0) for net in nets],
        TOM: [MatchRound(1, -10_000, False, -9_000, 1, 1)] * 4,
    }
    given = awards(result, rounds)
    assert [each.names for each in given] == [*["Maya"] * 4, "Tom"]
    assert given[-1].reason == "The cards owe them $360"


def test_a_retired_player_keeps_their_place_but_gets_no_rematch(sitting):
    sitting.matches.start([MAYA, TOM], 1, seed=2)
    match = sitting.match
    sitting.matches.leave()
    sitting.roster.retire(TOM)
    sitting.matches.resume(match)
    play_rounds(sitting)
    sitting.matches.leave()
    (result,) = sitting.matches.shelf().results
    assert {each.player.name for each in result.placings} == {"Maya", "Tom"}
    with pytest.raises(IllegalMove, match="Tom is retired"):
        sitting.matches.rematch(result.match)


def test_awards_follow_the_figures(sitting):
    sitting.matches.start([MAYA, TOM], 2)
    maya, tom, _ = sitting.roster.players
    result = MatchResult(sitting.match, (Placing(tom, 1, 0), Placing(maya, 2, 0)))
    rounds = {
        MAYA: [MatchRound(1, -50_000, False, -49_000, 2, 0), MatchRound(2, 30_000, True, 0, 1, 0)],
        TOM: [MatchRound(1, 40_000, True, 45_020, 4, 1), MatchRound(2, 0, False, 0, 1, 0)],
    }
    assert headline(result) == "Tom wins!"
    assert [(each.kind, each.names, each.reason) for each in awards(result, rounds)] == [
        (AwardKind.DECISIONS, "Maya", "3 of 3 decisions right"),
        (AwardKind.LUCK, "Tom", "$450 of pure luck"),
        (AwardKind.COMEBACK, "Maya", "Fell behind, then won back $300"),
        (AwardKind.BIGGEST_WIN, "Tom", "Won $400 in one round"),
        (AwardKind.BLACKJACKS, "Tom, Maya", "1 blackjack"),
    ]


def score_card(sitting):
    result = sitting.matches.shelf().result(sitting.match.id)
    return ScoreCard(result, *sitting.matches.graded_rounds(sitting.match).values())


def test_the_chart_makes_par_and_only_a_first_try_is_ranked(sitting):
    sitting.matches.start_challenge(MAYA, "2026-01-01")
    play_rounds(sitting, choose=stand)
    careless = score_card(sitting)
    assert careless.right < careless.decisions
    assert careless.result.over_par_cents < 0
    sitting.matches.start_challenge(TOM, "2026/1/1")
    play_rounds(sitting)
    card = score_card(sitting)
    assert (card.net_cents, sum(card.par_by_round)) == (9500, 9500)
    count = card.decisions
    assert card.line == (
        f"Blackjack challenge 2026-01-01: Level with par, {count} of {count} decisions right."
    )
    sitting.matches.start_challenge(MAYA, "20260101")
    play_rounds(sitting)
    assert "(not a first try)" in score_card(sitting).line
    shelf = sitting.matches.shelf()
    assert [result.placings[0].place for result in shelf.results] == [None, 1, 2]
    assert [each.placings[0].player.id for each in shelf.ranking("2026-01-01")] == [TOM, MAYA]
    assert shelf.streak(TOM) == Streak(0, 0)


def test_a_challenge_goes_on_where_it_was_left_and_giving_up_spends_the_first_try(sitting):
    matches = sitting.matches
    matches.start_challenge(MAYA, "abc")
    matches.abandon(sitting.match)
    assert matches.shelf().tries(MAYA, "abc") == []
    matches.start_challenge(MAYA, "abc")
    play_rounds(sitting, 3)
    matches.leave()
    matches.start_challenge(MAYA, " A B C ")
    assert sitting.match.score.played == 3
    matches.abandon(sitting.match)
    matches.start_challenge(MAYA, "abc")
    play_rounds(sitting)
    assert (matches.shelf().results[0].placings[0].place, matches.shelf().ranking("abc")) == (
        None,
        [],
    )


def test_a_streak_is_days_in_a_row_on_that_days_code(sitting):
    sitting.matches.start_challenge(MAYA, "Today")
    play_rounds(sitting)
    done, shelf = sitting.match, sitting.matches.shelf()
    assert (done.challenge.code, shelf.streak(MAYA)) == (todays_code(), Streak(1, 1))

    def streak(*days_ago, late=0):
        days: list[date] = [today() - timedelta(ago) for ago in days_ago]
        played = tuple(
            replace(done, day=day + timedelta(late), score=replace(done.score, code=str(day)))
            for day in days
        )
        return replace(shelf, matches=played).streak(MAYA)

    assert streak(6, 5, 4, 2, 1) == Streak(2, 3)
    assert streak(3, 2) == Streak(0, 2)
    assert streak(2, 1, late=1) == Streak(0, 0)
