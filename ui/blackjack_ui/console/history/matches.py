"""`history --matches`: the trophy shelf."""

from collections.abc import Sequence

from rich.text import Text

from blackjack import format_money
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.play.match.awards import headline
from blackjack_ui.play.match.shelf import MatchRecord, MatchResult, Shelf
from blackjack_ui.play.match.standings import describe
from blackjack_ui.play.table import Player
from blackjack_ui.text.dates import format_moment
from blackjack_ui.text.numbers import NOTHING, format_number


def report(shelf: Shelf, player: Player | None, as_json: bool, screen: Screen, limit: int) -> None:
    """JSON has every match, whatever the limit."""
    results = [each for each in shelf.results if not player or player.id in each.match.player_ids]
    if as_json:
        print_json({"matches": list(map(_result, results))})
    elif results:
        _show(screen, shelf.records(), results[:limit])
    else:
        screen.say("No match has been finished yet. Play one with: console --match 10")


def _result(result: MatchResult) -> dict[str, object]:
    match = result.match
    places = [
        {"player": each.player.name, "place": each.place, "chips_cents": each.chips_cents}
        for each in result.placings
    ]
    found = {"kind": match.kind, "rounds": match.score.played, "places": places}
    if match.challenge:
        return found | {"code": match.challenge.code, "par_cents": match.par[-1]}
    return found


def _show(screen: Screen, records: Sequence[MatchRecord], results: Sequence[MatchResult]) -> None:
    table = screen.table(
        "Player", "Matches", "Won", "Second", "Third", "Challenges", "Streak", "Best streak"
    )
    for each in records:
        figures = (
            each.matches,
            *each.medals,
            each.challenges,
            each.streak.current,
            each.streak.best,
        )
        table.add_row(Text(each.player.name), *map(format_number, figures))
    screen.say(table)
    for result in results:
        when = format_moment(result.ended)
        screen.say("", Text(f"{describe(result.match)}, {when}: {headline(result)}", "bold"))
        places = screen.table("", "", "", left=2)
        for placing in result.placings:
            place = f"{placing.place}." if placing.place else NOTHING
            places.add_row(place, Text(placing.player.name), format_money(placing.chips_cents))
        screen.say(places)
