"""The moves, and the one place that says which are legal and why not."""

from dataclasses import dataclass
from enum import StrEnum

from blackjack.cards import Card
from blackjack.counting import Unseen
from blackjack.hand import BLACKJACK, Hand
from blackjack.money import CENTS, format_dollars, format_money
from blackjack.rules import Rules
from blackjack.settings import SETTINGS
from blackjack.translation import gettext, ngettext, pgettext, translatable


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    ACE_LOW = "ace_low"
    ACE_HIGH = "ace_high"
    KEEP = "keep"
    """No to the offer of early surrender."""

    @property
    def label(self) -> str:
        """The move as it is said: "Hit", "No insurance"."""
        return {
            Move.HIT: pgettext("move", "Hit"),
            Move.STAND: pgettext("move", "Stand"),
            Move.DOUBLE: pgettext("move", "Double"),
            Move.SPLIT: pgettext("move", "Split"),
            Move.SURRENDER: pgettext("move", "Surrender"),
            Move.INSURE: pgettext("move", "Insure"),
            Move.DECLINE: pgettext("move", "No insurance"),
            Move.ACE_LOW: pgettext("move", "Ace as 1"),
            Move.ACE_HIGH: pgettext("move", "Ace as 11"),
            Move.KEEP: pgettext("move", "Play on"),
        }[self]


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
EARLY_SURRENDER_MOVES = (Move.SURRENDER, Move.KEEP)
DRAWING_MOVES = (Move.HIT, Move.DOUBLE, Move.SPLIT)
SECOND_BET_MOVES = (Move.DOUBLE, Move.SPLIT)
ACE_MOVES = (Move.ACE_LOW, Move.ACE_HIGH)
_TOO_DEAR = {
    Move.INSURE: translatable("Insurance takes another {amount}, and you have {balance}."),
    Move.DOUBLE: translatable("Doubling takes another {amount}, and you have {balance}."),
    Move.SPLIT: translatable("Splitting takes another {amount}, and you have {balance}."),
}


