"""Who may sit at a table, and what they may bet there."""

from collections import Counter
from collections.abc import Iterable, Sequence

from blackjack.errors import IllegalBet, IllegalMove, quoted
from blackjack.money import CENTS, format_dollars, format_money
from blackjack.moves import why_not_bet
from blackjack.rules import Rules
from blackjack.seat import MAX_SEATS, MAX_SEATS_EACH, Seat, seats_with
from blackjack.settings import suggestion
from blackjack.side_bets import SideBet, SideStakes, offered
from blackjack.translation import gettext


def seats_for(rules: Rules, players: Iterable[str | Seat]) -> tuple[Seat, ...]:
    """Empty seats for these players. An `owner` is kept only where seats really share it."""
    given = [
        Seat(player, rules.starting_bank * CENTS) if isinstance(player, str) else player
        for player in ([players] if isinstance(players, str) else players)
    ]
    if len(given) > MAX_SEATS:
        raise IllegalMove(gettext("The table has only {count} seats.").format(count=MAX_SEATS))
    if any(seat.balance_cents < 0 for seat in given):
        raise IllegalBet(gettext("A balance cannot be below zero."))
    shared = shared_owners(given)
    for owner in shared:
        _check_shared([seat for seat in given if seat.owner == owner])
    return tuple(
        Seat(seat.name, seat.balance_cents, owner=seat.owner if seat.owner in shared else None)
        for seat in given
    )


def shared_owners(seats: Iterable[Seat]) -> list[int]:
    counts = Counter(seat.owner for seat in seats)
    return [owner for owner, count in counts.items() if owner is not None and count > 1]


def check_bets(
    rules: Rules, seats: Sequence[Seat], bets: Sequence[int], side_bets: Sequence[SideStakes] = ()
) -> None:
    """Raises `IllegalBet` for the first seat whose bets cannot be placed."""
    if len(bets) != len(seats):
        raise IllegalBet(f"There are {len(seats)} seats and {len(bets)} bets.")
    if side_bets and len(side_bets) != len(seats):
        raise IllegalBet(f"There are {len(seats)} seats and side bets for {len(side_bets)}.")
    for index, bet in enumerate(bets):
        seat, stakes = seats[index], side_bets[index] if side_bets else {}
        if bet != 0 and (reason := why_not_bet(rules, bet, seat.balance_cents)):
            raise IllegalBet(reason, index)
        if stakes and (reason := why_not_side_bets(rules, stakes, bet, seat.balance_cents)):
            raise IllegalBet(reason, index)
        if seat.owner is not None:
            left = seat.balance_cents - (bet + sum(stakes.values())) * CENTS
            seats = seats_with(seats, index, Seat(seat.name, left, owner=seat.owner))
    if not any(bets):
        raise IllegalBet(gettext("At least one player must bet."))


def why_not_side_bets(
    rules: Rules, stakes: SideStakes, bet: int, balance_cents: int, *, name_keys: bool = True
) -> str | None:
    """The reason that these cannot go beside a main `bet` from this balance, or `None`.

    `name_keys` is for whoever wrote the stakes in a program or a file.
    """
    for key, dollars in stakes.items():
        if key not in list(SideBet):
            message = gettext("There is no side bet {name}.").format(name=quoted(key))
            return f"{message} {suggestion(str(key), SideBet)}"
        if isinstance(dollars, bool) or not isinstance(dollars, int):
            message = gettext("A bet on {bet} is a whole number of dollars.")
        elif dollars == 0:
            continue
        elif key not in offered(rules):
            message = gettext("This table does not offer {bet}.")
        elif not bet:
            message = gettext("{bet} needs a main bet beside it.")
        elif not 1 <= dollars <= bet:
            message = gettext("A bet on {bet} is from {least} up to the main bet of {amount}.")
        else:
            continue
        name = SideBet(key).label + f" ({key})" * name_keys
        return message.format(bet=name, least=format_dollars(1), amount=format_dollars(bet))
    total = (bet + sum(stakes.values())) * CENTS
    if total > balance_cents:
        message = gettext("With side bets that is {amount}, more than the balance of {balance}.")
        return message.format(amount=format_money(total), balance=format_money(balance_cents))
    return None


def _check_shared(seats: Sequence[Seat]) -> None:
    if len(seats) > MAX_SEATS_EACH:
        message = gettext("{name} can play no more than {count} seats.")
        raise IllegalMove(message.format(name=seats[0].name, count=MAX_SEATS_EACH))
    if len({seat.balance_cents for seat in seats}) > 1:
        message = gettext("{name}'s seats share one balance, but are given different ones.")
        raise IllegalBet(message.format(name=seats[0].name))
