"""`blackjack score`, as the help shows it."""

from typing import Annotated

import typer

from blackjack_ui.console.scoring import score_hand


def score(
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="CARD", help="Two or more, like: a t, or 10h qs ace."),
    ] = None,
) -> None:
    """Score one hand. With no cards, ask for them."""
    score_hand(cards or [])
