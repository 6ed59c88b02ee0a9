"""The coach in a terminal. NumPy is loaded only when it is first asked for something."""

from blackjack import IllegalMove, Move, Position
from blackjack.levels import Level
from blackjack.moves import ACE_MOVES
from blackjack_ui.console.game import ctrl_c
from blackjack_ui.console.game.commands import choose, listed
from blackjack_ui.console.output import Screen
from blackjack_ui.console.streams import ask_yes_or_no
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.players import CoachMode, Player

_MODES = {
    "off": (CoachMode.OFF, "is off"),
    "on": (CoachMode.ON_REQUEST, "gives hints on request"),
    "warn": (CoachMode.WARN, "warns before a mistake"),
    "after": (CoachMode.AFTERWARDS, "points out mistakes afterwards"),
}


class Coaching:
    def __init__(self, sitting: Sitting, screen: Screen) -> None:
        self._sitting, self._screen = sitting, screen

    @property
    def _position(self) -> Position | None:
        return self._sitting.view.position if self._sitting.table.to_act else None

    # On request

    def hint(self, player: Player) -> None:
        if self._sitting.view.between_rounds:
            self.bet_advice(player)
            return
        position = self._position
        if position is None:
            raise IllegalMove(
                "The round is paused, with nothing to decide. Press Enter to play on."
            )
        _check_on(player)
        from blackjack_ui.console.odds_text import show_hint
        from blackjack_ui.play.coach.advice import hint

        self._sitting.table.note_help()
        show_hint(self._screen, position, hint(position, player.level))

    def chart(self, player: Player) -> None:
        from blackjack.analysis import strategy_chart
        from blackjack_ui.console.chart_text import chart_lines
        from blackjack_ui.play.coach.advice import describe_situation

        chart, position = strategy_chart(self._sitting.rules), self._position
        title, cell = "Basic strategy. The dealer's card runs across.", None
        if position and player.coach_mode is not CoachMode.OFF:
            self._sitting.table.note_help()
            cell = chart.cell(position)
            title = (
                f"Basic strategy with {describe_situation(position)}: "
                f"{chart.move(position).label}{', in brackets below' if cell else ''}."
            )
        self._screen.say(title, style="bold")
        self._screen.say(*chart_lines(chart, cell))

    def bet_advice(self, player: Player) -> None:
        _check_on(player)
        from blackjack_ui.play.coach.advice import bet_hint

        advice = bet_hint(self._sitting.view, player)
        so_far = "" if self._sitting.view.between_rounds else "For the next round, as it stands: "
        self._screen.say(f"{so_far}{advice.headline}.", style="bold cyan")
        self._screen.say(f"{advice.reason} {advice.note}")

    # Mistakes

    def allows(self, player: Player, move: Move) -> bool:
        """False if the player was warned, and chose to think again."""
        warning = self._mistake(player, move, CoachMode.WARN)
        if not warning:
            return True
        self._sitting.table.note_help()
        self._screen.say(f"Coach: {warning}", style="yellow")
        with ctrl_c.at_once():
            return ask_yes_or_no("Play it anyway?")

    def remark_on(self, player: Player, move: Move) -> str:
        """What to say once this move has been made; empty if nothing."""
        mistake = self._mistake(player, move, CoachMode.AFTERWARDS)
        return mistake and f"Coach, to {player.name}: {mistake}"

    def _mistake(self, player: Player, move: Move, mode: CoachMode) -> str:
        position = self._position
        if player.coach_mode is not mode or position is None or move in ACE_MOVES:
            return ""
        from blackjack_ui.play.coach.advice import verdict

        found = verdict(position, move, player.level)
        return found.sentence if found else ""

    # Settings

    def set_mode(self, player: Player, typed: str) -> None:
        mode = player.coach_mode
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


def _check_on(player: Player) -> None:
    if player.coach_mode is CoachMode.OFF:
        raise IllegalMove(f"{player.name}'s coach is off. Type coach on.")
