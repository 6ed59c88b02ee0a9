"""Starting, leaving and ending matches. They are played through the sitting's `table`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from blackjack import IllegalMove, Rules
from blackjack.analysis import challenge_par
from blackjack.challenge import Challenge, code_key
from blackjack.match import Match, match_rules
from blackjack.translation import gettext
from blackjack_ui.play.history.service import History
from blackjack_ui.play.match.shelf import Shelf, today
from blackjack_ui.play.table.match_bets import with_computer_bets
from blackjack_ui.play.table.roster import Roster
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game.matches import (
    Entrant,
    StoredMatch,
    add_match,
    load_match_tables,
    load_matches,
    remove_match,
    store_match,
)

LENGTHS = (10, 20, 30, None)
"""The numbers of rounds that are offered. `None` is a knockout."""


def todays_code() -> str:
    return today().isoformat()


def read_code(typed: str) -> str:
    """A code as it is shown. The word "today" stands for today's."""
    challenge = Challenge(typed)
    return todays_code() if challenge.key in ("today", code_key(todays_code())) else challenge.code


@dataclass(frozen=True)
class Suggestion:
    player_ids: tuple[int, ...]
    rounds: int | None
    hinted: frozenset[int]


class Matches:
    """One match can be unfinished at a time, and one try at each code by each player."""

    def __init__(self, store: TableStore, history: History, roster: Roster) -> None:
        self._store, self._history, self._roster = store, history, roster

    def shelf(self) -> Shelf:
        with self._store.database.read() as session:
            return Shelf(tuple(load_matches(session).values()), self._store.state.players)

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
        self._store.sit_at_match(match, table)

    def step_away(self) -> None:
        """Back to the open table. An unfinished match waits."""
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
        if (current := self._store.state.match) and current.id == match.id:
            self.step_away()
        else:
            self._store.notify(Change.MATCH)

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
        self._store.sit_at_match(match, table)
