"""Saying what has just happened at the table."""

from collections.abc import Iterable, Sequence

from blackjack import Phase, Step, TableView, narrate
from blackjack.events import BetPlaced, CardDealt, Settled, Shuffled, SideBetPlaced
from blackjack.narration import describe_dealer, describe_result
from blackjack.shoe import STOP_CARD_PLACED
from blackjack_ui.console.output import Screen
from blackjack_ui.console.table_printer import TablePrinter
from blackjack_ui.play.badges import MomentKind
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import wording
from blackjack_ui.text.numbers import format_percent

STOP_RANGE = " to ".join(map(format_percent, STOP_CARD_PLACED))
_STOP_CARD_TIP = " To place the stop card, type: stop 75"


class StepPrinter:
    def __init__(self, sitting: Sitting, screen: Screen, cards: TablePrinter) -> None:
        self._sitting, self._screen, self._cards = sitting, screen, cards

    def tell(self, steps: Sequence[Step]) -> None:
        """The steps in words, then the table as they leave it, then any result and shuffle."""
        if not steps:
            return
        view = steps[-1].view
        # The table shows the first cards better than a sentence for each would.
        worth_telling = steps if len(steps) == 1 else _after_the_deal(steps)
        if story := self.story(worth_telling):
            self._screen.say("", story)
        self.show(view)
        self._congratulate(steps[-1])
        events = (event for step in steps for event in step.events)
        if shuffle := next((event for event in events if isinstance(event, Shuffled)), None):
            self._announce(shuffle, view)
        if remark := self._sitting.table.take_remark():
            self._screen.say(remark, style="dim")

    def show(self, view: TableView) -> None:
        computers = {player.name for player in self._sitting.roster.players if player.computer}
        self._cards.show(view, [i for i, seat in enumerate(view.seats) if seat.name in computers])
        if view.phase is Phase.SETTLED:
            seats, players = wording.named_by_hand(view).seats, wording.seats_by_player(view)
            results = [describe_dealer(view), *(describe_result(s) for s in seats if s.hands)]
            results += [wording.describe_in_all(p) for p in players if not wording.is_one_bet(p)]
            self._screen.say(". ".join(results) + ".", style="bold")

    def story(self, steps: Iterable[Step]) -> str:
        """All but the results and shuffles, which come after the table."""
        told = (
            Step(tuple(e for e in step.events if not isinstance(e, Settled | Shuffled)), step.view)
            for step in steps
        )
        return " ".join(sentence for step in told for sentence in wording.narrate_by_hand(step))

    def announce_new_shoe(self) -> None:
        self._screen.say(f"The shoe is freshly shuffled.{_STOP_CARD_TIP}")

    def _congratulate(self, step: Step) -> None:
        badges = self._sitting.badges
        for moment in badges.moments(step):
            if moment.kind is MomentKind.RECORD:
                name = step.view.seats[moment.seat].name
                self._screen.say(f"A new record for {name}. {moment.detail}.", style="yellow")
        for badge in badges.earned_by(step):
            words = f"{badge.player.name} earns a badge: {badge.kind.title}. {badge.kind.task}"
            self._screen.say(words, style="yellow")

    def _announce(self, shuffle: Shuffled, view: TableView) -> None:
        words = narrate(Step((shuffle,), view))[0]
        if view.shoe.stop_card_movable:
            words += _STOP_CARD_TIP
        self._screen.say(words, style="bold yellow")


def _after_the_deal(steps: Sequence[Step]) -> list[Step]:
    def of_the_deal(event: object, view: TableView) -> bool:
        first_cards = 2 * sum(1 for seat in view.seats if seat.bet_cents) + 1 + view.rules.hole_card
        dealt = isinstance(event, CardDealt) and event.serial < first_cards
        return dealt or isinstance(event, BetPlaced | SideBetPlaced)

    return [
        Step(tuple(e for e in step.events if not of_the_deal(e, step.view)), step.view)
        for step in steps
    ]
