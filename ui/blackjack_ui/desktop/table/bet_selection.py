"""Which betting circle takes the chips, and what lies in every circle."""

from contextlib import suppress

from blackjack import SideBet
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.chips import ChipPiles


class BetSelection:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.seat: int | None = None
        self.side_bet: SideBet | None = None
        """Which of the seat's circles, if not the main one."""
        self._hand: tuple[int, int] | None = None

    @property
    def piles(self) -> ChipPiles:
        chips = self._sitting.chips
        return chips.side[self.side_bet] if self.side_bet else chips

    def open_seats(self) -> list[int]:
        return list(filter(self._sitting.bets.can_change, range(len(self._sitting.roster.seated))))

    def side_bets_at(self, seat: int | None) -> tuple[SideBet, ...]:
        bets = self._sitting.bets
        return () if seat is None or bets.is_broke(seat) else bets.side_bets_offered

    def choose(self, seat: int, side_bet: SideBet | None) -> None:
        self.seat, self.side_bet, self._hand = seat, side_bet, self._sitting.roster.hand_key(seat)

    def clear(self) -> None:
        self.seat = self.side_bet = None

    def follow_hand(self) -> bool:
        """To wherever it now sits. False if it cannot bet, and the first that can was chosen."""
        hands = {self._sitting.roster.hand_key(seat): seat for seat in self.open_seats()}
        kept = self.seat is not None and self._hand in hands
        if not kept:
            self._hand = next(iter(hands), None)
        self.seat = hands[self._hand] if self._hand else None
        if self.side_bet not in self.side_bets_at(self.seat):
            self.side_bet = None
        return kept

    def amounts(self, typed: str | None) -> dict[int, int]:
        """In dollars, by seat. `typed` stands for the selected bet, if it can be read."""
        sitting = self._sitting
        amounts = {seat: sitting.chips.amount(seat) for seat in range(len(sitting.roster.seated))}
        return amounts if self.side_bet else amounts | self._read(typed)

    def side_amounts(self, typed: str | None) -> dict[int, dict[str, int]]:
        """The same for the small circles, at each seat that has them."""
        piles = self._sitting.chips.side
        amounts: dict[int, dict[str, int]] = {
            seat: {bet: piles[bet].amount(seat) for bet in self.side_bets_at(seat)}
            for seat in self.open_seats()
        }
        if self.side_bet:
            for seat, dollars in self._read(typed).items():
                amounts[seat][self.side_bet] = dollars
        return amounts

    def _read(self, typed: str | None) -> dict[int, int]:
        if self.seat is not None and typed is not None:
            with suppress(*REFUSALS):
                return {self.seat: self.piles.read(self.seat, typed)}
        return {}
