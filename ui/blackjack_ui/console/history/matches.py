"""`history --matches`: the trophy shelf."""

from collections.abc import Sequence

from rich.text import Text

from blackjack import format_money
from blackjack_ui.console.output import Screen
from blackjack_ui.play.match.awards import headline
from blackjack_ui.play.match.shelf import MatchRecord, MatchResult
from blackjack_ui.play.match.standings import describe
from blackjack_ui.text.dates import format_moment
from blackjack_ui.text.numbers import NOTHING, format_number


def as_json(results: Sequence[MatchResult]) -> dict[str, object]:
    return {"matches": list(map(_result, results))}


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


def show(screen: Screen, records: Sequence[MatchRecord], results: Sequence[MatchResult]) -> None:
    if not results:
        screen.say("No match has been finished yet. Play one with: console --match 10")
        return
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
