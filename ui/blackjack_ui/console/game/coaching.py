"""The coach in a terminal."""

from blackjack import SYSTEMS, IllegalMove, load_system
from blackjack.analysis import strategy_chart
from blackjack.levels import Level
from blackjack_ui.console.chart_text import chart_lines
from blackjack_ui.console.game.commands import choose, listed
from blackjack_ui.console.odds_text import show_hint
from blackjack_ui.console.output import Screen
from blackjack_ui.console.system_text import show_card
from blackjack_ui.play.coach import BetHint, describe_situation
from blackjack_ui.play.coach.count_wording import how_to_count
from blackjack_ui.play.coach.trip_card import trip_card
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import CoachMode, Player

_MODES = {
    "off": (CoachMode.OFF, "is off"),
    "on": (CoachMode.ON_REQUEST, "gives hints on request"),
    "warn": (CoachMode.WARN, "warns before a mistake"),
    "after": (CoachMode.AFTERWARDS, "points out mistakes afterwards"),
}


class Coaching:
    def __init__(self, sitting: Sitting, screen: Screen) -> None:
        self._sitting, self._screen = sitting, screen

    def hint(self, player: Player, *, for_bet: bool = False) -> None:
        coach = self._sitting.coach
        if self._sitting.table.paused and not for_bet:
            raise IllegalMove(
                "The round is paused, with nothing to decide. Press Enter to play on."
            )
        if reason := coach.why_not(player):
            raise IllegalMove(reason if self._sitting.match else f"{reason} Type coach on.")
        request = coach.request(player, for_bet=for_bet)
        advice = coach.reveal(request)
        if isinstance(advice, BetHint):
            so_far = "" if request.view.between_rounds else "For the next round, as it stands: "
            self._screen.say(f"{so_far}{advice.headline}.", style="bold cyan")
            self._screen.say(f"{advice.reason} {advice.note}")
        elif request.position:
            show_hint(self._screen, request.position, advice)

    def chart(self, player: Player) -> None:
        self._sitting.coach.check_aids(player)
        chart = strategy_chart(self._sitting.rules)
        title, cell = "Basic strategy. The dealer's card runs across.", None
        if position := self._sitting.coach.reveal_on_chart(player):
            cell = chart.cell(position)
            title = (
                f"Basic strategy with {describe_situation(position)}: "
                f"{chart.move(position).label}{', in brackets below' if cell else ''}."
            )
        self._screen.say(title, style="bold")
        self._screen.say(*chart_lines(chart, cell))

    def set_mode(self, player: Player, typed: str) -> None:
        mode = player.coach_mode
        self._sitting.coach.check_aids(player)
        if typed:
            mode = choose(typed, {word: mode for word, (mode, _) in _MODES.items()}, "coach")
            self._sitting.roster.update(player.id, coach_mode=mode)
        others = "" if typed else f" To change that, type coach and {listed(_MODES)}."
        self._screen.say(f"{player.name}'s coach {dict(_MODES.values())[mode]}.{others}")

    def set_level(self, player: Player, typed: str) -> None:
        level, levels = player.level, {level.value: level for level in Level}
        if typed:
            level = choose(typed, levels, "level")
            self._sitting.roster.update(player.id, level=level)
        others = "" if typed else f" To change that, type level and {listed(levels)}."
        self._screen.say(f"{player.name}'s level: {level.label.lower()}.{others}")

    def set_system(self, player: Player, typed: str) -> None:
        """With nothing typed, show all of the present one."""
        self._sitting.coach.check_aids(player)
        rules = self._sitting.rules
        if not typed:
            show_card(self._screen, trip_card(rules, player.system_with_ramp))
            self._screen.say("", f"To change it, type system and {listed([*SYSTEMS, 'a file'])}.")
            return
        system = load_system(typed.strip("'\""))
        self._sitting.roster.set_system(player.id, system)
        how = how_to_count(system, rules.decks)
        to_follow = "" if player.counts_cards else " To be held to its plays, type level index."
        self._screen.say(f"{player.name} counts by {system.name}. {how}{to_follow}")
