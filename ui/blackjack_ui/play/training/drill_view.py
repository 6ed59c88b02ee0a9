"""A position as the felt shows it: a seat of its own, and the steps that deal its cards."""

from dataclasses import replace

from blackjack import Hand, Phase, PlayedHand, Position, Seat, Step, TableView
from blackjack.cards import DECK
from blackjack.events import BetPlaced, CardDealt, Event
from blackjack.round import Turn
from blackjack.view import DealerView, ShoeView


def deal_position(position: Position, seat: Seat) -> tuple[Step, ...]:
    """There is no shoe behind these steps, so nothing can be known of the hole card."""
    own = iter(position.hand.cards)
    final = view_of(position, seat)
    dealers, steps = final.dealer.serials, []
    for serial in range(len(position.hand.cards) + len(dealers)):
        events: tuple[Event, ...] = () if serial else (BetPlaced(0, position.bet_cents),)
        if serial in dealers:
            events += (CardDealt(final.dealer.cards[dealers.index(serial)], serial, None),)
        else:
            events += (CardDealt(next(own), serial, 0),)
        steps.append(Step(events, _up_to(final, serial)))
    return (*steps[:-1], replace(steps[-1], view=final))


def view_of(position: Position, seat: Seat) -> TableView:
    """The table at the decision. `seat` gives the name and the balance."""
    hole = position.rules.hole_card
    dealer = DealerView((position.up, None), (1, 3)) if hole else DealerView((position.up,), (1,))
    count = len(position.hand.cards) + len(dealer.cards)
    serials = tuple(serial for serial in range(count) if serial not in dealer.serials)
    played = PlayedHand(position.hand, position.bet_cents, serials)
    total, left = position.rules.decks * len(DECK), max(0, position.unseen.total - hole)
    return TableView(
        rules=position.rules,
        phase=_phase(position),
        seats=(replace(seat, bet_cents=position.bet_cents, hands=(played,)),),
        dealer=dealer,
        turn=Turn(0, 0),
        position=position,
        unseen=position.unseen,
        shoe=ShoeView(total, total, left, max(0, total - left - count), None, False),
        house_net_cents=0,
        void=False,
    )


def _phase(position: Position) -> Phase:
    if position.surrendering:
        return Phase.EARLY_SURRENDER
    return Phase.INSURANCE if position.insuring else Phase.PLAYING


def _up_to(final: TableView, last: int) -> TableView:
    seat = final.seats[0]
    played, dealer = seat.hands[0], final.dealer
    own, dealers = (sum(s <= last for s in serials) for serials in (played.serials, dealer.serials))
    hand = Hand(played.hand.cards[:own], from_split=played.hand.from_split)
    return replace(
        final,
        phase=Phase.DEALING,
        seats=(replace(seat, hands=(replace(played, hand=hand, serials=played.serials[:own]),)),),
        dealer=DealerView(dealer.cards[:dealers], dealer.serials[:dealers]),
        turn=None,
        position=None,
    )
