"""The evening's standings, and how it went for each person in words that a child can read."""

import time
from dataclasses import dataclass
from datetime import datetime

from blackjack.translation import gettext
from blackjack_ui.play.history import wording
from blackjack_ui.play.history.reports import PlayerReview
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.history.evening import LONGEST_BREAK, end_evening, latest_evening
from blackjack_ui.records.history.figures import totals
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.text.numbers import format_number


@dataclass(frozen=True)
class EveningResult:
    rank: int
    """From 1. Equal results share one."""
    player: Player
    profit_cents: int
    without_undo: str = ""
    """In words, the profit that the rank goes by, if undo has made it another."""


@dataclass(frozen=True)
class Evening:
    rounds: range
    """Their numbers, among which may be those of matches and of plays taken back."""
    rounds_played: int
    results: tuple[EveningResult, ...]
    """The best first."""
    last_played: datetime
    is_over: bool

    @property
    def headline(self) -> str:
        leaders = [result.player.name for result in self.results if result.rank == 1]
        if len(self.results) == 1:
            profit = self.results[0].profit_cents
            if profit > 0:
                return gettext("{name} is beating the dealer!").format(name=leaders[0])
            return gettext("The dealer is ahead.") if profit else gettext("Level with the dealer.")
        if len(leaders) > 1:
            return gettext("It's a tie at the top!")
        text = gettext("{name} came first!") if self.is_over else gettext("{name} is in the lead!")
        return text.format(name=leaders[0])


class Evenings:
    """An evening is read from the stored rounds, so it outlasts a restart. Like any ranking,
    it goes by first plays."""

    def __init__(self, store: TableStore) -> None:
        self._store = store

    def latest(self) -> Evening | None:
        with self._store.database.read() as session:
            if not (played := latest_evening(session)):
                return None
            (last, at, _), (first, _, _) = played[0], played[-1]
            rounds, players = range(first, last + 1), self._store.state.players.values()
            sums = [(each, totals(session, each.id, Selection(numbers=rounds))) for each in players]
        ranked = [(-each.ranked_profit_cents, player, each) for player, each in sums if each.plays]
        if not ranked:
            return None
        results = tuple(
            EveningResult(
                1 + sum(other < score for other, _, _ in ranked),
                player,
                each.profit_cents,
                wording.without_undo(each),
            )
            for score, player, each in sorted(ranked, key=lambda entry: entry[0])
        )
        is_over, count = time.time() - at > LONGEST_BREAK, sum(kept for _, _, kept in played)
        return Evening(rounds, count, results, datetime.fromtimestamp(at).astimezone(), is_over)

    def start_again(self) -> None:
        """The standings go back to nothing. Balances and history stay."""
        with self._store.transaction(Change.OPTIONS) as transaction:
            end_evening(transaction.session, transaction.state.rounds_settled)


def luck_and_choices(review: PlayerReview) -> str:
    """Two lines, like "Maya had lucky cards." and "Right choices: 9 out of 12."."""
    sums = review.totals
    # Whoever has just won on a pair has had lucky cards, whatever the main bet did.
    luck = review.breakdown.luck + sums.side_net_cents - sums.side_expected_cents
    # A round swings by a little over one bet. Under half the usual swing is nothing to speak of.
    ordinary = sums.bet_cents / sums.plays**0.5 / 2
    if abs(luck) <= ordinary:
        cards = gettext("{name} had ordinary cards.")
    elif luck > 0:
        cards = gettext("{name} had lucky cards.")
    else:
        cards = gettext("{name} had unlucky cards.")
    if not sums.decisions:
        choices = ""
    elif not sums.mistakes:
        choices = gettext("Every choice was right!")
    else:
        choices = gettext("Right choices: {right} out of {count}.").format(
            right=format_number(sums.decisions - sums.mistakes), count=format_number(sums.decisions)
        )
    return f"{cards.format(name=review.player.name)}\n{choices}".strip()
