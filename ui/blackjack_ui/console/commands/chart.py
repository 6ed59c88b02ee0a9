"""`blackjack chart`."""

from blackjack import load_system
from blackjack.analysis import strategy_chart
from blackjack_ui.console.chart_text import chart_lines
from blackjack_ui.console.chosen_rules import choose_rules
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
from blackjack_ui.console.system_text import card_json, show_card
from blackjack_ui.play.coach.trip_card import trip_card


def chart(
    rules: RulesOption = None,
    settings: SetOption = None,
    system: SystemOption = None,
    user: RulesUserOption = None,
    password_stdin: PasswordStdinOption = False,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Show the basic strategy chart, computed for the rules; with --system, a trip card."""
    counting = None if system is None else load_system(system)
    chosen, title = choose_rules(rules, settings, user, password_stdin)
    computed = strategy_chart(chosen)
    card = trip_card(chosen, counting) if counting else None
    if as_json:
        print_json(computed.to_dict() | (card_json(card) if card else {}))
        return
    heading = f"Basic strategy, {title}. The dealer's card runs across."
    screen = Screen(plain)
    screen.say(heading, "", *chart_lines(computed))
    if card:
        show_card(screen, card)
