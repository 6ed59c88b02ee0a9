"""The review of some rounds in a row, for the people who played them."""

import threading
from dataclasses import dataclass

from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.play.history.grading import grade_backlog
from blackjack_ui.records.game.players import Player, all_players
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history.figures import totals
from blackjack_ui.records.history.grades import Backlog
from blackjack_ui.records.history.progress import Progress, unreported
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.storage.database import Database


@dataclass(frozen=True)
class PlayerReview:
    player: Player
    totals: Totals
    breakdown: Breakdown
    sentence: str


def review_rounds(
    database: Database,
    numbers: range,
    progress: Progress = unreported,
    stop: threading.Event | None = None,
) -> list[PlayerReview]:
    """Grade what is ungraded, which takes a while, and review each person who played."""
    with database.read() as session:
        people = [player.id for player in all_players(session) if not player.computer]
    grade_backlog(database, Backlog(numbers, people), progress, stop)
    return reviews_so_far(database, numbers)


def reviews_so_far(database: Database, numbers: range) -> list[PlayerReview]:
    """At once, from the grades that there are. Someone who played alone is "You"."""
    selection = Selection(numbers=numbers)
    with database.read() as session:
        people = [player for player in all_players(session) if not player.computer]
        found = [(player, totals(session, player.id, selection)) for player in people]
    played = [(player, sums, Breakdown.of(sums)) for player, sums in found if sums.rounds]
    return [
        PlayerReview(player, sums, parts, parts.sentence(player.name if played[1:] else None))
        for player, sums, parts in played
    ]
