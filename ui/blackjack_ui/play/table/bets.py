"""What each seat will bet in the next round."""

from dataclasses import replace

from blackjack import IllegalBet
from blackjack.money import CENTS, format_dollars, parse_dollars
from blackjack.moves import nearest_bet, why_not_bet
from blackjack.translation import gettext
from blackjack_ui.play.table.computer import computer_bet
from blackjack_ui.play.table.store import TableStore


class Bets:
    def __init__(self, store: TableStore) -> None:
        self._store = store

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
        player, rules = self._store.state.seated[seat], self._store.view.rules
        bet = min(player.last_bet, rules.max_bet)
        affordable = bet * CENTS <= player.balance_cents
        return nearest_bet(rules, bet if affordable else 0, player.balance_cents)

    def next(self, seat: int) -> int:
        """What `deal` will bet for a seat, in dollars. 0 sits out, or waits for its turn."""
        if match := self._store.state.match:
            return self.usual(seat) if seat == self.turn else match.score.bets[seat]
        player = self._store.state.seated[seat]
        if player.computer:
            return computer_bet(player.computer, self._store.view, seat)
        return 0 if player.sitting_out else self.usual(seat)

    def check(self, seat: int, bet: int | str) -> int:
        """The dollars that were typed, if the seat may bet them."""
        if isinstance(bet, str) and not bet.strip():
            raise IllegalBet(gettext("Type a bet, or sit this round out."), seat)
        dollars = parse_dollars(bet) if isinstance(bet, str) else bet
        view = self._store.view
        if reason := why_not_bet(view.rules, dollars, view.seats[seat].balance_cents):
            raise IllegalBet(reason, seat)
        return dollars

    def set(self, seat: int, bet: int | str) -> None:
        dollars = self.check(seat, bet)
        if self._store.state.match and seat != self.turn:
            raise IllegalBet(gettext("That bet cannot be changed now."), seat)
        with self._store.transaction() as transaction:
            transaction.keep_bet(seat, dollars)

    def sit_out(self, seat: int) -> None:
        with self._store.transaction() as transaction:
            transaction.check_open_table()
            transaction.update(replace(transaction.state.seated[seat], sitting_out=True))

    def buy_in(self, seat: int) -> None:
        """The player starts again, at the minimum bet."""
        with self._store.transaction() as transaction:
            transaction.buy_in(seat)
            player, least = transaction.state.seated[seat], transaction.table.rules.min_bet
            transaction.update(replace(player, last_bet=least, sitting_out=False))
