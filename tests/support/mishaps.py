"""Games in other processes that are killed or run out of room, and what must hold afterwards."""

import itertools
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress

from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.errors import StorageError
from blackjack_ui.records.storage import backups
from blackjack_ui.records.storage.backups import list_backups, unpacked
from blackjack_ui.records.storage.database import guest_database
from blackjack_ui.records.storage.files import companion
from blackjack_ui.records.storage.integrity import examine
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.processes import child, receive
from tests.support.sittings import SIX_NAMES, assert_books_balance, database_of, seated_sitting

NAME = "Family"


def take_action(sitting, number):
    """One transaction, decided by the table and `number` alone, so that a twin can repeat it."""
    chance = random.Random(number)
    broke = [seat for seat in range(len(sitting.roster.seated)) if sitting.bets.is_broke(seat)]
    if sitting.table.undo_label and chance.random() < 0.12:
        sitting.table.undo()
    elif sitting.table.paused:
        sitting.table.play_on()
    elif sitting.table.to_act:
        sitting.table.act(chance.choice(sitting.view.legal_moves))
    elif broke:
        sitting.bets.buy_in(broke[0])
    else:
        sitting.table.deal()


def everything(sitting):
    """The table, the money and the rounds, but for the times."""
    with database_of(sitting).read() as session:
        stored = [
            session.connection().exec_driver_sql(query).all()
            for query in (
                "SELECT player_id, kind, cents, round_number FROM ledger ORDER BY id",
                "SELECT number, cards, moves FROM rounds ORDER BY number",
                "SELECT count(*), total(net_cents) FROM results",
            )
        ]
    return sitting.view, sitting.roster.players, sitting.table.undo_label, stored


def assert_sound(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []


def play_for_ever(pipe, data_dir, first):
    """Report each action once it could be shown. Log out now and then, and back up all the time,
    so that a kill can land in those too."""
    backups.SOON_SECONDS = backups.AFTER_CHANGE_SECONDS = 0.02
    numbers = itertools.count(first)
    pipe.send(first)
    while True:
        with quick_accounts(data_dir).log_in(NAME, PASSWORD) as account:
            sitting = Sitting(account.database)
            for number in itertools.islice(numbers, 8):
                take_action(sitting, number)
                pipe.send(number + 1)


def kill_repeatedly(data_dir, kills, seed):
    """After each kill the file must equal a twin game in memory that was never interrupted, at the
    last action that was shown or at the one under way. Returns counts of what happened."""
    chance, accounts, seen = random.Random(seed), quick_accounts(data_dir), Counter()
    with accounts.create(NAME, PASSWORD)[0] as account:
        seated_sitting(account.database, SIX_NAMES[:3], seed=seed)
    with guest_database() as memory:
        twin, done = seated_sitting(memory, SIX_NAMES[:3], seed=seed), 0
        for _ in range(kills):
            shown = _play_and_kill(data_dir, done, chance)
            seen["left a log to recover"] += companion(account.folder.database, "wal").exists()
            seen["in a backup"] += any(account.folder.path.glob("*.partial"))
            for number in range(done, shown):
                take_action(twin, number)
            done = shown
            with accounts.log_in(NAME, PASSWORD) as account:
                sitting = Sitting(account.database)
                if everything(sitting) != everything(twin):
                    take_action(twin, done)
                    done += 1
                    seen["stored but not yet shown"] += 1
                assert everything(sitting) == everything(twin)
                assert_books_balance(sitting)
                assert_sound(account.folder.database)
                seen["in mid-round"] += not sitting.view.between_rounds
            assert not any(account.folder.path.glob("*.partial*"))
            for backup in list_backups(account.folder.database):
                with unpacked(backup.path, data_dir) as plain:
                    examine(plain, thorough=True)
        return {"actions": done, "rounds": twin.history.rounds_settled, **seen}


def _play_and_kill(data_dir, first, chance):
    with child(play_for_ever, data_dir, first) as pipe:
        for _ in range(chance.randint(1, 12)):
            shown = receive(pipe)
        time.sleep(chance.uniform(0, 0.03))
    with pipe, suppress(EOFError, OSError):
        while True:
            shown = pipe.recv()
    return shown


def hold_open(pipe, data_dir):
    with quick_accounts(data_dir).log_in(NAME, PASSWORD) as account:
        sitting = Sitting(account.database)
        while True:
            pipe.send([player.name for player in sitting.roster.players])
            sitting.roster.add(pipe.recv())


def play_until_writes_fail(pipe, data_dir, limits):
    """For each limit, let the system refuse to write a file past that many bytes, until an action
    is refused; then lift the limit. Reports the number of the next action, and the refusals."""
    import resource

    room = resource.getrlimit(resource.RLIMIT_FSIZE)
    number, refusals = 0, []
    for limit in limits:
        with quick_accounts(data_dir).log_in(NAME, PASSWORD) as account:
            sitting = Sitting(account.database)
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, room[1]))
            number, refusal = play_until_refused(sitting, number)
            resource.setrlimit(resource.RLIMIT_FSIZE, room)
            refusals.append(refusal)
            take_action(sitting, number)
            number += 1
    pipe.send((number, refusals))


def play_until_refused(sitting, first):
    """The number of the action that was refused, and why. The refusal must change nothing."""
    for number in range(first, first + 2000):
        shown = sitting.view, sitting.roster.players, sitting.history.rounds_settled
        try:
            take_action(sitting, number)
        except StorageError as error:
            assert (sitting.view, sitting.roster.players, sitting.history.rounds_settled) == shown
            assert_books_balance(sitting)
            return number, str(error)
    raise AssertionError("no write failed")
