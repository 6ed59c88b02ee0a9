"""A challenge: twenty rounds alone at a flat bet, on cards that are made from a code.

Everyone with the code must get the same cards in any release, so nothing here that decides a card
may ever change: not `RULES`, `code_key` or `shoe`.
"""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from blackjack.cards import Card
from blackjack.errors import BadRules
from blackjack.match import Match
from blackjack.rules import Rules
from blackjack.seat import Seat
from blackjack.table import Table
from blackjack.translation import gettext

ROUNDS = 20
LONGEST_CODE = 40
RULES = Rules(
    decks=6,
    hit_soft_17=False,
    blackjack_pays=Fraction(3, 2),
    bonus_needs_face=False,
    peek="ace_and_ten",
    double_on="any",
    double_after_split=True,
    max_splits=3,
    resplit_aces=False,
    hit_split_aces=False,
    surrender=True,
    insurance=True,
    insurance_pays=Fraction(2),
    reshuffle="every_round",
    min_bet=10,
    max_bet=10,
    starting_bank=2000,  # More than twenty rounds can take, so no move is ever too dear.
)
_NEW_DECK = tuple(Card(rank, suit) for suit in "SHDC" for rank in "A23456789TJQK")
_DATE = re.compile(r"([0-9]{4})\W+([0-9]{1,2})\W+([0-9]{1,2})\W*")


def code_key(code: str) -> str:
    """What counts in a code: not its case, spaces or punctuation, nor a date's leading zeros."""
    plain = unicodedata.normalize("NFKC", code).casefold().strip()
    if date := _DATE.fullmatch(plain):
        return "".join(part.zfill(2) for part in date.groups())
    return "".join(c for c in plain if not c.isspace() and not _is_mark(c))


def _is_mark(character: str) -> bool:
    category = unicodedata.category(character)
    return category.startswith("P") or category == "Cf" or character in "−\ufe0f"


@dataclass(frozen=True)
class Challenge(Match):
    """A match of one seat, whose bet is always placed, and which needs a new table each round."""

    code: str
    seats: int = field(default=1, init=False)
    rounds: int = field(default=ROUNDS, init=False)
    rules: Rules = field(default=RULES, init=False)

    def __post_init__(self) -> None:
        code = " ".join(self.code.split())
        if len(code) > LONGEST_CODE:
            message = gettext("A code has at most {count} characters.")
            raise BadRules(message.format(count=LONGEST_CODE))
        if not code_key(code) or any(unicodedata.category(c) in ("Cc", "Cs") for c in code):
            raise BadRules(gettext("A code is a date, or any word or number."))
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "placed", () if self.over else (RULES.min_bet,))

    @property
    def key(self) -> str:
        """The same for two codes that deal the same cards."""
        return code_key(self.code)

    @property
    def over(self) -> bool:
        return self.played >= ROUNDS

    @property
    def deciding(self) -> bool:
        return False

    def shoe(self, number: int) -> tuple[Card, ...]:
        """The cards for round `number`, from 1: a Fisher-Yates shuffle that SHA-256 drives."""
        cards, key = list(_NEW_DECK * RULES.decks), self.key
        for place in range(len(cards) - 1):
            digest = hashlib.sha256(f"{key}:{number}:{place}".encode()).digest()
            other = place + int.from_bytes(digest, "big") % (len(cards) - place)
            cards[place], cards[other] = cards[other], cards[place]
        return tuple(cards)

    def table(self, names: Sequence[str], *, seed: int | None = None) -> Table:
        """A table for the coming round, and no other. A `seed` changes nothing."""
        (name,) = [names] if isinstance(names, str) else names
        seat = Seat(name, self.chips[0])
        table = Table.stacked(self.shoe(self.played + 1), RULES, [seat], seed=0)
        house = self.start_cents - seat.balance_cents
        return Table.restore(table.save() | {"allow_undo": False, "house_net_cents": house})
