"""The guided game: five arranged hands at a table of its own, which no record ever sees."""

from dataclasses import dataclass

from blackjack import IllegalMove, Move, Rules, Step, Table, TableView, format_money
from blackjack.translation import gettext, translatable

_BET = 10
_RULES = Rules(surrender=False)


@dataclass(frozen=True)
class _Hand:
    title: str
    cards: str
    """As they leave the shoe: the player's, the dealer's, the player's, the dealer's, and on."""
    moves: tuple[tuple[Move, str], ...]
    """Each with the words that ask for it."""
    ending: str


_WELCOME = translatable(
    "Get closer to 21 than the dealer, without going over. A number card counts its number, and "
    "a jack, queen or king counts 10."
)
_HANDS = (
    _Hand(
        translatable("Hit and stand"),
        "5H 7C 3S QD KD",
        (
            (
                Move.HIT,
                translatable(
                    "5 and 3 make 8. That is a long way from 21, so take another card: press Hit."
                ),
            ),
            (
                Move.STAND,
                translatable(
                    "The king counts 10, so you have 18. That is close enough: press Stand to stop."
                ),
            ),
        ),
        translatable(
            "The dealer turns over the hidden card and has 17. Your 18 is closer to 21, "
            "so you win {amount}!"
        ),
    ),
    _Hand(
        translatable("Going bust"),
        "TC KS 5D 9H 9S",
        (
            (
                Move.HIT,
                translatable(
                    "You have 15, and the dealer shows a strong king. 15 will seldom win, so be "
                    "brave: press Hit."
                ),
            ),
        ),
        translatable(
            "24 is over 21. That is called a bust, and it loses your bet. You chose well,"
            " but sometimes the cards say no."
        ),
    ),
    _Hand(
        translatable("The ace"),
        "AH 7S 4C TD 9D 6S",
        (
            (
                Move.HIT,
                translatable(
                    "An ace counts 11 or 1, whichever suits you. That makes your 15 “soft”: "
                    "no card can bust it. Press Hit."
                ),
            ),
            (
                Move.HIT,
                translatable(
                    "24 would be too many, so your ace now counts 1 and you have 14. Press Hit "
                    "again."
                ),
            ),
            (Move.STAND, translatable("20! Only 21 is better. Press Stand.")),
        ),
        translatable(
            "The dealer stops on 17, and your 20 wins {amount}. Start with an ace and a "
            "10, and you have a blackjack!"
        ),
    ),
    _Hand(
        translatable("Doubling"),
        "6D 6C 5S TH JH 2D",
        (
            (
                Move.DOUBLE,
                translatable(
                    "11 is the best start, as so many cards count 10. Press Double to bet twice "
                    "as much and take just one card."
                ),
            ),
        ),
        translatable("21! You doubled your bet, so you win twice as much: {amount}."),
    ),
    _Hand(
        translatable("Splitting"),
        "8H 6S 8S QC KH JD 9C",
        (
            (
                Move.SPLIT,
                translatable(
                    "Two cards alike can become two hands, each with its own bet. 16 is poor, but"
                    " 8 is a good start: press Split."
                ),
            ),
            (Move.STAND, translatable("Your first hand has 18. Press Stand.")),
            (Move.STAND, translatable("Your second hand has 18 as well. Press Stand again.")),
        ),
        translatable(
            "The dealer went bust, so both hands win: {amount}! Now you know how to play."
        ),
    ),
)


class Lesson:
    def __init__(self, name: str) -> None:
        self._table = Table.stacked(" ".join(hand.cards for hand in _HANDS), _RULES, [name])
        self.hands_dealt = self._moves_made = 0
        self.length = len(_HANDS)

    @property
    def view(self) -> TableView:
        return self._table.view

    @property
    def move(self) -> Move | None:
        """The one to make now. With none, the next hand is to be dealt."""
        return None if self.view.between_rounds else self._hand.moves[self._moves_made][0]

    @property
    def is_over(self) -> bool:
        return self.hands_dealt == self.length and self.view.between_rounds

    @property
    def title(self) -> str:
        if not self.hands_dealt:
            return gettext("Welcome to the table!")
        return gettext("Hand {number} of {count}: {subject}").format(
            number=self.hands_dealt, count=self.length, subject=gettext(self._hand.title)
        )

    @property
    def words(self) -> str:
        if not self.hands_dealt:
            return gettext(_WELCOME)
        if self.move:
            return gettext(self._hand.moves[self._moves_made][1])
        return gettext(self._hand.ending).format(amount=format_money(self.view.seats[0].net_cents))

    def deal(self) -> tuple[Step, ...]:
        steps = self._table.deal(_BET)
        self.hands_dealt, self._moves_made = self.hands_dealt + 1, 0
        return steps

    def act(self, move: Move) -> tuple[Step, ...]:
        """The cards are arranged for one way of playing, so any other move is refused."""
        if (wanted := self.move) and move is not wanted:
            raise IllegalMove(gettext("Not this time. Try {move}.").format(move=wanted.label))
        steps = self._table.act(move)
        self._moves_made += 1
        return steps

    @property
    def _hand(self) -> _Hand:
        return _HANDS[self.hands_dealt - 1]
