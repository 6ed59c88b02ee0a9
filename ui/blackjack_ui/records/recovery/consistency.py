"""Making the books of a recovered file agree, and finding what they lack."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count

from sqlalchemy import delete, exists, func, select, tuple_, union, update
from sqlalchemy.orm import Session

from blackjack import NewerVersion, Rules
from blackjack.translation import gettext
from blackjack_ui.records.errors import BadName, NameTaken
from blackjack_ui.records.game.live_table import LiveTable, load_table, store_table
from blackjack_ui.records.game.players import Entry, Player, add_player, all_players, update_player
from blackjack_ui.records.game.rounds import last_round_number
from blackjack_ui.records.game.totals import count_results
from blackjack_ui.records.recovery.offer import Recovery
from blackjack_ui.records.recovery.table import clear_table, table_is_sound, unaccounted_cents
from blackjack_ui.records.storage.models import Base
from blackjack_ui.records.storage.models.game import LedgerRow, PlayerRow
from blackjack_ui.records.storage.models.rounds import PlayedRulesRow, ResultRow, RoundRow, TallyRow
from blackjack_ui.text.ranges import as_ranges

MADE_ANEW = {"tallies", "live_table"}
"""Tables that a backup must not fill."""
_IN_PLAY = LedgerRow.kind.in_([Entry.STAKE, Entry.PAYOUT, Entry.UNDO])
_BATCH = 10_000
_LONGEST_GAP = 2_000_000
"""A round's number may itself be garbled."""


def make_consistent(session: Session, balances: dict[int, int], incomplete: set[str]) -> Recovery:
    """`balances` are those that the damaged file still had, by player, and `incomplete` names the
    tables that may lack rows."""
    recovery = Recovery()
    _add_stand_ins(session)
    worked_out = _agree_balances(session, balances, incomplete)
    live = _sound_table(session)
    if live:
        _agree_names(session, live, seats_first="players" in incomplete)
    names = {player.id: player.name for player in all_players(session)}
    recovery.balances = {names[player_id]: cents for player_id, cents in worked_out.items()}
    known = {
        *session.scalars(select(RoundRow.number)),
        *session.scalars(select(ResultRow.round_number).distinct()),
    }
    unknown_rounds = {"rounds", "results"} <= incomplete
    settled, stakes = _end_of_ledger(session, max(known, default=0), live, unknown_rounds)
    if unknown_rounds:
        known.update(range(1, min(settled, len(known) + _LONGEST_GAP) + 1))
    _drop_orphans(session)
    present = set(session.scalars(select(RoundRow.number)))
    recovery.rounds, recovery.missing = len(present), as_ranges(known - present)
    if incomplete & {"rounds", "results", "players"}:  # A garbled key looks like a lost parent.
        recovery.incomplete = as_ranges(present.intersection(_lacking_a_result(session)))
    _count_tallies(session)
    lost = recovery.missing or recovery.incomplete
    if (live or lost or "ledger" in incomplete) and _account_for(session, stakes) and not lost:
        incomplete.add("ledger")
    # The rounds and the results that are lost can be named, as long as the ledger is whole.
    named = {"rounds"} if "ledger" in incomplete else {"rounds", "results"}
    recovery.doubtful_tables = sorted(incomplete - MADE_ANEW - named)
    last = last_round_number(session)
    later = update(LedgerRow).where(LedgerRow.round_number > last + 1)
    session.execute(later.values(round_number=last + 1))  # Those numbers will be used again.
    if not live or max(known, default=0) > last:  # Undo would take back the wrong round.
        recovery.table_cleared = True
        for name, cents in clear_table(session).items():
            if name in recovery.balances:
                recovery.balances[name] += cents
    return recovery


def _add_stand_ins(session: Session) -> None:
    """For players and rules that are lost, so that their rounds need not be."""
    named = union(
        select(LedgerRow.player_id).where(LedgerRow.kind == Entry.OPENING),
        select(ResultRow.player_id).group_by(ResultRow.player_id).having(func.count() > 1),
    )
    for lost in sorted({*session.scalars(named)} - {*session.scalars(select(PlayerRow.id))}):
        for number in count(lost):
            with suppress(NameTaken):
                name = gettext("Player {number}").format(number=number)
                added = add_player(session, Player(0, name))
                session.execute(update(PlayerRow).where(PlayerRow.id == added.id).values(id=lost))
                break
    used = {*session.scalars(select(RoundRow.rules_id).distinct())}
    for lost in used - {*session.scalars(select(PlayedRulesRow.id))}:
        name = gettext("Unknown rules {number}").format(number=lost)
        session.add(PlayedRulesRow(id=lost, name=name, settings=Rules().identity))
    session.flush()
    # A result repeats its round's rules, with no key to hold it to them.
    of_round = select(RoundRow.rules_id).where(RoundRow.number == ResultRow.round_number)
    rules_id = of_round.scalar_subquery()
    session.execute(
        update(ResultRow).where(ResultRow.rules_id != rules_id).values(rules_id=rules_id)
    )


