"""Finding results that have no grade yet, and keeping their grades."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, func, insert, select, update
from sqlalchemy.orm import Session

from blackjack import Hand, Move, RoundRecord
from blackjack.levels import Level
from blackjack.side_bets import SideStakes
from blackjack.systems import HILO, CountingSystem
from blackjack_ui.records.game import packing
from blackjack_ui.records.game.counting import played_system
from blackjack_ui.records.game.decisions import Decision, StoredRound
from blackjack_ui.records.game.garbled import UnlessGarbled, garbled_rounds
from blackjack_ui.records.game.rounds import load_rounds
from blackjack_ui.records.game.totals import count_results
from blackjack_ui.records.storage.models.rounds import (
    ANY_PLAYER,
    OF_ROUND,
    MistakeRow,
    ResultRow,
    RoundRow,
)


@dataclass(frozen=True)
class UngradedResult:
    """One seat's part in a round."""

    player_id: int
    number: int
    seat: int
    stamp: int
    round: StoredRound
    bet_cents: int
    level: Level
    played_dealer: Hand | None
    """The dealer's hand, if it was played out."""
    system: CountingSystem = HILO

    @property
    def record(self) -> RoundRecord:
        return self.round.record

    @property
    def side_bets(self) -> SideStakes:
        return self.record.seats[self.round.seats.index(self.seat)].side_bets

    @property
    def decisions(self) -> list[Decision]:
        return [decision for decision in self.round.decisions if decision.seat == self.seat]


@dataclass(frozen=True)
class DecisionGrade:
    order: int
    helped: bool
    recommended: Move
    cost_cents: float
    mistake: bool
    cell: tuple[str, str, str] | None


@dataclass(frozen=True)
class ResultGrade:
    table_cents: float
    blackjack_chance: float
    dealer_bust_chance: float
    decisions: tuple[DecisionGrade, ...]
    side_expected_cents: float = 0


@dataclass(frozen=True)
class Backlog:
    """The ungraded results of some rounds and some players; by default, all of them."""

    numbers: range | None = None
    player_ids: Collection[int] | None = None

    def count(self, session: Session) -> int:
        return session.scalar(select(func.count()).where(*self._conditions())) or 0

    def newest(self, session: Session, most: int) -> list[UngradedResult]:
        """Garbled rounds are passed over, and stay ungraded."""
        result, row, garbled = ResultRow, RoundRow, garbled_rounds(session)
        found = session.execute(
            select(
                *(result.player_id, result.round_number, result.seat, row.stamp),
                *(result.bet_cents, result.level, row.dealer_cards, row.dealer_played),
                result.system_id,
            )
            .join_from(result, row, OF_ROUND)
            .where(*self._conditions(), result.round_number.not_in(garbled.copy()))
            .order_by(result.round_number.desc())
            .limit(most)
        ).all()
        rounds, work = load_rounds(session, {each.round_number for each in found}), []
        for player_id, number, seat, stamp, bet_cents, level, dealer, played, system_id in found:
            with UnlessGarbled(session, number):
                hand = Hand(packing.unpack_cards(dealer)) if played else None
                how = (rounds[number], bet_cents, packing.unpack_level(level), hand)
                system = played_system(session, system_id)
                work.append(UngradedResult(player_id, number, seat, stamp, *how, system))
        return self.newest(session, most) if found and not work else work

    def _conditions(self) -> list[Any]:
        conditions: list[Any] = [~ResultRow.graded]
        if self.numbers is not None:
            first, last = self.numbers.start, self.numbers.stop - 1
            conditions.append(ResultRow.round_number.between(first, last))
        if self.player_ids is not None:
            # The sum keeps SQLite to the index of the ungraded, and off a player's whole history.
            conditions.append((ResultRow.player_id + 0).in_(self.player_ids))
        return conditions


def store_grades(
    session: Session, work: Sequence[UngradedResult], grades: Sequence[ResultGrade | None]
) -> None:
    """Keep the grades, but for those of rounds that were undone or graded in the meantime.
    `None` stands for a round that is garbled."""
    row, numbers = ResultRow, {result.number for result in work}
    ungraded = (
        select(row.player_id, row.round_number, row.seat, RoundRow.stamp)
        .join_from(row, RoundRow, OF_ROUND)
        .where(ANY_PLAYER, row.round_number.in_(numbers), ~row.graded)
    )
    waiting = set(map(tuple, session.execute(ungraded)))
    keys, results, chances, mistakes = set(), [], {}, []
    for result, graded in zip(work, grades, strict=True):
        player_id, number, seat = result.player_id, result.number, result.seat
        if graded is None:
            garbled_rounds(session).add(number)
        elif (player_id, number, seat, result.stamp) in waiting:
            keys.add((player_id, number))
            results.append({"player": player_id, "round": number, "place": seat, **_sums(graded)})
            chances[number] = {
                "round": number,
                "blackjack_chance": graded.blackjack_chance,
                "dealer_bust_chance": graded.dealer_bust_chance,
            }
            mistakes += [_mistake(result, grade) for grade in graded.decisions if grade.mistake]
    count_results(session, keys, -1)
    for statement, values in (
        (_UPDATE_RESULT, results),
        (_UPDATE_ROUND, list(chances.values())),
        # A recovery can leave the mistakes of a result that it took, ungraded, from a backup.
        (insert(MistakeRow).prefix_with("OR REPLACE"), mistakes),
    ):
        if values:
            session.connection().execute(statement, values)
    count_results(session, keys, +1)


def _sums(graded: ResultGrade) -> dict[str, object]:
    helped = [grade.cost_cents for grade in graded.decisions if grade.helped]
    return {
        "graded": True,
        "table_cents": graded.table_cents,
        "side_expected_cents": graded.side_expected_cents,
        "cost_cents": sum(grade.cost_cents for grade in graded.decisions),
        "decisions": len(graded.decisions),
        "mistakes": sum(grade.mistake for grade in graded.decisions),
        "helped": len(helped),
        "helped_cost_cents": sum(helped),
    }


def _mistake(result: UngradedResult, grade: DecisionGrade) -> dict[str, object]:
    return {
        "player_id": result.player_id,
        "round_number": result.number,
        "seat": result.seat,
        "order": grade.order,
        "helped": grade.helped,
        "cost_cents": grade.cost_cents,
        "recommended": packing.pack([grade.recommended]),
        "cell": " ".join(grade.cell) if grade.cell else None,
    }


_UPDATE_RESULT = update(ResultRow).where(
    ResultRow.player_id == bindparam("player"),
    ResultRow.round_number == bindparam("round"),
    ResultRow.seat == bindparam("place"),
)
_UPDATE_ROUND = update(RoundRow).where(RoundRow.number == bindparam("round"))
