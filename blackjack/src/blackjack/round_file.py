"""The round file: JSON Lines, one round a line, each complete in itself."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from difflib import get_close_matches
from itertools import filterfalse
from typing import IO, Any, TypeVar

from blackjack.cards import Card
from blackjack.errors import BadRound, BlackjackError, quoted
from blackjack.money import CENTS, parse_dollars, parse_money
from blackjack.moves import Move
from blackjack.notation import format_cards, parse_cards
from blackjack.rules import Rules
from blackjack.seat import MAX_SEATS
from blackjack.settings import SETTINGS, names_a_setting, plain_key, spelled_out, suggestion
from blackjack.side_bets import SideStakes
from blackjack.text_lines import BadLine, numbered_lines
from blackjack.translation import gettext

FORMAT_VERSION = 2
"""A round that uses nothing of version 2 is still written as version 1."""
_ROUND_KEYS = (
    "version",
    "rules",
    "set",
    "seats",
    "seen",
    "cards",
    "moves",
    "shuffles",
    "first_seat",
)
_SEAT_KEYS = ("name", "bet", "bank", "side_bets", "owner")
_OTHER_WORDS = {
    "settings": "set",
    "balance": "bank",
    "bankroll": "bank",
    "actions": "moves",
    "payout": "blackjack_pays",
    **dict.fromkeys(("perfect_pairs", "twenty_one_plus_three"), "side_bets"),
}
_MOVE_LETTERS = {
    "h": Move.HIT, "s": Move.STAND, "d": Move.DOUBLE, "p": Move.SPLIT, "r": Move.SURRENDER,
    "y": Move.INSURE, "n": Move.DECLINE,
}  # fmt: skip

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RecordedSeat:
    name: str
    bet: int
    """In dollars."""
    balance_cents: int
    """Before the bet."""
    side_bets: SideStakes = field(default_factory=dict, hash=False)
    owner: int | None = None
    """Seats with the same number here play from one balance."""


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
    first_seat: int = 0
    """Which of `seats` was dealt to first."""
    warnings: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """About keys of the line that were passed over, and look like mistakes."""

    @property
    def bets(self) -> tuple[int, ...]:
        return tuple(seat.bet for seat in self.seats)

    @property
    def side_bets(self) -> tuple[SideStakes, ...]:
        return tuple(seat.side_bets for seat in self.seats)

    def to_line(self) -> str:
        """One line of a round file, with the rules spelled out and no line end."""
        shared = any(seat.owner is not None for seat in self.seats)
        later = shared or self.first_seat or self.rules.uses_later_settings
        line: dict[str, object] = {
            "version": FORMAT_VERSION if later else 1,
            "rules": "house",
            "set": self.rules.to_stored(),
            "seats": [_seat_to_dict(seat) for seat in self.seats],
            "seen": format_cards(self.seen),
            "cards": format_cards(self.cards),
            "moves": " ".join(self.moves),
        }
        if self.shuffles:
            line["shuffles"] = self.shuffles
        if self.first_seat:
            line["first_seat"] = self.first_seat + 1
        return json.dumps(line, ensure_ascii=False)

    @classmethod
    def from_line(cls, text: str) -> "RoundRecord":
        """Read one line. Whether the round can really be played is for `replay` to find."""
        line = _json_object(text)
        version = line.get("version", FORMAT_VERSION)
        if str(version).removesuffix(".0") not in map(str, range(1, FORMAT_VERSION + 1)):
            message = gettext(
                "This program reads version 1 to {known} of the round file, not {found}."
            )
            raise BadRound(message.format(known=FORMAT_VERSION, found=quoted(str(version))))
        rules = Rules.named(_field(line, "rules", str, "house")).changed(_changes(line))
        seats = [
            _with_plain_keys(seat.items()) if isinstance(seat, dict) else seat
            for seat in _field(line, "seats", list)
        ]
        if not seats:
            raise BadRound(gettext('"seats" needs at least one seat.'))
        return cls(
            rules,
            _seats(seats, rules),
            parse_cards(_words(line, "cards")),
            tuple(map(_move, re.findall(r"[^\s,;]+", _words(line, "moves", "")))),
            parse_cards(_words(line, "seen", "")),
            _shuffles(_field(line, "shuffles", list, [])),
            _first_seat(line.get("first_seat"), len(seats)),
            tuple(_warnings(line, seats)),
        )


def read_round_file(stream: IO[bytes]) -> Iterator[tuple[int, RoundRecord | BlackjackError]]:
    """Each line's number, with its round or what is wrong with it. Blank lines are passed over."""
    for number, line in numbered_lines(stream):
        yield number, read_round(line)


def read_round(line: str | BadLine) -> RoundRecord | BlackjackError:
    """One of `numbered_lines` as a round, or what is wrong with it."""
    if isinstance(line, BadLine):
        return BadRound(str(line))
    try:
        return RoundRecord.from_line(line)
    except BlackjackError as error:
        return error


