"""What a player can type, and how a prompt offers it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar

from blackjack import Move, SideBet
from blackjack.errors import quoted

Choice = TypeVar("Choice", bound=StrEnum)


class Word(StrEnum):
    """All but the moves. Each is typed as its value, or as one of `_OTHER_SPELLINGS`."""

    BET = "bet"
    SIDE = "side"
    HANDS = "hands"
    DEAL = "deal"
    OUT = "out"
    BUY = "buy"
    STOP = "stop"
    ACE = "ace"
    HINT = "hint"
    CHART = "chart"
    COUNT = "count"
    DECK = "deck"
    ADVICE = "advice"
    COACH = "coach"
    LEVEL = "level"
    SYSTEM = "system"
    UNDO = "undo"
    BACK = "back"
    REDO = "redo"
    PLAY = "play"
    REPLAY = "replay"
    STATS = "stats"
    RULES = "rules"
    TABLE = "table"
    JOIN = "join"
    COMPUTER = "computer"
    LEAVE = "leave"
    ABANDON = "abandon"
    HELP = "help"
    QUIT = "quit"


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


_OTHER_SPELLINGS: dict[Word | Move, tuple[str, ...]] = {
    Move.HIT: ("h", "hit me"),
    Move.STAND: ("s", "stay", "stick"),
    Move.DOUBLE: ("d", "double down"),
    Move.SPLIT: ("p",),
    Move.SURRENDER: ("r",),
    Move.INSURE: ("y", "yes", "i", "insurance"),
    Move.DECLINE: ("n", "no", "no insurance"),
    Move.ACE_LOW: ("ace low", "ace 1", "a 1", "ace as 1", "low"),
    Move.ACE_HIGH: ("ace high", "ace 11", "a 11", "ace as 11", "high"),
    Word.ACE: ("a", "ace value"),
    Word.BET: ("b",),
    Word.SIDE: ("side bet", "side bets"),
    Word.HANDS: ("seats",),
    Word.OUT: ("o", "sit out"),
    Word.BUY: ("buy in", "buyin", "rebuy"),
    Word.STOP: ("cut", "stop card"),
    Word.HINT: ("?",),
    Word.COUNT: ("c",),
    Word.DECK: ("deck analysis", "analysis", "shoe"),
    Word.ADVICE: ("bet advice",),
    Word.UNDO: ("u",),
    Word.PLAY: ("play on",),
    Word.STATS: ("standings",),
    Word.QUIT: ("q", "exit"),
}
_KNOWN: tuple[Word | Move, ...] = (*Move, *Word)
_SPELLINGS = {
    spelling: known for known in _KNOWN for spelling in (known, *_OTHER_SPELLINGS.get(known, ()))
}
_LONGEST_SPELLING = max(len(spelling.split()) for spelling in _SPELLINGS)
_TAKE_MORE = (
    *(Word.BET, Word.SIDE, Word.HANDS, Word.STOP, Word.COACH, Word.LEVEL, Word.UNDO),
    *(Word.JOIN, Word.COMPUTER, Word.LEAVE, Word.SYSTEM),
)
SIDE_BET_WORDS = {SideBet.PERFECT_PAIRS: "pairs", SideBet.TWENTY_ONE_PLUS_THREE: "21+3"}
_SIDE_BET = re.compile(
    r"(?<!\S)(?:(?P<perfect_pairs>(?:perfect[ _-]?)?pairs?|pp)"
    r"|(?P<twenty_one_plus_three>21 ?\+ ?3|twenty_one_plus_three))(?:[:=]|(?!\S))",
    re.IGNORECASE,
)
_NO_STAKE = ("off", "no", "none")

_OFFERS = {
    Move.HIT: "[h]it",
    Move.STAND: "[s]tand",
    Move.DOUBLE: "[d]ouble",
    Move.SPLIT: "s[p]lit",
    Move.SURRENDER: "su[r]render",
    Move.INSURE: "[y]es, insure",
    Move.DECLINE: "[n]o",
    Move.KEEP: "[n]o, play on",
    Move.ACE_LOW: "[a]ce as 1",
    Move.ACE_HIGH: "[a]ce as 11",
}


class NotUnderstood(Exception):
    """A line that means nothing here. The message says what would."""


def read_line(line: str) -> tuple[Word | Move, str]:
    """What a line asks for, and the rest of it. An amount by itself is a bet."""
    words = line.split()
    for length in range(_LONGEST_SPELLING, 0, -1):
        start = unicodedata.normalize("NFKC", " ".join(words[:length])).lower()
        if known := _SPELLINGS.get(start):
            rest = " ".join(words[length:])
            if rest and known not in _TAKE_MORE:
                raise NotUnderstood(f"Type one thing at a time: {quoted(start)} stands by itself.")
            return known, rest
    if line[0].isdigit() or line[0] in "$-+." or _SIDE_BET.match(line):
        return Word.BET, line
    raise NotUnderstood(f"{quoted(line, 24)} means nothing here. {_nearest(words[0].lower())}")


def read_bets(typed: str) -> tuple[str, dict[SideBet, str]]:
    """The main bet, if any, and the side bets in a line like "25 pairs 5 21+3 off"."""
    typed = " ".join(unicodedata.normalize("NFKC", typed).split())
    names = list(_SIDE_BET.finditer(typed))
    starts, side_bets = [*(name.start() for name in names), len(typed)], {}
    for name, end in zip(names, starts[1:], strict=True):
        bet, stake = SideBet(name.lastgroup or ""), typed[name.end() : end].strip(" ,")
        if not stake or bet in side_bets:
            word = SIDE_BET_WORDS[bet]
            raise NotUnderstood(f"Give {bet.label} one amount, like: {word} 5, or {word} off")
        side_bets[bet] = read_stake(stake)
    return typed[: starts[0]].rstrip(" ,") if names else typed, side_bets


def read_stake(typed: str) -> str:
    return "0" if typed.lower() in _NO_STAKE else typed


def offer(moves: Iterable[Move]) -> str:
    return "  ".join(_OFFERS[move] for move in moves)


def choose(typed: str, choices: Mapping[str, Choice], command: str) -> Choice:
    """The choice that was typed after a command, by its word or by its stored name."""
    word = "_".join(typed.lower().split())
    for name, choice in choices.items():
        if word in (name, choice):
            return choice
    raise NotUnderstood(f"After {command}, type {listed(choices)}.")


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} or {last}"


def _nearest(word: str) -> str:
    nearest = get_close_matches(word, _KNOWN, n=1, cutoff=0.7)
    return f"Did you mean {nearest[0]}?" if nearest else "Type help for the list."
