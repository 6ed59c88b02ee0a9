"""First plays, match rounds, side bets and several seats to a player, in smaller rows.

A decision's position is dropped only where its round gives it back. Garbled text is carried over
as it is. The rounds are read a few hundred at a time, and SQLite copies the rest by itself.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from string import ascii_letters
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_CARDS = dict(
    zip(
        (rank + suit for suit in (*"SHDC", "") for rank in "A23456789TJQK"),
        ascii_letters + "!#$%&()*+,-./",
        strict=True,
    ),
    **{"|": "|"},
)
_MOVES = {
    "ace_high": "A",
    "ace_low": "B",
    "decline": "C",
    "double": "D",
    "hit": "H",
    "insure": "I",
    "split": "P",
    "stand": "S",
    "surrender": "U",
}
_LEVELS = {"chart": "C", "index": "I", "exact": "E"}
_AT_ONCE = 500

_COPY_RESULTS = """
    INSERT INTO results SELECT
        player_id, round_number, seat, 1, net_cents, balance_cents, assisted, graded, table_cents,
        cost_cents, doubles, length(hands) - length(replace(hands, '|', '')), surrendered, insured,
        at, rules_id, NULL, bet_cents, blackjack, busts, doubles_won, doubles_lost, doubles_cents,
        insurance_cents, NULL, 0, 0, 0, total, pack_cards(CAST(hands AS BLOB)),
        pack_moves(CAST(moves AS BLOB)),
        coalesce((
            SELECT pack_level(CAST(level AS BLOB)) FROM decisions
            WHERE player_id = old.player_id AND round_number = old.round_number LIMIT 1
        ), 'C'),
        decisions, mistakes, decisions - unaided, cost_cents - unaided_cost_cents
    FROM old_results AS old
"""
_COPY_MISTAKES = """
    INSERT INTO mistakes SELECT
        player_id, round_number, seat, "order", helped, decisions.cost_cents,
        pack_moves(CAST(recommended AS BLOB)), cell
    FROM decisions JOIN old_results USING (player_id, round_number) WHERE mistake
"""
_READ_ROUNDS = f"""
    SELECT number, stamp, at, rules_id, CAST(seen AS BLOB), pack_cards(CAST(cards AS BLOB)),
        CAST(moves AS BLOB), CAST(shuffles AS BLOB), pack_cards(CAST(dealer_cards AS BLOB)),
        dealer_total, dealer_played, true_count
    FROM old_rounds WHERE number > ? ORDER BY number LIMIT {_AT_ONCE}
"""
_READ_DECISIONS = """
    SELECT round_number, assisted, blackjack_chance, dealer_bust_chance,
        "order", seat, CAST(move AS BLOB), helped, CAST(position AS BLOB)
    FROM old_results LEFT JOIN decisions USING (player_id, round_number)
    WHERE round_number BETWEEN ? AND ? ORDER BY round_number, "order"
