"""Who gets the coach's advice at the table, and which of it counts as help."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from blackjack import Card, IllegalMove, Position, TableView
from blackjack.analysis import index_plays, strategy_chart
from blackjack.translation import gettext
from blackjack_ui.play.coach import BetHint, Hint, bet_hint, hint
from blackjack_ui.play.coach.advice import beginner_bet_hint, beginner_hint
from blackjack_ui.play.coach.count_wording import own_count
from blackjack_ui.play.table.flow import TableFlow
from blackjack_ui.play.table.store import TableStore
from blackjack_ui.records.game.players import CoachMode, Player


@dataclass(frozen=True)
class HintRequest:
    player: Player
    view: TableView
    position: Position | None
    """`None` asks what to bet."""
    unseen_cards: tuple[Card, ...]

    def work_out(self) -> None:
        """The slow part of `Coach.reveal`. It changes nothing, so any thread may do it."""
        _ = self._advice

    @cached_property
    def _advice(self) -> Hint | BetHint:
        if self.position:
            advise = beginner_hint if self.player.beginner else hint
            return advise(self.position, self.player.level, self.player.system)
        if self.player.beginner:
            return beginner_bet_hint(self.view, self.player)
        return bet_hint(self.view, self.player, self.unseen_cards)


class Coach:
    def __init__(self, store: TableStore, table: TableFlow) -> None:
        self._store, self._table = store, table

    def why_not(self, player: Player) -> str | None:
        """The reason that this player gets no advice, or `None` if they do."""
        if player.coach_mode is CoachMode.OFF:
            if match := self._store.state.match:
                return (
                    gettext("There are no hints in a challenge.")
                    if match.challenge
                    else gettext("{name} plays this match without hints.")
                ).format(name=player.name)
            return gettext("{name}'s coach is off.").format(name=player.name)
        return None

    def why_no_hint(self, player: Player, *, for_bet: bool = False) -> str | None:
        """The reason that `request` would be refused at this moment, or `None`."""
        if reason := self.why_not(player):
            return reason
        if self._store.state.match and (for_bet or self._decision(player) is None):
            return gettext("In a match, the bets are up to you.")
        return None

    @property
    def has_aids(self) -> bool:
        """False in a match where nobody may ask for hints."""
        match = self._store.state.match
        return match is None or any(entrant.hints for entrant in match.entrants)

    @property
    def counter(self) -> Player | None:
        """The person whose system the table's count goes by."""
        return self._store.state.counter

    def other_counts(self, view: TableView) -> list[str]:
        """A sentence for each counter whose count is not the table's."""
        state = self._store.state
        return [
            own_count(player.name, player.system, view.unseen, view.rules.decks)
            for player in state.counters
            if not player.system.counts_like(state.system)
        ]

    def preparation(self) -> Callable[[], None]:
        """Work that the first hint, grade or computer player would wait for; for any thread."""
        state, rules = self._store.state, self._store.view.rules
        systems = {player.system for player in state.seated}

        def prepare() -> None:
            strategy_chart(rules)
            for system in systems:
                index_plays(rules, system)

        return prepare

    def check_aids(self, player: Player) -> None:
        """In a match, the chart and the count are only for those who may ask for hints."""
        if self._store.state.match and (reason := self.why_not(player)):
            raise IllegalMove(reason)

    def request(self, player: Player, *, for_bet: bool = False) -> HintRequest:
        """Ask about the player's open decision or, if they have none, about their next bet."""
        if reason := self.why_no_hint(player, for_bet=for_bet):
            raise IllegalMove(reason)
        position = None if for_bet else self._decision(player)
        return HintRequest(
            player, self._store.view, position, self._store.state.live.table.unseen_cards
        )

    def reveal(self, request: HintRequest) -> Hint | BetHint:
        """A decision that has had a hint does not count towards skill."""
        if request.position and request.position == self._decision(request.player):
            self._table.note_help()
        return request._advice

    def reveal_on_chart(self, player: Player) -> Position | None:
        """The decision to point out on the chart, if any. That is a hint, too."""
        position = None if self.why_not(player) else self._decision(player)
        if position:
            self._table.note_help()
        return position

    def _decision(self, player: Player) -> Position | None:
        to_act = self._table.to_act
        return self._store.view.position if to_act and to_act.id == player.id else None
