"""Sittings for tests, and the checks that every sitting must pass."""

from sqlalchemy import func, select

from blackjack import Rules, Table
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.models.game import LedgerRow
from blackjack_ui.records.overview import tallies
from blackjack_ui.records.players import Entry

SIX_NAMES = ("Maya", "Tom", "Zoë", "李明", "Omar", "R&D <b>")


def seated_sitting(database, names=("Maya",), *, cards=None, rules=None, seed=1, bet=10):
    """Players at a table that deals `cards` first or, with none, a seeded shoe."""
    rules = rules or Rules()
    table = Table.stacked(cards, rules, (), seed=seed) if cards else Table(rules, (), seed=seed)
    sitting = Sitting(database, table)
    sitting.seat([sitting.add_player(name).id for name in names])
    for seat in range(len(names)):
        sitting.set_bet(seat, bet)
    return sitting


def play_round(sitting, chance):
    """Deal and play one round with random legal moves."""
    for seat in range(len(sitting.seated)):
        if sitting.is_broke(seat):
            sitting.buy_in(seat)
    steps = sitting.deal()
    while sitting.to_act:
        steps += sitting.act(chance.choice(sitting.view.legal_moves))
    return steps


def assert_books_balance(sitting):
    """The file holds this very table, and every balance is its ledger and its profit."""
    stored = Sitting(sitting.database)
    assert stored.view == sitting.view
    assert stored.players == sitting.players
    assert stored.rounds_settled == sitting.rounds_settled
    on_felt = {}
    for player, seat in zip(sitting.seated, sitting.view.seats, strict=True):
        assert (player.name, player.balance_cents) == (seat.name, seat.balance_cents)
        on_felt[player.id] = 0 if sitting.view.between_rounds else seat.staked_cents
    with sitting.database.read() as session:
        records = tallies(session)
        for player in sitting.players:
            ledger = select(func.sum(LedgerRow.cents)).where(LedgerRow.player_id == player.id)
            brought = ledger.where(LedgerRow.kind.in_([Entry.OPENING, Entry.BUY_IN]))
            assert session.scalar(ledger) == player.balance_cents
            profit = player.balance_cents + on_felt.get(player.id, 0) - session.scalar(brought)
            assert records[player.id].profit_cents == profit
