"""The table: seats, one round after another, and undo."""

import copy
import secrets
from collections.abc import Iterable
from typing import Any

from blackjack.cards import DECK, Card
from blackjack.counting import cards_left
from blackjack.errors import IllegalBet, IllegalMove, quoted
from blackjack.events import Undone
from blackjack.journal import Journal
from blackjack.memory import Choice
from blackjack.money import CENTS, format_money
from blackjack.moves import Move, why_not_bet
from blackjack.narration import step_label
from blackjack.notation import parse_cards
from blackjack.round import Phase
from blackjack.round_file import RecordedSeat, RoundRecord
from blackjack.rules import RULE_SETS, Rules
from blackjack.saving import journal_from_dict, journal_to_dict
from blackjack.seat import MAX_SEATS, Seat
from blackjack.shoe import RandomShuffler, StackedShuffler, why_not_stop_card
from blackjack.translation import gettext
from blackjack.view import DealerView, ShoeView, Step, TableView

Steps = tuple[Step, ...]


class Table:
    """A game of blackjack. Read it through `view`; each action returns the steps it took.

    `players` are names, who start with the rules' bank, or `Seat`s with a balance of their own.
    An action that is refused raises a `BlackjackError` and changes nothing.
    """

    def __init__(
        self,
        rules: Rules = RULE_SETS["house"],
        players: Iterable[str | Seat] = ("Player",),
        *,
        seed: int | None = None,
        allow_undo: bool = True,
    ) -> None:
        self.allow_undo = allow_undo
        self._journal = Journal.at_new_shoe(
            rules, _seats(rules, players), RandomShuffler(rules, seed)
        )

    @classmethod
    def stacked(
        cls,
        cards: str | Iterable[Card],
        rules: Rules = RULE_SETS["house"],
        players: Iterable[str | Seat] = ("Player",),
        *,
        seen: str | Iterable[Card] = (),
        shuffles: Iterable[int] = (),
        seed: int | None = None,
    ) -> "Table":
        """A table that deals `cards` in order, then random ones from those that are left.

        `seen` are out of the shoe beforehand. There is no stop card: the shoe is shuffled only
        when it is empty, and after so many cards of a round as `shuffles` says.
        """
        seed = secrets.randbits(128) if seed is None else seed
        shuffler = StackedShuffler(rules.decks, _cards(cards), _cards(seen), tuple(shuffles), seed)
        return cls._of(Journal.at_new_shoe(rules, _seats(rules, players), shuffler))

    @classmethod
    def from_record(cls, record: RoundRecord, *, seed: int | None = None) -> "Table":
        """A stacked table as it stood before a recorded round, waiting for the bets."""
        seats = [Seat(seat.name, seat.balance_cents) for seat in record.seats]
        return cls.stacked(
            record.cards, record.rules, seats, seen=record.seen, shuffles=record.shuffles, seed=seed
        )

    @classmethod
    def _of(cls, journal: Journal, allow_undo: bool = True) -> "Table":
        table = cls.__new__(cls)
        table._journal, table.allow_undo = journal, allow_undo
        return table

    def copy(self) -> "Table":
        """A table in the same state, with the same cards to come, that goes its own way."""
        return self._of(copy.copy(self._journal), self.allow_undo)

    def save(self) -> dict[str, Any]:
        """All of the table as JSON values, the undealt cards too: keep it from the players."""
        return {**journal_to_dict(self._journal), "allow_undo": self.allow_undo}

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> "Table":
        """The table that `save` described, at the same card, with undo and redo as they were."""
        return cls._of(journal_from_dict(saved), saved["allow_undo"])

    # What can be seen

    @property
    def rules(self) -> Rules:
        return self._journal.now.rules

    @property
    def view(self) -> TableView:
        journal = self._journal
        now, shoe = journal.now, journal.now.shoe
        hole = 1 if now.hole_is_hidden else None
        dealer = tuple(None if i == hole else card for i, card in enumerate(now.dealer.cards))
        total, stop = now.rules.decks * len(DECK), journal.shuffler.stop_card(shoe)
        return TableView(
            rules=now.rules,
            phase=now.phase,
            seats=now.seats,
            dealer=DealerView(dealer, now.dealer_serials),
            turn=now.turn,
            position=journal.position,
            unseen=now.unseen,
            shoe=ShoeView(
                total=total,
                size=len(shoe.cards),
                left=shoe.left,
                discards=max(0, total - shoe.left - len(now.cards)),
                to_stop_card=None if stop is None else max(0, stop - shoe.dealt),
                stop_card_movable=journal.stop_card_movable,
            ),
            house_net_cents=journal.house_net_cents,
            void=now.void,
        )

    @property
    def record(self) -> RoundRecord | None:
        """The round on the felt as a line of a round file, once it is settled."""
        journal = self._journal
        before, now = journal.before, journal.now
        if now.phase is not Phase.SETTLED:
            return None
        seats = tuple(
            RecordedSeat(seat.name, bet, seat.balance_cents)
            for seat, bet in zip(before.seats, journal.bets, strict=True)
            if bet
        )
        seen = cards_left(now.rules.decks, before.shoe.cards[before.shoe.dealt :])
        return RoundRecord(now.rules, seats, now.cards, journal.moves, tuple(seen), now.shuffles)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The round's decisions that can be graded, also those that undo has taken back."""
        return self._journal.memory.choices

    # A round

    def deal(self, *bets: int) -> Steps:
        """Start a round with a bet in dollars for each seat; 0 sits out."""
        self._check_between_rounds()
        seats = self._journal.now.seats
        if len(bets) != len(seats):
            raise IllegalBet(f"There are {len(seats)} seats and {len(bets)} bets.")
        for index, (seat, bet) in enumerate(zip(seats, bets, strict=True)):
            if bet != 0 and (reason := why_not_bet(self.rules, bet, seat.balance_cents)):
                raise IllegalBet(reason, index)
        if not any(bets):
            raise IllegalBet(gettext("At least one player must bet."))
        self._journal.start(tuple(map(int, bets)))
        return (self._step(), *self.play_on())

    def act(self, move: Move | str) -> Steps:
        """Make a move for the seat whose turn it is."""
        try:
            move = Move(move)
        except ValueError:
            raise IllegalMove(gettext("{text} is not a move.").format(text=quoted(move))) from None
        if reason := self.view.why_not(move):
            raise IllegalMove(reason)
        self._journal.decide(move)
        return (self._step(), *self.play_on())

    def note_help(self) -> None:
        """Say that the open decision has had a hint or a warning, for `choices` to tell."""
        self._journal.note_help()

    def play_on(self) -> Steps:
        """Deal up to the next decision or the end of the round. Only needed after undo."""
        steps = []
        while self._journal.now.in_progress and self._journal.now.turn is None:
            self._journal.go_on()
            steps.append(self._step())
        return tuple(steps)

    # Undo

    @property
    def undo_label(self) -> str | None:
        """What `undo` would take back, such as "Maya's hit (5♠)"; `None` if nothing."""
        journal = self._journal
        if not self.allow_undo or journal.cursor == 0:
            return None
        return step_label(journal.now.events, journal.now.seats, with_card=True)

    @property
    def redo_label(self) -> str | None:
        """What `redo` would do again, without naming a card; `None` if nothing."""
        following = self._journal.following
        if not self.allow_undo or following is None:
            return None
        return step_label(following.events, following.seats, with_card=False)

    def undo(self) -> Steps:
        """Take back one card, or one decision that drew none."""
        self._check_undo(self.undo_label, gettext("There is nothing to undo."))
        taken_back = self._journal.now.events
        self._journal.cursor -= 1
        return (Step((Undone(taken_back),), self.view),)

    def redo(self) -> Steps:
        self._check_undo(self.redo_label, gettext("There is nothing to redo."))
        self._journal.cursor += 1
        return (self._step(),)

    # Between rounds. All but the stop card clear the felt, and so end undo.

    def clear(self) -> None:
        """Sweep the last round's cards into the discard tray."""
        self.seat_players(self._journal.now.seats)

    def seat_players(self, players: Iterable[str | Seat]) -> None:
        """Change who sits at the table. The shoe stays as it is."""
        self._check_between_rounds()
        self._journal.clear(_seats(self.rules, players))

    def buy_in(self, seat: int) -> int:
        """Bring a player who cannot make the minimum bet up to the starting bank. Returns cents."""
        self._check_between_rounds()
        seats = list(self._journal.now.seats)
        name, balance = seats[seat].name, seats[seat].balance_cents
        if why_not_bet(self.rules, self.rules.min_bet, balance) is None:
            message = gettext("{name} still has {amount} to play with.")
            raise IllegalMove(message.format(name=name, amount=format_money(balance)))
        seats[seat] = Seat(name, self.rules.starting_bank * CENTS)
        self.seat_players(seats)
        return seats[seat].balance_cents - balance

    def change_rules(self, rules: Rules) -> None:
        """Play on under other rules, with a new shoe."""
        self._check_between_rounds()
        self._journal.change_rules(rules)

    def rename(self, seat: int, name: str) -> None:
        """Change a player's name, at any time. Undo still works."""
        self._journal.rename(seat, name)

    def place_stop_card(self, fraction: float) -> None:
        """Move a fresh shoe's stop card to between 0.5 and 0.9 of the way in."""
        if not self._journal.stop_card_movable:
            raise IllegalMove(gettext("The stop card can be placed only just after a shuffle."))
        if reason := why_not_stop_card(fraction):
            raise IllegalMove(reason)
        self._journal.place_stop_card(fraction)

    def _step(self) -> Step:
        return Step(self._journal.now.events, self.view)

    def _check_between_rounds(self) -> None:
        if self._journal.now.in_progress:
            raise IllegalMove(gettext("Finish this round first."))

    def _check_undo(self, label: str | None, otherwise: str) -> None:
        if label is None:
            raise IllegalMove(
                otherwise if self.allow_undo else gettext("Undo is off at this table.")
            )


def _cards(cards: str | Iterable[Card]) -> tuple[Card, ...]:
    return parse_cards(cards) if isinstance(cards, str) else tuple(cards)


def _seats(rules: Rules, players: Iterable[str | Seat]) -> tuple[Seat, ...]:
    seats = tuple(
        Seat(player, rules.starting_bank * CENTS)
        if isinstance(player, str)
        else Seat(player.name, player.balance_cents)
        for player in ([players] if isinstance(players, str) else players)
    )
    if len(seats) > MAX_SEATS:
        raise IllegalMove(gettext("The table has only {count} seats.").format(count=MAX_SEATS))
    if any(seat.balance_cents < 0 for seat in seats):
        raise IllegalBet(gettext("A balance cannot be below zero."))
    return seats