def _json_object(text: str) -> dict[str, Any]:
    try:
        line = json.loads(text, parse_float=Decimal, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        message = gettext(
            "This is not JSON: {cause} at column {column}. Each round is one whole line."
        )
        cause = error.msg.removesuffix(" at")
        raise BadRound(message.format(cause=cause, column=error.colno)) from None
    except BadRound:
        raise
    except (RecursionError, ValueError, ArithmeticError):
        raise BadRound(
            gettext("This JSON is nested too deeply, or has too long a number.")
        ) from None
    if not isinstance(line, dict):
        raise BadRound(gettext("A round is a JSON object: {example}.").format(example="{...}"))
    return _with_plain_keys(line.items())


def _with_plain_keys(pairs: Iterable[tuple[str, object]]) -> dict[str, Any]:
    return _once_each((plain_key(key), value) for key, value in pairs)


def _once_each(pairs: Iterable[tuple[str, object]]) -> dict[str, Any]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise BadRound(gettext("{key} is given twice.").format(key=quoted(key)))
        found[key] = value
    return found


def _changes(line: dict[str, Any]) -> dict[str, object]:
    """The settings in "set", and any that stand beside it."""
    beside = [pair for pair in line.items() if names_a_setting(pair[0])]
    return _with_plain_keys(
        spelled_out(key, _amount(value) if isinstance(value, Decimal) else value)
        for key, value in (*_field(line, "set", dict, {}).items(), *beside)
        if value is not None
    )


def _warnings(line: dict[str, Any], seats: list[Any]) -> Iterator[str]:
    for key in filterfalse(names_a_setting, line):
        if key in _SEAT_KEYS and key != "name":  # A round may have a name of its own.
            yield gettext("{key} was passed over. It belongs in a seat.").format(key=quoted(key))
        else:
            yield from _near_miss(key, (*_ROUND_KEYS, *SETTINGS))
    for key in (key for seat in seats for key in seat):
        if key not in _OTHER_WORDS and (key in _ROUND_KEYS or names_a_setting(key)):
            message = gettext("{key} was passed over. It does not belong in a seat.")
            yield message.format(key=quoted(key))
        else:
            yield from _near_miss(key, _SEAT_KEYS)


def _near_miss(key: str, known: tuple[str, ...]) -> Iterator[str]:
    """Other unknown keys are left to the programs that write them."""
    if key not in known:
        for meant in get_close_matches(_OTHER_WORDS.get(key, key), known, n=1, cutoff=0.75):
            message = gettext("{key} was passed over. Did you mean {word}?")
            yield message.format(key=quoted(key), word=meant)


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


def _seat_to_dict(seat: RecordedSeat) -> dict[str, object]:
    written = {"name": seat.name, "bet": seat.bet, "bank": _dollars(seat.balance_cents)}
    if seat.side_bets:
        written["side_bets"] = dict(seat.side_bets)
    if seat.owner is not None:
        written["owner"] = seat.owner
    return written


def _seats(written: list[Any], rules: Rules) -> tuple[RecordedSeat, ...]:
    seats: list[RecordedSeat] = []
    for seat in written:
        seats.append(_seat(seat, seats, rules))
    return tuple(seats)


def _seat(seat: object, earlier: list[RecordedSeat], rules: Rules) -> RecordedSeat:
    number = len(earlier) + 1
    if not isinstance(seat, dict) or seat.get("bet") is None:
        message = gettext("Seat {number} needs a bet, like {example}.")
        raise BadRound(message.format(number=number, example='{"bet": 10}'))
    owner = seat.get("owner")
    # An owner's name and bank need be given only once.
    same = next((e for e in earlier[:MAX_SEATS] if owner is not None and e.owner == owner), None)
    balance = same.balance_cents if same else rules.starting_bank * CENTS
    try:
        if owner is not None and type(owner) is not int:
            raise BadRound(gettext('"owner" must be a number, like 1.'))
        bet = parse_dollars(_amount(seat["bet"]))
        if seat.get("bank") is not None:
            balance = parse_money(_amount(seat["bank"]))
        side_bets = _side_bets(_field(seat, "side_bets", dict, {}))
    except BlackjackError as error:
        message = gettext("Seat {number}: {reason}")
        raise BadRound(message.format(number=number, reason=error)) from None
    # A name from a file goes to screens and terminals: no line breaks, escapes or half characters.
    name = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(seat.get("name") or "")).strip()
    name = name or (same.name if same else f"Seat {number}")
    return RecordedSeat(name, bet, balance, side_bets, owner)


def _side_bets(written: dict[str, Any]) -> dict[str, int]:
    stakes = {
        key: parse_dollars(_amount(value))
        for key, value in _with_plain_keys(written.items()).items()
        if value is not None
    }
    return {key: dollars for key, dollars in stakes.items() if dollars}


def _first_seat(number: object, seats: int) -> int:
    if number is None:
        return 0
    if _amount(number) not in map(str, range(1, seats + 1)):
        message = gettext('"first_seat" must be the number of a seat, from 1 to {count}.')
        raise BadRound(message.format(count=seats))
    return int(_amount(number)) - 1


def _amount(value: object) -> str:
    """A JSON number is never ambiguous: 10.000 is ten, and 1e3 a thousand."""
    if isinstance(value, Decimal) and abs(value.adjusted()) < 20:
        return f"{value.normalize():f}"
    return str(value)


def _move(word: str) -> Move:
    plain = word.lower().replace("-", "_")
    try:
        return _MOVE_LETTERS.get(plain) or Move(plain)
    except ValueError:
        message = gettext("{text} is not a move.").format(text=quoted(word))
        raise BadRound(f"{message} {suggestion(plain, Move)}") from None


def _shuffles(places: list[Any]) -> tuple[int, ...]:
    if not all(type(place) is int and place >= 0 for place in places):
        raise BadRound(gettext('"shuffles" must be a list of card numbers, like [7].'))
    return tuple(sorted(set(places)))


def _dollars(cents: int) -> int | float:
    return cents / CENTS if cents % CENTS else cents // CENTS
