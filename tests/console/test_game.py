"""The game's prompt, with cards stacked in dealing order."""

import random
import signal

import pytest
from sqlalchemy import Engine, event

from blackjack import Rules
from blackjack.levels import Level
from blackjack_ui.console.game.commands import Word
from blackjack_ui.play.history import EVERYTHING
from blackjack_ui.records.game.players import CoachMode
from tests.support.sittings import assert_books_balance, seated_sitting

SIXTEEN = "TS 9H 6D TC 5S"


def balances(sitting):
    return [seat.balance_cents // 100 for seat in sitting.view.seats]


def prompts(out):
    return [line.rpartition(" >")[0] for line in out.splitlines() if " > " in line]


@pytest.mark.parametrize(
    ("cards", "typed", "balance"),
    [
        (SIXTEEN, ["$25", "HIT"], 1025),
        (SIXTEEN, ["bet 25,00", "s"], 975),
        (SIXTEEN, ["", "double down"], 1020),
        (SIXTEEN, ["b", "r"], 995),
        ("8S 7H 8D TC TS TD", ["", "p", "s", "stand"], 1020),
        ("TS AH 9D KC", ["", "y"], 1000),
        ("TS AH 9D KC", ["", "n"], 990),
        ("AS 8H 9D TC", ["", "a", "s"], 990),
        ("AS 8H 9D TC", ["", "ace 1", "a", "s"], 1010),
    ],
)
def test_each_move_by_letter_or_word(database, play, cards, typed, balance):
    sitting = seated_sitting(database, cards=cards)
    play(sitting, *typed)
    assert (balances(sitting), sitting.history.rounds_settled) == ([balance], 1)


@pytest.mark.parametrize(("answer", "balance"), [(["s"], 990), (["a", "s"], 1010)])
def test_a_terminal_asks_before_standing_on_a_low_ace(database, play, answer, balance):
    sitting = seated_sitting(database, cards="AS 8H 9D TC")
    out = play(sitting, "", "a", "s", *answer, terminal=True)
    assert out.count("With the ace as 11 you would have 20.") == 1
    assert (balances(sitting), sitting.history.rounds_settled) == ([balance], 1)


def test_the_prompt_lists_just_the_legal_moves_and_the_hole_card_stays_hidden(database, play):
    out = play(seated_sitting(database, cards="AS AH AD 7C 2S"), "", "n", "h", "table", "deck")
    assert prompts(out)[1:4] == [
        "[y]es, insure  [n]o",
        "[h]it  [s]tand  [d]ouble  s[p]lit  su[r]render  [a]ce as 1",
        "[h]it  [s]tand  [a]ce as 1",
    ]
    assert "AH ??" in out
    assert "7C" not in out
    assert "seven" not in out


@pytest.mark.parametrize(
    ("before", "typed", "answer"),
    [
        ([], "4", "minimum bet is $5"),
        ([], "7.50", "whole dollars"),
        ([], "hit", "Bet first"),
        ([], "undo", "nothing to undo"),
        ([], "replay", "none to replay"),
        ([], "out", "Nobody else"),
        ([], "buy", "still has $1,000"),
        ([], "leave maya", "last person"),
        ([], "coach loud", "off, on, warn or after"),
        ([], "stop", "50% to 90%"),
        ([""], "stnad", "Did you mean stand?"),
        ([""], "\x1b[2J[bold]", "Type help"),
        ([""], "h h", "one thing at a time"),
        ([""], "", "a move's letter"),
        ([""], "p", "equal value"),
        ([""], "20", "Finish this round"),
        ([""], "join Tom", "Finish this round"),
    ],
)
def test_nonsense_gets_one_line_and_the_prompt_again(database, play, before, typed, answer):
    sitting = seated_sitting(database, cards=SIXTEEN)
    out = play(sitting, *before, typed)
    lines = [line for line in out.splitlines() if not line.startswith("Maya: 16")]
    assert answer in lines[-2]
    assert prompts(out)[-1] == prompts(out)[-2] == lines[-3].rpartition(" >")[0]
    assert "\x1b" not in out
    assert (len(sitting.roster.players), sitting.history.rounds_settled) == (1, 0)


def test_undo_pauses_and_enter_plays_on(database, play):
    sitting = seated_sitting(database, cards="TS 9H 6D TC KS")
    out = play(sitting, "", "h", "undo")
    assert prompts(out)[-1].startswith("Paused")
    assert (sitting.view.between_rounds, sitting.history.rounds_in_visit) == (False, 0)
    assert sitting.history.totals_by_player()[1].ranked_profit_cents == -1000
    play(sitting, "u", "redo", "")
    assert balances(sitting) == [990]
    play(sitting, "back", "r")
    assert balances(sitting) == [995]
    assert sitting.view.seats[0].assisted


def test_undo_can_be_turned_off_and_the_round_keeps_that(database, play):
    sitting = seated_sitting(database, cards="TS 9H 6D TC KS")
    assert "After undo, type on or off." in play(sitting, "undo never")
    assert "Undo is off at this table." in play(sitting, "Undo OFF", "", "h", "u")
    (row,) = sitting.history.round_results(1, EVERYTHING, [1])
    assert row.undo_allowed is False
    assert "Undo is off. To allow it again" in play(sitting, "undo on", "back")
    assert sitting.table.to_act


def test_stats_show_the_profit_without_undo_only_where_it_differs(database, play):
    sitting = seated_sitting(database, cards="TS 7H 8D TC KS")
    assert "without undo" not in play(sitting, "", "h", "stats")
    assert "+$10\nMaya: -$10 without undo." in play(sitting, "back", "s", "stats")


def test_several_players_bet_sit_out_join_and_leave(database, play):
    sitting = seated_sitting(database, ["Maya", "Tom"], cards="AS 9H KS TC " * 3)
    out = play(sitting, "20", "out", "join Zoë Ann", "leave maya", "", "6", "30", "o")
    assert "Tom has $1,000. Bet $5 to $50 (Enter sits out)" in prompts(out)
    assert [(p.name, p.balance_cents // 100) for p in sitting.roster.players] == [
        ("Maya", 1030),
        ("Tom", 1045),
        ("Zoë Ann", 1009),
    ]


def test_a_broke_player_buys_in(database, play):
    sitting = seated_sitting(database, cards=SIXTEEN, rules=Rules(starting_bank=12))
    out = play(sitting, "", "s", "")
    assert "Maya has $2, too little to bet." in out
    assert balances(sitting) == [12]
    assert_books_balance(sitting)


def test_enter_never_bets_all_in_nor_the_large_bet_after_a_buy_in(database, play):
    sitting = seated_sitting(database, cards="TS TH 8D TC " * 2, rules=Rules(starting_bank=70))
    out = play(sitting, "50", "s", "20", "s", "")
    assert "Maya has $20. Bet $5 to $50 (Enter bets $5)" in out
    assert prompts(out)[-1] == "Maya has $70. Bet $5 to $50 (Enter bets $5)"


def test_computer_players_are_marked_and_never_ask(database, play):
    sitting = seated_sitting(database, cards="TS 5S 9H TD 6D TC 9S")
    out = play(sitting, "computer chart", "deal", "s")
    assert "* Sprocket" in out
    assert "Sprocket doubles." in out
    assert sitting.history.rounds_settled == 1


def test_the_stop_card_is_placed_and_the_shuffle_announced(database, play):
    sitting = seated_sitting(database, rules=Rules(decks=1, insurance=False))
    assert "The stop card goes 50% to 90%" in play(sitting, "stop 95", "cut 50%")
    assert sitting.view.shoe.to_stop_card == 26
    assert "shuffled. To place the stop card" in play(sitting, *["5", "s"] * 7).partition(" > ")[2]


@pytest.mark.parametrize("asked", ["?", "chart", "count"])
def test_help_with_a_decision_is_recorded(database, play, asked):
    sitting = seated_sitting(database, cards=SIXTEEN)
    out = play(sitting, "", asked, "r")
    said = {
        "?": "Surrender. ",
        "chart": "16     S  S  S  S  S  H  H [Rh]Rh Rh",
        "count": "Running count 0",
    }
    assert said[asked] in out
    assert [choice.helped for choice in sitting._store.state.live.table.choices] == [
        asked != "count"
    ]


def test_the_coach_warns_first(database, play):
    sitting = seated_sitting(database, cards=SIXTEEN)
    out = play(sitting, "coach warn", "", "d", "", "d", "y")
    assert out.count("Play it anyway?") == 2
    assert sitting.view.seats[0].moves == ("double",)


def test_the_coach_tells_afterwards_or_keeps_quiet(database, play):
    sitting = seated_sitting(database, cards="TS 9H 6D TC " * 3)
    out = play(sitting, "coach after", "level exact", "", "r", "", "s", "coach off", "", "?")
    assert out.count("Coach, to Maya") == 1
    assert out.index("Coach, to Maya") > out.index("Maya stands.")
    assert "coach is off. Type coach on." in out
    assert (sitting.roster.seated[0].coach_mode, sitting.roster.seated[0].level) == (
        CoachMode.OFF,
        Level.EXACT,
    )


def test_what_can_be_asked_for_changes_nothing_and_fits_the_screen(database, play):
    sitting = seated_sitting(database, cards=SIXTEEN)
    play(sitting, "", "h")
    before = sitting.view
    answers = {
        "advice": "Bet $5.",
        "deck": "312 cards in all, 307 unseen",
        "replay": "Maya hits.",
        "stats": "You won $10: ",
        "rules": "Dealer hits soft 17",
        "chart": "Pairs",
        "help": "take back one card",
    }
    for word, answer in answers.items():
        shown = play(sitting, word).partition(f"> {word}\n")[2]
        assert answer in shown
        assert shown.isascii()
        assert len(shown.splitlines()) < 24
        assert max(map(len, shown.splitlines())) <= 80
    assert sitting.view == before


def test_ctrl_c_in_the_middle_of_a_move_lets_the_move_finish(database, play):
    sitting = seated_sitting(database, cards=SIXTEEN)

    def press(*_):
        signal.raise_signal(signal.SIGINT)

    play(sitting, "")
    event.listen(Engine, "commit", press)
    try:
        play(sitting, "h", "undo")
    finally:
        event.remove(Engine, "commit", press)
    assert balances(sitting) == [1010]
    assert_books_balance(sitting)


def test_random_typing_breaks_nothing(database, play):
    sitting = seated_sitting(database, ["Maya", "Tom"], rules=Rules(starting_bank=30))
    words = [*set(Word) - {Word.QUIT, Word.STATS, Word.HELP, Word.RULES}]
    others = ["join Al", "leave Al", "leave Tom", "join tom", "computer careless", "stop 60", "30"]
    lines = [*sorted(words), *others, *["", "h", "s", "d", "p", "y", "n"] * 5]
    play(sitting, *random.Random(1).choices(lines, k=250))
    assert sitting.history.rounds_settled > 5
    assert_books_balance(sitting)
