"""What a player needs from a round that decides something, in words."""

from collections.abc import Sequence

from blackjack import format_money
from blackjack.match import Match, Need
from blackjack.money import CENTS, format_dollars
from blackjack.translation import gettext
from blackjack_ui.records.game.players import Player


def describe_need(score: Match, seated: Sequence[Player], seat: int) -> str:
    need = score.need(seat)
    rival, gap = seated[need.rival].name, format_money(abs(need.behind_cents))
    if need.behind_cents < 0:
        text, bet = _ahead(score, seat, need)
    elif score.bets[seat]:
        text, bet = _after_betting(score, seat, need), None
    elif need.bet or need.bet_if_rival_loses or not score.bets[need.rival]:
        text, bet = _before_betting(score, need)
    elif nearer := _within_reach(score, seat):
        text = gettext("{gap} off the lead. Bet {bet} and win to pass {rival}.")
        rival, bet = seated[nearer.rival].name, nearer.bet
    else:
        text, bet = _after_betting(score, seat, need), None
    return text.format(rival=rival, gap=gap, bet=format_dollars(bet or 0))


def _ahead(score: Match, seat: int, need: Need) -> tuple[str, int | None]:
    cover = need.bet_if_both_win
    if cover and cover > score.rules.min_bet and not score.bets[seat]:
        return gettext("{gap} ahead of {rival}. Bet {bet} to stay ahead if both win."), cover
    text = (
        gettext("Leads {rival} by {gap}.") if score.rounds else gettext("{gap} clear of {rival}.")
    )
    return text, None


def _before_betting(score: Match, need: Need) -> tuple[str, int | None]:
    if need.bet_if_both_win:
        text = gettext("Bet {bet} and win to pass {rival}, even if both win.")
        return text, need.bet_if_both_win
    if need.bet and not need.behind_cents and not score.bets[need.rival]:
        return gettext("Level with {rival}: the better result goes ahead."), None
    if need.bet:
        return gettext("Bet {bet} and win to pass {rival}, unless both win."), need.bet
    if need.bet_if_rival_loses:
        return gettext("Bet {bet} and win, and {rival} must lose."), need.bet_if_rival_loses
    return gettext("{gap} behind: needs a big win, and {rival} to lose."), None


def _after_betting(score: Match, seat: int, need: Need) -> str:
    """What a plain win of the bet would do. Blackjacks, doubles and splits do more."""
    lead = score.bets[seat] * CENTS - need.behind_cents
    theirs = score.bets[need.rival] * CENTS
    if theirs and lead > theirs:
        return gettext("A win passes {rival}, even if both win.")
    if lead > 0:
        return gettext("A win passes {rival}, unless both win.")
    if not theirs or lead > -theirs:
        return gettext("{gap} behind: needs a win, and {rival} to lose.")
    return gettext("{gap} behind {rival}: it will take a lot of luck.")


def _within_reach(score: Match, seat: int) -> Need | None:
    """Against the best of those ahead whom a win could pass."""
    needs = (score.need(seat, other) for other in score.order if other != seat)
    reachable = (need for need in needs if need.bet and need.behind_cents >= 0)
    return max(reachable, key=lambda need: need.behind_cents, default=None)
