"""`blackjack chart`."""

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
)
from blackjack_ui.console.output import Screen, print_json


def chart(
    rules: RulesOption = None,
    settings: SetOption = None,
    user: RulesUserOption = None,
    password_stdin: PasswordStdinOption = False,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Show the basic strategy chart, computed for the rules."""
    chosen, title = choose_rules(rules, settings, user, password_stdin)
    computed = strategy_chart(chosen)
    if as_json:
        print_json(computed.to_dict())
        return
    heading = f"Basic strategy, {title}. The dealer's card runs across."
    Screen(plain).say(heading, "", *chart_lines(computed))
