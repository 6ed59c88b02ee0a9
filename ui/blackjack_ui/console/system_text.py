"""A counting system in the terminal, and as JSON."""

from collections.abc import Iterable

from blackjack import CountingSystem, Rules
from blackjack.analysis import IndexPlay
from blackjack_ui.console.output import Screen
from blackjack_ui.play.coach.count_wording import count_heading, how_to_count, play_label, tag_cells
from blackjack_ui.play.coach.trip_card import TripCard
from blackjack_ui.text.numbers import format_count

PLAY_HEADINGS = ("Hand", "Move", "From", "Below that")


def play_json(play: IndexPlay) -> dict[str, object]:
    return {"hand": play.hand_name, "up": play.up, "move": play.at_or_above, "index": play.index}


def card_json(card: TripCard) -> dict[str, object]:
    indexes = [play_json(play) | {"below": play.below} for play in card.plays]
    return {"system": card.system.name, "indexes": indexes, "ramp": card.ramp}


def play_cells(play: IndexPlay) -> tuple[str, ...]:
    return play_label(play), play.at_or_above.label, format_count(play.index), play.below.label


def show_tags(screen: Screen, system: CountingSystem, rules: Rules) -> None:
    cards, tags = zip(*tag_cells(system), strict=True)
    table = screen.table(*cards, left=0)
    table.add_row(*tags)
    screen.say(table, "", how_to_count(system, rules.decks))


def show_card(screen: Screen, card: TripCard) -> None:
    screen.say("", card.system.name, style="bold")
    show_tags(screen, card.system, card.rules)
    if card.plays:
        _show_rows(screen, PLAY_HEADINGS, map(play_cells, card.plays))
    if card.caveat:
        screen.say("", card.caveat)
    _show_rows(screen, (count_heading(card.system), "Bet"), card.bets)


def _show_rows(screen: Screen, headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> None:
    table = screen.table(*headings, left=len(headings))
    for cells in rows:
        table.add_row(*cells)
    screen.say("", table)
