"""One round at each of many tables at once.

A round that runs past the end of its shoe reads nonsense there, and is thrown away by the caller.
"""

from typing import NamedTuple

import numpy as np

from blackjack.simulation.counts import ACE, MAX_COUNT, POSSIBLE_COUNTS, WEIGHTS, Ints, true_counts
from blackjack.simulation.outcomes import (
    DEALER_ENDINGS,
    DEALER_UNPLAYED,
    EVEN,
    INSURANCE_LOST,
    INSURANCE_WON,
    NATURAL_WITH_ACE_UP,
    OUTCOMES,
    SPLIT,
    STOOD,
    SURRENDERED,
)
from blackjack.simulation.playbook import AFTER_LAST_SPLIT, AFTER_SPLIT, DRAWING, ROW, Playbook
from blackjack.simulation.setups import Setup
from blackjack.simulation.shoes import Shoes


class _Player(NamedTuple):
    """The table that someone plays by. One who counts must allow for the unseen hole cards."""

    table: Ints
    hole_weights: Ints | None = None

    def at(self, which: Ints) -> "_Player":
        if self.hole_weights is None:
            return self
        return _Player(self.table, self.hole_weights.take(which))


class Rounds:
    """Plays rounds. The last seat is the one that is measured; the others follow the chart."""

    def __init__(self, setup: Setup, playbook: Playbook) -> None:
        self.setup, self._book = setup, playbook
        counts = true_counts(setup.rules.decks).astype(np.int32)
        tally_rows = np.clip(counts, -MAX_COUNT, MAX_COUNT) + MAX_COUNT
        self._even_cells = (tally_rows * OUTCOMES + EVEN).astype(np.int16)
        if playbook.counts:
            layers = np.clip(counts - playbook.counts.start, 0, len(playbook.counts) - 1)
            self._table_starts = layers * len(playbook.chart)
            self._insures = playbook.insures.take(counts - POSSIBLE_COUNTS.start)

    def even_cells(self, shoes: Shoes, places: Ints) -> Ints:
        """The cell of the tally for a round from each place in which nothing is won or lost."""
        return self._even_cells.take(shoes.unseen.take(places))

    def play(self, shoes: Shoes, places: Ints) -> tuple[Ints, Ints]:
        """A round from each place: its cell in the tally, and the place after its last card."""
        book, seats, rules = self._book, self.setup.seats, self.setup.rules
        rows = range(2 * seats + 1 + rules.hole_card)
        dealt = [shoes.cards[row:].take(places, mode="clip") for row in rows]
        up = dealt[seats]
        # Where there is no hole card there is no check either, so any card can stand in for it.
        dealers_cards = (up * ROW + dealt[-1]).astype(np.intp)
        facing = book.facing.take(dealers_cards)
        cells = self.even_cells(shoes, places)
        places = places + len(dealt) * shoes.width

        players = [_Player(book.chart)] * seats
        insured = places[:0]
        if book.counts:
            weights = WEIGHTS.take(dealt[-1]) * rules.hole_card
            players[-1] = _Player(book.by_count, weights)
            asked = np.flatnonzero(up == ACE)
            unseen = shoes.unseen.take(places.take(asked), mode="clip") + weights.take(asked)
            insured = asked.take(np.flatnonzero(self._insures.take(unseen, mode="clip")))

        contested = np.zeros(len(places), np.bool_)
        for seat, player in enumerate(players):
            starts = facing + dealt[seat] * ROW
            endings = self._play_hands(shoes, player, starts + dealt[seats + 1 + seat], places)
            which = np.flatnonzero(endings == SPLIT)
            splitters, split_endings = self._split(shoes, player, which, starts, places)
            contested |= endings >= STOOD
            contested[splitters[split_endings >= STOOD]] = True

        if not rules.hole_card:
            dealers_cards = (up * ROW + shoes.cards.take(places, mode="clip")).astype(np.intp)
            places += shoes.width
        dealer = book.dealer[DRAWING:].take(dealers_cards)
        if rules.early_surrender == "any":  # Who gives up does so before insurance is offered.
            insured = insured[endings.take(insured) != SURRENDERED]
        paid = dealer.take(insured) == NATURAL_WITH_ACE_UP
        cells[insured] += np.where(paid, INSURANCE_WON, INSURANCE_LOST)

        drawing = np.flatnonzero((dealer >= DRAWING) & contested)
        self._draw(shoes, _Player(book.dealer), drawing, dealer, places)
        np.minimum(dealer, DEALER_UNPLAYED, out=dealer)
        cells += book.won.take(endings * DEALER_ENDINGS + dealer)
        np.add.at(cells, splitters, book.won_after_split[split_endings, dealer.take(splitters)])
        return cells, places

    def _look_up(self, shoes: Shoes, player: _Player, keys: Ints, places: Ints) -> Ints:
        if player.hole_weights is not None:
            unseen = shoes.unseen.take(places, mode="clip") + player.hole_weights
            keys = keys + self._table_starts.take(unseen, mode="clip")
        return player.table.take(keys)

    def _play_hands(self, shoes: Shoes, player: _Player, keys: Ints, places: Ints) -> Ints:
        """The endings of two-card hands. `places` move on."""
        states = self._look_up(shoes, player, keys, places)
        self._draw(shoes, player, np.flatnonzero(states >= DRAWING), states, places)
        return states

    def _draw(self, shoes: Shoes, player: _Player, which: Ints, states: Ints, places: Ints) -> None:
        """Deal to some of the hands until they end, changing `states` and `places`."""
        while which.size:
            place = places.take(which)
            keys = states.take(which) + shoes.cards.take(place, mode="clip")
            place += shoes.width
            places[which] = place
            states[which] = state = self._look_up(shoes, player.at(which), keys, place)
            which = which.take((state >= DRAWING).nonzero()[0])

    def _split(
        self, shoes: Shoes, player: _Player, which: Ints, starts: Ints, places: Ints
    ) -> tuple[Ints, Ints]:
        """Play the pairs at some tables. For each hand that comes of them: its table and ending."""
        played = [(which[:0], starts[:0])]
        splitting = np.ones(which.size, np.bool_)
        splits = np.zeros(which.size, np.intp)
        # The second cards of the hands to the right, as a stack of four bits each, never all zero.
        waiting = np.zeros(which.size, np.int64)
        while which.size:
            place = places.take(which)
            left = shoes.cards.take(place, mode="clip")
            right = shoes.cards[1:].take(place, mode="clip")
            second = np.where(splitting, left, (waiting & 15) - 1)
            waiting = np.where(splitting, waiting << 4 | right + 1, waiting >> 4)
            place += splitting * (2 * shoes.width)
            splits += splitting
            rows = np.where(splits < self.setup.rules.max_splits, AFTER_SPLIT, AFTER_LAST_SPLIT)
            keys = starts.take(which) + rows + second
            endings = self._play_hands(shoes, player.at(which), keys, place)
            places[which] = place
            played.append((which, endings))
            splitting = endings == SPLIT
            more = np.logical_or(splitting, waiting).nonzero()[0]
            which, splitting, splits, waiting = (
                array.take(more) for array in (which, splitting, splits, waiting)
            )
        tables, all_endings = zip(*played, strict=True)
        return np.concatenate(tables), np.concatenate(all_endings)
