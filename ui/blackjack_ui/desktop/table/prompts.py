"""What the bar under the felt says."""

from collections.abc import Mapping

from blackjack import Phase, Seat, SideBet, TableView
from blackjack.narration import describe_dealer, describe_turn
from blackjack.translation import gettext, ngettext, pgettext, translatable
from blackjack_ui.play.match.needs import describe_need
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Asking
from blackjack_ui.play.table.last_decision import last_to_decide
from blackjack_ui.play.table.wording import (
    describe_in_all,
    hand_title,
    named_by_hand,
    net_cents,
    seats_by_player,
)
from blackjack_ui.text.numbers import format_number
from blackjack_ui.text.rules import describe_pays, limits

_TOLD_IN_FULL = 2
"""More winners than this are only named."""
_TIPS = {
    Asking.MOVE: translatable("Get closer to 21 than the dealer, without going over."),
    Asking.EARLY_SURRENDER: translatable(
        "Give up now, before the dealer checks for blackjack, and half your bet comes back."
    ),
    Asking.INSURANCE: translatable(
        "Insurance is a side bet that the dealer has blackjack. Press ? for its odds."
    ),
    Asking.CONFIRM_MISTAKE: translatable("The coach thinks that is a mistake."),
    Asking.RESULTS: translatable("That was the last round."),
    Asking.PAUSED: translatable(
        "The round is paused where undo left it. Redo deals one card; Space plays on."
    ),
}


def prompt_for(view: TableView, hide_totals: bool) -> list[str]:
    """In full, and then any shorter forms for a narrow window."""
    return (
        _headline(view)
        if view.phase is Phase.SETTLED
        else [_question(named_by_hand(view), hide_totals), _question(view, hide_totals)]
    )


def bet_prompt(view: TableView, seat: int) -> list[str]:
    """In a match. The last round's headline follows, if there is room."""
    asked = gettext("{name}, your bet").format(name=view.seats[seat].name)
    told = _headline(view) if view.phase is Phase.SETTLED else []
    return [*(f"{asked}. {headline}" for headline in told), asked]


def _question(view: TableView, hide_totals: bool) -> str:
    if view.phase is Phase.BETTING:
        return gettext("Place your bets")
    if view.turn is None:
        return gettext("Dealer's turn") if view.phase is Phase.DEALER else gettext("Dealing")
    if not hide_totals or view.phase is not Phase.PLAYING:
        return describe_turn(view)
    seat = view.seats[view.turn.seat]
    return (
        gettext("{name}, hand {number} of {hands}: your move")
        if len(seat.hands) > 1
        else gettext("{name}: your move")
    ).format(name=seat.name, number=view.turn.hand + 1, hands=len(seat.hands))


def _headline(view: TableView) -> list[str]:
    """Who won the round, and then what the dealer had, if that mattered."""
    playing = [seat for seat in view.seats if seat.hands]
    contested = any(played.awaits_dealer for seat in playing for played in seat.hands)
    mattered = contested or view.void or view.dealer.hand.is_natural
    forms = _winners(seats_by_player(view))
    return [f"{forms[0]} {describe_dealer(view)}.", *forms] if mattered else forms


def _winners(playing: list[list[Seat]]) -> list[str]:
    """Each is one player's seats."""
    winners = sorted((each for each in playing if net_cents(each) > 0), key=net_cents, reverse=True)
    in_full = " ".join(f"{describe_in_all(seats)}." for seats in winners or playing)
    if len(playing) == 1 or len(winners) == 1:
        return [in_full]
    if not winners:
        all_lost = all(net_cents(seats) < 0 for seats in playing)
        return [gettext("The house wins.") if all_lost else gettext("Nobody wins this round.")]
    *first, last = (seats[0].name for seats in winners)
    count = len(winners)
    forms = [
        gettext("{names} and {last} win.").format(names=", ".join(first), last=last),
        ngettext("{count} player wins.", "{count} players win.", count).format(
            count=format_number(count)
        ),
    ]
    if count == len(playing):
        forms = [gettext("Everyone wins!")]
    return [in_full, *forms] if count <= _TOLD_IN_FULL else forms


def tip_for(sitting: Sitting, side_bet: SideBet | None = None) -> str:
    """A line for someone who has not read the help. `side_bet` is the one that takes chips."""
    view = sitting.view
    if need := _need(sitting):
        return need
    if sitting.table.asking is Asking.INSURANCE and not sitting.coach.has_aids:
        return gettext("Insurance is a side bet that the dealer has blackjack.")
    if sitting.table.asking is Asking.COUNT:
        return sitting.table.quiz.tip
    if tip := _TIPS.get(sitting.table.asking):
        return gettext(tip)
    if question := sitting.table.confirmation:
        return question.text
    if notice := sitting.bets.buy_in_notice():
        return notice
    if sitting.match and sitting.bets.turn is None:
        return gettext("Space deals the next round.")
    if side_bet:
        return "  ·  ".join(describe_pays(side_bet, view.rules))
    if sitting.bets.side_bets_offered:
        tip = gettext("Bets are {limits}. For a side bet, click a small circle or press Up.")
        return tip.format(limits=limits(view.rules))
    return (
        gettext("Bets are {limits}. Click a seat, then click the chips or type. Space deals.")
        if len(view.seats) > 1 and not sitting.match
        else gettext("Bets are {limits}. Click the chips, drag them to the table, or type a bet.")
    ).format(limits=limits(view.rules))


def _need(sitting: Sitting) -> str | None:
    """In a round that decides a match, what the person who is to bet needs."""
    match, seat = sitting.match, sitting.bets.turn
    if match is None or seat is None or not match.score.deciding:
        return None
    seated = sitting.roster.seated
    return addressed(describe_need(match.score, seated, seat), [seated[seat].name])


def seat_tags(sitting: Sitting, bets: Mapping[int, int]) -> dict[int, str]:
    """The word under a name plate, by seat. `bets` are those for the next round."""
    tags = {}
    for seat, player in enumerate(sitting.roster.seated):
        idle = not bets.get(seat) if bets else not sitting.view.seats[seat].hands
        if sitting.bets.is_out(seat) and (bets or idle):
            tags[seat] = pgettext("of a match", "Out")
        elif player.computer:
            tags[seat] = gettext("Computer")
        elif idle and not (sitting.match or (bets and sitting.bets.is_broke(seat))):
            tags[seat] = gettext("Sitting out")
        elif (hand := sitting.roster.hand_number(seat)) is not None:
            tags[seat] = hand_title(hand)
    return tags


def way_back(sitting: Sitting) -> list[str]:
    """Where "back to the last decision" leads: in full, and then with ever less of the name."""
    player = last_to_decide(sitting.view, sitting.roster.seated)
    if player is None:
        return [gettext("Back to the bets")]
    name = player.name
    names = [name, name.split()[0], *(f"{name[:kept]}…" for kept in range(len(name) - 2, 0, -1))]
    return [gettext("Back to {name}'s decision").format(name=each) for each in names]


def addressed(sentence: str, names: list[str]) -> str:
    to = ", ".join(filter(None, names))
    return gettext("{names}: {sentence}").format(names=to, sentence=sentence) if to else sentence
