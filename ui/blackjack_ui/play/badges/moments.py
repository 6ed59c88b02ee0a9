"""Which steps at the table deserve a celebration, and how loud a one."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto

from blackjack import Rules, Seat, Step, format_money
from blackjack.events import CardDealt, Settled, SideBetSettled
from blackjack.money import CENTS
from blackjack.translation import gettext
from blackjack_ui.play.history.wording import wins_in_a_row
from blackjack_ui.records.game.badges import PersonalBests

_BIG_IN_MINIMUM_BETS, _BIG_SHARE = 5, 0.2
_WINS_BEFORE_A_RECORD = 5
"""Among someone's first few wins, nearly every one would be their biggest."""
_LEAST_RECORD_STREAK = 4


class MomentKind(IntEnum):
    """From the least to the greatest."""

    BUST = auto()
    WIN = auto()
    SIDE_BET = auto()
    CHARLIE = auto()
    BLACKJACK = auto()
    BIG_WIN = auto()
    RECORD = auto()


@dataclass(frozen=True)
class Moment:
    kind: MomentKind
    seat: int
    title: str = ""
    """With none, the felt already says all that there is to say."""
    detail: str = ""
    cents: int = 0
    """What was won."""


def moments_of(step: Step) -> Iterator[Moment]:
    """All but records, which depend on who is playing."""
    view = step.view
    for event in step.events:
        match event:
            case CardDealt(seat=int(index), hand=hand):
                dealt = view.seats[index].hands[hand].hand
                if dealt.is_natural:
                    yield Moment(MomentKind.BLACKJACK, index, gettext("Blackjack!"))
                elif view.seats[index].hands[hand].charlie:
                    cards = gettext("{count} cards without a bust").format(count=len(dealt.cards))
                    yield Moment(MomentKind.CHARLIE, index, gettext("Charlie!"), cards)
                elif dealt.is_busted:
                    yield Moment(MomentKind.BUST, index)
            case SideBetSettled(seat=index, prize=prize) if prize:
                yield _side_bets_won(index, view.seats[index])
            case Settled():
                for index, seat in enumerate(view.seats):
                    cents = seat.net_cents
                    if is_big_win(seat, view.rules):
                        won = format_money(cents, signed=True)
                        yield Moment(MomentKind.BIG_WIN, index, gettext("Big win!"), won, cents)
                    elif cents > max(0, seat.side_net_cents):  # A side bet has had its celebration.
                        yield Moment(MomentKind.WIN, index, cents=cents)


def _side_bets_won(index: int, seat: Seat) -> Moment:
    """A seat has one celebration at a time, so two prizes share it."""
    won = [(placed.prize.label, placed.net_cents) for placed in seat.side_bets if placed.prize]
    cents, title = sum(cents for _, cents in won), " + ".join(label for label, _ in won)
    return Moment(MomentKind.SIDE_BET, index, title, format_money(cents, signed=True), cents)


def is_big_win(seat: Seat, rules: Rules) -> bool:
    """A fifth of all that the player had, or more than the largest bet could win unaided."""
    cents = seat.net_cents
    had = seat.balance_cents - cents
    matters = cents >= _BIG_SHARE * had or cents > rules.max_bet * CENTS
    return matters and cents >= _BIG_IN_MINIMUM_BETS * rules.min_bet * CENTS


def record_of(seat: int, before: PersonalBests, net_cents: int) -> Moment | None:
    after = before.after(net_cents)
    if after.biggest_win_cents > before.biggest_win_cents and before.wins >= _WINS_BEFORE_A_RECORD:
        detail = gettext("Biggest win: {amount}").format(amount=format_money(net_cents))
    elif after.longest_streak > max(before.longest_streak, _LEAST_RECORD_STREAK - 1):
        detail = wins_in_a_row(after.streak)
    else:
        return None
    return Moment(MomentKind.RECORD, seat, gettext("New record!"), detail, net_cents)
