"""Playing a recorded round again, on the real table."""

from blackjack.errors import BadRound, IllegalBet, IllegalMove
from blackjack.events import CardDealt
from blackjack.moves import Move, why_not_bet
from blackjack.narration import describe_turn
from blackjack.round import Phase
from blackjack.round_file import RoundRecord
from blackjack.table import Table
from blackjack.translation import gettext, ngettext
from blackjack.view import Step


def replay(record: RoundRecord) -> tuple[Step, ...]:
    """Every step of a recorded round; the last one's view has the results.

    Raises a `BlackjackError` if the bets, cards and moves do not make exactly one legal round.
    """
    table = Table.from_record(record, seed=0)
    steps = _checked(_deal(table, record), record)
    for number, move in enumerate(record.moves, 1):
        if steps[-1].view.between_rounds:
            message = gettext("The round is over before move {number} ({move}).")
            raise BadRound(message.format(number=number, move=move))
        try:
            # A file that is written by hand may decline early surrender as it would insurance.
            declines = move is Move.DECLINE and steps[-1].view.phase is Phase.EARLY_SURRENDER
            steps += _checked(table.act(Move.KEEP if declines else move), record)
        except IllegalMove as error:
            message = gettext("Move {number} ({move}) is not allowed. {reason}")
            raise IllegalMove(message.format(number=number, move=move, reason=error)) from None
    if not steps[-1].view.between_rounds:
        message = gettext("The moves end before the round does ({turn}).")
        raise BadRound(message.format(turn=describe_turn(steps[-1].view)))
    return steps


def _deal(table: Table, record: RoundRecord) -> tuple[Step, ...]:
    try:
        for index, seat in enumerate(record.seats):  # No recorded seat sits out.
            if reason := why_not_bet(record.rules, seat.bet, seat.balance_cents):
                raise IllegalBet(reason, index)
        return table.deal(*record.bets, side_bets=record.side_bets, first_seat=record.first_seat)
    except IllegalBet as error:
        if error.seat is None:
            raise
        message = gettext("Seat {number} cannot bet {bet}. {reason}")
        number, bet = error.seat + 1, record.bets[error.seat]
        raise IllegalBet(message.format(number=number, bet=bet, reason=error), error.seat) from None


def _checked(steps: tuple[Step, ...], record: RoundRecord) -> tuple[Step, ...]:
    events = (event for step in steps for event in step.events)
    if any(isinstance(e, CardDealt) and e.serial >= len(record.cards) for e in events):
        message = ngettext(
            "The round needs more than the {count} card given.",
            "The round needs more than the {count} cards given.",
            len(record.cards),
        )
        raise BadRound(message.format(count=len(record.cards)))
    return steps
