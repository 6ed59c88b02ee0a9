"""`blackjack advise`."""

from dataclasses import replace
from typing import Annotated

import typer

from blackjack import Hand, Position, Rules, Unseen, parse_cards
from blackjack.analysis import odds, strategy_chart
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.odds_text import count_json, show_advice
from blackjack_ui.console.options import (
    JsonOption,
    PlainOption,
    RulesOption,
    SeenOption,
    SetOption,
    chosen_rules,
)
from blackjack_ui.console.output import Screen, print_json


def advise(
    hand: Annotated[
        list[str], typer.Option(metavar="CARDS", help="The player's cards, like: t 6.")
    ],
    up: Annotated[str, typer.Option(metavar="CARD", help="The dealer's up card.")],
    seen: SeenOption = None,
    splits: Annotated[
        int,
        typer.Option(metavar="N", help="The hand came from a split; the seat has split N times."),
    ] = 0,
    insurance: Annotated[
        bool, typer.Option("--insurance", help="Ask about insurance, not how to play the hand.")
    ] = False,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Show the best move for a hand, and the value of each move."""
    chosen = chosen_rules(rules, settings)
    position = _position(chosen, " ".join(hand), up, " ".join(seen or ()), splits)
    if insurance:
        position = _insuring(position)
    if as_json:
        found = odds(position)
        by_chart = strategy_chart(chosen).move(position)
        values = dict(found.values)
        print_json(
            {"best": found.best, "chart": by_chart, "ev": values, **count_json(position.unseen)}
        )
    else:
        show_advice(Screen(plain), position)


def _position(rules: Rules, hand_text: str, up_text: str, seen: str, splits: int) -> Position:
    hand, up = Hand(parse_cards(hand_text), from_split=splits > 0), parse_cards(up_text)
    if len(hand.cards) < 2:
        raise BadInput("--hand needs at least two cards, like: --hand t 6")
    if len(up) != 1:
        raise BadInput(f"--up takes the dealer's one face-up card, not {len(up)}.")
    unseen = Unseen.after(rules.decks, (*hand.cards, *up, *parse_cards(seen)))
    if hand.is_busted:
        raise BadInput(f"{hand} is busted with {hand.total}, so there is no move to make.")
    if not 0 <= splits <= rules.max_splits:
        raise BadInput(f"--splits must be from 0 to {rules.max_splits} under these rules.")
    if not unseen.total:
        raise BadInput("--seen leaves no card to be the dealer's hole card.")
    return Position(rules, hand, up[0], unseen, splits)


def _insuring(position: Position) -> Position:
    if not position.rules.insurance:
        raise BadInput("These rules have no insurance.")
    if not position.up.is_ace or len(position.hand.cards) != 2 or position.splits:
        raise BadInput("Insurance is offered on the first two cards, when the dealer shows an ace.")
    return replace(position, insuring=True)