"""
_ADD_ROUND = f"INSERT INTO rounds VALUES (?, ?, ?, ?, 1, NULL, 0, 0, NULL, NULL, 0{', ?' * 13})"


def upgrade() -> None:
    driver = op.get_bind().connection.driver_connection
    assert driver is not None
    for name, letters in (("cards", _CARDS), ("moves", _MOVES), ("level", _LEVELS)):
        driver.create_function(f"pack_{name}", 1, lambda text, to=letters: _packed(text, to))
    op.execute("PRAGMA secure_delete=FAST")  # Or dropping a table may write all of it again.
    op.drop_index("ix_ledger_player_id")
    op.drop_index("ix_results_ungraded")
    op.rename_table("rounds", "old_rounds")
    op.rename_table("results", "old_results")
    _create_tables()
    for rounds in _rounds(driver):
        op.get_bind().exec_driver_sql(_ADD_ROUND, rounds)
    op.execute(_COPY_RESULTS)
    op.execute(_COPY_MISTAKES)
    for table in ("decisions", "old_results", "old_rounds"):
        op.drop_table(table)
    for name, table, columns, where in (
        ("ix_rounds_match", "rounds", ["match_id"], "match_id IS NOT NULL"),
        ("ix_results_ungraded", "results", ["round_number"], "graded = 0"),
        ("ix_results_not_kept", "results", ["player_id", "round_number"], "kept = 0"),
    ):
        op.create_index(name, table, columns, sqlite_where=sa.text(where))
    for column in (
        *_columns(sa.Integer, "taken_back taken_back_cents side_bet_cents side_net_cents", "0"),
        *_columns(sa.Double, "side_expected_cents", "0"),
    ):
        op.add_column("tallies", column)
    op.add_column("live_table", sa.Column("round_number", sa.Integer()))
    op.add_column("live_table", sa.Column("first_play", sa.JSON()))
    op.execute("UPDATE live_table SET round_number = (SELECT max(number) FROM rounds)")


def _create_tables() -> None:
    op.create_table(
        "rounds",
        *_columns(sa.Integer, "number stamp at rules_id"),
        *_columns(sa.Boolean, "kept"),
        sa.Column("match_id", sa.Integer()),
        *_columns(sa.Boolean, "taken_back by_chart"),
        sa.Column("replay_of", sa.Integer()),
        sa.Column("undo_allowed", sa.Boolean()),
        *_columns(sa.Integer, "first_seat"),
        *_columns(sa.LargeBinary, "seen"),
        *_columns(sa.String, "cards moves shuffles"),
        *_columns(sa.Integer, "own_moves"),
        *_columns(sa.LargeBinary, "helped"),
        sa.Column("decisions", sa.String()),
        *_columns(sa.String, "dealer_cards"),
        *_columns(sa.Integer, "dealer_total"),
        *_columns(sa.Boolean, "dealer_played"),
        *_columns(sa.Double, "true_count blackjack_chance dealer_bust_chance"),
        sa.ForeignKeyConstraint(
            ["rules_id"], ["played_rules.id"], name=op.f("fk_rounds_rules_id_played_rules")
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_rounds")),
    )
    op.create_table(
        "results",
        *_columns(sa.Integer, "player_id round_number seat"),
        *_columns(sa.Boolean, "kept"),
        *_columns(sa.Integer, "net_cents balance_cents"),
        *_columns(sa.Boolean, "assisted graded"),
        *_columns(sa.Double, "table_cents cost_cents"),
        *_columns(sa.Integer, "doubles splits"),
        *_columns(sa.Boolean, "surrendered insured"),
        *_columns(sa.Integer, "at rules_id"),
        sa.Column("match_id", sa.Integer()),
        *_columns(sa.Integer, "bet_cents"),
        *_columns(sa.Boolean, "blackjack"),
        *_columns(sa.Integer, "busts doubles_won doubles_lost doubles_cents insurance_cents"),
        sa.Column("side_bets", sa.String()),
        *_columns(sa.Integer, "side_bet_cents side_net_cents"),
        *_columns(sa.Double, "side_expected_cents"),
        *_columns(sa.Integer, "total"),
        *_columns(sa.String, "hands moves level"),
        *_columns(sa.Integer, "decisions mistakes helped"),
        *_columns(sa.Double, "helped_cost_cents"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_results_player_id_players")
        ),
        sa.PrimaryKeyConstraint("player_id", "round_number", "seat", name=op.f("pk_results")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "mistakes",
        *_columns(sa.Integer, "player_id round_number seat order"),
        *_columns(sa.Boolean, "helped"),
        *_columns(sa.Double, "cost_cents"),
        *_columns(sa.String, "recommended"),
        sa.Column("cell", sa.String()),
        sa.ForeignKeyConstraint(
            ["player_id", "round_number", "seat"],
            ["results.player_id", "results.round_number", "results.seat"],
            name=op.f("fk_mistakes_player_id_round_number_seat_results"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "player_id", "round_number", "seat", "order", name=op.f("pk_mistakes")
        ),
        sqlite_with_rowid=False,
    )


def _columns(kind: Any, names: str, default: str | None = None) -> list[sa.Column[Any]]:
    value = None if default is None else sa.text(default)
    return [sa.Column(name, kind(), nullable=False, server_default=value) for name in names.split()]


def _rounds(driver: sqlite3.Connection) -> Iterator[list[tuple[Any, ...]]]:
    last = 0
    while rounds := driver.execute(_READ_ROUNDS, (last,)).fetchall():
        parts = defaultdict(list)
        for number, *part in driver.execute(_READ_DECISIONS, (rounds[0][0], rounds[-1][0])):
            parts[number].append(part)
        yield [_round(old, parts[old[0]]) for old in rounds]
        last = rounds[-1][0]


def _round(old: Sequence[Any], parts: Sequence[Sequence[Any]]) -> tuple[Any, ...]:
    """`parts` are the round's results, each beside its decisions."""
    *keys, seen, cards, moves, shuffles, dealer_cards, dealer_total, played, true_count = old
    decisions = [part[3:] for part in parts if part[3] is not None]
    # The first decision that was changed after an undo would differ from the move in its place.
    # An ace's value is no decision, so an undone one shows only in a position.
    given_back = (
        not any(part[0] for part in parts)
        and [(order, move) for order, _, move, _, _ in decisions]
        == list(enumerate((moves or b"").split()))
        and not any(b'", true, "' in (position or b"") for *_, position in decisions)
    )
    helped = sum(bool(each[3]) << each[0] for each in decisions) if given_back else 0
    if len(seen or b"") == 52 and max(seen) < 16:
        seen = bytes.fromhex(seen.hex()[1::2])
    return (
        *keys,
        seen or b"",
        cards,
        _packed(moves, _MOVES),
        _text(shuffles),
        len(decisions) if given_back else 0,
        helped.to_bytes((helped.bit_length() + 7) // 8, "little"),
        None if given_back else json.dumps([_decision(*each) for each in decisions]),
        dealer_cards,
        dealer_total,
        played,
        true_count,
        max((part[1] for part in parts), default=0),
        max((part[2] for part in parts), default=0),
    )


def _decision(order: int, seat: int, move: bytes, helped: int, saved: bytes) -> list[Any]:
    position = _text(saved)
    with suppress(ValueError):
        position = json.loads(position)
    return [order, seat, _text(move), bool(helped), position]


def _packed(stored: bytes | None, letters: Mapping[str, str]) -> str:
    text = _text(stored)
    try:
        return "".join([letters[word] for word in text.split()])
    except KeyError:
        return text


def _text(stored: bytes | None) -> str:
    return (stored or b"").decode(errors="replace")
