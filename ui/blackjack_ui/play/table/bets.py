"""What each seat will bet in the next round."""

from dataclasses import replace

from blackjack import IllegalBet
from blackjack.money import parse_dollars
from blackjack.moves import nearest_bet, why_not_bet
from blackjack_ui.play.table.computer import computer_bet
from blackjack_ui.play.table.store import TableStore


class Bets:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    def is_broke(self, seat: int) -> bool:
        return (
            nearest_bet(self._store.view.rules, 0, self._store.view.seats[seat].balance_cents) == 0
        )

    def next(self, seat: int) -> int:
        """What `deal` will bet for a seat, in dollars: a person's last bet, brought within the
        limits and the balance. 0 sits out."""
        player = self._store.state.seated[seat]
        if player.computer:
            return computer_bet(player.computer, self._store.view, seat)
        bet = nearest_bet(self._store.view.rules, player.last_bet, player.balance_cents)
        return 0 if player.sitting_out else bet

    def check(self, seat: int, bet: int | str) -> int:
        """The dollars that were typed, if the seat may bet them."""
        if isinstance(bet, str) and not bet.strip():
            raise IllegalBet("Type a bet, or sit this round out.", seat)
        dollars = parse_dollars(bet) if isinstance(bet, str) else bet
        if reason := why_not_bet(
            self._store.view.rules, dollars, self._store.view.seats[seat].balance_cents
        ):
            raise IllegalBet(reason, seat)
        return dollars

    def set(self, seat: int, bet: int | str) -> None:
        dollars = self.check(seat, bet)
        with self._store.transaction() as transaction:
            player = transaction.state.seated[seat]
            transaction.update(replace(player, last_bet=dollars, sitting_out=False))

    def buy_in(self, seat: int) -> None:
        with self._store.transaction() as transaction:
            transaction.buy_in(seat)