@dataclass(frozen=True)
class Position:
    """All that a player knows at a decision, which is all that the odds depend on."""

    rules: Rules
    hand: Hand
    up: Card
    unseen: Unseen
    splits: int = 0
    """How many times this seat has split in the round."""
    bet_cents: int = CENTS
    balance_cents: int | None = None
    """What the player has left to stake; `None` is enough for anything."""
    insuring: bool = False
    """The question is insurance, not how to play the hand."""
    surrendering: bool = False
    """The question is early surrender, and the dealer has yet to check for a natural."""

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in Move if self.why_not(move) is None)

    @property
    def stands_by_itself(self) -> bool:
        """There is nothing to decide: 21, a bust, a Charlie, or a split ace with its one card."""
        if self.hand.total >= BLACKJACK or self.hand.is_charlie(self.rules.charlie):
            return True
        return self._is_one_card_ace and self._why_not_split() is not None

    def why_not(self, move: Move) -> str | None:
        """The reason that a move is not allowed, or `None` if it is."""
        if self.surrendering or move == Move.KEEP:
            return self._why_not_early_surrender(move)
        if self.insuring or move in INSURANCE_MOVES:
            return self._why_not_insurance(move)
        if self.stands_by_itself:
            return gettext("This hand is finished.")
        match move:
            case Move.STAND:
                return None
            case Move.SPLIT:
                return self._why_not_split()
            case Move.SURRENDER:
                return self._why_not_surrender()
            case _ if self._is_one_card_ace:
                return gettext("A split ace gets one card only.")
            case Move.HIT if self.rules.charlie and self.hand.best_total == BLACKJACK:
                # Or else a low ace would be a way to draw on from 21 to a certain Charlie.
                return gettext("This hand makes 21 with the ace as 11, and takes no more cards.")
            case Move.DOUBLE:
                return self._why_not_double()
            case Move.ACE_LOW | Move.ACE_HIGH:
                return self._why_not_ace(low=move == Move.ACE_LOW)
        return None

    @property
    def _is_one_card_ace(self) -> bool:
        return self.hand.is_split_ace and not self.rules.hit_split_aces

    def _why_not_early_surrender(self, move: Move) -> str | None:
        if not self.surrendering:
            return gettext("Early surrender is not on offer now.")
        if move not in EARLY_SURRENDER_MOVES:
            return gettext("Answer the offer of early surrender first.")
        return None

    def _why_not_insurance(self, move: Move) -> str | None:
        if not self.insuring:
            return gettext("Insurance is not on offer now.")
        if move not in INSURANCE_MOVES:
            return gettext("Answer the offer of insurance first.")
        return self._why_not_stake(move, self.bet_cents // 2) if move == Move.INSURE else None

    def _why_not_double(self) -> str | None:
        if len(self.hand.cards) != 2:
            return gettext("You can double only on your first two cards.")
        if self.hand.from_split and not self.rules.double_after_split:
            return gettext("This table does not allow doubling after a split.")
        if not self.rules.allows_double_on(self.hand.best_total):
            totals = SETTINGS["double_on"].describe(self.rules.double_on)
            return gettext("This table allows doubling only on {totals}.").format(totals=totals)
        return self._why_not_stake(Move.DOUBLE, self.bet_cents)

    def _why_not_split(self) -> str | None:
        if self.rules.max_splits == 0:
            return gettext("This table does not allow splitting.")
        if not self.hand.is_pair:
            return gettext("You can split only two cards of equal value.")
        if self.splits >= self.rules.max_splits:
            hands = self.rules.max_splits + 1
            return ngettext(
                "This table allows no more than {count} hand.",
                "This table allows no more than {count} hands.",
                hands,
            ).format(count=hands)
        if self.hand.is_split_ace and not self.rules.resplit_aces:
            return gettext("This table does not allow splitting aces again.")
        return self._why_not_stake(Move.SPLIT, self.bet_cents)

    def _why_not_surrender(self) -> str | None:
        rules, up = self.rules, self.up.value
        if not rules.surrender:
            if rules.early_surrender == "no":
                return gettext("This table does not allow surrender.")
            if not rules.allows_early_surrender(up):
                return gettext("This table does not allow surrender against an ace.")
            if rules.peeks_under(up):
                return gettext("You can surrender only before the dealer checks for blackjack.")
        if self.hand.from_split:
            return gettext("You cannot surrender after a split.")
        if len(self.hand.cards) != 2:
            return gettext("You can surrender only your first two cards.")
        return None

    def _why_not_ace(self, low: bool) -> str | None:
        if not self.hand.ace_can_be_high:
            return gettext("This hand has no ace that can count as 11.")
        if self.hand.ace_low == low:
            return gettext("The ace already counts as {value}.").format(value=1 if low else 11)
        return None

    def _why_not_stake(self, move: Move, cents: int) -> str | None:
        if self.balance_cents is None or cents <= self.balance_cents:
            return None
        left = format_money(self.balance_cents)
        return gettext(_TOO_DEAR[move]).format(amount=format_money(cents), balance=left)


def why_not_bet(rules: Rules, dollars: int, balance_cents: int) -> str | None:
    """The reason that a bet is not allowed, or `None` if it is."""
    if isinstance(dollars, bool) or not isinstance(dollars, int):
        return gettext("A bet is a whole number of dollars.")
    if dollars < rules.min_bet:
        return gettext("The minimum bet is {amount}.").format(amount=format_dollars(rules.min_bet))
    if dollars > rules.max_bet:
        return gettext("The maximum bet is {amount}.").format(amount=format_dollars(rules.max_bet))
    if dollars * CENTS > balance_cents:
        balance = format_money(balance_cents)
        return gettext("That is more than the balance of {amount}.").format(amount=balance)
    return None


def nearest_bet(rules: Rules, dollars: int, balance_cents: int) -> int:
    """The legal bet that is closest to `dollars`, or 0 for a player who cannot bet at all."""
    bet = min(max(dollars, rules.min_bet), rules.max_bet, balance_cents // CENTS)
    return 0 if why_not_bet(rules, bet, balance_cents) else bet
