"""Starting, leaving and ending matches. They are played through the sitting's `table`."""

import re
import threading
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from blackjack import BadRules, IllegalMove, Rules, Table
from blackjack.analysis import challenge_par
from blackjack.challenge import Challenge
from blackjack.match import Match, match_rules
from blackjack.seat import MAX_SEATS
from blackjack.translation import gettext
from blackjack_ui.play.history.service import History
from blackjack_ui.play.match.shelf import Shelf
from blackjack_ui.play.table.match_bets import with_computer_bets
from blackjack_ui.play.table.roster import Roster
from blackjack_ui.play.table.store import TableStore
from blackjack_ui.records.game.matches import (
    Entrant,
    MatchRound,
    StoredMatch,
    add_match,
    load_match_tables,
    load_matches,
    match_rounds,
    remove_match,
    store_match,
)
from blackjack_ui.records.game.players import Computer
from blackjack_ui.text.dates import today

LENGTHS = (10, 20, 30, None)
"""The numbers of rounds that are offered. `None` is a knockout."""
_YEAR_LAST = re.compile(r"\d{1,2}\W+\d{1,2}\W+\d{4}\W*")


def todays_code() -> str:
    return today().isoformat()


def read_code(typed: str) -> str:
    """A code as it is shown. The word "today" stands for today's."""
    challenge = Challenge(typed)
    if challenge.key == "today":
        return todays_code()
    if _YEAR_LAST.fullmatch(challenge.code):  # It would deal other cards than that day's.
        message = gettext("Write a date with the year first, like {code}.")
        raise BadRules(message.format(code=todays_code()))
    if re.fullmatch(r"20[0-9]{6}", challenge.key):
        with suppress(ValueError):
            return date.fromisoformat(challenge.key).isoformat()
    return challenge.code


@dataclass(frozen=True)
class Suggestion:
    player_ids: tuple[int, ...]
    rounds: int | None
    hinted: frozenset[int]


