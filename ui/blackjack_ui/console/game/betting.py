"""Going round the table for the bets."""

from blackjack import IllegalBet, IllegalMove, SideBet, format_money
from blackjack.errors import quoted
from blackjack.money import format_dollars
from blackjack_ui.console.game.commands import SIDE_BET_WORDS, NotUnderstood, read_bets, read_stake
from blackjack_ui.console.game.step_printer import STOP_RANGE
from blackjack_ui.console.output import Screen
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Player, Steps
from blackjack_ui.play.table.wording import hand_title
from blackjack_ui.text.numbers import format_percent
from blackjack_ui.text.rules import limits


class Betting:
    """The bets themselves are the sitting's; this knows only who has been asked."""

    def __init__(self, sitting: Sitting, screen: Screen) -> None:
        self._sitting, self._screen = sitting, screen
        self._asked: set[tuple[int, int]] = set()
        """Each is a player's id and which of their hands, so that people may come and go."""
        self._all_as_before = False

    def start_again(self) -> None:
        self._asked.clear()
        self._all_as_before = False

    def finish(self) -> Steps:
        """Once it is `complete`. In a match that is one person's bet, and may deal nothing."""
        table, everyone = self._sitting.table, self._all_as_before
        self.start_again()
        return table.deal() if everyone else table.confirm_bet()

    @property
    def _waiting(self) -> list[int]:
        if self._sitting.match:
            return [] if self._asked else [self._sitting.bets.turn or 0]
        return [seat for seat in self._seats if self._is_to_ask(seat)]

    @property
    def _seats(self) -> range:
        return range(len(self._sitting.roster.seated))

    def _is_to_ask(self, seat: int) -> bool:
        """A later hand is passed over when the earlier ones leave too little for it."""
        bets, key = self._sitting.bets, self._sitting.roster.hand_key(seat)
        return (
            bets.can_change(seat)
            and key not in self._asked
            and bool(not key[1] or bets.usual(seat))
        )

    @property
    def complete(self) -> bool:
        return not self._waiting

    @property
    def player(self) -> Player:
        """Who is being asked."""
        return self._sitting.roster.seated[self._waiting[0]]

    def prompt(self) -> str:
        sitting, seat, player = self._sitting, self._waiting[0], self.player
        if sitting.match and sitting.match.challenge:
            return "Enter deals > "
        has = f"{player.name} has {format_money(sitting.bets.free_cents(seat, in_order=True))}"
        if sitting.bets.is_broke(seat):
            bank = format_dollars(sitting.rules.starting_bank)
            choices = f"buy in to {bank}, or Enter to sit out"
            if not self._stays_out():
                choices = f"Enter buys in to {bank}" + (", or sit [o]ut" * self._others_bet())
            return f"{has}, too little to bet.\n{choices[0].upper()}{choices[1:]} > "
        usual = "sits out" if self._stays_out() else f"bets {format_dollars(self._usual_bet())}"
        for bet, dollars in sitting.bets.next_side_bets(seat).items():
            usual += f", {SIDE_BET_WORDS[SideBet(bet)]} {format_dollars(dollars)}"
        if (number := sitting.roster.hand_number(seat)) is not None:
            has += f". {hand_title(number)}"
        return f"{has}. Bet {limits(sitting.rules)} (Enter {usual}) > "

    def as_before(self) -> None:
        """What Enter does."""
        seat = self._waiting[0]
        if self._stays_out() or not self._sitting.bets.can_change(seat):
            self._asked.add(self._sitting.roster.hand_key(seat))
        elif self._sitting.bets.is_broke(seat):
            self.buy_in()
        else:
            self.bet(str(self._usual_bet()))

    def bet(self, typed: str) -> None:
        self._check_open()
        if not typed:
            self.as_before()
            return
        seat, bets = self._waiting[0], self._sitting.bets
        main, side_bets = read_bets(typed)
        if side_bets or bets.can_change(seat):
            bets.set(seat, main or None, side_bets, in_order=True)
        else:
            bets.check(seat, typed)  # A challenge's one bet may be typed, too.
        if main:
            self._asked.add(self._sitting.roster.hand_key(seat))

    def side_bet(self, typed: str) -> None:
        """One amount goes on each that is offered. The main bet is still to be asked for."""
        self._check_open()
        bets, (stake, named) = self._sitting.bets, read_bets(typed)
        if not bets.side_bets_offered:
            raise IllegalBet("There are no side bets at this table.")
        if bool(stake) == bool(named):
            raise NotUnderstood(self.side_bet_tip())
        stakes = named or dict.fromkeys(bets.side_bets_offered, read_stake(stake))
        bets.set(self._waiting[0], None, stakes, in_order=True)

    def side_bet_tip(self) -> str:
        offered = self._sitting.bets.side_bets_offered
        example = " ".join(f"{SIDE_BET_WORDS[bet]} 1" for bet in offered)
        least = self._sitting.rules.min_bet
        return f'Side bets follow the bet, like "{least} {example}"; "side off" ends them.'

    def set_hands(self, typed: str) -> None:
        self._check_open()
        if not (typed.isdecimal() and len(typed) < 10):
            raise NotUnderstood("Say how many hands to play, like: hands 2")
        player, hands = self.player, int(typed)
        self._sitting.roster.set_hands(player.id, hands)
        self._screen.say(f"{player.name} plays {hands} hand{'s' * (hands > 1)}.")

    def all_as_before(self) -> None:
        self._check_open()
        self._all_as_before = True
        self._asked.update(map(self._sitting.roster.hand_key, self._seats))

    def sit_out(self) -> None:
        self._check_open()
        if self._sitting.match:
            raise IllegalMove("Nobody sits out in a match. To give it up, type abandon.")
        if not self._others_bet():
            raise IllegalBet(
                "Nobody else is betting, so there would be no round. To stop, type quit."
            )
        seat = self._waiting[0]
        self._sitting.bets.sit_out(seat)
        self._asked.add(self._sitting.roster.hand_key(seat))

    def buy_in(self) -> None:
        self._check_open()
        self._sitting.bets.buy_in(self._waiting[0])
        self._screen.say(f"{self.player.name} buys in. That is not counted as profit.")

    def place_stop_card(self, typed: str) -> None:
        try:
            number = float(typed.removesuffix("%").replace(",", "."))
        except ValueError:
            what = f"{quoted(typed, 16)} is not a number. " if typed else ""
            raise NotUnderstood(f"{what}Say how far in, {STOP_RANGE}, like: stop 75") from None
        fraction = number if number <= 1 else number / 100
        self._sitting.table.place_stop_card(fraction)
        self._screen.say(f"The stop card goes in {format_percent(fraction)} of the way.")

    def _usual_bet(self) -> int:
        return self._sitting.bets.next(self._waiting[0]) or self._sitting.rules.min_bet

    def _stays_out(self) -> bool:
        return self._sitting.bets.sits_out(self._waiting[0]) and self._others_bet()

    def _others_bet(self) -> bool:
        """Has anyone else bet, or may they yet?"""
        asked, bets = self._waiting[0], self._sitting.bets
        return any(
            self._sitting.roster.hand_key(seat) not in self._asked or not bets.sits_out(seat)
            for seat in self._seats
            if seat != asked
        )

    def _check_open(self) -> None:
        if not self._sitting.view.between_rounds:
            raise IllegalMove("Bets come between rounds. Finish this round first.")
