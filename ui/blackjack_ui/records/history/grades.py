"""Finding results that have no grade yet, and keeping their grades."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from blackjack import Hand, Move, Position, RoundRecord
from blackjack.levels import Level
from blackjack.saving import position_from_list
from blackjack_ui.records.errors import stored_choice
from blackjack_ui.records.game.garbled import UnlessGarbled, garbled_rounds
from blackjack_ui.records.game.rounds import load_records
from blackjack_ui.records.game.totals import count_results
from blackjack_ui.records.storage.models.rounds import DecisionRow, ResultRow, RoundRow, TallyRow


@dataclass(frozen=True)
class Decision:
    order: int
    position: Position
    move: Move
    level: Level
    helped: bool


@dataclass(frozen=True)
class UngradedResult:
    """One player's part in a round."""

    player_id: int
    number: int
    stamp: int
    record: RoundRecord
    bet_cents: int
    played_dealer: Hand | None
    """The dealer's hand, if it was played out."""
    decisions: tuple[Decision, ...]


@dataclass(frozen=True)
class DecisionGrade:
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


@dataclass(frozen=True)
class Backlog:
    """The ungraded results of some rounds and some players; by default, all of them."""

    numbers: range | None = None
    player_ids: Collection[int] | None = None

    def count(self, session: Session) -> int:
        if self == Backlog():
            row = TallyRow
            return (
                session.scalar(select(func.sum(row.won + row.lost + row.pushed - row.graded))) or 0
            )
        return session.scalar(select(func.count()).where(*self._conditions())) or 0

    def newest(self, session: Session, most: int) -> list[UngradedResult]:
        """Garbled rounds are passed over, and stay ungraded."""
        result, row, garbled = ResultRow, RoundRow, garbled_rounds(session)
        found = session.execute(
            select(
                result.player_id,
                result.round_number,
                result.bet_cents,
                row.stamp,
                row.dealer_cards,
                row.dealer_played,
            )
            .join_from(result, row)
            .where(*self._conditions(), result.round_number.not_in(garbled.copy()))
            .order_by(result.round_number.desc())
            .limit(most)
        ).all()
        records = load_records(session, [each.round_number for each in found])
        decisions = defaultdict(list)
        for each in session.scalars(
            select(DecisionRow).where(
                DecisionRow.player_id.in_({each.player_id for each in found}),
                DecisionRow.round_number.in_(records),
            )
        ):
            with UnlessGarbled(session, each.round_number):
                position = position_from_list(each.position, records[each.round_number].rules)
                move, level = stored_choice(Move, each.move), stored_choice(Level, each.level)
                decisions[each.player_id, each.round_number].append(
                    Decision(each.order, position, move, level, each.helped)
                )
        work = []
        for player_id, number, bet_cents, stamp, dealer, played in found:
            with UnlessGarbled(session, number):
                hand, made = Hand.parse(dealer) if played else None, decisions[player_id, number]
                if number not in garbled:
                    record = records[number]
                    work.append(
                        UngradedResult(player_id, number, stamp, record, bet_cents, hand, (*made,))
                    )
        return self.newest(session, most) if found and not work else work

    def _conditions(self) -> list[Any]:
        conditions: list[Any] = [~ResultRow.graded]
        if self.numbers is not None:
            first, last = self.numbers.start, self.numbers.stop - 1
            conditions.append(ResultRow.round_number.between(first, last))
        if self.player_ids is not None:
            conditions.append(ResultRow.player_id.in_(self.player_ids))
        return conditions


def store_grades(
    session: Session, work: Sequence[UngradedResult], grades: Sequence[ResultGrade | None]
) -> None:
    """Keep the grades, but for those of rounds that were undone or graded in the meantime.
    `None` stands for a round that is garbled."""
    numbers = {result.number for result in work}
    waiting = {
        tuple(row)
        for row in session.execute(
            select(ResultRow.player_id, ResultRow.round_number, RoundRow.stamp)
            .join_from(ResultRow, RoundRow)
            .where(ResultRow.round_number.in_(numbers), ~ResultRow.graded)
        )
    }
    keys, results, decisions = [], [], []
    for result, graded in zip(work, grades, strict=True):
        if graded is None:
            garbled_rounds(session).add(result.number)
            continue
        if (result.player_id, result.number, result.stamp) not in waiting:
            continue
        keys.append((result.player_id, result.number))
        key = {"player": result.player_id, "number": result.number}
        results.append({**key, **_result_columns(result, graded)})
        decisions += [
            {
                **key,
                "place": decision.order,
                "mistake": grade.mistake,
                "cost_cents": grade.cost_cents,
                "recommended": grade.recommended,
                "cell": " ".join(grade.cell) if grade.cell else None,
            }
            for decision, grade in zip(result.decisions, graded.decisions, strict=True)
        ]
    count_results(session, keys, -1)
    for statement, values in ((_UPDATE_RESULT, results), (_UPDATE_DECISION, decisions)):
        if values:
            session.connection().execute(statement, values)
    count_results(session, keys, +1)


def _result_columns(result: UngradedResult, graded: ResultGrade) -> dict[str, object]:
    pairs = zip(result.decisions, graded.decisions, strict=True)
    unaided = [grade.cost_cents for decision, grade in pairs if not decision.helped]
    return {
        "graded": True,
        "table_cents": graded.table_cents,
        "cost_cents": sum(grade.cost_cents for grade in graded.decisions),
        "decisions": len(graded.decisions),
        "mistakes": sum(grade.mistake for grade in graded.decisions),
        "unaided": len(unaided),
        "unaided_cost_cents": sum(unaided),
        "blackjack_chance": graded.blackjack_chance,
        "dealer_bust_chance": graded.dealer_bust_chance,
    }


_UPDATE_RESULT = update(ResultRow).where(
    ResultRow.player_id == bindparam("player"), ResultRow.round_number == bindparam("number")
)
_UPDATE_DECISION = update(DecisionRow).where(
    DecisionRow.player_id == bindparam("player"),
    DecisionRow.round_number == bindparam("number"),
    DecisionRow.order == bindparam("place"),
)