class Matches:
    """One match can be unfinished at a time, and one try at each code by each player."""

    def __init__(self, store: TableStore, history: History, roster: Roster) -> None:
        self._store, self._history, self._roster = store, history, roster
        self._stepped_away: tuple[StoredMatch, Table] | None = None

    def shelf(self) -> Shelf:
        with self._store.database.read() as session:
            return Shelf(tuple(load_matches(session).values()), self._store.state.players)

    def suggestion(self) -> Suggestion:
        """Those at the open table, or else everyone, with the last match's length and hints."""
        people = [player.id for player in self._roster.people]
        chosen = list(dict.fromkeys(self._store.open_table.player_ids)) or people[:MAX_SEATS]
        earlier = [match for match in self.shelf().matches if not match.challenge]
        hints = {player.id: player.beginner for player in self._roster.people}
        hints |= {each.player_id: each.hints for match in earlier for each in match.entrants}
        rounds = earlier[-1].score.rounds if earlier else LENGTHS[0]
        return Suggestion(
            self.with_opponent(chosen),
            rounds if rounds in LENGTHS else LENGTHS[0],
            frozenset(each for each in hints if hints[each]),
        )

    def with_opponent(self, player_ids: Sequence[int]) -> tuple[int, ...]:
        """Someone alone gets a computer player to play against."""
        if len(player_ids) == 1:
            return (*player_ids, self._roster.computer(Computer.CHART).id)
        return tuple(player_ids)

    def start(
        self,
        player_ids: Sequence[int],
        rounds: int | None,
        hinted: Collection[int] = (),
        *,
        rules: Rules | None = None,
        seed: int | None = None,
    ) -> None:
        """Sit down to a new match, by default under the open table's rules."""
        rules = match_rules(rules or self._store.open_table.table.rules)
        entrants = tuple(Entrant(each, hints=each in hinted) for each in player_ids)
        self._begin(Match(len(entrants), rounds, rules), entrants, seed=seed)

    def rematch(self, match: StoredMatch) -> None:
        """The same again. The next seat opens, since the last to bet at the end has an edge."""
        if match.challenge:
            self.start_challenge(match.player_ids[0], match.challenge.code)
            return
        score = replace(match.score, opener=match.score.opener + 1, history=(), placed=())
        self._begin(score, tuple(replace(each, last_bet=0) for each in match.entrants))

    def start_challenge(self, player_id: int, code: str) -> None:
        """Sit down to a challenge: where it was left, if this player has begun it."""
        challenge = Challenge(read_code(code))
        if begun := self.shelf().unfinished_challenge(player_id, challenge.code):
            self.resume(begun)
        else:
            par = tuple(chips for (chips,) in challenge_par(challenge.code).history)
            self._begin(challenge, (Entrant(player_id),), par=par)

    def resume(self, match: StoredMatch) -> None:
        with self._store.database.read() as session:
            match, table = load_matches(session)[match.id], load_match_tables(session).get(match.id)
        if table is None:
            raise IllegalMove(gettext("The match is over."))
        self._sit_at(match, table)

    def step_away(self) -> None:
        """Every service is about the open table again, until `come_back`."""
        if match := self._store.state.match:
            self._stepped_away = match, self._store.state.live.table
            self._store.sit_at_open_table()

    def come_back(self) -> None:
        if self._stepped_away:
            self._sit_at(*self._stepped_away)

    def leave(self) -> None:
        """Back to the open table. An unfinished match waits to be resumed."""
        self._stepped_away = None
        self._store.sit_at_open_table()

    def abandon(self, match: StoredMatch) -> None:
        """It has no winner. Once a card is dealt, a challenge still counts as the first try."""
        with self._store.database.write() as session:
            match, table = load_matches(session)[match.id], load_match_tables(session).get(match.id)
            if table is None:
                raise IllegalMove(gettext("The match is over."))
            if match.score.played or not table.view.between_rounds:
                store_match(session, replace(match, abandoned=True), None)
            else:
                remove_match(session, match.id)
        self.leave()

    def rounds(self, match: StoredMatch) -> dict[int, list[MatchRound]]:
        """Each player's, by their id, with whatever grades they have so far."""
        with self._store.database.read() as session:
            return match_rounds(session, match)

    def graded_rounds(
        self, match: StoredMatch, stop: threading.Event | None = None
    ) -> dict[int, list[MatchRound]]:
        """As `rounds`, once all are graded. That takes a while; any thread may ask."""
        if numbers := [each.number for played in self.rounds(match).values() for each in played]:
            span = range(min(numbers), max(numbers) + 1)
            self._history.grade(stop=stop, numbers=span, player_ids=match.player_ids)
        return self.rounds(match)

    def _begin(
        self,
        score: Match,
        entrants: tuple[Entrant, ...],
        *,
        par: tuple[int, ...] = (),
        seed: int | None = None,
    ) -> None:
        players = [self._store.state.players[entrant.player_id] for entrant in entrants]
        for index, player in enumerate(players):
            if player.retired:
                raise IllegalMove(gettext("{name} is retired.").format(name=player.name))
            if player in players[:index]:
                raise IllegalMove(gettext("{name} already has a seat.").format(name=player.name))
        if all(player.computer for player in players):
            raise IllegalMove(gettext("At least one seat must be a person's."))
        if not isinstance(score, Challenge) and self.shelf().unfinished_match:
            raise IllegalMove(gettext("Finish or abandon the match in play first."))
        table = score.table([player.name for player in players], seed=seed)
        match = StoredMatch(0, with_computer_bets(score, players), entrants, today(), par)
        with self._store.database.write() as session:
            match = add_match(session, match, table)
        self._sit_at(match, table)

    def _sit_at(self, match: StoredMatch, table: Table) -> None:
        self._stepped_away = None
        self._store.sit_at_match(match, table)
