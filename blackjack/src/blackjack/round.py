"""A round as a machine that moves by one card or one decision at a time.

A `Round` never changes: `step` gives the next one. Undo is no more than keeping the earlier ones.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.copying import make, replace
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
    SideBetPlaced,
    SideBetSettled,
)
from blackjack.hand import NO_CARDS, Hand
from blackjack.money import CENTS
from blackjack.moves import DRAWING_MOVES, SECOND_BET_MOVES, Move, Position
from blackjack.rules import Rules
from blackjack.seat import PlayedHand, Seat, seat_order, seats_with
from blackjack.settlement import dealer_hits, refund, settle, settle_side_bets
from blackjack.shoe import Shoe, Shuffler
from blackjack.side_bets import PlacedSideBet, SideBet, SideStakes


class Phase(StrEnum):
    BETTING = "betting"
    DEALING = "dealing"
    EARLY_SURRENDER = "early_surrender"
    INSURANCE = "insurance"
    PLAYING = "playing"
    DEALER = "dealer"
    SETTLED = "settled"


BETWEEN_ROUNDS = (Phase.BETTING, Phase.SETTLED)
_BEFORE_PLAY = (Phase.DEALING, Phase.EARLY_SURRENDER, Phase.INSURANCE)


class Turn(NamedTuple):
    """A hand's place at the table, both counted from 0 on the left."""

    seat: int
    hand: int


