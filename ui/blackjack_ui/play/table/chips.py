"""Building a bet from chips: what a chip, Repeat, Double, Max and Clear do to it."""

from blackjack import IllegalBet, Rules
from blackjack.money import CENTS, format_dollars
from blackjack.translation import gettext
from blackjack_ui.play.table.bets import Bets
from blackjack_ui.play.table.store import Change, TableStore


class ChipBets:
    """A legal pile is stored as the seat's bet at once. One that is still short of the minimum is
    only remembered, and `check` refuses to go on with it.

    A change returns what to tell the player if the pile was held at a limit, and otherwise "".
    """

    def __init__(self, store: TableStore, bets: Bets) -> None:
        self._store, self._bets = store, bets
        self._kept: dict[int, int] = {}
        """The last round's bet, by the id of each player who has changed theirs since."""
        self._short: dict[int, int] = {}
        store.subscribers.append(self._follow)

    def amount(self, seat: int) -> int:
        """The dollars in a seat's circle."""
        return self._short.get(self._id(seat), self._bets.next(seat))

    def add(self, seat: int, chip: int) -> str:
        """The first chip replaces the bet that was kept from the last round."""
        return self._pile(seat, chip + (self.amount(seat) if self._id(seat) in self._kept else 0))

    def take(self, seat: int, chip: int) -> str:
        return self._pile(seat, max(0, self.amount(seat) - chip))

    def repeat(self, seat: int) -> str:
        return self._pile(seat, self._last(seat))

    def double(self, seat: int) -> str:
        return self._pile(seat, 2 * (self.amount(seat) or self._last(seat)))

    def maximum(self, seat: int) -> str:
        return self._pile(seat, self._most(seat))

    def clear(self, seat: int) -> str:
        """A seat with an empty circle sits the round out, which nobody does in a match."""
        return self._pile(seat, 0)

    def place(self, seat: int, bet: int | str) -> str:
        """An exact bet, which is refused rather than held at a limit."""
        return self._pile(seat, self._bets.check(seat, bet))

    def check(self) -> None:
        """Refuse, naming the seat, if a pile is short of the minimum."""
        for seat, player in enumerate(self._store.state.seated):
            if player.id in self._short:
                self._bets.check(seat, self._short[player.id])

    def _pile(self, seat: int, wanted: int) -> str:
        if self._bets.is_broke(seat):
            raise IllegalBet(gettext("Buy in first."), seat)
        player, last, most = self._id(seat), self._last(seat), self._most(seat)
        dollars = min(wanted, most)
        sits_out = not dollars and not self._store.state.match
        if dollars >= self._rules.min_bet:
            self._bets.set(seat, dollars)
        elif sits_out:
            self._bets.sit_out(seat)
        self._kept[player] = last
        self._short.pop(player, None)
        if dollars < self._rules.min_bet and not sits_out:
            self._short[player] = dollars
        if wanted <= most:
            return ""
        return (
            gettext("The maximum bet is {amount}.")
            if most == self._rules.max_bet
            else gettext("{amount} is all that {name} can bet.")
        ).format(amount=format_dollars(most), name=self._store.state.seated[seat].name)

    @property
    def _rules(self) -> Rules:
        return self._store.view.rules

    def _id(self, seat: int) -> int:
        return self._store.state.seated[seat].id

    def _last(self, seat: int) -> int:
        return self._kept.get(self._id(seat), self._bets.usual(seat))

    def _most(self, seat: int) -> int:
        return min(self._rules.max_bet, self._store.view.seats[seat].balance_cents // CENTS)

    def _follow(self, change: Change) -> None:
        if change & (Change.CARDS | Change.RULES | Change.SEATS | Change.MATCH):
            self._kept.clear()
            self._short.clear()
