"""The trophy shelf: every match with its places, each player's wins, and challenge streaks."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property

from blackjack.challenge import code_key
from blackjack_ui.records.game.matches import MatchStatus, StoredMatch
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.game.rounds import local_time
from blackjack_ui.text.dates import today

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Placing:
    player: Player
    place: int | None
    """In a challenge, among the account's first tries at the code; `None` for a later try."""
    chips_cents: int


@dataclass(frozen=True)
class MatchResult:
    match: StoredMatch
    placings: tuple[Placing, ...]
    """Best first."""

    @property
    def ended(self) -> datetime:
        return local_time(self.match.at)

    @property
    def winners(self) -> tuple[Player, ...]:
        return tuple(placing.player for placing in self.placings if placing.place == 1)

    @property
    def over_par_cents(self) -> int:
        """For a challenge."""
        return self.placings[0].chips_cents - self.match.par[-1]


@dataclass(frozen=True)
class Streak:
    """Days in a row on which a player took that day's challenge, and saw it through."""

    current: int
    """It lasts through today, even if today's is still to be played."""
    best: int


@dataclass(frozen=True)
class MatchRecord:
    """All that a player has won."""

    player: Player
    matches: int
    medals: tuple[int, int, int]
    """First, second and third places. Coming last is no medal."""
    challenges: int
    streak: Streak


@dataclass(frozen=True)
class Shelf:
    matches: tuple[StoredMatch, ...]
    """In the order they began, the unfinished and abandoned too."""
    players: Mapping[int, Player]

    @cached_property
    def results(self) -> tuple[MatchResult, ...]:
        """The finished ones, newest first."""
        finished = (match for match in self.matches if match.status is MatchStatus.FINISHED)
        newest = sorted(finished, key=lambda match: (match.at, match.id), reverse=True)
        return tuple(MatchResult(match, self._placings(match)) for match in newest)

    def result(self, match_id: int) -> MatchResult:
        return next(result for result in self.results if result.match.id == match_id)

    @property
    def unfinished_match(self) -> StoredMatch | None:
        return next((match for match in self._unfinished if not match.challenge), None)

    def unfinished_challenge(self, player_id: int, code: str) -> StoredMatch | None:
        tries = self.tries(player_id, code)
        return next((match for match in tries if match.status is MatchStatus.PLAYING), None)

    def left_today(self) -> list[StoredMatch]:
        """Unfinished challenges that were last played today. Older ones wait under their codes."""
        tries = (match for match in self._unfinished if match.challenge)
        return [match for match in tries if local_time(match.at).date() == today()]

    def tries(self, player_id: int, code: str) -> list[StoredMatch]:
        return self._tries.get(code_key(code), {}).get(player_id, [])

    def ranking(self, code: str) -> list[MatchResult]:
        """The first tries at a code that were finished, best first."""
        ranked = sorted(self._first_tries(code_key(code)), key=lambda m: -m.score.chips[0])
        return [MatchResult(match, self._placings(match)) for match in ranked]

    def streak(self, player_id: int) -> Streak:
        runs: dict[date, int] = {}
        for day in sorted(self._days_played[player_id]):
            runs[day] = runs.get(day - _DAY, 0) + 1
        current = runs.get(today()) or runs.get(today() - _DAY, 0)
        return Streak(current, max(runs.values(), default=0))

    def days_played(self, player_id: int) -> set[date]:
        """Those that count towards a streak."""
        return self._days_played[player_id]

    def wins(self, player_id: int) -> int:
        matches = (result for result in self.results if not result.match.challenge)
        return sum(player.id == player_id for result in matches for player in result.winners)

    def records(self) -> list[MatchRecord]:
        """Of the people, and of anyone else who has finished a match: the most decorated first."""
        matches, challenges = Counter[int](), Counter[int]()
        medals = Counter[tuple[int, int | None]]()
        for result in self.results:
            for placing in result.placings:
                (challenges if result.match.challenge else matches)[placing.player.id] += 1
                beat_someone = placing.place != result.placings[-1].place or placing.place == 1
                if beat_someone and not result.match.challenge:
                    medals[placing.player.id, placing.place] += 1
        records = (
            MatchRecord(
                player,
                matches[each],
                (medals[each, 1], medals[each, 2], medals[each, 3]),
                challenges[each],
                self.streak(each),
            )
            for each, player in self.players.items()
            if matches[each] or challenges[each] or not (player.computer or player.retired)
        )
        return sorted(records, key=lambda record: record.medals, reverse=True)

    @property
    def _unfinished(self) -> list[StoredMatch]:
        return [match for match in self.matches if match.status is MatchStatus.PLAYING]

    @cached_property
    def _tries(self) -> dict[str, dict[int, list[StoredMatch]]]:
        tries: dict[str, dict[int, list[StoredMatch]]] = defaultdict(lambda: defaultdict(list))
        for match in self.matches:
            if match.challenge:
                tries[match.challenge.key][match.player_ids[0]].append(match)
        return tries

    @cached_property
    def _days_played(self) -> dict[int, set[date]]:
        days = defaultdict(set)
        for match in self.matches:
            daily = match.challenge and match.challenge.key == code_key(match.day.isoformat())
            if daily and match.status is MatchStatus.FINISHED:
                days[match.player_ids[0]].add(match.day)
        return days

    def _first_tries(self, key: str) -> list[StoredMatch]:
        firsts = (tries[0] for tries in self._tries.get(key, {}).values())
        return [match for match in firsts if match.status is MatchStatus.FINISHED]

    def _placings(self, match: StoredMatch) -> tuple[Placing, ...]:
        players, chips = [self.players[each] for each in match.player_ids], match.score.chips
        if match.challenge:
            ranked = self._first_tries(match.challenge.key)
            place = 1 + sum(other.score.chips > chips for other in ranked)
            is_first_try = any(other.id == match.id for other in ranked)
            return (Placing(players[0], place if is_first_try else None, chips[0]),)
        placings = map(Placing, players, match.score.places, chips)
        return tuple(sorted(placings, key=lambda placing: placing.place or 0))
