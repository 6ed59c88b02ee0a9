"""What the bar under the felt says."""

from blackjack import Phase, TableView
from blackjack.money import format_dollars
from blackjack.narration import describe_dealer, describe_result, describe_turn
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.rules_text import limits


def prompt_for(view: TableView, hide_totals: bool) -> str:
    if view.phase is Phase.BETTING:
        return "Place your bets"
    if view.phase is Phase.SETTLED:
        playing = [seat for seat in view.seats if seat.hands]
        result = describe_result(playing[0]) if len(playing) == 1 else "Place your bets"
        contested = any(played.awaits_dealer for seat in playing for played in seat.hands)
        mattered = contested or view.void or view.dealer.hand.is_natural
        return f"{describe_dealer(view)}. {result}." if mattered else f"{result}."
    if view.turn is None:
        return "Dealer's turn" if view.phase is Phase.DEALER else "Dealing"
    turn = describe_turn(view)
    hidden = hide_totals and view.phase is Phase.PLAYING
    return f"{turn.rpartition(': ')[0]}: your move" if hidden else turn


def tip_for(sitting: Sitting) -> str:
    """A line for someone who has not read the help."""
    view = sitting.view
    if sitting.table.paused:
        return "The round is paused where undo left it. Redo deals one card; Space plays on."
    if view.phase is Phase.INSURANCE:
        return "Insurance is a side bet that the dealer has blackjack. Press ? for its odds."
    if not view.between_rounds:
        return "Get closer to 21 than the dealer, without going over."
    for seat, player in enumerate(sitting.roster.seated):
        if sitting.bets.is_broke(seat) and not player.computer:
            bank = format_dollars(view.rules.starting_bank)
            return f"{player.name} cannot make the minimum bet. “Buy in” starts again with {bank}."
    if view.shoe.stop_card_movable:
        return "A new shoe. Drag the stop card into it if you like, or just deal."
    choosing = " Left and Right choose the seat." if len(view.seats) > 1 else ""
    return f"Bets are {limits(view.rules)}. Type one or click the chips.{choosing}"