@dataclass(frozen=True)
class Round:
    rules: Rules
    seats: tuple[Seat, ...]
    shoe: Shoe
    phase: Phase = Phase.BETTING
    turn: Turn | None = None
    """Who must decide. With `None`, a round in progress goes on by itself."""
    dealer: Hand = NO_CARDS
    dealer_serials: tuple[int, ...] = ()
    hole_turned: bool = False
    """The dealer's second card is face up, be it a hole card or not."""
    peeked: bool = False
    void: bool = False
    cards: tuple[Card, ...] = ()
    """Every card on the table, in dealing order."""
    shuffles: tuple[int, ...] = ()
    """How many cards had been dealt at each shuffle in mid-round."""
    hole_place: tuple[int, int] | None = None
    won_cents: int = 0
    """What the players have won so far, all together."""
    first_seat: int = 0
    """Who is dealt to first and plays first. The others follow round the table."""
    events: tuple[Event, ...] = ()
    """What happened in the step that led here."""

    @property
    def in_progress(self) -> bool:
        return self.phase not in BETWEEN_ROUNDS

    @property
    def hole_is_hidden(self) -> bool:
        return not self.hole_turned and len(self.dealer.cards) > 1

    @property
    def unseen(self) -> Unseen:
        undealt = self.shoe.undealt
        return undealt.with_card(self.dealer.cards[1]) if self.hole_is_hidden else undealt

    @property
    def open_position(self) -> Position | None:
        """What the seat whose turn it is has to decide."""
        if self.turn is None:
            return None
        return self.position(
            self.turn,
            insuring=self.phase is Phase.INSURANCE,
            surrendering=self.phase is Phase.EARLY_SURRENDER,
        )

    def position(
        self, turn: Turn, *, insuring: bool = False, surrendering: bool = False
    ) -> Position:
        seat = self.seats[turn.seat]
        return make(
            Position,
            rules=self.rules,
            hand=seat.hands[turn.hand].hand,
            up=self.dealer.cards[0],
            unseen=self.unseen,
            splits=len(seat.hands) - 1,
            bet_cents=seat.bet_cents,
            balance_cents=seat.balance_cents,
            insuring=insuring,
            surrendering=surrendering,
        )

    def start(
        self,
        bets: Sequence[int],
        shuffler: Shuffler,
        side_bets: Sequence[SideStakes] = (),
        first_seat: int = 0,
    ) -> "Round":
        """The first step: the bets, in dollars for each seat, and the first card."""
        now = replace(self, phase=Phase.DEALING, first_seat=first_seat, events=())
        for index, dollars in enumerate(bets):
            if dollars:
                now = now._bet(index, dollars * CENTS, side_bets[index] if side_bets else {})
        return now._deal_next(shuffler)._look_ahead(shuffler)

    def step(self, move: Move | None, shuffler: Shuffler) -> "Round":
        """The next step: a legal move by the seat whose turn it is, or `None` if it is nobody's."""
        now = replace(self, events=())
        if self.turn and move:
            now = now._decide(self.turn, move, shuffler)
        elif self.phase is Phase.DEALER:
            now = now._turn_hole() if self.hole_is_hidden else now._deal(None, shuffler)
        else:
            now = now._deal_next(shuffler)
        return now._look_ahead(shuffler)

    def with_seat(self, index: int, seat: Seat, *events: Event) -> "Round":
        return replace(self, seats=seats_with(self.seats, index, seat), events=self.events + events)

    def _note(self, event: Event) -> "Round":
        return replace(self, events=(*self.events, event))

    def _hands(self) -> Iterator[tuple[Turn, PlayedHand]]:
        """Every hand, in the order of dealing and of play."""
        for seat in seat_order(len(self.seats), self.first_seat):
            for hand, played in enumerate(self.seats[seat].hands):
                yield Turn(seat, hand), played

    def _bet(self, index: int, cents: int, side_bets: SideStakes) -> "Round":
        seat, hands = self.seats[index], (make(PlayedHand, hand=NO_CARDS, stake_cents=cents),)
        seat = replace(seat, balance_cents=seat.balance_cents - cents, bet_cents=cents, hands=hands)
        events: list[Event] = [BetPlaced(index, cents)]
        for bet, dollars in side_bets.items():
            placed = PlacedSideBet(SideBet(bet), dollars * CENTS)
            seat = replace(_stake(seat, placed.stake_cents), side_bets=(*seat.side_bets, placed))
            events.append(SideBetPlaced(index, placed.bet, placed.stake_cents))
        return self.with_seat(index, seat, *events)

    def _decide(self, turn: Turn, move: Move, shuffler: Shuffler) -> "Round":
        seat = self.seats[turn.seat].after(move, turn.hand)
        if move is Move.INSURE:
            seat = replace(_stake(seat, seat.bet_cents // 2), insurance_cents=seat.bet_cents // 2)
        elif move in SECOND_BET_MOVES:
            seat = _stake(seat, seat.bet_cents)
        now = self.with_seat(turn.seat, seat, Decided(turn.seat, turn.hand, move))
        return now._deal(turn, shuffler) if move in DRAWING_MOVES else now

    def _deal_next(self, shuffler: Shuffler) -> "Round":
        """Deal the card that nobody asks for: one of the first two, or after a split."""
        return self._deal(self._next_short_of(2 if self.dealer.cards else 1), shuffler)

    def _deal(self, to: Turn | None, shuffler: Shuffler) -> "Round":
        """The next card, to a hand or with `None` to the dealer, after any shuffle that is due."""
        now, serial = self, len(self.cards)
        if not now.shoe.left or shuffler.is_due(now.shoe, serial):
            fresh = shuffler.shuffle(now.shoe.number + 1, now.cards)
            if not fresh.left:
                return replace(now, void=True)
            now = replace(now, shoe=fresh, shuffles=(*now.shuffles, serial))
            now = now._note(Shuffled(mid_round=True))
        return now._deal_to_hand(to) if to else now._deal_to_dealer()

    def _deal_to_hand(self, to: Turn) -> "Round":
        (card, shoe), serial, seat = self.shoe.draw(), len(self.cards), self.seats[to.seat]
        played = seat.hands[to.hand].with_card(card, serial, self.rules.charlie)
        return replace(
            self,
            shoe=shoe,
            cards=(*self.cards, card),
            seats=seats_with(self.seats, to.seat, seat.with_hand(to.hand, played)),
            events=(*self.events, CardDealt(card, serial, to.seat, to.hand)),
        )

    def _deal_to_dealer(self) -> "Round":
        (card, shoe), serial = self.shoe.draw(), len(self.cards)
        face_down = self.rules.hole_card and len(self.dealer.cards) == 1
        return replace(
            self,
            shoe=shoe,
            cards=(*self.cards, card),
            dealer=self.dealer.with_card(card),
            dealer_serials=(*self.dealer_serials, serial),
            hole_place=self.shoe.place if face_down else self.hole_place,
            hole_turned=bool(self.dealer.cards) and not face_down,
            events=(*self.events, CardDealt(None if face_down else card, serial, None)),
        )

    def _turn_hole(self) -> "Round":
        turned = HoleTurned(self.dealer.cards[1])
        return replace(self, hole_turned=True, events=(*self.events, turned))

    def _look_ahead(self, shuffler: Shuffler) -> "Round":
        """Do all that follows without a card or a decision, and work out what comes next."""
        if self.void or (self.hole_turned and not self._dealer_draws()):
            return self._settle(shuffler)
        if self.hole_turned or not self._is_dealt():
            return self
        now = self
        if now.phase in _BEFORE_PLAY:
            if now.phase is Phase.DEALING:
                now = now._settle_side_bets()
            if asked := now._next_to_surrender_early():
                return replace(now, phase=Phase.EARLY_SURRENDER, turn=asked)
            if asked := now._next_to_insure():
                return replace(now, phase=Phase.INSURANCE, turn=asked)
            if now.rules.peeks_under(now.dealer.cards[0].value):
                now = replace(now, peeked=True)._note(Peeked())
        if now.peeked and now.dealer.is_natural:
            return replace(now, phase=Phase.DEALER, turn=None)
        if now._next_short_of(2):  # After a split.
            return replace(now, phase=Phase.PLAYING, turn=None)
        turn = now._next_to_play()
        return replace(now, phase=Phase.PLAYING if turn else Phase.DEALER, turn=turn)

    def _is_dealt(self) -> bool:
        """Has everyone had their first cards?"""
        if self.rules.hole_card:
            return len(self.dealer.cards) == 2
        return self.phase is not Phase.DEALING or not self._next_short_of(2)

    def _next_short_of(self, cards: int) -> Turn | None:
        for seat in seat_order(len(self.seats), self.first_seat):
            for hand, played in enumerate(self.seats[seat].hands):
                if len(played.hand.cards) < cards:
                    return Turn(seat, hand)
        return None

    def _next_to_surrender_early(self) -> Turn | None:
        up = self.dealer.cards[0].value
        if self.rules.allows_early_surrender(up) and self.rules.peeks_under(up):
            for turn, played in self._hands():
                if not (self.seats[turn.seat].moves or played.hand.is_natural):
                    return turn
        return None

    def _next_to_insure(self) -> Turn | None:
        if self.rules.insurance and self.dealer.cards[0].is_ace:
            for turn, played in self._hands():
                unasked = not (self.seats[turn.seat].insurance_answered or played.surrendered)
                if unasked and self.position(turn, insuring=True).why_not(Move.INSURE) is None:
                    return turn
        return None

    def _next_to_play(self) -> Turn | None:
        for turn, played in self._hands():
            if played.is_finished:
                continue
            # A split ace may have nothing to decide either; that depends on the whole position.
            if not (played.hand.is_split_ace and self.position(turn).stands_by_itself):
                return turn
        return None

    def _dealer_draws(self) -> bool:
        if not dealer_hits(self.dealer.total, self.dealer.is_soft, self.rules):
            return False
        return any(played.awaits_dealer for seat in self.seats for played in seat.hands)

    def _settle_side_bets(self) -> "Round":
        now = self
        for index in range(len(now.seats)):
            if now.seats[index].side_bets:
                seat = settle_side_bets(now.seats[index], now.dealer.cards[0], now.rules)
                events = (
                    SideBetSettled(index, s.bet, s.prize, s.net_cents) for s in seat.side_bets
                )
                now = now.with_seat(index, seat, *events)
                now = replace(now, won_cents=now.won_cents + seat.side_net_cents)
        return now

    def _settle(self, shuffler: Shuffler) -> "Round":
        now = self._turn_hole() if self.hole_is_hidden else self
        seats, won = now.seats, 0
        for index in range(len(seats)):
            seat = refund(seats[index]) if now.void else settle(seats[index], now.dealer, now.rules)
            seats, won = seats_with(seats, index, seat), won + seat.net_cents
        events = (*now.events, Settled(now.void))
        now = replace(
            now, phase=Phase.SETTLED, turn=None, seats=seats, won_cents=won, events=events
        )
        shoe = shuffler.after_round(now.shoe, now.cards)
        if shoe is now.shoe:
            return now
        return replace(now, shoe=shoe)._note(Shuffled(mid_round=False))


def _stake(seat: Seat, cents: int) -> Seat:
    return replace(seat, balance_cents=seat.balance_cents - cents)
