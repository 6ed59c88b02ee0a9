"""`blackjack advise`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

import typer

from blackjack import CountingSystem, Hand, Move, Position, Rules, Unseen, load_system
from blackjack.analysis import index_move, odds, strategy_chart
from blackjack.analysis.totals import early_surrender_offer
from blackjack_ui.console.chosen_rules import choose_rules
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.odds_text import count_json, show_advice, system_count_json
from blackjack_ui.console.options import (
    JsonOption,
    PasswordStdinOption,
    PlainOption,
    RulesOption,
    RulesUserOption,
    SeenOption,
    SetOption,
    SystemOption,
)
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.console.typed_hands import parse_cards_or_values, parse_hand


def advise(
    hand: Annotated[
        list[str],
        typer.Option(metavar="CARDS", help="The player's hand, like t 6 or hard 16."),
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
    checked: Annotated[
        bool,
        typer.Option("--checked", help="The dealer has checked, so early surrender is past."),
    ] = False,
    rules: RulesOption = None,
    settings: SetOption = None,
    system: SystemOption = None,
    user: RulesUserOption = None,
    password_stdin: PasswordStdinOption = False,
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Show the best move for a hand, and the value of each move."""
    counting = None if system is None else load_system(system)
    chosen, title = choose_rules(rules, settings, user, password_stdin)
    position = _position(chosen, " ".join(hand), up, " ".join(seen or ()), splits)
    if insurance:
        position = _insuring(position)
    elif not checked:
        position = early_surrender_offer(position) or position
    if as_json:
        print_json({**_advice_json(position), **_counting_json(position, counting)})
    else:
        show_advice(Screen(plain), position, title, counting)


def _advice_json(position: Position) -> dict[str, object]:
    """Before the dealer's check, "play on" is spelled out as the moves that follow it."""
    chart, found = strategy_chart(position.rules), odds(position)
    best, by_chart, values = found.best, chart.move(position), dict(found.values)
    if position.surrendering:
        playing = replace(position, surrendering=False)
        then, play_on = odds(playing), values.pop(Move.KEEP)
        reached = 1 - found.dealer_natural_chance
        lost = {move: then.best_value - value for move, value in then.values.items()}
        values = {move: play_on - reached * loss for move, loss in lost.items()} | values
        best = then.best if best is Move.KEEP else best
        by_chart = chart.move(playing) if by_chart is Move.KEEP else by_chart
    return {"best": best, "chart": by_chart, "ev": values}


def _counting_json(position: Position, system: CountingSystem | None) -> Mapping[str, object]:
    if system is None:
        return count_json(position.unseen)
    move = index_move(position, system)
    if move is Move.KEEP:
        move = index_move(replace(position, surrendering=False), system)
    return {"index": move, **system_count_json(position.unseen, system, position.rules.decks)}


def _position(rules: Rules, hand_text: str, up_text: str, seen: str, splits: int) -> Position:
    hand, up = Hand(parse_hand(hand_text), from_split=splits > 0), parse_cards_or_values(up_text)
    if len(hand.cards) < 2:
        raise BadInput("--hand needs at least two cards, like: --hand t 6")
    if len(up) != 1:
        raise BadInput(f"--up takes the dealer's one face-up card, not {len(up)}.")
    unseen = Unseen.after(rules.decks, (*hand.cards, *up, *parse_cards_or_values(seen)))
    if hand.is_busted:
        raise BadInput(f"{hand} is busted with {hand.total}, so there is no move to make.")
    if 0 < rules.charlie < len(hand.cards):
        raise BadInput(f"A hand ends as a Charlie at {rules.charlie} cards under these rules.")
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
