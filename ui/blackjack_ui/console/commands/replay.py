"""`blackjack replay`."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from blackjack import BlackjackError, RoundRecord, TableView, read_round_file
from blackjack.events import SideBetSettled
from blackjack.narration import describe_dealer, describe_result, describe_side_bet
from blackjack_ui.console.errors import BadInput, complain
from blackjack_ui.console.odds_text import count_json, count_sentence
from blackjack_ui.console.options import JsonOption, PlainOption
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.console.streams import fit_for_terminal
from blackjack_ui.console.table_printer import TablePrinter
from blackjack_ui.play.replay.playback import ending


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A round file; - is standard input.")],
    as_json: JsonOption = False,
    plain: PlainOption = False,
) -> None:
    """Play the rounds in a round file."""
    screen = Screen(plain)
    rounds, failures, first_problem = 0, 0, ""
    for number, record in _read(file):
        rounds += 1
        for warning in record.warnings if isinstance(record, RoundRecord) else ():
            complain(f"line {number}: {warning}")
        end = ending(record)
        if isinstance(end, BlackjackError):
            problem = f"line {number}: {end}"
            failures, first_problem = failures + 1, first_problem or problem
            if as_json:
                print_json({"error": problem})
            else:
                screen.say(fit_for_terminal(problem.replace("line", "Line", 1)), "", style="red")
        elif as_json:
            print_json(_as_json(end))
        else:
            _show(screen, number, end)
    if failures == 1:
        raise BadInput(first_problem)
    if failures:
        raise BadInput(f"{failures} of {rounds} rounds failed. The first is {first_problem}")
    if not rounds:
        raise BadInput(f"{'Standard input' if file == '-' else file} holds no rounds.")


def _read(file: str) -> Iterator[tuple[int, RoundRecord | BlackjackError]]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            yield from read_round_file(stream)
    except OSError as error:
        raise BadInput(f"Cannot read the round file {file}: {error.strerror}.") from None


def _as_json(view: TableView) -> dict[str, object]:
    seats = [
        {
            "hands": [str(played.hand) for played in seat.hands],
            "totals": [played.hand.total for played in seat.hands],
            "net_cents": seat.net_cents,
        }
        for seat in view.seats
    ]
    void = {"void": True} if view.void else {}
    return {"dealer": str(view.dealer.hand), "seats": seats, **count_json(view.unseen), **void}


def _show(screen: Screen, number: int, view: TableView) -> None:
    results = [describe_dealer(view)]
    for index, seat in enumerate(view.seats):
        results.append(describe_result(seat))
        for placed in seat.side_bets:
            settled = SideBetSettled(index, placed.bet, placed.prize, placed.net_cents)
            results.append(describe_side_bet(settled, seat.name))
    screen.say(fit_for_terminal(f"Line {number}: {'. '.join(results)}."), style="bold")
    TablePrinter(screen).show_in_full(view)
    screen.say(count_sentence(view.unseen), "")
