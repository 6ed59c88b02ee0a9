"""`blackjack edge`."""

from blackjack import Unseen, parse_cards
from blackjack.analysis import player_edge, side_bet_edges
from blackjack.analysis.edge import CARDS_IN_A_DEAL
from blackjack_ui.console.chosen_rules import choose_rules
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.odds_text import count_sentence
from blackjack_ui.console.options import (
    JsonOption,
    PasswordStdinOption,
    PlainOption,
    RulesOption,
    RulesUserOption,
    SeenOption,
    SetOption,
)
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.text.numbers import format_average_dollars, format_percent


def edge(
    seen: SeenOption = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    user: RulesUserOption = None,
    password_stdin: PasswordStdinOption = False,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Show the player's expected result before the deal."""
    chosen, title = choose_rules(rules, settings, user, password_stdin)
    out = parse_cards(" ".join(seen or ()))
    unseen = Unseen.after(chosen.decks, out)
    if unseen.total < CARDS_IN_A_DEAL:
        raise BadInput(f"A deal takes {CARDS_IN_A_DEAL} cards, and --seen leaves {unseen.total}.")
    value = player_edge(chosen, unseen)
    side_bets = side_bet_edges(chosen, seen=out)
    no_suit = sum(card.suit is None for card in out) if side_bets else 0
    if as_json:
        extras = {"side_bets": side_bets, "seen_without_suit": no_suit}
        print_json({"player_ev": value} | {key: each for key, each in extras.items() if each})
        return
    screen = Screen(plain)
    who, verb = ("player", "wins") if value > 0 else ("house", "loses")
    amount = format_average_dollars(abs(value) * 100)
    screen.say(f"The {who} has an edge of {format_percent(abs(value), 3)}.", style="bold")
    screen.say(
        f"With best play and no insurance, a $100 bet {verb} {amount} on average.",
        f"Under the {title}, with " + (f"{unseen.total} cards left." if out else "a full shoe."),
        *([count_sentence(unseen)] if out else []),
    )
    for bet, result in side_bets.items():
        who = "player" if result > 0 else "house"
        screen.say(f"{bet.label}: the {who} has an edge of {format_percent(abs(result), 3)}.")
    if no_suit:
        screen.say(
            "For side bets, a seen card with no suit is as likely to be one suit as another, "
            "and T is a ten, not a jack, queen or king."
        )
