"""The table: seats, one round after another, and undo."""

import copy
import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from blackjack.cards import DECK, Card
from blackjack.copying import make
from blackjack.counting import cards_left
from blackjack.errors import BadCard, IllegalBet, IllegalMove, quoted
from blackjack.events import Undone
from blackjack.journal import Journal
from blackjack.memory import Choice
from blackjack.money import CENTS, format_money
from blackjack.moves import Move, Position, why_not_bet
from blackjack.narration import step_label
from blackjack.notation import parse_cards
from blackjack.round import BETWEEN_ROUNDS, Phase, Round
from blackjack.round_file import RecordedSeat, RoundRecord
from blackjack.rules import RULE_SETS, Rules
from blackjack.saving import journal_from_dict, journal_to_dict
from blackjack.seat import Seat, seat_order, seats_with
from blackjack.seating import check_bets, seats_for, shared_owners
from blackjack.shoe import RandomShuffler, StackedShuffler, why_not_stop_card
from blackjack.side_bets import SideBet, SideStakes, stakes_of
from blackjack.translation import gettext
from blackjack.view import DealerView, ShoeView, Step, TableView

Steps = tuple[Step, ...]


class Table:
    """A game of blackjack. Read it through `view`; each action returns the steps it took.

    `players` are names, who start with the rules' bank, or `Seat`s with a balance of their own.
    Up to three seats with the same `owner` play from one balance.
    An action that is refused raises a `BlackjackError` and changes nothing.
    """

    _latest: tuple[Round, TableView] | None = None
    """The last view that was made, and of what."""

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
            rules, seats_for(rules, players), RandomShuffler(rules, seed)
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
        return cls._of(Journal.at_new_shoe(rules, seats_for(rules, players), shuffler))

    @classmethod
    def from_record(cls, record: RoundRecord, *, seed: int | None = None) -> "Table":
        """A stacked table as it stood before a recorded round, waiting for the bets."""
        seats = [Seat(seat.name, seat.balance_cents, owner=seat.owner) for seat in record.seats]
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
        now = self._journal.now
        if self._latest is None or self._latest[0] is not now:
            self._latest = now, self._view_of(now)
        return self._latest[1]

    def _view_of(self, now: Round) -> TableView:
        journal, shoe, position = self._journal, now.shoe, now.open_position
        dealer = (now.dealer.cards[0], None) if now.hole_is_hidden else now.dealer.cards
        total, left, stop = now.rules.decks * len(DECK), shoe.left, journal.shuffler.stop_card(shoe)
        return make(
            TableView,
            rules=now.rules,
            phase=now.phase,
            seats=now.seats,
            dealer=DealerView(dealer, now.dealer_serials),
            turn=now.turn,
            position=position,
            unseen=position.unseen if position else now.unseen,
            shoe=make(
                ShoeView,
                total=total,
                size=len(shoe.cards),
                left=left,
                discards=max(0, total - left - len(now.cards)),
                to_stop_card=None if stop is None else max(0, stop - shoe.dealt),
                stop_card_movable=journal.stop_card_movable,
            ),
            house_net_cents=journal.house_net_cents,
            void=now.void,
            first_seat=now.first_seat,
        )

    @property
    def unseen_cards(self) -> tuple[Card, ...]:
        """The cards that `view.unseen` counts, with their suits, in sorted order."""
        now = self._journal.now
        hole = now.dealer.cards[1:2] if now.hole_is_hidden else ()
        return tuple(sorted((*hole, *now.shoe.cards[now.shoe.dealt :]), key=str))

    @property
    def record(self) -> RoundRecord | None:
        """The round on the felt as a line of a round file, once it is settled."""
        journal = self._journal
        before, now = journal.before, journal.now
        if now.phase is not Phase.SETTLED:
            return None
        playing = {index: seat for index, seat in enumerate(now.seats) if seat.hands}
        shared = shared_owners(playing.values())
        seats = tuple(
            RecordedSeat(
                seat.name,
                seat.bet_cents // CENTS,
                before.seats[index].balance_cents,
                stakes_of(seat.side_bets),
                seat.owner if seat.owner in shared else None,
            )
            for index, seat in playing.items()
        )
        first = next(i for i in seat_order(len(now.seats), now.first_seat) if i in playing)
        seen = cards_left(now.rules.decks, before.shoe.cards[before.shoe.dealt :])
        return RoundRecord(
            now.rules,
            seats,
            now.cards,
            journal.moves,
            tuple(seen),
            now.shuffles,
            list(playing).index(first),
        )

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The round's decisions that can be graded, also those that undo has taken back."""
        return self._journal.memory.choices

    # A round

    def deal(self, *bets: int, side_bets: Sequence[SideStakes] = (), first_seat: int = 0) -> Steps:
        """Start a round with a bet in dollars for each seat; 0 sits out.

        `side_bets` has an entry for each seat, such as `{"perfect_pairs": 5}` or `{}`.
        Dealing and play begin at `first_seat`, and go round the table.
        """
        self._check_between_rounds()
        seats = self._journal.now.seats
        check_bets(self.rules, seats, bets, side_bets)
        if first_seat not in range(len(seats)):
            raise IllegalBet(f"There is no seat {quoted(first_seat)} to begin at.")
        # A stacked card with no suit can stop a side bet in mid-deal, which must change nothing.
        earlier = copy.copy(self._journal) if side_bets else self._journal
        placed = [{bet.value: each[bet] for bet in SideBet if each.get(bet)} for each in side_bets]
        try:
            self._journal.start(tuple(map(int, bets)), placed, first_seat)
            return (self._step(), *self.play_on())
        except BadCard:
            self._journal = earlier
            raise

    def act(self, move: Move | str) -> Steps:
        """Make a move for the seat whose turn it is."""
        try:
            move = Move(move)
        except ValueError:
            raise IllegalMove(gettext("{text} is not a move.").format(text=quoted(move))) from None
        view = self.view
        if reason := view.why_not(move):
            raise IllegalMove(reason)
        self._journal.decide(move, view.position)
        return (self._step(), *self.play_on())

    def note_help(self) -> None:
        """Say that the open decision has had a hint or a warning, for `choices` to tell."""
        self._journal.note_help()

    def play_on(self) -> Steps:
        """Deal up to the next decision or the end of the round. Only needed after undo."""
        steps, view = [], self.view
        while view.turn is None and view.phase not in BETWEEN_ROUNDS:
            self._journal.go_on()
            steps.append(step := self._step())
            view = step.view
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

    @property
    def knows_ahead(self) -> bool:
        """Has undo hidden a card that was shown, or taken back the dealer's peek?"""
        return self._journal.memory.knows_ahead(self._journal.now)

    def played_out(self, choose: Callable[[Position], Move]) -> "Table":
        """A table with this round settled: all that can be redone, and then the moves of `choose`.

        This table stays where it is, but counts the cards that were dealt there as shown.
        """
        return self._of(self._journal.played_out(choose), self.allow_undo)

    # Between rounds. All but the stop card clear the felt, and so end undo.

    def clear(self) -> None:
        """Sweep the last round's cards into the discard tray."""
        self.seat_players(self._journal.now.seats)

    def discard_shown(self) -> tuple[Card, ...]:
        """Put the cards that undo left known in the discards, and shuffle if that is due."""
        self._check_between_rounds()
        return self._journal.discard_shown()

    def seat_players(self, players: Iterable[str | Seat]) -> None:
        """Change who sits at the table. The shoe stays as it is."""
        self._check_between_rounds()
        self._journal.clear(seats_for(self.rules, players))

    def buy_in(self, seat: int) -> int:
        """Bring a player who cannot make the minimum bet up to the starting bank. Returns cents."""
        self._check_between_rounds()
        seats = self._journal.now.seats
        name, balance = seats[seat].name, seats[seat].balance_cents
        if why_not_bet(self.rules, self.rules.min_bet, balance) is None:
            message = gettext("{name} still has {amount} to play with.")
            raise IllegalMove(message.format(name=name, amount=format_money(balance)))
        bought_in = Seat(name, self.rules.starting_bank * CENTS, owner=seats[seat].owner)
        self.seat_players(seats_with(seats, seat, bought_in))
        return bought_in.balance_cents - balance

    def change_rules(self, rules: Rules) -> None:
        """Play on under other rules, with a new shoe."""
        self._check_between_rounds()
        self._journal.change_rules(rules)

    def rename(self, seat: int, name: str) -> None:
        """Change a player's name, at any time. Undo still works."""
        self._journal.rename(seat, name)

    def place_stop_card(self, fraction: float) -> None:
        """Move a fresh shoe's stop card to between 0.5 and 0.9 of the way in."""
        if self.rules.stop_fraction:
            raise IllegalMove(gettext("At this table the rules say where the stop card goes."))
        if not self._journal.stop_card_movable:
            raise IllegalMove(gettext("The stop card can be placed only just after a shuffle."))
        if reason := why_not_stop_card(fraction):
            raise IllegalMove(reason)
        self._journal.place_stop_card(fraction)
        self._latest = None

    def _step(self) -> Step:
        now = self._journal.now
        self._latest = now, self._view_of(now)
        return Step(now.events, self._latest[1])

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
