"""What the bar under the felt says."""

from blackjack import Phase, TableView
from blackjack.narration import describe_dealer, describe_result, describe_turn
from blackjack.translation import gettext, translatable
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Asking
from blackjack_ui.text.rules import limits

_TIPS = {
    Asking.MOVE: translatable("Get closer to 21 than the dealer, without going over."),
    Asking.INSURANCE: translatable(
        "Insurance is a side bet that the dealer has blackjack. Press ? for its odds."
    ),
    Asking.CONFIRM_MISTAKE: translatable("The coach thinks that is a mistake."),
    Asking.COUNT: translatable(
        "Add up every card since the shuffle: 2 to 6 are +1, tens and aces −1."
    ),
    Asking.PAUSED: translatable(
        "The round is paused where undo left it. Redo deals one card; Space plays on."
    ),
}


def prompt_for(view: TableView, hide_totals: bool) -> str:
    if view.phase is Phase.BETTING:
        return gettext("Place your bets")
    if view.phase is Phase.SETTLED:
        playing = [seat for seat in view.seats if seat.hands]
        result = describe_result(playing[0]) if len(playing) == 1 else gettext("Place your bets")
        contested = any(played.awaits_dealer for seat in playing for played in seat.hands)
        mattered = contested or view.void or view.dealer.hand.is_natural
        return f"{describe_dealer(view)}. {result}." if mattered else f"{result}."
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


def tip_for(sitting: Sitting) -> str:
    """A line for someone who has not read the help."""
    view = sitting.view
    if tip := _TIPS.get(sitting.table.asking):
        return gettext(tip)
    if question := sitting.table.confirmation:
        return question.text
    if notice := sitting.bets.buy_in_notice():
        return notice
    if view.shoe.stop_card_movable:
        return gettext("A new shoe. Drag the stop card into it if you like, or just deal.")
    return (
        gettext("Bets are {limits}. Type one or click the chips. Left and Right choose the seat.")
        if len(view.seats) > 1
        else gettext("Bets are {limits}. Type one or click the chips.")
    ).format(limits=limits(view.rules))


def addressed(sentence: str, names: list[str]) -> str:
    to = ", ".join(filter(None, names))
    return gettext("{names}: {sentence}").format(names=to, sentence=sentence) if to else sentence
