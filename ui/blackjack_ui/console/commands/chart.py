"""`blackjack chart`."""

from blackjack.analysis import strategy_chart
from blackjack_ui.console.chart_text import chart_lines
from blackjack_ui.console.options import (
    JsonOption,
    PlainOption,
    RulesOption,
    SetOption,
    chosen_rules,
    rules_title,
)
from blackjack_ui.console.output import Screen, print_json


def chart(
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Show the basic strategy chart, computed for the rules."""
    chosen = chosen_rules(rules, settings)
    computed = strategy_chart(chosen)
    if as_json:
        print_json(computed.to_dict())
        return
    title = f"Basic strategy, {rules_title(chosen)}. The dealer's card runs across."
    Screen(plain).say(title, "", *chart_lines(computed))
