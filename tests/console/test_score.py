import pytest

from tests.support.commands import assert_refused, blackjack


@pytest.mark.parametrize(
    ("cards", "score"),
    [
        ("a t", "21"),
        ("a 8 8", "17"),
        ("a a a 4 4", "21"),
        ("a a t t", "busted"),
        ("a a a a a", "15"),
        ("KING,10h 🂡", "21"),
        ("2 2 2 2 2 2 2", "14"),
        ("-- as as", "12"),
    ],
)
def test_arguments_give_only_the_score(command, cards, score):
    result = command("score", *cards.split())
    assert (result.returncode, result.stdout, result.stderr) == (0, f"{score}\n", "")


@pytest.mark.parametrize(("cards", "cause"), [("a", "two cards"), ("a 1", "'1' is not a card")])
def test_bad_arguments(command, cards, cause):
    assert_refused(command("score", *cards.split()), cause)


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("2\na\nT\n", " 21"),
        ("3 k q 2", " busted"),
        ("\n three \n9, 7\n\nace of spades\n", " 17"),
        ("2 t 9 5", " 19"),
    ],
)
def test_the_last_line_ends_in_the_score(command, typed, ending):
    assert command("score", typed=typed).stdout.endswith(f"{ending}\n")


def test_a_bad_answer_is_explained_and_asked_for_again(command):
    result = command("score", typed="6\n2\na\nz\n9\n")
    assert "'6' is not a number of cards" in result.stdout
    assert "'z' is not a card" in result.stdout
    assert (result.stdout.count("How many"), result.stdout.count("Card 2")) == (2, 2)
    assert result.stdout.endswith(" 20\n")


def test_the_input_ending_too_soon():
    assert_refused(blackjack("score", typed="3\na\nz\n"), "before card 2 of 3")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_answers_from_a_windows_file(encoding):
    result = blackjack("score", typed="2\r\nQ♥\r\na\r\n".encode(encoding), PYTHONIOENCODING="cp437")
    assert (result.returncode, result.stdout.split()[-1]) == (0, "21")
