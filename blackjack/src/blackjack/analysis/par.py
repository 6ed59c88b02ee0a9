"""Par for a challenge: what the strategy chart makes of the same cards."""

from blackjack.analysis.chart import strategy_chart
from blackjack.challenge import Challenge


def challenge_par(code: str) -> Challenge:
    """The challenge, played to its end by the chart. Its `chips` are par."""
    challenge = Challenge(code)
    chart = strategy_chart(challenge.rules)
    while not challenge.over:
        table = challenge.table(["Par"])
        challenge.deal(table)
        while position := table.view.position:
            table.act(chart.move(position))
        challenge = challenge.after(table.view)
    return challenge
