"""`blackjack edge`."""

from blackjack import Unseen, parse_cards
from blackjack.analysis import player_edge
from blackjack.analysis.edge import CARDS_IN_A_DEAL
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.odds_text import count_sentence
from blackjack_ui.console.options import (
    JsonOption,
    PlainOption,
    RulesOption,
    SeenOption,
    SetOption,
    chosen_rules,
    rules_title,
)
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.text.numbers import format_average_dollars, format_percent


def edge(
    seen: SeenOption = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Show the player's expected result before the deal."""
    chosen = chosen_rules(rules, settings)
    out = parse_cards(" ".join(seen or ()))
    unseen = Unseen.after(chosen.decks, out)
    if unseen.total < CARDS_IN_A_DEAL:
        raise BadInput(f"A deal takes {CARDS_IN_A_DEAL} cards, and --seen leaves {unseen.total}.")
    value = player_edge(chosen, unseen)
    if as_json:
        print_json({"player_ev": value})
        return
    screen = Screen(plain)
    who, verb = ("player", "wins") if value > 0 else ("house", "loses")
    amount = format_average_dollars(abs(value) * 100)
    screen.say(f"The {who} has an edge of {format_percent(abs(value), 3)}.", style="bold")
    screen.say(
        f"With best play and no insurance, a $100 bet {verb} {amount} on average.",
        f"Under the {rules_title(chosen)}, with "
        + (f"{unseen.total} cards left." if out else "a full shoe."),
        *([count_sentence(unseen)] if out else []),
    )
