"""The round file: JSON Lines, one round a line, each complete in itself."""

import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import IO, Any, TypeVar

from blackjack.cards import Card
from blackjack.errors import BadRound, BlackjackError, quoted
from blackjack.money import CENTS, parse_dollars, parse_money
from blackjack.moves import Move
from blackjack.notation import format_cards, parse_cards
from blackjack.rules import Rules
from blackjack.settings import suggestion
from blackjack.translation import gettext

FORMAT_VERSION = 1
LONGEST_LINE = 64 * 1024

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RecordedSeat:
    name: str
    bet: int
    """In dollars."""
    balance_cents: int
    """Before the bet."""


@dataclass(frozen=True, slots=True)
class RoundRecord:
    """All that it takes to play a round again."""

    rules: Rules
    seats: tuple[RecordedSeat, ...]
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    seen: tuple[Card, ...] = ()
    """The cards that were out of the shoe before the round."""
    shuffles: tuple[int, ...] = ()
    """After how many of the round's cards the shoe was shuffled."""

    @property
    def bets(self) -> tuple[int, ...]:
        return tuple(seat.bet for seat in self.seats)

    def to_line(self) -> str:
        """One line of a round file, with the rules spelled out and no line end."""
        line: dict[str, object] = {
            "version": FORMAT_VERSION,
            "rules": "house",
            "set": self.rules.to_stored(),
            "seats": [
                {"name": seat.name, "bet": seat.bet, "bank": _dollars(seat.balance_cents)}
                for seat in self.seats
            ],
            "seen": format_cards(self.seen),
            "cards": format_cards(self.cards),
            "moves": " ".join(self.moves),
        }
        if self.shuffles:
            line["shuffles"] = self.shuffles
        return json.dumps(line, ensure_ascii=False)

    @classmethod
    def from_line(cls, text: str) -> "RoundRecord":
        """Read one line. Whether the round can really be played is for `replay` to find."""
        line = _json_object(text)
        version = line.get("version", FORMAT_VERSION)
        if str(version) not in (f"{FORMAT_VERSION}", f"{FORMAT_VERSION}.0"):
            message = gettext("This program reads version {known} of the round file, not {found}.")
            raise BadRound(message.format(known=FORMAT_VERSION, found=quoted(str(version))))
        rules = Rules.named(_field(line, "rules", str, "house"))
        changes = _field(line, "set", dict, {}).items()
        rules = rules.changed({k: _amount(v) if isinstance(v, Decimal) else v for k, v in changes})
        seats = _field(line, "seats", list)
        if not seats:
            raise BadRound(gettext('"seats" needs at least one seat.'))
        return cls(
            rules,
            tuple(_seat(seat, number, rules) for number, seat in enumerate(seats, 1)),
            parse_cards(_words(line, "cards")),
            tuple(map(_move, re.findall(r"[^\s,;]+", _words(line, "moves", "")))),
            parse_cards(_words(line, "seen", "")),
            _shuffles(_field(line, "shuffles", list, [])),
        )


def read_round_file(stream: IO[bytes]) -> Iterator[tuple[int, RoundRecord | BlackjackError]]:
    """Each line's number, with its round or what is wrong with it. Blank lines are passed over."""
    for number, text in _lines(stream):
        if text is None:
            yield number, BadRound(gettext("The line is longer than 64 KiB."))
        elif text:
            try:
                yield number, RoundRecord.from_line(text)
            except BlackjackError as error:
                yield number, error


def _lines(stream: IO[bytes]) -> Iterator[tuple[int, str | None]]:
    """Numbered lines, with `None` for one that is too long: that is skipped, never held."""
    buffered: Any = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    reader = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), errors="replace")
    try:
        number = 0
        while text := reader.readline(LONGEST_LINE + 1):
            number += 1
            too_long = len(text.removesuffix("\n").encode()) > LONGEST_LINE
            while too_long and text and not text.endswith("\n"):
                text = reader.readline(LONGEST_LINE)
            # Files joined end to end keep their byte-order marks; DOS tools end with Ctrl+Z.
            yield number, None if too_long else text.strip().strip("\ufeff\x1a").strip()
    finally:
        if not reader.closed:  # The stream is the caller's to close.
            reader.detach()
            if buffered is not stream:
                buffered.detach()


def _json_object(text: str) -> dict[str, Any]:
    try:
        line = json.loads(text, parse_float=Decimal)
    except json.JSONDecodeError as error:
        message = gettext(
            "This is not JSON: {cause} at column {column}. Each round is one whole line."
        )
        cause = error.msg.removesuffix(" at")
        raise BadRound(message.format(cause=cause, column=error.colno)) from None
    except (RecursionError, ValueError, ArithmeticError):
        raise BadRound(
            gettext("This JSON is nested too deeply, or has too long a number.")
        ) from None
    if not isinstance(line, dict):
        raise BadRound(gettext("A round is a JSON object: {example}.").format(example="{...}"))
    return line


def _field(line: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = default if line.get(key) is None else line[key]
    if value is None:
        raise BadRound(gettext('"{key}" is missing.').format(key=key))
    if not isinstance(value, kind):
        message = {
            "str": gettext('"{key}" must be text, not {value}.'),
            "dict": gettext('"{key}" must be an object, not {value}.'),
            "list": gettext('"{key}" must be a list, not {value}.'),
        }[kind.__name__]
        raise BadRound(message.format(key=key, value=quoted(value)))
    return value


def _words(line: dict[str, Any], key: str, default: str | None = None) -> str:
    value = line.get(key)
    return " ".join(map(str, value)) if isinstance(value, list) else _field(line, key, str, default)


def _seat(seat: object, number: int, rules: Rules) -> RecordedSeat:
    if not isinstance(seat, dict) or seat.get("bet") is None:
        message = gettext("Seat {number} needs a bet, like {example}.")
        raise BadRound(message.format(number=number, example='{"bet": 10}'))
    bank = rules.starting_bank if seat.get("bank") is None else seat["bank"]
    try:
        bet, balance = parse_dollars(_amount(seat["bet"])), parse_money(_amount(bank))
    except BlackjackError as error:
        message = gettext("Seat {number}: {reason}")
        raise BadRound(message.format(number=number, reason=error)) from None
    # A name from a file goes to screens and terminals: no line breaks, escapes or half characters.
    name = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(seat.get("name") or "")).strip()
    return RecordedSeat(name or f"Seat {number}", bet, balance)


def _amount(value: object) -> str:
    """A JSON number is never ambiguous: 10.000 is ten, and 1e3 a thousand."""
    if isinstance(value, Decimal) and abs(value.adjusted()) < 20:
        return f"{value.normalize():f}"
    return str(value)


def _move(word: str) -> Move:
    plain = word.lower().replace("-", "_")
    try:
        return Move(plain)
    except ValueError:
        message = gettext("{text} is not a move.").format(text=quoted(word))
        raise BadRound(f"{message} {suggestion(plain, Move)}") from None


def _shuffles(places: list[Any]) -> tuple[int, ...]:
    if not all(type(place) is int and place >= 0 for place in places):
        raise BadRound(gettext('"shuffles" must be a list of card numbers, like [7].'))
    return tuple(sorted(set(places)))


def _dollars(cents: int) -> int | float:
    return cents / CENTS if cents % CENTS else cents // CENTS