def _agree_balances(
    session: Session, stored: dict[int, int], incomplete: set[str]
) -> dict[int, int]:
    """A balance stands in three places: with its player, as the ledger's sum, and in the last
    result. Returns the balances that are not the players' own."""
    worked_out, ledger_whole = {}, "ledger" not in incomplete
    for player in all_players(session):
        own = select(func.coalesce(func.sum(LedgerRow.cents), 0)).filter_by(player_id=player.id)
        summed = by_result = session.scalar(own) or 0
        results = select(ResultRow.round_number, ResultRow.balance_cents).where(ResultRow.kept)
        latest = results.filter_by(player_id=player.id).order_by(
            ResultRow.round_number.desc(), ResultRow.seat.desc()
        )
        if last := session.execute(latest.limit(1)).first():
            by_result = last[1] + (session.scalar(own.where(LedgerRow.round_number > last[0])) or 0)
        cents = stored.get(player.id)
        if cents is None or (ledger_whole and cents not in (summed, by_result)):
            cents = worked_out[player.id] = max(0, summed if ledger_whole else by_result)
        if cents != summed:
            incomplete.add("ledger")
            _correct_ledger(session, player.id, Entry.UNDO, cents - summed)
        session.execute(update(PlayerRow).filter_by(id=player.id).values(balance_cents=cents))
    return worked_out


def _agree_names(session: Session, live: LiveTable, *, seats_first: bool) -> None:
    """A seat's name is newer than that of a stand-in, or of a player from the backup."""
    for seat, player_id in enumerate(live.player_ids):
        player = next(each for each in all_players(session) if each.id == player_id)
        if seats_first:
            named = replace(player, name=live.table.view.seats[seat].name)
            with suppress(BadName):
                update_player(session, named)
                player = named
        live.table.rename(seat, player.name)
    store_table(session, live)


def _sound_table(session: Session) -> LiveTable | None:
    with suppress(NewerVersion):  # In a file that is known to be damaged, that is damage too.
        if table_is_sound(session):
            return load_table(session)
    return None


def _end_of_ledger(
    session: Session, last: int, live: LiveTable | None, unknown_rounds: bool
) -> tuple[int, Counter[int]]:
    """How many rounds had been settled, at least `last`, and each player's stakes in the next.

    A last payout may be a side bet's, in a round that is still in play. It is taken for a
    settlement only if there may be `unknown_rounds`, of which no trace is left but the ledger.
    """
    row, stakes = LedgerRow, Counter[int]()
    newest = select(row.round_number, row.kind).where(_IN_PLAY).order_by(row.id.desc()).limit(1)
    number, kind = session.execute(newest).first() or (0, None)
    if live and not live.table.view.between_rounds:
        for player_id, seat in zip(live.player_ids, live.table.view.seats, strict=True):
            stakes[player_id] += seat.staked_cents - seat.side_net_cents
    elif not live and number > last and not (unknown_rounds and kind == Entry.PAYOUT):
        entries = select(row.player_id, row.cents).where(_IN_PLAY, row.round_number == number)
        for player_id, cents in session.execute(entries):
            stakes[player_id] -= cents
    return max(last, number - bool(stakes or kind == Entry.UNDO)), stakes


def _count_tallies(session: Session) -> None:
    session.execute(delete(TallyRow))
    keys = session.execute(select(ResultRow.player_id, ResultRow.round_number).distinct())
    for batch in keys.partitions(_BATCH):
        count_results(session, ((player_id, number) for player_id, number in batch), +1)


def _account_for(session: Session, stakes: Counter[int]) -> bool:
    """Count what lost rounds won or lost as part of the opening money. A balance is then again
    what was brought and won, less its `stakes`. Was there any?"""
    owed = unaccounted_cents(session)
    gaps = {p.id: gap for p in all_players(session) if (gap := owed[p.id] - stakes[p.id])}
    for player_id, cents in gaps.items():
        _correct_ledger(session, player_id, Entry.OPENING, -cents)
        _correct_ledger(session, player_id, Entry.UNDO, cents)
    return bool(gaps)


def _correct_ledger(session: Session, player_id: int, kind: Entry, cents: int) -> None:
    """An entry before the first round, which stands for those that are lost."""
    session.add(LedgerRow(player_id=player_id, kind=kind, cents=cents, round_number=0, at=0))
    session.flush()


def _lacking_a_result(session: Session) -> list[int]:
    """The rounds in which someone's money moved, and not just back again, with no result."""
    row = LedgerRow
    moved = select(row.round_number).where(_IN_PLAY).group_by(row.player_id, row.round_number)
    played = (func.sum(row.cents) != 0) | (func.max(row.kind == Entry.UNDO) == 0)
    result = exists().where(
        ResultRow.player_id == row.player_id, ResultRow.round_number == row.round_number
    )
    return list(session.scalars(moved.having(played, ~result)))


def _drop_orphans(session: Session) -> None:
    """Rows that refer to a row that is lost, and rounds with no result."""
    lost_player = ResultRow.player_id.not_in(select(PlayerRow.id))
    lost_round = ResultRow.round_number.not_in(select(RoundRow.number))
    session.execute(delete(ResultRow).where(lost_player | lost_round))
    session.execute(delete(RoundRow).where(RoundRow.number.not_in(select(ResultRow.round_number))))
    for table in Base.metadata.sorted_tables:
        for key in table.foreign_key_constraints:
            parents = select(*(element.column for element in key.elements))
            given = (column.is_not(None) for column in key.columns)
            session.execute(delete(table).where(*given, tuple_(*key.columns).not_in(parents)))
