"""Words for someone who plays several seats, or has side bets beside a hand."""

from collections.abc import Sequence
from dataclasses import replace

from blackjack import Seat, Step, TableView, format_money, narrate
from blackjack.narration import describe_result
from blackjack.translation import gettext


def seats_by_player(view: TableView) -> list[list[Seat]]:
    """Those that are in the round."""
    found: dict[tuple[int | None, int | None], list[Seat]] = {}
    for index, seat in enumerate(view.seats):
        if seat.hands:
            found.setdefault((seat.owner, index if seat.owner is None else None), []).append(seat)
    return list(found.values())


def net_cents(seats: Sequence[Seat]) -> int:
    return sum(seat.net_cents for seat in seats)


def is_one_bet(seats: Sequence[Seat]) -> bool:
    return len(seats) == 1 and not seats[0].side_bets


def describe_in_all(seats: Sequence[Seat]) -> str:
    """How a round ended for one player, over all their seats and side bets."""
    if is_one_bet(seats):
        return describe_result(seats[0])
    cents = net_cents(seats)
    if cents > 0:
        text = gettext("{name} wins {amount} in all")
    elif cents < 0:
        text = gettext("{name} loses {amount} in all")
    else:
        text = gettext("{name} breaks even in all")
    return text.format(name=seats[0].name, amount=format_money(abs(cents)))


def hand_title(number: int) -> str:
    """For `Roster.hand_number`."""
    return (gettext("First hand"), gettext("Second hand"), gettext("Third hand"))[number]


def named_by_hand(view: TableView) -> TableView:
    """For telling in words, where one player's seats would all go by the same name."""
    owners = [seat.owner for seat in view.seats]
    seats = tuple(
        seat
        if seat.owner is None
        else replace(seat, name=whose_hand(seat.name, owners[:index].count(seat.owner)))
        for index, seat in enumerate(view.seats)
    )
    return replace(view, seats=seats)


def narrate_by_hand(step: Step, *, totals: bool = True) -> list[str]:
    return narrate(Step(step.events, named_by_hand(step.view)), totals=totals)


def whose_hand(name: str, number: int | None) -> str:
    if number is None:
        return name
    titles = (
        gettext("{name} (first hand)"),
        gettext("{name} (second hand)"),
        gettext("{name} (third hand)"),
    )
    return titles[number].format(name=name)
