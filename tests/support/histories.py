"""Long histories, made quickly from rounds that were really played."""

from sqlalchemy import text

from blackjack import Move
from blackjack_ui.play.computer import careless_move
from blackjack_ui.records.models.rounds import DecisionRow, ResultRow, RoundRow, TallyRow
from blackjack_ui.records.rounds import last_round_number


def play(sitting, *moves):
    """Deal a round and make these moves."""
    sitting.deal()
    for move in moves:
        sitting.act(Move(move))
    assert sitting.view.between_rounds


def play_rounds(sitting, rounds, choose=careless_move):
    for _ in range(rounds):
        for seat, player in enumerate(sitting.seated):
            if sitting.is_broke(seat) and not player.computer:
                sitting.buy_in(seat)
        sitting.deal()
        while sitting.to_act:
            sitting.act(choose(sitting.view.position))


def multiply_rounds(database, times, seconds_apart=40):
    """Store every round `times` over, with its grades and ledger, in a row that ends now.

    The ledger gets a row to each player for each copy, so that it still adds up to the balance.
    Open a new sitting afterwards.
    """
    with database.read() as session:
        played = last_round_number(session)
        ledger_rows = session.scalar(text("SELECT max(id) FROM ledger"))
    for first in range(1, times, 50):
        with database.write() as session:
            for copy in range(first, min(first + 50, times)):
                _copy_rounds(session, played, ledger_rows, copy * played)
    with database.write() as session:
        sums = [column.name for column in TallyRow.__table__.columns if not column.primary_key]
        session.execute(
            text(f"UPDATE tallies SET {', '.join(f'{n} = {n} * {times}' for n in sums)}")
        )
        for table, number in (("rounds", "number"), ("results", "round_number")):
            back = f"({played * times} - {number}) * {seconds_apart}"
            session.execute(text(f"UPDATE {table} SET at = strftime('%s') - {back}"))


def _copy_rounds(session, played, ledger_rows, shift):
    tables = ((RoundRow, "number"), (ResultRow, "round_number"), (DecisionRow, "round_number"))
    for model, number in tables:
        name, columns = model.__tablename__, [column.name for column in model.__table__.columns]
        values = ", ".join(f"{c} + {shift}" if c == number else f'"{c}"' for c in columns)
        names = ", ".join(f'"{column}"' for column in columns)
        players = "" if model is RoundRow else "AND player_id IN (SELECT id FROM players)"
        session.execute(
            text(
                f"INSERT INTO {name} ({names}) "
                f"SELECT {values} FROM {name} WHERE {number} <= {played} {players}"
            )
        )
    originals = "FROM ledger WHERE id <= :last AND kind != 'opening'"
    insert = "INSERT INTO ledger (player_id, kind, cents, round_number, at) SELECT player_id, "
    for values in (
        f"kind, cents, round_number + {shift}, at {originals}",
        f"'undo', -sum(cents), {shift + 1}, max(at) {originals} GROUP BY player_id",
    ):
        session.execute(text(insert + values), {"last": ledger_rows})
