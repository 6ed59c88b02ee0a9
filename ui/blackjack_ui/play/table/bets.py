"""What each seat will bet in the next round."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack import IllegalBet, SideBet
from blackjack.money import CENTS, format_dollars, format_money
from blackjack.moves import nearest_bet, why_not_bet
from blackjack.seating import why_not_side_bets
from blackjack.side_bets import offered
from blackjack.translation import gettext
from blackjack_ui.play.table.computer import computer_bet
from blackjack_ui.play.table.store import TableStore
from blackjack_ui.text.numbers import parse_typed_dollars


class _Stakes(NamedTuple):
    """In dollars."""

    main: int
    side: dict[str, int]

    @property
    def cents(self) -> int:
        return (self.main + sum(self.side.values())) * CENTS


class Bets:
    """Bets are kept from round to round. Those that a balance no longer covers give way: a
    player's later seats before the earlier, and a seat's side bets before its main bet."""

    def __init__(self, store: TableStore) -> None:
        self._store = store

    @property
    def side_bets_offered(self) -> tuple[SideBet, ...]:
        """A match is played without them."""
        return () if self._store.state.match else offered(self._store.view.rules)

    def is_broke(self, seat: int) -> bool:
        view = self._store.view
        return nearest_bet(view.rules, 0, view.seats[seat].balance_cents) == 0

    def must_buy_in(self, seat: int) -> bool:
        """A computer player does so by itself, and in a match nobody can."""
        state = self._store.state
        return self.is_broke(seat) and not (state.match or state.seated[seat].computer)

    def is_out(self, seat: int) -> bool:
        """Of a match."""
        match = self._store.state.match
        return match is not None and not match.score.is_in(seat)

    @property
    def turn(self) -> int | None:
        """In a match, the seat of the person whose bet is asked for."""
        match = self._store.state.match
        return match.score.to_bet if match else None

    @property
    def others_to_bet(self) -> bool:
        """In a match, another person bets after this one."""
        match, seated = self._store.state.match, self._store.state.seated
        later = match.score.order[len(match.score.placed) + 1 :] if match else ()
        return self.turn is not None and any(not seated[seat].computer for seat in later)

    def buy_in_notice(self) -> str | None:
        """What to tell the first person who is broke, if anyone is."""
        for seat, player in enumerate(self._store.state.seated):
            if self.must_buy_in(seat):
                return gettext(
                    "{name} cannot make the minimum bet. “Buy in” starts again with {bank}."
                ).format(
                    name=player.name, bank=format_dollars(self._store.view.rules.starting_bank)
                )
        return None

    def can_change(self, seat: int) -> bool:
        state = self._store.state
        return seat == self.turn if state.match else not state.seated[seat].computer

    def usual(self, seat: int) -> int:
        """A person's last bet, within the limits. One that they can no longer afford gives way to
        the minimum: nobody goes all in without choosing to."""
        rules, cents = self._store.view.rules, self.free_cents(seat, in_order=True)
        bet = min(self._store.state.player_seat(seat).last_bet, rules.max_bet)
        return nearest_bet(rules, bet if bet * CENTS <= cents else 0, cents)

    def next(self, seat: int) -> int:
        """What `deal` will bet for a seat, in dollars. 0 sits out, or waits for its turn."""
        if match := self._store.state.match:
            return self.usual(seat) if seat == self.turn else match.score.bets[seat]
        player = self._store.state.seated[seat]
        if player.computer:
            return computer_bet(player.computer, self._store.view, seat, self._store.state.system)
        return 0 if self.sits_out(seat) else self.usual(seat)

    def next_side_bets(self, seat: int) -> dict[str, int]:
        """What `deal` will put beside that, by `SideBet`."""
        return self._stakes(seat).side

    def sits_out(self, seat: int) -> bool:
        """By choice."""
        return self._store.state.player_seat(seat).sitting_out

    def free_cents(self, seat: int, *, in_order: bool = False) -> int:
        """The balance less what the player's other seats bet; `in_order`, only the earlier ones."""
        shared = self._store.state.seats_shared_with(seat)
        others = (each for each in shared if each < seat or (each > seat and not in_order))
        staked = sum(self._stakes(each).cents for each in others)
        return self._store.view.seats[seat].balance_cents - staked

    def check(self, seat: int, bet: int | str) -> int:
        """The dollars that were typed, if the seat may bet them."""
        return self._checked(seat, bet, {}).main

    def check_side_bet(self, seat: int, side_bet: SideBet, stake: int | str) -> int:
        return self._checked(seat, None, {side_bet: stake}).side.get(side_bet, 0)

    def set(
        self,
        seat: int,
        bet: int | str | None,
        side_bets: Mapping[SideBet, int | str] | None = None,
        *,
        in_order: bool = False,
    ) -> None:
        """What is left out stays, and a side bet of 0 is taken off. `in_order` is for someone who
        is asked seat by seat: their later seats make do with what is left."""
        stakes = self._checked(seat, bet, side_bets or {}, in_order)
        if self._store.state.match and seat != self.turn:
            raise IllegalBet(gettext("That bet cannot be changed now."), seat)
        with self._store.transaction() as transaction:
            if stakes.main:
                transaction.keep_bet(seat, stakes.main)
            if self.side_bets_offered:
                transaction.update_seat(seat, side_bets=stakes.side)

    def sit_out(self, seat: int) -> None:
        with self._store.transaction() as transaction:
            transaction.update_seat(seat, sitting_out=True, side_bets={})

    def buy_in(self, seat: int) -> None:
        """The player starts again, at the minimum bet."""
        with self._store.transaction() as transaction:
            transaction.buy_in(seat)
            least = transaction.table.rules.min_bet
            for each in transaction.state.seats_shared_with(seat):
                transaction.update_seat(each, last_bet=least, sitting_out=False, side_bets={})

    def _stakes(self, seat: int) -> _Stakes:
        main, kept = self.next(seat), self._store.state.player_seat(seat).side_bets
        side = {bet.value: kept.get(bet, 0) for bet in self.side_bets_offered}
        stakes = _Stakes(main, _at_most(side, main))
        covered = not stakes.side or stakes.cents <= self.free_cents(seat, in_order=True)
        return stakes if covered else _Stakes(main, {})

    def _checked(
        self,
        seat: int,
        bet: int | str | None,
        side_bets: Mapping[SideBet, int | str],
        in_order: bool = False,
    ) -> _Stakes:
        if isinstance(bet, str) and not bet.strip():
            raise IllegalBet(gettext("Type a bet, or sit this round out."), seat)
        if side_bets and self._store.state.match:
            raise IllegalBet(gettext("A match is played without side bets."), seat)
        rules, holder = self._store.view.rules, self._store.view.seats[seat]
        main, side = self._stakes(seat)
        if bet is not None:
            main = _dollars(bet)
            if reason := why_not_bet(rules, main, holder.balance_cents):
                raise IllegalBet(reason, seat)
        side = _at_most(side, main) | {key.value: _dollars(each) for key, each in side_bets.items()}
        if reason := why_not_side_bets(rules, side, main, holder.balance_cents, name_keys=False):
            raise IllegalBet(reason, seat)
        stakes, free = _Stakes(main, _at_most(side, main)), self.free_cents(seat, in_order=in_order)
        if stakes.cents > free:
            message = gettext("That makes {amount}, and {name}'s other hands leave only {left}.")
            amounts = {"amount": format_money(stakes.cents), "left": format_money(free)}
            raise IllegalBet(message.format(name=holder.name, **amounts), seat)
        return stakes


def _dollars(typed: int | str) -> int:
    return parse_typed_dollars(typed.strip() or "0") if isinstance(typed, str) else typed


def _at_most(side_bets: Mapping[str, int], main: int) -> dict[str, int]:
    """None is more than the main bet, and those of nothing are left out."""
    return {key: min(dollars, main) for key, dollars in side_bets.items() if dollars and main}
