import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.records.game.totals import Totals


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ((-900, -1400, -9700), "You lost $120: the table took $9, decisions $14, luck $97."),
        ((-900, -1400, 9700), "You won $74: luck gave $97; the table took $9, decisions $14."),
        ((-900, -1400, 300), "You lost $20: the table took $9, decisions $14; luck gave $3."),
        ((50, 0, 950), "You won $10: the table gave $0.50, luck $9.50."),
        (
            (50, -25, -1025),
            "You lost $10: decisions took $0.25, luck $10.25; the table gave $0.50.",
        ),
        ((-5, 0, 5), "You broke even: the table took $0.05; luck gave $0.05."),
        ((0, 0, 0, 1500), "You won $15: undo gave $15."),
        ((0, 0, 0), "You broke even."),
        ((0, 0, 0, 0, -500), "You lost $5: rounds still to be graded took $5."),
    ],
)
def test_the_sentence(parts, said):
    assert Breakdown(*parts).sentence() == said


cents = st.integers(-(10**12), 10**12)


@given(cents, cents, cents, st.floats(-1e12, 1e12), st.floats(0, 1e12))
def test_the_parts_add_up_to_the_cent(profit, assisted, ungraded, table, cost):
    parts = Breakdown.of(
        Totals(
            profit_cents=profit,
            assisted_cents=assisted,
            ungraded_cents=ungraded,
            table_cents=table,
            cost_cents=cost,
        )
    )
    assert parts.net == profit
    assert max(abs(parts.table - table), abs(parts.decisions + cost)) <= 0.5
