"""Real damage to an account's file, and what must hold afterwards."""

import random
import shutil
from collections import Counter

from blackjack import NewerVersion
from blackjack_ui.play.errors import DamagedAccount, WrongPassword
from blackjack_ui.play.history import EVERYTHING
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.storage.backups import make_backup
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.mishaps import assert_sound
from tests.support.sittings import SIX_NAMES, assert_books_balance, play_round, seated_sitting

PAGE = 4096


def zeroed_pages(data):
    for at in range(0, len(data), PAGE):
        yield f"page {at // PAGE + 1} zeroed", data[:at] + bytes(PAGE) + data[at + PAGE :]


def truncations(data, step=PAGE):
    for at in range(len(data) - 1000, 0, -step):
        yield f"cut at {at}", data[:at]


def flipped_bytes(data, count, seed):
    rng = random.Random(seed)
    for at in rng.sample([at for at, byte in enumerate(data) if byte], count):
        yield f"byte {at} flipped", data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :]


def results_of(sitting):
    history = sitting.history
    return {
        (each.number, each.player_name, each.net_cents)
        for each in history.round_results(None, EVERYTHING, history.round_numbers(None, EVERYTHING))
    }


class PlayedAccount:
    """Closed in mid-round. Its one backup, if it has one, is from half-way."""

    def __init__(self, data_dir, rounds, *, backup):
        self.accounts, rng = quick_accounts(data_dir), random.Random(1)
        with self.accounts.create("Family", PASSWORD)[0] as account:
            account.backups.stop()
            sitting = seated_sitting(account.database, SIX_NAMES[:3])
            sitting.set_preferences(pace="casino")
            for number in range(rounds):
                play_round(sitting, rng)
                if backup and number == rounds // 2:
                    make_backup(account.folder.database)
            while sitting.view.between_rounds:
                sitting.table.deal()
            self.results, self.view = results_of(sitting), sitting.view
            self.balances = {p.id: p.balance_cents for p in sitting.roster.players}
            self.stakes = [seat.staked_cents for seat in sitting.view.seats]
        self.folder = account.folder
        account.last_backup.path.unlink()
        self.data = self.folder.database.read_bytes()
        self._original = shutil.copytree(self.folder.path, data_dir / "original")

    def spoil(self, data):
        shutil.rmtree(self.folder.path)
        shutil.copytree(self._original, self.folder.path)
        self.folder.database.write_bytes(data)

    def survive(self, damages):
        """Counts the outcomes. Whatever is lost in a recovery must have been said."""
        outcomes = Counter()
        for what, data in damages:
            self.spoil(data)
            try:
                outcomes[self._log_in()] += 1
            except AssertionError as error:
                error.add_note(what)
                raise
        return outcomes

    def _log_in(self):
        try:
            with self.accounts.log_in("Family", PASSWORD) as account:
                sitting = Sitting(account.database)
                same = (results_of(sitting), sitting.view) == (self.results, self.view)
                return "told" if sitting.storage.problems() else "same" if same else "unnoticed"
        except (NewerVersion, WrongPassword):
            return "refused"
        except DamagedAccount as damage:
            recovery = damage.recovery
        if recovery is None:
            return "not recovered"
        self.accounts.use_recovered("Family")
        with self.accounts.log_in("Family", PASSWORD) as account:
            sitting = Sitting(account.database)
            assert_books_balance(sitting)
            assert_sound(account.folder.database)
            lost = self._assert_all_is_said(sitting, recovery)
            sitting.history.grade(numbers=range(1, 3))
        return "partly recovered" if lost else "recovered"

    def _assert_all_is_said(self, sitting, recovery):
        kept = {(number, cents) for number, _, cents in results_of(sitting)}
        lost = {number for number, _, cents in self.results if (number, cents) not in kept}
        runs = (*recovery.missing, *recovery.incomplete)
        unnamed = {n for n in lost if not any(first <= n <= last for first, last in runs)}
        assert not unnamed or {"ledger", "results"} <= {*recovery.doubtful_tables}
        assert recovery.table_cleared or sitting.view.seats == self.view.seats
        for player in sitting.roster.players:
            if player.name not in recovery.balances and "ledger" not in recovery.doubtful_tables:
                back = self.stakes[player.id - 1] * recovery.table_cleared
                assert player.balance_cents == self.balances[player.id] + back
        assert len(sitting.roster.players) == 3 or "players" in recovery.doubtful_tables
        assert sitting.preferences.pace == "casino" or "preferences" in recovery.doubtful_tables
        return lost
