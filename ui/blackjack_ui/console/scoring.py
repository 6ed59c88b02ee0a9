"""`blackjack score`: ask for some cards, or take them as arguments, and total them."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from blackjack.errors import BadCard, quoted
from blackjack.hand import Hand
from blackjack.notation import card_words, parse_card, parse_cards
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.streams import ask, fit_for_terminal

T = TypeVar("T")
COUNTS = {"2": 2, "3": 3, "4": 4, "5": 5, "two": 2, "three": 3, "four": 4, "five": 5}


def score_hand(words: Sequence[str]) -> None:
    if not words:
        hand = _ask_for_hand()
        print(f"Your hand {hand} is busted" if hand.is_busted else f"{hand} scores {hand.total}")
        return
    hand = Hand(parse_cards(" ".join(words)))
    if len(hand.cards) < 2:
        raise BadInput("A hand has at least two cards, like: blackjack score a t")
    print("busted" if hand.is_busted else hand.total)


def _ask_for_hand() -> Hand:
    typed: deque[str] = deque()
    count = _answer("How many cards (2 to 5)? ", _parse_count, typed, "the number of cards")
    cards = [
        _answer(f"Card {n} (2-9, t, j, q, k or a): ", parse_card, typed, f"card {n} of {count}")
        for n in range(1, count + 1)
    ]
    if typed:
        print(f"You asked for {count} cards, so {_shown(' '.join(typed))} is left out.")
    return Hand(tuple(cards))


def _answer(prompt: str, parse: Callable[[str], T], typed: deque[str], wanted: str) -> T:
    """The next good answer. `typed` holds those that came ahead of their question."""
    problem = ""
    while True:
        try:
            while not typed:
                typed.extend(card_words(ask(prompt)))
        except EOFError:
            raise BadInput(f"{problem} The input ended before {wanted}.") from None
        try:
            return parse(typed.popleft())
        except (BadCard, BadInput) as error:
            problem = fit_for_terminal(str(error))
            print(problem)


def _parse_count(word: str) -> int:
    if word.lower() not in COUNTS:
        raise BadInput(f"{quoted(word)} is not a number of cards. Type 2, 3, 4 or 5.")
    return COUNTS[word.lower()]


def _shown(text: str) -> str:
    return fit_for_terminal(quoted(text))
