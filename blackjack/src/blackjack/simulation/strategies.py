"""The strategies that can be simulated, which are those that the coach teaches."""

from functools import lru_cache

from blackjack.analysis import index_move, index_plays, strategy_chart
from blackjack.moves import Move
from blackjack.rules import Rules
from blackjack.simulation.playbook import Playbook


@lru_cache(maxsize=8)
def playbook_for(rules: Rules, strategy: str) -> Playbook:
    chart = strategy_chart(rules).move
    if strategy == "basic":
        return Playbook.compile(rules, chart)
    indexes = [play.index for play in index_plays(rules) if play.at_or_above is not Move.INSURE]
    counts = range(min(indexes, default=1) - 1, max(indexes, default=0) + 1)
    return Playbook.compile(rules, chart, index_move, counts)
