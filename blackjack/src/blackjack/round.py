"""A round as a machine that moves by one card or one decision at a time.

A `Round` never changes: `step` gives the next one. Undo is no more than keeping the earlier ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.counting import Unseen
from blackjack.events import (
    BetPlaced,
    CardDealt,
    Decided,
    Event,
    HoleTurned,
    Peeked,
    Settled,
    Shuffled,
)
from blackjack.hand import Hand
from blackjack.money import CENTS
from blackjack.moves import INSURANCE_MOVES, Move, Position
from blackjack.rules import Rules
from blackjack.seat import PlayedHand, Seat
from blackjack.settlement import dealer_hits, refund, settle
from blackjack.shoe import Shoe, Shuffler


class Phase(StrEnum):
    BETTING = "betting"
    DEALING = "dealing"
    INSURANCE = "insurance"
    PLAYING = "playing"
    DEALER = "dealer"
    SETTLED = "settled"


class Turn(NamedTuple):
    """A hand's place at the table, both counted from 0 on the left."""

    seat: int
    hand: int


@dataclass(frozen=True, slots=True)
class Round:
    rules: Rules
    seats: tuple[Seat, ...]
    shoe: Shoe
    phase: Phase = Phase.BETTING
    turn: Turn | None = None
    """Who must decide. With `None`, a round in progress goes on by itself."""
    dealer: Hand = Hand()  # noqa: RUF009 - a hand is frozen
    dealer_serials: tuple[int, ...] = ()
    hole_turned: bool = False
    peeked: bool = False
    void: bool = False
    cards: tuple[Card, ...] = ()
    """Every card on the table, in dealing order."""
    shuffles: tuple[int, ...] = ()
    """How many cards had been dealt at each shuffle in mid-round."""
    hole_place: tuple[int, int] | None = None
    events: tuple[Event, ...] = ()
    """What happened in the step that led here."""

    @property
    def in_progress(self) -> bool:
        return self.phase not in (Phase.BETTING, Phase.SETTLED)

    @property
    def hole_is_hidden(self) -> bool:
        return len(self.dealer.cards) > 1 and not self.hole_turned

    @property
    def unseen(self) -> Unseen:
        undealt = self.shoe.undealt
        return undealt.with_card(self.dealer.cards[1]) if self.hole_is_hidden else undealt

    def position(self, turn: Turn, *, insuring: bool) -> Position:
        seat = self.seats[turn.seat]
        return Position(
            rules=self.rules,
            hand=seat.hands[turn.hand].hand,
            up=self.dealer.cards[0],
            unseen=self.unseen,
            splits=len(seat.hands) - 1,
            bet_cents=seat.bet_cents,
            balance_cents=seat.balance_cents,
            insuring=insuring,
        )

    def start(self, bets: Sequence[int], shuffler: Shuffler) -> "Round":
        """The first step: the bets, in dollars for each seat, and the first card."""
        now = replace(self, events=())
        for index, cents in enumerate(dollars * CENTS for dollars in bets):
            if cents:
                seat = _stake(now.seats[index], cents)
                seat = replace(seat, bet_cents=cents, hands=(PlayedHand(Hand(), cents),))
                now = now.with_seat(index, seat)._note(BetPlaced(index, cents))
        return now._deal_next(shuffler)._look_ahead(shuffler)

    def step(self, move: Move | None, shuffler: Shuffler) -> "Round":
        """The next step: a legal move by the seat whose turn it is, or `None` if it is nobody's."""
        now = replace(self, events=())
        if self.turn and move:
            now = now._decide(self.turn, move, shuffler)
        elif self.phase is Phase.DEALER and not self.hole_turned:
            now = now._turn_hole()
        else:
            now = now._deal_next(shuffler)
        return now._look_ahead(shuffler)

    def with_seat(self, index: int, seat: Seat) -> "Round":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def _with_hands(self, turn: Turn, *played: PlayedHand) -> "Round":
        seat = self.seats[turn.seat]
        hands = (*seat.hands[: turn.hand], *played, *seat.hands[turn.hand + 1 :])
        return self.with_seat(turn.seat, replace(seat, hands=hands))

    def _note(self, event: Event) -> "Round":
        return replace(self, events=(*self.events, event))

    def _hands(self) -> list[tuple[Turn, PlayedHand]]:
        return [
            (Turn(seat_index, hand_index), played)
            for seat_index, seat in enumerate(self.seats)
            for hand_index, played in enumerate(seat.hands)
        ]

    def _decide(self, turn: Turn, move: Move, shuffler: Shuffler) -> "Round":
        seat = self.seats[turn.seat]
        seat = replace(seat, moves=(*seat.moves, move))
        now = self.with_seat(turn.seat, seat)._note(Decided(turn.seat, turn.hand, move))
        played = seat.hands[turn.hand]
        if move in INSURANCE_MOVES:
            cents = seat.bet_cents // 2 if move == Move.INSURE else 0
            return now.with_seat(turn.seat, replace(_stake(seat, cents), insurance_cents=cents))
        if move in (Move.DOUBLE, Move.SPLIT):
            now = now.with_seat(turn.seat, _stake(seat, seat.bet_cents))
        now = now._with_hands(turn, *_after_move(played, move))
        draws = move in (Move.HIT, Move.DOUBLE, Move.SPLIT)
        return now._deal(turn, shuffler) if draws else now

    def _deal_next(self, shuffler: Shuffler) -> "Round":
        """Deal the card that nobody asks for: of the first two, after a split, or the dealer's."""
        wanted = 2 if self.dealer.cards else 1
        short = (turn for turn, played in self._hands() if len(played.hand.cards) < wanted)
        return self._deal(next(short, None), shuffler)

    def _deal(self, to: Turn | None, shuffler: Shuffler) -> "Round":
        now, serial = self, len(self.cards)
        if not now.shoe.left or shuffler.is_due(now.shoe, serial):
            fresh = shuffler.shuffle(now.shoe.number + 1, now.cards)
            if not fresh.left:
                return replace(now, void=True)
            now = replace(now, shoe=fresh, shuffles=(*now.shuffles, serial))
            now = now._note(Shuffled(mid_round=True))
        place = now.shoe.place
        card, shoe = now.shoe.draw()
        now = replace(now, shoe=shoe, cards=(*now.cards, card))
        if to:
            played = now.seats[to.seat].hands[to.hand]
            hand, serials = played.hand.with_card(card), (*played.serials, serial)
            now = now._with_hands(to, replace(played, hand=hand, serials=serials))
            return now._note(CardDealt(card, serial, to.seat, to.hand))
        is_hole = len(now.dealer.cards) == 1
        return replace(
            now,
            dealer=now.dealer.with_card(card),
            dealer_serials=(*now.dealer_serials, serial),
            hole_place=place if is_hole else now.hole_place,
        )._note(CardDealt(None if is_hole else card, serial, None))

    def _turn_hole(self) -> "Round":
        return replace(self, hole_turned=True)._note(HoleTurned(self.dealer.cards[1]))

    def _look_ahead(self, shuffler: Shuffler) -> "Round":
        """Do all that follows without a card or a decision, and work out what comes next."""
        if self.void or (self.hole_turned and not self._dealer_draws()):
            return self._settle(shuffler)
        if len(self.dealer.cards) < 2:
            return replace(self, phase=Phase.DEALING, turn=None)
        if self.hole_turned:
            return self
        if asked := self._next_to_insure():
            return replace(self, phase=Phase.INSURANCE, turn=asked)
        now = self
        if not now.peeked and now.rules.peeks_under(now.dealer.cards[0].value):
            now = replace(now, peeked=True)._note(Peeked())
        if now.peeked and now.dealer.is_natural:
            return replace(now, phase=Phase.DEALER, turn=None)
        if any(len(played.hand.cards) < 2 for _, played in now._hands()):
            return replace(now, phase=Phase.PLAYING, turn=None)
        turn = now._next_to_play()
        return replace(now, phase=Phase.PLAYING if turn else Phase.DEALER, turn=turn)

    def _next_to_insure(self) -> Turn | None:
        if not (self.rules.insurance and self.dealer.cards[0].is_ace):
            return None
        for turn, _ in self._hands():
            unasked = not self.seats[turn.seat].insurance_answered
            if unasked and self.position(turn, insuring=True).why_not(Move.INSURE) is None:
                return turn
        return None

    def _next_to_play(self) -> Turn | None:
        for turn, played in self._hands():
            ended = played.stood or played.doubled or played.surrendered
            if not ended and not self.position(turn, insuring=False).stands_by_itself:
                return turn
        return None

    def _dealer_draws(self) -> bool:
        contested = any(played.awaits_dealer for _, played in self._hands())
        return contested and dealer_hits(self.dealer.total, self.dealer.is_soft, self.rules)

    def _settle(self, shuffler: Shuffler) -> "Round":
        now = self._turn_hole() if self.hole_is_hidden else self
        seats = tuple(
            refund(seat) if now.void else settle(seat, now.dealer, now.rules) for seat in now.seats
        )
        now = replace(now, seats=seats, phase=Phase.SETTLED, turn=None)
        now = now._note(Settled(now.void))
        shoe = shuffler.after_round(now.shoe, now.cards)
        if shoe is now.shoe:
            return now
        return replace(now, shoe=shoe)._note(Shuffled(mid_round=False))


def _stake(seat: Seat, cents: int) -> Seat:
    return replace(seat, balance_cents=seat.balance_cents - cents)


def _after_move(played: PlayedHand, move: Move) -> list[PlayedHand]:
    """What a hand becomes by a move, before any card is drawn for it."""
    hand = played.hand
    match move:
        case Move.STAND:
            return [replace(played, stood=True)]
        case Move.SURRENDER:
            return [replace(played, surrendered=True)]
        case Move.ACE_LOW | Move.ACE_HIGH:
            return [replace(played, hand=replace(hand, ace_low=move == Move.ACE_LOW))]
        case Move.DOUBLE:
            best = replace(hand, ace_low=False)
            return [replace(played, hand=best, doubled=True, stake_cents=2 * played.stake_cents)]
        case Move.SPLIT:
            return [
                PlayedHand(Hand((card,), from_split=True), played.stake_cents, (serial,))
                for card, serial in zip(hand.cards, played.serials, strict=True)
            ]
    return [played]
