"""The mean and scatter of many rounds' results, from exact sums."""

import math
from collections.abc import Mapping


class Spread:
    def __init__(self, rounds_by_cents: Mapping[int, int]) -> None:
        self.rounds_by_cents = dict(sorted(rounds_by_cents.items()))
        self.rounds = rounds = sum(rounds_by_cents.values())
        self.total = sum(cents * times for cents, times in rounds_by_cents.items())
        squares = sum(cents * cents * times for cents, times in rounds_by_cents.items())
        self.mean = self.total / rounds
        self.std_dev = math.sqrt((rounds * squares - self.total**2) / (rounds * max(rounds - 1, 1)))
        self.std_error = self.std_dev / math.sqrt(rounds)
