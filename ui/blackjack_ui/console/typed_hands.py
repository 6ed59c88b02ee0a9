"""A hand as a player asks about it: by its cards, or by its total."""

import re
import unicodedata

from blackjack import Card, parse_cards
from blackjack.notation import card_words
from blackjack_ui.console.errors import BadInput

_TOTAL = re.compile(r"(?:(?P<kind>hard|soft|h|s)[ -]?)?(?P<total>\d\d?)")
_TOTALS = {"hard": range(4, 22), "soft": range(12, 22)}


def parse_hand(text: str) -> tuple[Card, ...]:
    """Cards, or the usual ones for `hard 16`, `16 hard` or `soft 18`."""
    words = unicodedata.normalize("NFKC", text).lower().split()
    match = _TOTAL.fullmatch(" ".join(sorted(words, key=lambda word: word not in _TOTALS)))
    if match and match["kind"]:
        return _cards_for("soft" if match["kind"][0] == "s" else "hard", int(match["total"]))
    if match and 11 <= (total := int(match["total"])) <= 21:
        soft = f' or "soft {total}"' if total in _TOTALS["soft"] else ""
        raise BadInput(f'{total} is a total, not cards. Type the cards, or "hard {total}"{soft}.')
    return parse_cards_or_values(text)


def parse_cards_or_values(text: str) -> tuple[Card, ...]:
    """As `parse_cards`, and 1 or 11 is an ace."""
    return parse_cards(" ".join("A" if word in ("1", "11") else word for word in card_words(text)))


def _cards_for(kind: str, total: int) -> tuple[Card, ...]:
    totals = _TOTALS[kind]
    if total not in totals:
        raise BadInput(f"A {kind} total is from {totals[0]} to {totals[-1]}, not {total}.")
    if total == 21:  # Two cards would be a blackjack.
        values = [1, 4, 6] if kind == "soft" else [10, 5, 6]
    elif kind == "soft":
        values = [1, total - 11]
    else:
        values = [10, total - 10] if total > 11 else [2, total - 2]
    return parse_cards_or_values(" ".join(map(str, values)))
