"""Long histories, made quickly from rounds that were really played."""

import time

from sqlalchemy import text

from blackjack import Move
from blackjack_ui.play.table.computer import careless_move
from blackjack_ui.records.game.rounds import last_round_number
from blackjack_ui.records.storage.models.rounds import MistakeRow, ResultRow, RoundRow, TallyRow
from tests.support.sittings import seated_sitting


def play(sitting, *moves):
    """Deal a round and make these moves."""
    sitting.table.deal()
    for move in moves:
        sitting.table.act(Move(move))
    assert sitting.view.between_rounds


def play_rounds(sitting, rounds, choose=careless_move):
    for _ in range(rounds):
        for seat, player in enumerate(sitting.roster.seated):
            if sitting.bets.is_broke(seat) and not player.computer:
                sitting.bets.buy_in(seat)
        sitting.table.deal()
        while sitting.table.to_act:
            sitting.table.act(choose(sitting.view.position))


def multiply_rounds(database, times, seconds_apart=40):
    """Store every round `times` over, with its grades and ledger, in a row that ends now.

    Each copy's ledger has a row that takes its money back, so the balances stay as they are
    (and no longer follow from the profit). Open a new sitting afterwards.
    """
    with database.write() as session:
        played, run = last_round_number(session), session.connection().exec_driver_sql
        entries = run("SELECT max(id) FROM ledger").scalar()
        for table, number in (("rounds", "number"), ("results", "round_number")):
            back = f"({played * times} - {number}) * {seconds_apart}"
            run(f"UPDATE {table} SET at = {int(time.time())} - {back}")
        sums = (column.name for column in TallyRow.__table__.columns if not column.primary_key)
        run(f"UPDATE tallies SET {', '.join(f'{name} = {name} * {times}' for name in sums)}")
    shifts = range(played, played * times, played)
    at_once = max(1, 20_000 // played)
    for start in range(0, len(shifts), at_once):
        with database.write() as session:
            values = [{"shift": shift} for shift in shifts[start : start + at_once]]
            for statement in _copying(played, entries, seconds_apart):
                session.connection().exec_driver_sql(statement, values)


def _copying(played, entries, seconds_apart):
    for model in (RoundRow, ResultRow, MistakeRow):
        number = "number" if model is RoundRow else "round_number"
        moved = {number: f"{number} + :shift", "at": f"at + :shift * {seconds_apart}"}
        table, columns = model.__tablename__, [column.name for column in model.__table__.columns]
        names = ", ".join(f'"{name}"' for name in columns)
        values = ", ".join(moved.get(name, f'"{name}"') for name in columns)
        players = "" if model is RoundRow else "AND player_id IN (SELECT id FROM players)"
        originals = f"FROM {table} WHERE {number} <= {played} {players}"
        yield f"INSERT INTO {table} ({names}) SELECT {values} {originals}"
    insert = "INSERT INTO ledger (player_id, kind, cents, round_number, at) SELECT player_id"
    originals = f"FROM ledger WHERE id <= {entries} AND kind != 'opening'"
    yield f"{insert}, kind, cents, round_number + :shift, at {originals}"
    yield f"{insert}, 'undo', -sum(cents), :shift + 1, max(at) {originals} GROUP BY +player_id"


def set_times(database, *moments):
    """Say when each round was played, from the first on."""
    with database.write() as session:
        for number, moment in enumerate(moments, 1):
            for table, key in (("rounds", "number"), ("results", "round_number")):
                when = int(moment.timestamp())
                session.execute(text(f"UPDATE {table} SET at = {when} WHERE {key} = {number}"))


STORY = (
    ("AS 9H KD TC", ""),  # A blackjack: +$15
    ("6S 6H 5D TC 9S TH", "double"),  # +$20
    ("TS 9H 9D TD", "stand"),  # A push
    ("8S 7H 8D TC TS KS", "split stand stand"),  # +$20
    ("TS 5H QD TH 5S", "hit"),  # A bust, and a bad mistake: -$10
    ("KS JH 6D 9C", "surrender"),  # -$5
    ("9S AH 9D KC", "insure"),  # A mistake that pays: $0
    ("KH 8H 2D QC", "stand"),  # A mistake: -$10
)


def story_sitting(database, name="Maya"):
    """One player who has had a round of each kind, at $10."""
    sitting = seated_sitting(database, (name,), cards=" ".join(cards for cards, _ in STORY))
    for _, moves in STORY:
        play(sitting, *moves.split())
    return sitting
