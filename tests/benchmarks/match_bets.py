"""Computer players bet to win: `python -m tests.benchmarks.match_bets [MATCHES]`.

One of them meets three flat bettors in seeded matches. All four play by the chart, so only the
bets differ, and a fair share of the wins would be a quarter.
"""

import sys

from blackjack_ui.play.table import Computer
from tests.support.matches import share_of_wins

if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    for rounds in (10, None):
        for bet in (100, 300):
            shares = {each.value: share_of_wins(each, bet, count, rounds) for each in Computer}
            print(f"{rounds or 'knockout'}, against a flat ${bet}: {shares}")
