"""A first visit made by ear alone, on Linux. It prints each key and what a screen reader is told.

    /usr/bin/python3 -m tests.access.check_screen_reader

It needs the system's Python with pyatspi, and Xvfb, openbox, xdotool, setxkbmap, dbus and
at-spi2-core.
"""

from tests.access.reader import Reader, describe
from tests.access.session import KEY_CODES, desktop_session, game, set_layout

CARDS = "8S TS AH 8D 5C 9C 3S 2H TD KS" + " T" * 60
PASSWORD = "correct horse battery"


def check_tab_round(reader):
    """All that Tab reaches has a name, with no markup. Returns what was said, in order."""
    reached = reader.tab_round()
    assert all(part.name for part in reached), "Tab reached something that has no name."
    said = [describe(part) for part in reached]
    assert not any("<qt>" in each for each in said)
    return "\n".join(said)


def sign_up(reader):
    reader.hear("Account name")
    reader.enter("Family", "Password")
    reader.enter(PASSWORD, "Password again")
    reader.enter(PASSWORD, "shown only once", r"Recovery code \w{4}-")
    reader.activate("I have saved it", "A new player's name")


def seat_players(reader):
    reader.enter("Maya", "Seat 1: Maya")
    reader.enter("Tom", "Seat 2: Tom")
    said = check_tab_round(reader)
    assert said.index("Seat 6") < said.index("Maya's face") < said.index("Tom's face")
    assert "Lobby, push button, Current page" in said


def use_default_actions(reader):
    reader.act_on("^Add a computer player")
    reader.press("Down")
    reader.press("Return", "joins the table")
    reader.act_on("^Vegas rules")
    reader.act_on("^Table$", r"Maya's bet: \$10")
    reader.press("c", "Running count: 0")
    reader.act_on("^Trainer$", "The dealer shows")
    reader.act_on("^Flash cards$", "count each card")


def read_the_help(reader):
    reader.press("F1", "How to play")
    reader.press("Tab", "How to play")
    text = reader.focus.queryText()
    reader.press("Down")
    reader.wait_until(lambda: text.caretOffset > 0, "the caret to reach the second line")
    reader.press("Escape")


def begin_the_lesson(reader):
    reader.activate("Learn to play: Maya", "Welcome to the table")
    reader.listen()
    assert "".join(reader.heard).count("Welcome") == 1
    reader.press("space", "press Hit")
    set_layout("in")
    reader.press(KEY_CODES["s"], "Not this time. Try Hit")
    set_layout("us")
    reader.press("Escape", "Lobby")


def play_a_round(reader):
    reader.activate("Sit down and play", "Place your bets", r"Maya's bet: \$5")
    reader.press("2")
    reader.press("0")
    reader.press("Right", r"Tom's bet: \$5")
    reader.press("x", r"Tom's bet: \$10")
    reader.press("space", r"Maya bets \$20", "ace of hearts", r"Maya: insurance for \$10\?")
    reader.press("question", "No insurance. Insurance pays if")
    reader.press("y", "Maya takes insurance", "Tom: insurance")
    reader.press("n", "Dealer checks for blackjack", "Maya: 16")
    reader.press("ctrl+t", "Dealer: ace of hearts. Maya", "eight of diamonds, making 16", r"\$970")
    assert "nine" not in reader.heard[0] + describe(reader.find_description("Dealer: ace"))
    reader.press("question", "Surrender. This hand")
    reader.press("p", "Maya splits", "Maya, hand 1 of 2: 11")
    reader.press("r", "You cannot surrender after a split")
    reader.press("h", "making 21", "Maya, hand 2 of 2: 10")
    reader.listen(2)
    reader.press("s", "Maya stands", "Tom: 15")
    reader.press("s", "Tom stands", "Dealer has 20", r"Tom loses \$10")
    check_tab_round(reader)


def visit_the_other_screens(reader):
    reader.press("ctrl+r", "Replay", "Played: Insure")
    reader.press("Next", "Maya takes insurance")
    check_tab_round(reader)
    reader.press("ctrl+3", "History", "Player, Maya, combo box")
    check_tab_round(reader)
    for key, page in (("ctrl+4", "Trainer"), ("ctrl+5", "Lab"), ("ctrl+1", "Lobby")):
        reader.press(key, f"(?m)^{page}$")
        reader.listen(2)
        check_tab_round(reader)
    for opener in ("Change any rule", "Trophies", "Daily challenge", "Play a match"):
        reader.activate(opener, ".")
        reader.listen()
        check_tab_round(reader)
        reader.press("Escape" if "rule" in opener else "ctrl+1", "push button")


def use_other_layouts(reader):
    """The letter keys away from the open table, and the question mark of Arabic."""
    set_layout("ara")
    reader.press("ctrl+" + KEY_CODES["2"], "Table")
    reader.press("shift+" + KEY_CODES["/"], "true count")
    set_layout("th")
    reader.press("ctrl+" + KEY_CODES["r"], "Played: Insure")
    reader.press(KEY_CODES["n"], "Maya declines insurance")
    reader.press("ctrl+" + KEY_CODES["4"], "The dealer shows")
    reader.press(KEY_CODES["h"], "Hit|the offer of insurance first")
    set_layout("in")
    reader.press("ctrl+" + KEY_CODES["1"], "Lobby")
    reader.activate("Play a match", "Start the match")
    reader.press("Return", "your bet")
    reader.press(KEY_CODES["m"], r"bet: \$2,000")


if __name__ == "__main__":
    with desktop_session() as screen:
        reader = Reader(screen)
        with game(CARDS):
            sign_up(reader)
            seat_players(reader)
            begin_the_lesson(reader)
            play_a_round(reader)
            visit_the_other_screens(reader)
            use_other_layouts(reader)
        set_layout("us")
        with game(CARDS):
            sign_up(reader)
            reader.enter("Maya", "Seat 1: Maya")
            use_default_actions(reader)
            read_the_help(reader)
    print("All was heard.")
