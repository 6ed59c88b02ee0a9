import pytest
from sqlalchemy import delete

from blackjack import Move, Rules
from blackjack.analysis import recommend
from blackjack.levels import Level
from blackjack_ui.play.badges import BadgeKind as Badge
from blackjack_ui.play.badges import MomentKind
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Computer
from blackjack_ui.play.training.drill_history import Drill
from blackjack_ui.records.storage.models.badges import PersonalBestsRow
from tests.support.sittings import seated_sitting

WIN, LOSS, PUSH = "T 9 T T ", "T T 9 T ", "T T T T "


def play(sitting, moves="stand"):
    steps = sitting.table.deal()
    for move in moves.split():
        steps += sitting.table.act(Move(move))
    assert sitting.view.between_rounds
    return steps


def earned(sitting, player_id=1):
    return {each.kind for each in sitting.badges.progress(player_id) if each.earned}


def so_far(sitting, kind):
    return next(each.so_far for each in sitting.badges.progress(1) if each.kind is kind)


def moments(sitting, steps):
    return [(m.kind, m.detail) for step in steps for m in sitting.badges.moments(step)]


@pytest.mark.parametrize(
    ("cards", "moves", "badges"),
    [
        (LOSS, "stand", set()),
        (WIN, "stand", {Badge.FIRST_WIN}),
        ("AS 9H KD TC", "", {Badge.FIRST_WIN, Badge.NATURAL}),
        ("TS 9H 6D TC 5S", "hit", {Badge.FIRST_WIN, Badge.DRAWN_21}),
        ("5S 9H 5D TC TS", "double", {Badge.FIRST_WIN, Badge.DOUBLE}),
        ("5S 9H 5D TC 2S", "double", set()),
        ("9S 7H 9D TC TS TD", "split stand stand", {Badge.FIRST_WIN, Badge.SPLIT}),
        ("8S 7H 8D TC TS 2D", "split stand stand", {Badge.ACES_AND_EIGHTS}),
        ("TS 6H 4D TC TD", "stand", {Badge.FIRST_WIN, Badge.PATIENCE}),
        ("TS TH 4D 6C TD", "stand", {Badge.FIRST_WIN}),
        ("2S 7H 3D TC 4S 5S 6S", "hit hit hit stand", {Badge.FIRST_WIN, Badge.FIVE_CARDS}),
    ],
)
def test_a_round_earns_its_badges_once_and_tells_them_with_its_last_step(
    database, cards, moves, badges
):
    sitting = seated_sitting(database, cards=f"{cards} {cards}")
    *before, last = play(sitting, moves)
    assert {badge.kind for badge in sitting.badges.earned_by(last)} == badges
    assert not any(map(sitting.badges.earned_by, before))
    assert not sitting.badges.earned_by(play(sitting, moves)[-1])
    assert earned(Sitting(database)) == badges


def test_a_table_that_all_wins_shares_a_badge_but_a_computer_earns_none(database):
    sitting = seated_sitting(database, ("Maya", "Tom"), cards="TS TS TS 9H TD TD TD TC")
    sitting.roster.join_computer(next(iter(Computer)))
    last = play(sitting, "stand stand")[-1]
    assert [earned(sitting, each) for each in (1, 2, 3)] == [
        *[{Badge.FIRST_WIN, Badge.TOGETHER}] * 2,
        set(),
    ]
    assert [moment.seat for moment in sitting.badges.moments(last)] == [0, 1]


def test_a_streak_outlasts_a_push_and_a_restart_but_not_a_loss(database):
    sitting = seated_sitting(database, cards=WIN + LOSS + WIN * 2 + PUSH + WIN * 3)
    for _ in range(6):
        play(sitting)
    sitting = Sitting(database)
    assert so_far(sitting, Badge.STREAK) == 3
    assert moments(sitting, play(sitting)) == [(MomentKind.RECORD, "4 wins in a row")]
    assert Badge.STREAK not in earned(sitting)
    play(sitting)
    assert Badge.STREAK in earned(sitting)


def test_winning_one_round_again_and_again_is_no_streak(database):
    sitting = seated_sitting(database, cards=WIN)
    play(sitting)
    for _ in range(6):
        sitting.table.undo()
        assert moments(sitting, sitting.table.redo()) == [(MomentKind.WIN, "")]
    assert earned(sitting) == {Badge.FIRST_WIN}
    assert so_far(sitting, Badge.STREAK) <= 1


def test_a_card_seen_by_undo_earns_nothing_and_ends_the_streak(database):
    sitting = seated_sitting(database, cards=WIN + "5S 9H 6D TC TS")
    play(sitting)
    play(sitting, "hit")
    sitting.table.undo_to_decision()
    sitting.table.act(Move.DOUBLE)
    assert sitting.view.seats[0].net_cents == 2000
    assert Badge.DOUBLE not in earned(sitting)
    assert so_far(sitting, Badge.STREAK) == 0


