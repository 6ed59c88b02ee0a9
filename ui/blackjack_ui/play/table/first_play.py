"""Storing the rounds of a table so that undo never changes a ranking.

Once undo takes back a card that was shown, the round's first play is fixed, and is stored as a
round of its own. From then on only the balances depend on what is played.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy.orm import Session

from blackjack import Card, Table
from blackjack.analysis import recommend
from blackjack.levels import Level
from blackjack.side_bets import stakes_of
from blackjack.translation import gettext, ngettext
from blackjack_ui.records.game import rounds
from blackjack_ui.records.game.live_table import FirstPlay, LiveTable
from blackjack_ui.records.game.matches import StoredMatch, is_repeat
from blackjack_ui.records.game.players import Player


@dataclass(frozen=True)
class Discards:
    """What became of the cards that undo had left known."""

    cards: tuple[Card, ...]
    shuffled: bool


class UndoRemarks:
    """What the table has yet to say about undo. A front end takes it after showing any steps."""

    def __init__(self) -> None:
        self._waiting, self._explained = "", False

    def note(self, first_play: FirstPlay | None, discards: Discards | None) -> None:
        """`first_play` is one that has just been fixed."""
        if first_play and not self._explained:
            self._explained = True
            self._waiting = gettext("Rankings count this round as it was first played.")
        elif discards and discards.shuffled:
            self._waiting = gettext("Undo had shown the next cards, so the shoe was shuffled.")
        elif discards:
            self._waiting = ngettext(
                "A card from before the undo went to the discards: {cards}.",
                "Cards from before the undo went to the discards: {cards}.",
                len(discards.cards),
            ).format(cards=" ".join(card.label for card in discards.cards))

    def take(self) -> str:
        remark, self._waiting = self._waiting, ""
        return remark


@dataclass(frozen=True)
class RoundRecorder:
    """Told of each settlement and undo at `live`, inside their transaction."""

    session: Session
    live: LiveTable
    seated: Sequence[Player]
    match: StoredMatch | None = None

    def settled(self) -> None:
        live = self.live
        first = self._stored_first_play()
        if (
            first is not None
            and live.first_play
            and live.first_play.summary == _summary(live.table)
        ):
            rounds.mark_first_play(self.session, first, kept=True)
            live.round_number = first
        elif match := self.match:
            known = is_repeat(self.session, match)
            live.round_number = self._store(
                live.table, self.seated, match_id=match.id, assisted=known
            )
        else:
            live.round_number = self._store(live.table, self.seated, replay_of=first)

    def undone(self, *, settlement: bool) -> None:
        live = self.live
        number = live.round_number if settlement else None
        if live.first_play is None and live.table.knows_ahead:
            live.first_play = self._fix_first_play(number)
        if number is None:
            return
        if live.first_play and live.first_play.number == number:
            rounds.mark_first_play(self.session, number, kept=False)
        else:
            rounds.remove_round(self.session, number)

    def end_round(self) -> Discards | None:
        """Before a new round, or any change that puts this one beyond the reach of undo."""
        table, left = self.live.table, self.live.table.view.shoe.left
        cards = table.discard_shown()
        self._stored_first_play()
        self.live.first_play = None
        shuffled = table.view.shoe.left != left - len(cards)
        return Discards(cards, shuffled) if cards or shuffled else None

    def _fix_first_play(self, number: int | None) -> FirstPlay:
        """`number` is that of its stored round, if it was settled."""
        played = self.live.table.played_out(partial(recommend, level=Level.CHART))
        if number is not None:
            return FirstPlay(_summary(played), number)
        withheld = {
            "table": played.save(),
            "at": int(time.time()),
            "rules_name": self.live.rules_name,
            "levels": [player.level for player in self.seated],
        }
        return FirstPlay(_summary(played), withheld=withheld)

    def _stored_first_play(self) -> int | None:
        """Its number, if there is one. Call this only once its cards are out of play."""
        first = self.live.first_play
        if first and (withheld := first.withheld):
            levels = zip(self.seated, withheld["levels"], strict=True)
            seated = [replace(player, level=Level(level)) for player, level in levels]
            table, at, name = (
                Table.restore(withheld["table"]),
                withheld["at"],
                withheld["rules_name"],
            )
            number = self._store(table, seated, name, at=at, by_chart=True)
            rounds.mark_first_play(self.session, number, kept=False)
            first = self.live.first_play = FirstPlay(first.summary, number)
        return first.number if first else None

    def _store(
        self, table: Table, seated: Sequence[Player], rules_name: str | None = None, **columns: Any
    ) -> int:
        number = rounds.last_round_number(self.session) + 1
        name = rules_name or self.live.rules_name
        rounds.store_round(self.session, number, table, name, seated, **columns)
        return number


def _summary(table: Table) -> list[Any]:
    """Two plays of one round have the same cards and seats, so this is all that can differ."""
    return [[seat.bet_cents, stakes_of(seat.side_bets), *seat.moves] for seat in table.view.seats]
