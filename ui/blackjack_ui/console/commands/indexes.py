"""`blackjack indexes`."""

from typing import Annotated

import typer

from blackjack import load_system
from blackjack.analysis import computed_plays, index_plays, system_quality
from blackjack_ui.console.chosen_rules import choose_rules
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.options import (
    JsonOption,
    PasswordStdinOption,
    PlainOption,
    RulesOption,
    RulesUserOption,
    SetOption,
    SystemOption,
)
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.console.system_text import PLAY_HEADINGS, play_cells, play_json, show_tags
from blackjack_ui.play.coach.count_wording import quality_figures
from blackjack_ui.text.numbers import format_count, format_number

_FURTHEST = 12
_FIGURES = ("betting_correlation", "insurance_correlation", "playing_efficiency")


def indexes(
    system: SystemOption = None,
    best: Annotated[
        int | None, typer.Option(metavar="N", help="Only the N plays that gain the most.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Also the plays with an index beyond -12 or +12.")
    ] = False,
    rules: RulesOption = None,
    settings: SetOption = None,
    user: RulesUserOption = None,
    password_stdin: PasswordStdinOption = False,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Compute a counting system's index plays for the rules, best first. The default is hilo."""
    if best is not None and best < 1:
        raise BadInput(f"--best takes a number of plays from 1 up, not {best}.")
    counting = load_system("hilo" if system is None else system)
    chosen, title = choose_rules(rules, settings, user, password_stdin)
    found = computed_plays(chosen, counting)
    near = [each for each in found if abs(each.play.index) <= _FURTHEST]
    plays = found[:best] if best or everything else near
    quality = system_quality(chosen, counting)
    if as_json:
        figures = {key: round(getattr(quality, key), 4) for key in _FIGURES}
        listed = [play_json(each.play) | {"gain": each.gain} for each in plays]
        print_json({**figures, "plays": listed})
        return
    screen = Screen(plain)
    screen.say(f"{counting.name}, {title}.", "", style="bold")
    show_tags(screen, counting, chosen)
    screen.say("", *(f"{name} {value}. {means}" for name, value, means in quality_figures(quality)))
    in_use = {play.key: format_count(play.index) for play in index_plays(chosen, counting)}
    table = screen.table("", *PLAY_HEADINGS, "Gain", "In use", left=5)
    for place, each in enumerate(plays, 1):
        gain = format_number(each.gain, 4)
        table.add_row(str(place), *play_cells(each.play), gain, in_use.get(each.play.key, ""))
    screen.say(
        "",
        table,
        "",
        "Gain is over the chart, in minimum bets for each 100 rounds, with bets of 1 to 8.",
        "In use is the index that this system's hints and grades go by.",
    )
    if not best and len(plays) < len(found):
        screen.say(f"With --all, {len(found) - len(plays)} more that lie beyond -12 or +12.")
