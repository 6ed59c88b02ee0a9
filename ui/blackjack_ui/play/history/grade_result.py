"""Grading one player's part in a round by the exact odds. It touches no file."""

from blackjack import Hand, Position, RoundRecord, Unseen
from blackjack.analysis import estimated_edge, grade, odds, side_bet_edges, strategy_chart
from blackjack.money import CENTS
from blackjack_ui.records.game.decisions import Decision
from blackjack_ui.records.history.grades import DecisionGrade, ResultGrade, UngradedResult


def grade_result(result: UngradedResult) -> ResultGrade:
    record, dealer = result.record, result.played_dealer
    unseen = Unseen.after(record.rules.decks, record.seen)
    return ResultGrade(
        table_cents=result.bet_cents * estimated_edge(record.rules, unseen),
        blackjack_chance=_blackjack_chance(unseen if unseen.total > 1 else _full_shoe(record)),
        dealer_bust_chance=_bust_chance(record, dealer) if dealer else 0.0,
        decisions=tuple(_grade_decision(each, result) for each in result.decisions),
        side_expected_cents=_side_expected_cents(result) if result.side_bets else 0.0,
    )


def _side_expected_cents(result: UngradedResult) -> float:
    edges = side_bet_edges(result.record.rules, seen=result.record.seen)
    return sum(result.side_bets.get(bet, 0) * CENTS * edge for bet, edge in edges.items())


def _grade_decision(decision: Decision, result: UngradedResult) -> DecisionGrade:
    position = decision.position
    graded = grade(position, decision.move, result.level, result.system)
    cell = strategy_chart(position.rules).cell(position)
    place = (cell.section, cell.row, cell.column) if cell else None
    cost_cents = graded.cost * position.bet_cents
    return DecisionGrade(
        decision.order, decision.helped, graded.recommended, cost_cents, graded.mistake, place
    )


def _full_shoe(record: RoundRecord) -> Unseen:
    return Unseen.after(record.rules.decks)


def _blackjack_chance(unseen: Unseen) -> float:
    aces, tens = unseen.counts[0], unseen.counts[-1]
    return 2 * aces * tens / (unseen.total * (unseen.total - 1))


def _bust_chance(record: RoundRecord, dealer: Hand) -> float:
    """As it stood when the players had finished, given that the dealer had no natural."""
    dealt = len(record.cards) - (len(dealer.cards) - 2)
    face_up = list(record.cards[:dealt])
    face_up.remove(dealer.cards[1])
    discards = () if any(place <= dealt for place in record.shuffles) else record.seen
    unseen = Unseen.after(record.rules.decks, (*discards, *face_up))
    # The odds of insurance are those of the dealer's hand alone, with a natural still possible.
    found = odds(Position(record.rules, Hand(), dealer.cards[0], unseen, insuring=True))
    return found.dealer_bust_chance / (1 - found.dealer_natural_chance)