@pytest.mark.parametrize(
    ("rules", "bet", "kind"),
    [
        (Rules(), 50, MomentKind.WIN),
        (Rules(max_bet=500), 199, MomentKind.WIN),
        (Rules(max_bet=500), 200, MomentKind.BIG_WIN),
        (Rules(starting_bank=50), 20, MomentKind.WIN),
        (Rules(starting_bank=50), 25, MomentKind.BIG_WIN),
    ],
)
def test_a_win_is_big_beside_the_balance_and_the_limits(database, rules, bet, kind):
    sitting = seated_sitting(database, cards=WIN, rules=rules, bet=bet)
    assert [found for found, _ in moments(sitting, play(sitting))] == [kind]


def test_a_blackjack_and_a_bust_come_with_their_cards(database):
    sitting = seated_sitting(database, cards="AS 9H KD TC TS 9H 6D TC TS", bet=50)
    steps = play(sitting, "")
    assert moments(sitting, steps[:2]) == []
    assert moments(sitting, steps[:3]) == [(MomentKind.BLACKJACK, "")]
    assert moments(sitting, steps[3:]) == [(MomentKind.BIG_WIN, "+$75")]
    assert moments(sitting, play(sitting, "hit")) == [(MomentKind.BUST, "")]


@pytest.mark.parametrize("from_an_earlier_version", [False, True])
def test_a_record_beats_every_earlier_win(database, from_an_earlier_version):
    sitting = seated_sitting(database, cards=(WIN + LOSS) * 7)
    found = []
    for bet in (10, 30, 10, 10, 10, 30, 31):
        if from_an_earlier_version:
            with database.write() as session:
                session.execute(delete(PersonalBestsRow))
        sitting.bets.set(0, bet)
        found += moments(sitting, play(sitting))
        play(sitting)
    assert found == [*[(MomentKind.WIN, "")] * 6, (MomentKind.RECORD, "Biggest win: $31")]


def test_drills_earn_badges_for_answers_in_a_row(database):
    sitting, told = seated_sitting(database), []
    sitting.badges.drill_subscribers.append(told.extend)
    record = sitting.training.drill_history(1).record
    for correct in [*[True] * 9, False, *[True] * 9]:
        record(Drill.STRATEGY, correct, 1)
    record(Drill.DECK_RUN, True, 41)
    record(Drill.DECK_RUN, False, 20)
    assert (told, so_far(sitting, Badge.CHART_50)) == ([], 9)
    for drill, answers in {Drill.STRATEGY: 42, Drill.INDEX: 10, Drill.FLASH: 5}.items():
        for _ in range(answers):
            record(drill, True, 1)
    for _ in range(5):
        record(Drill.TRAY, True, 1)
    record(Drill.DECK_RUN, True, 40)
    names = ["CHART_10", "CHART_50", "INDEX", "FLASH", "TRAY", "DECK_RUN"]
    assert [badge.kind.name for badge in told] == names


def play_out(sitting, choose=lambda position: recommend(position, level=Level.CHART)):
    while not sitting.match.score.over:
        if sitting.table.to_act:
            sitting.table.act(choose(sitting.view.position))
        else:
            sitting.table.confirm_bet()


@pytest.mark.parametrize("rounds", [10, None])
def test_a_match_has_badges_for_playing_and_winning_but_no_records(database, rounds):
    sitting = seated_sitting(database, ("Maya", "Tom"))
    sitting.matches.start([1, 2], rounds, seed=1)
    play_out(sitting)
    winner, loser = (1, 2) if sitting.match.score.places[0] == 1 else (2, 1)
    of_matches = {Badge.MATCH, Badge.CHAMPION, Badge.KNOCKOUT}
    assert earned(sitting, loser) & of_matches == {Badge.MATCH}
    assert earned(sitting, winner) & of_matches == of_matches - {rounds and Badge.KNOCKOUT}
    with database.read() as session:
        assert not session.query(PersonalBestsRow).count()


def test_only_a_first_try_at_a_challenge_is_up_to_par(database):
    def badly(position):
        return Move.HIT if Move.HIT in position.legal_moves else position.legal_moves[0]

    sitting = seated_sitting(database, ("Maya", "Tom"))
    sitting.matches.start_challenge(1, "badges")
    play_out(sitting, badly)
    for player_id in (1, 2):
        sitting.matches.start_challenge(player_id, "badges")
        play_out(sitting)
    assert earned(sitting, 1) == {Badge.CHALLENGE}
    assert earned(sitting, 2) == {Badge.CHALLENGE, Badge.PAR}
