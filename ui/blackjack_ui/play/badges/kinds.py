"""The badges there are, and what earns each. None asks for hours played, or for a loss."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from blackjack import Move, Seat, TableView
from blackjack.hand import BLACKJACK
from blackjack.translation import gettext, translatable
from blackjack_ui.records.game.answers import Drill


class BadgeGroup(Enum):
    TABLE = translatable("At the table")
    TRAINER = translatable("In the trainer")
    MATCHES = translatable("Matches and challenges")

    @property
    def label(self) -> str:
        return gettext(self.value)


class _Wording(NamedTuple):
    group: BadgeGroup
    title: str
    task: str
    in_a_row: int = 1


_TABLE, _TRAINER, _MATCHES = BadgeGroup


class BadgeKind(Enum):
    """A member's name, in small letters, is stored, and names its picture."""

    FIRST_WIN = _Wording(_TABLE, translatable("Off the mark"), translatable("Win a round."))
    NATURAL = _Wording(_TABLE, translatable("A natural"), translatable("Be dealt a blackjack."))
    DRAWN_21 = _Wording(
        _TABLE, translatable("Bullseye"), translatable("Draw to exactly 21, and win.")
    )
    DOUBLE = _Wording(_TABLE, translatable("Twice as nice"), translatable("Double, and win."))
    SPLIT = _Wording(
        _TABLE, translatable("Two for two"), translatable("Split a pair, and win every hand.")
    )
    ACES_AND_EIGHTS = _Wording(
        _TABLE, translatable("Aces and eights"), translatable("Split a pair of aces or eights.")
    )
    PATIENCE = _Wording(
        _TABLE,
        translatable("Patience"),
        translatable("Stand on a hard 13 to 16 against a 2 to 6, and see the dealer bust."),
    )
    FIVE_CARDS = _Wording(
        _TABLE, translatable("High five"), translatable("Win with five cards or more.")
    )
    STREAK = _Wording(
        _TABLE, translatable("On fire"), translatable("Win five rounds in a row, with no undo."), 5
    )
    TOGETHER = _Wording(
        _TABLE,
        translatable("All together"),
        translatable("Everyone wins, with three or more players at the table."),
    )
    CHART_10 = _Wording(
        _TRAINER,
        translatable("Good student"),
        translatable("Get 10 in a row right in the strategy drill."),
        10,
    )
    CHART_50 = _Wording(
        _TRAINER,
        translatable("By heart"),
        translatable("Get 50 in a row right in the strategy drill."),
        50,
    )
    FLASH = _Wording(
        _TRAINER, translatable("Sharp eyes"), translatable("Count five flashes in a row right."), 5
    )
    DECK_RUN = _Wording(
        _TRAINER,
        translatable("Quick count"),
        translatable("Count a deck right in 40 seconds or less."),
    )
    TRAY = _Wording(
        _TRAINER,
        translatable("Good measure"),
        translatable("Get five in a row right in the tray drill."),
        5,
    )
    INDEX = _Wording(
        _TRAINER,
        translatable("Beyond the chart"),
        translatable("Get 10 index plays in a row right: moves that change with the count."),
        10,
    )
    MATCH = _Wording(_MATCHES, translatable("Game night"), translatable("Play a match to its end."))
    CHAMPION = _Wording(_MATCHES, translatable("Champion"), translatable("Win a match."))
    KNOCKOUT = _Wording(
        _MATCHES, translatable("Last one standing"), translatable("Win a knockout.")
    )
    CHALLENGE = _Wording(
        _MATCHES, translatable("Challenger"), translatable("Play a challenge to its end.")
    )
    PAR = _Wording(
        _MATCHES,
        translatable("Up to par"),
        translatable("Match or beat par on your first try at a challenge."),
    )

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def group(self) -> BadgeGroup:
        return self.value.group

    @property
    def title(self) -> str:
        return gettext(self.value.title)

    @property
    def task(self) -> str:
        return gettext(self.value.task)

    @property
    def in_a_row(self) -> int:
        """How many wins or right answers it takes."""
        return self.value.in_a_row


DRILL_OF = {
    BadgeKind.CHART_10: Drill.STRATEGY,
    BadgeKind.CHART_50: Drill.STRATEGY,
    BadgeKind.FLASH: Drill.FLASH,
    BadgeKind.DECK_RUN: Drill.DECK_RUN,
    BadgeKind.TRAY: Drill.TRAY,
    BadgeKind.INDEX: Drill.INDEX,
}
_QUICK_DECK_SECONDS = 40


def drill_progress(kind: BadgeKind, seconds: Sequence[float]) -> int:
    """From the times of the latest answers, which were all right."""
    if kind is BadgeKind.DECK_RUN:
        return sum(taken <= _QUICK_DECK_SECONDS for taken in seconds)
    return len(seconds)


def earned_in_round(seat: Seat, view: TableView) -> Iterator[BadgeKind]:
    """By one seat of a settled round."""
    dealer, won = view.dealer.hand, [played for played in seat.hands if played.net_cents > 0]
    split, first = len(seat.hands) > 1, seat.hands[0].hand
    playing = [other for other in view.seats if other.hands]
    waited = any(
        played.stood and not played.hand.is_soft and 13 <= played.hand.total <= 16 for played in won
    )
    earned = {
        BadgeKind.FIRST_WIN: seat.net_cents > 0,
        BadgeKind.NATURAL: first.is_natural,
        BadgeKind.DRAWN_21: any(p.hand.total == BLACKJACK and len(p.hand.cards) > 2 for p in won),
        BadgeKind.DOUBLE: any(played.doubled for played in won),
        BadgeKind.SPLIT: split and len(won) == len(seat.hands),
        BadgeKind.ACES_AND_EIGHTS: Move.SPLIT in seat.moves and first.cards[0].rank in "A8",
        BadgeKind.PATIENCE: waited and dealer.is_busted and dealer.cards[0].rank in "23456",
        BadgeKind.FIVE_CARDS: any(len(played.hand.cards) >= 5 for played in won),
        BadgeKind.TOGETHER: len({other.name for other in playing}) >= 3
        and all(other.net_cents > 0 for other in playing),
    }
    return (kind for kind, found in earned.items() if found)
