"""Building a bet from chips: what a chip, Repeat, Double, Max and Clear do to it."""

from abc import ABC, abstractmethod

from blackjack import IllegalBet, Rules, SideBet
from blackjack.money import CENTS, format_dollars
from blackjack.translation import gettext
from blackjack_ui.play.table.bets import Bets
from blackjack_ui.play.table.store import Change, TableStore

_ENDS_BETTING = Change.CARDS | Change.RULES | Change.SEATS | Change.MATCH


class ChipPiles(ABC):
    """One kind of bet, at every seat.

    A change returns what to tell the player if the pile was held at a limit, and otherwise "".
    """

    def __init__(self, store: TableStore, bets: Bets) -> None:
        self._store, self._bets = store, bets
        self._kept: dict[int, int] = {}
        """The last round's bet, by each seat that has changed it since."""
        store.subscribers.append(self._follow)

    @abstractmethod
    def amount(self, seat: int) -> int:
        """The dollars in a seat's circle."""

    @abstractmethod
    def read(self, seat: int, bet: int | str) -> int:
        """The dollars that were typed, if they may go in the circle."""

    def add(self, seat: int, chip: int) -> str:
        """The first chip replaces the bet that was kept from the last round."""
        return self._pile(seat, chip + (self.amount(seat) if seat in self._kept else 0))

    def take(self, seat: int, chip: int) -> str:
        return self._pile(seat, max(0, self.amount(seat) - chip))

    def repeat(self, seat: int) -> str:
        return self._pile(seat, self._last(seat))

    def double(self, seat: int) -> str:
        return self._pile(seat, 2 * (self.amount(seat) or self._last(seat)))

    def maximum(self, seat: int) -> str:
        return self._pile(seat, self._most(seat))

    def clear(self, seat: int) -> str:
        return self._pile(seat, 0)

    def place(self, seat: int, bet: int | str) -> str:
        """An exact bet, which is refused rather than held at a limit."""
        return self._pile(seat, self.read(seat, bet))

    def _pile(self, seat: int, wanted: int) -> str:
        if self._bets.is_broke(seat):
            raise IllegalBet(gettext("Buy in first."), seat)
        last = self._last(seat)
        held_at_limit = self._put(seat, wanted)
        self._kept[seat] = last
        return held_at_limit

    def _last(self, seat: int) -> int:
        return self._kept.get(seat, self._usual(seat))

    def _spare(self, seat: int) -> int:
        """The dollars that none of the player's bets has taken."""
        staked = self._bets.next(seat) + sum(self._bets.next_side_bets(seat).values())
        return self._bets.free_cents(seat) // CENTS - staked

    @abstractmethod
    def _put(self, seat: int, wanted: int) -> str: ...

    @abstractmethod
    def _usual(self, seat: int) -> int: ...

    @abstractmethod
    def _most(self, seat: int) -> int: ...

    def _follow(self, change: Change) -> None:
        if change & _ENDS_BETTING:
            self._kept.clear()


class ChipBets(ChipPiles):
    """The main bets. A legal pile is stored at once. One that is still short of the minimum is
    only remembered, and `check` refuses to go on with it. A seat with an empty circle sits the
    round out, which nobody does in a match."""

    def __init__(self, store: TableStore, bets: Bets) -> None:
        super().__init__(store, bets)
        self._short: dict[int, int] = {}
        self.side = {bet: _SideBetChips(store, bets, bet) for bet in SideBet}

    def amount(self, seat: int) -> int:
        return self._short.get(seat, self._bets.next(seat))

    def read(self, seat: int, bet: int | str) -> int:
        return self._bets.check(seat, bet)

    def check(self) -> None:
        """Refuse, naming the seat, if a pile is short of the minimum."""
        for seat in sorted(self._short):
            self._bets.check(seat, self._short[seat])

    def _put(self, seat: int, wanted: int) -> str:
        most = self._most(seat)
        if wanted and most < self._rules.min_bet:
            self._bets.check(seat, self._rules.min_bet)  # Says what has taken the balance.
        dollars = min(wanted, most)
        sits_out = not dollars and not self._store.state.match
        if dollars >= self._rules.min_bet:
            self._bets.set(seat, dollars)
        elif sits_out:
            self._bets.sit_out(seat)
        self._short.pop(seat, None)
        if dollars < self._rules.min_bet and not sits_out:
            self._short[seat] = dollars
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

    def _usual(self, seat: int) -> int:
        return self._bets.usual(seat)

    def _most(self, seat: int) -> int:
        return min(self._rules.max_bet, self._bets.next(seat) + self._spare(seat))

    def _follow(self, change: Change) -> None:
        super()._follow(change)
        if change & _ENDS_BETTING:
            self._short.clear()


class _SideBetChips(ChipPiles):
    """A pile is held at the main bet. One beyond the balance is refused."""

    def __init__(self, store: TableStore, bets: Bets, bet: SideBet) -> None:
        super().__init__(store, bets)
        self._bet = bet

    def amount(self, seat: int) -> int:
        return self._bets.next_side_bets(seat).get(self._bet, 0)

    def read(self, seat: int, bet: int | str) -> int:
        return self._bets.check_side_bet(seat, self._bet, bet)

    def _put(self, seat: int, wanted: int) -> str:
        main = self._bets.next(seat)
        self._bets.set(seat, None, {self._bet: min(wanted, main) or wanted})
        held = gettext("A side bet goes up to the main bet of {amount}.")
        return held.format(amount=format_dollars(main)) if wanted > main else ""

    def _usual(self, seat: int) -> int:
        return self.amount(seat)

    def _most(self, seat: int) -> int:
        """With no room for a dollar, trying one says why."""
        return min(self._bets.next(seat), self.amount(seat) + self._spare(seat)) or 1
