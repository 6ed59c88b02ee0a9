"""Sittings for tests, and the checks that every sitting must pass."""

from collections import Counter

from sqlalchemy import func, select

from blackjack import Rules, Table
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.players import Entry
from blackjack_ui.records.history.figures import totals_by_player
from blackjack_ui.records.storage.models.game import LedgerRow

SIX_NAMES = ("Maya", "Tom", "Zoë", "李明", "Omar", "R&D <b>")


def seated_sitting(database, names=("Maya",), *, cards=None, rules=None, seed=1, bet=10):
    """Players at a table that deals `cards` first or, with none, a seeded shoe."""
    rules = rules or Rules()
    table = Table.stacked(cards, rules, (), seed=seed) if cards else Table(rules, (), seed=seed)
    sitting = Sitting(database, table)
    sitting.roster.seat([sitting.roster.add(name).id for name in names])
    for seat in range(len(names)):
        sitting.bets.set(seat, bet)
    return sitting


def database_of(sitting):
    """What front ends never see, for tests that look at the file itself."""
    return sitting._store.database


def play_round(sitting, rng):
    """Deal and play one round with random legal moves."""
    for seat in range(len(sitting.roster.seated)):
        if sitting.bets.is_broke(seat):
            sitting.bets.buy_in(seat)
    steps = sitting.table.deal()
    while sitting.table.to_act:
        steps += sitting.table.act(rng.choice(sitting.view.legal_moves))
    return steps


def assert_books_balance(sitting):
    """The file holds this very table, and every balance is its ledger and its profit."""
    stored = Sitting(database_of(sitting))
    assert stored.view == sitting.view
    assert stored.roster.players == sitting.roster.players
    assert stored.history.rounds_settled == sitting.history.rounds_settled
    on_felt = Counter()
    for player, seat in zip(sitting.roster.seated, sitting.view.seats, strict=True):
        assert (player.name, player.balance_cents) == (seat.name, seat.balance_cents)
        if not sitting.view.between_rounds:
            on_felt[player.id] += seat.staked_cents - seat.side_net_cents
    with database_of(sitting).read() as session:
        records = totals_by_player(session)
        for player in sitting.roster.players:
            ledger = select(func.sum(LedgerRow.cents)).where(LedgerRow.player_id == player.id)
            brought = ledger.where(LedgerRow.kind.in_([Entry.OPENING, Entry.BUY_IN]))
            assert session.scalar(ledger) == player.balance_cents
            profit = player.balance_cents + on_felt.get(player.id, 0) - session.scalar(brought)
            assert records[player.id].profit_cents == profit
