"""A live table that makes no sense: telling that it doesn't, and clearing it."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import LargeBinary, cast, delete, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from blackjack import Rules, Table
from blackjack_ui.records.errors import is_garbled, result_code
from blackjack_ui.records.game.live_table import LiveTable, load_table, seats_of, store_table
from blackjack_ui.records.game.players import Entry, Player, all_players, post
from blackjack_ui.records.game.rounds import last_round_number, rules_from
from blackjack_ui.records.game.saved_rules import BUILT_IN, name_of_rules, saved_rules
from blackjack_ui.records.storage.models.game import LedgerRow, LiveTableRow
from blackjack_ui.records.storage.models.rounds import PlayedRulesRow, RoundRow, TallyRow


def table_is_sound(session: Session) -> bool:
    """Whether it loads, and its seats hold their players' money. Raises `NewerVersion`."""
    balances = {player.id: player.balance_cents for player in all_players(session)}
    try:
        live = load_table(session)
        if live is None:
            return not session.scalar(select(func.count(LiveTableRow.id)))
        seats = [seat.balance_cents for seat in live.table.view.seats]
        return seats == [balances[player_id] for player_id in live.player_ids]
    except DBAPIError as error:
        if result_code(error.orig or error):
            raise
        return False  # Text that is not UTF-8.
    except Exception as error:
        if is_garbled(error):
            return False
        raise


def unaccounted_cents(session: Session) -> dict[int, int]:
    """By player, what was brought and won but is not in the balance: the stakes on the table."""
    brought = select(LedgerRow.player_id, func.sum(LedgerRow.cents)).group_by(LedgerRow.player_id)
    brought = brought.where(LedgerRow.kind.in_([Entry.OPENING, Entry.BUY_IN]))
    won = select(TallyRow.player_id, func.sum(TallyRow.profit_cents)).group_by(TallyRow.player_id)
    cents = Counter({player.id: -player.balance_cents for player in all_players(session)})
    for player_id, amount in (*session.execute(brought), *session.execute(won)):
        cents[player_id] += amount
    return cents


def clear_table(session: Session) -> dict[str, int]:
    """Call off the round in play, and seat the same players at a new shoe, as far as they and the
    rules are known. Returns the cents that went back to each name, less any that side bets won."""
    number, returned = last_round_number(session) + 1, {}
    owed = unaccounted_cents(session)
    for player in all_players(session):
        if cents := max(owed[player.id], -player.balance_cents):
            post(session, player.id, Entry.UNDO, cents, number)
            returned[player.name] = cents
    session.expire_all()
    row = LiveTableRow
    stored = select(cast(row.rules_name, LargeBinary), cast(row.player_ids, LargeBinary))
    rules_name, player_ids = session.execute(stored).first() or (b"", b"")
    session.execute(delete(LiveTableRow))
    name = (rules_name or b"").decode(errors="replace")
    rules = (BUILT_IN | saved_rules(session)).get(name) or _last_played(session)
    seated = _seated(all_players(session), player_ids)
    table = Table(rules, seats_of(seated), allow_undo=_last_allowed_undo(session))
    ids = tuple(player.id for player in seated)
    store_table(session, LiveTable(table, name_of_rules(session, rules, name), ids))
    return returned


def _last_played(session: Session) -> Rules:
    newest = select(PlayedRulesRow.settings).join(RoundRow).order_by(RoundRow.number.desc())
    settings = session.scalar(newest.limit(1))
    return rules_from(settings) if settings else Rules()


def _last_allowed_undo(session: Session) -> bool:
    """A match has a setting of its own, and the first release's rounds do not say."""
    open_table = select(RoundRow.undo_allowed).where(RoundRow.match_id.is_(None))
    return session.scalar(open_table.order_by(RoundRow.number.desc()).limit(1)) is not False


def _seated(players: Sequence[Player], stored_ids: bytes) -> list[Player]:
    present = {player.id: player for player in players if not player.retired}
    with suppress(ValueError, LookupError, TypeError):
        seated = [present[player_id] for player_id in json.loads(stored_ids)]
        as_stored = all(seated.count(player) == len(player.seats) for player in seated)
        if as_stored and not all(player.computer for player in seated):
            return seated
    return []
