"""The playbook for a set-up: the chart's, a system's, or that of the caller's own function."""

from functools import lru_cache, partial

from blackjack.analysis import index_move, index_plays, strategy_chart
from blackjack.errors import quoted
from blackjack.moves import ACE_MOVES, Move, Position
from blackjack.rules import Rules
from blackjack.simulation.playbook import Playbook
from blackjack.simulation.setups import BadSetup, Setup, Strategy
from blackjack.systems import CountingSystem


def playbook_for(setup: Setup) -> Playbook:
    rules = setup.rules
    if callable(setup.strategy):  # Not kept: what a function answers can change between runs.
        own = partial(_legal_answer, setup.strategy)
        return Playbook.compile(rules, strategy_chart(rules).move, own, setup.counts, by_cards=True)
    return _taught(rules, None if setup.strategy == "basic" else setup.counting_system)


@lru_cache(maxsize=16)
def _taught(rules: Rules, system: CountingSystem | None) -> Playbook:
    """As the coach teaches it: the chart, with a system's index plays if there is one."""
    chart = strategy_chart(rules).move
    if system is None:
        return Playbook.compile(rules, chart)
    indexes = sorted({play.index for play in index_plays(rules, system)})
    counts = [min(indexes, default=1) - 1, *indexes]
    return Playbook.compile(rules, chart, lambda at, count: index_move(at, system, count), counts)


def _legal_answer(strategy: Strategy, position: Position, count: int) -> Move:
    try:
        answer: object = strategy(position, count)
    except Exception as error:
        error.add_note(f"The strategy was asked about {_described(position, count)}.")
        raise
    try:
        move = answer if isinstance(answer, Move) else Move(str(answer))
    except ValueError:
        reason: str | None = "That is no Move."
    else:
        reason = position.why_not(move)
        if move in ACE_MOVES:
            reason = reason or "In the simulator an ace always counts for the best."
        if reason is None:
            return move
    legal = ", ".join(move for move in position.legal_moves if move not in ACE_MOVES)
    raise BadSetup(
        f"The strategy answers {quoted(str(answer))} for {_described(position, count)}. "
        f"{reason} It may answer: {legal}.",
        "strategy",
    )


def _described(position: Position, count: int) -> str:
    hand = position.hand
    cards = " ".join(card.rank for card in hand.cards)
    circumstances = {
        " after a split": hand.from_split,
        ", offered insurance": position.insuring,
        ", offered early surrender": position.surrendering,
    }
    return (
        f"{'soft' if hand.is_soft else 'hard'} {hand.total} ({cards}) against {position.up.rank}"
        f"{''.join(words for words, holds in circumstances.items() if holds)}, at count {count}"
    )
