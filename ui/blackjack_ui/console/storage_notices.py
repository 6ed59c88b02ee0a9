"""Saying what is wrong with the storage."""

import sys
from collections.abc import Collection

from blackjack_ui.console.output import Screen
from blackjack_ui.console.streams import ask_yes_or_no, fit_for_terminal
from blackjack_ui.play.accounts import Account
from blackjack_ui.play.errors import RecordsError
from blackjack_ui.play.storage_status import Remedy, StorageProblem, StorageStatus


def warn(status: StorageStatus, apart_from: Collection[StorageProblem] = ()) -> None:
    """For a command, whose standard output may be a file."""
    for problem in status.problems():
        if problem not in apart_from:
            print(f"Warning: {fit_for_terminal(problem.text)}", file=sys.stderr)


class StorageNotices:
    """For the game: a problem is said at once, and again in each round until it is mended."""

    def __init__(self, status: StorageStatus, screen: Screen, account: Account | None) -> None:
        self._status, self._screen, self._account = status, screen, account
        self._said: dict[StorageProblem, int | None] = {}

    def tell(self, round_number: int | None = None) -> None:
        """With no `round_number`, the game is over."""
        for problem in self._status.problems():
            again = problem.remedy and self._said.get(problem) != round_number
            if again or problem not in self._said:
                self._said[problem] = round_number
                self._screen.say(f"Warning: {fit_for_terminal(problem.text)}", style="bold red")
                if problem.remedy is Remedy.PUT_BACK and self._account:
                    self._put_back(self._account)

    def _put_back(self, account: Account) -> None:
        # A script's next line is a move, and no answer to a question that it did not expect.
        if sys.stdin.isatty() and not ask_yes_or_no("Put it back?", default=True):
            return
        try:
            account.put_back()
        except RecordsError as refusal:
            self._screen.say(fit_for_terminal(str(refusal)), style="yellow")
        else:
            self._said.clear()
            self._screen.say("The account is back in its place, with every move.")
