import io

import pytest
from rich.cells import cell_len
from rich.text import Text

from blackjack import Move, Rules, Table
from blackjack_ui.console.output import Screen
from blackjack_ui.console.table_printer import TALLEST, TablePrinter


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def draw(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)

    def draw(view, plain=False, encoding="utf-8", **options):
        with monkeypatch.context() as patch:
            terminal = Terminal(io.BytesIO(), encoding)
            patch.setattr("sys.stdout", terminal)
            for module in ("blackjack_ui.console.output", "rich.console"):
                patch.setattr(f"{module}.detect_legacy_windows", lambda: False)
            TablePrinter(Screen(plain), **options).show(view)
        return terminal.buffer.getvalue().decode(encoding)

    return draw


@pytest.fixture
def dealt():
    return Table.stacked("9S QH TD 7C").deal(10)[-1].view


def test_suits_are_red_and_black_on_white(draw, dealt):
    out = draw(dealt)
    assert "38;5;16;48;5;231m  ♠" in out
    assert "38;5;160;48;5;231m  ♥" in out
    assert "♣" not in out


def test_unicode_cards(draw, dealt):
    out = draw(dealt, unicode_cards=True)
    assert [character for character in out if not character.isascii()] == [*"🂽🂠🂩🃊"]


@pytest.mark.parametrize("why", ["--plain", "NO_COLOR", "cp437"])
def test_plain_is_clean_ascii(draw, dealt, monkeypatch, why):
    if why == "NO_COLOR":
        monkeypatch.setenv("NO_COLOR", "1")
    out = draw(dealt, why == "--plain", why if why == "cp437" else "utf-8", unicode_cards=True)
    assert "".join(out.splitlines()).isprintable()
    assert out.isascii()
    assert "QH ??" in out


@pytest.mark.parametrize("plain", [False, True])
def test_the_fullest_table_fits(draw, plain):
    rules = Rules(decks=8, max_splits=7, max_bet=10**6, starting_bank=10**9)
    names = ["W" * 24, "李" * 24, *"CDEF"]
    table = Table.stacked("T " * 110, rules, names, seed=1)
    views = [table.deal(*[10**6] * 6)[-1].view]
    while table.view.turn:
        move = Move.SPLIT if Move.SPLIT in table.view.legal_moves else Move.STAND
        views.append(table.act(move)[-1].view)
    assert all(len(seat.hands) == 8 for seat in views[-1].seats)
    for view in views[::-9]:
        lines = Text.from_ansi(draw(view, plain)).plain.splitlines()
        assert max(map(cell_len, lines)) < 80
        assert len(lines) <= TALLEST


def test_a_long_hand_shows_every_card(draw):
    table = Table.stacked("2H 9S 2H 9S " + "2D " * 6 + "AH " * 4)
    table.deal(10)
    for _ in range(10):
        table.act("hit")
    out = draw(table.view)
    assert (out.count("♥"), out.count("♦")) == (6, 6)
