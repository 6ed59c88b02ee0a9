"""One round at each of many tables at once.

A round that runs past the end of its shoe reads nonsense there, and is thrown away by the caller.
"""

from typing import NamedTuple

import numpy as np

from blackjack.simulation.counts import ACE, CountCodes, Ints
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
from blackjack.simulation.playbook import (
    AFTER_LAST_SPLIT,
    AFTER_SPLIT,
    BY_COUNT,
    DRAWING,
    ROW,
    Playbook,
)
from blackjack.simulation.setups import Setup
from blackjack.simulation.shoes import PAIR, Shoes, first_of, second_of


class _Player(NamedTuple):
    """The table that someone plays by. One who counts must allow for the unseen hole cards."""

    table: Ints
    holes: Ints | None = None

    def at(self, which: Ints) -> "_Player":
        return self if self.holes is None else _Player(self.table, self.holes.take(which))


class Rounds:
    """Plays rounds. The last seat is the one that is measured; the others follow the chart."""

    def __init__(self, setup: Setup, playbook: Playbook) -> None:
        self.setup, self._book = setup, playbook
        codes, tallied = CountCodes(setup.counting_system, setup.rules.decks), setup.counts
        counts = codes.counts()
        cell_type = np.min_scalar_type(-len(tallied) * OUTCOMES)
        tally_rows = counts.clip(tallied[0], tallied[-1]) - tallied[0]
        self._even_cells: Ints = (tally_rows * OUTCOMES + EVEN).astype(cell_type)
        self._dealer_steps = _by_pairs(playbook.dealer)
        self._layers: Ints = np.searchsorted(playbook.counts[1:], counts, "right").astype(np.int32)
        self._face_down = codes.face_down * setup.rules.hole_card

    def even_cells(self, shoes: Shoes, places: Ints) -> Ints:
        """The cell of the tally for a round from each place in which nothing is won or lost."""
        return self._even_cells.take(shoes.codes(places))

    def play(self, shoes: Shoes, places: Ints, put_off_splits: bool) -> tuple[Ints, Ints, Ints]:
        """A round from each place: its cell in the tally, and the place after its last card.

        Last come the rounds that were put off for a split. Their cells and places mean nothing.
        """
        book, seats, rules = self._book, self.setup.seats, self.setup.rules
        rows = range(2 * seats + 1 + rules.hole_card)
        pairs = [shoes.pairs(places, row) for row in rows[::2]]
        dealt = [(second_of if row % 2 else first_of)(pairs[row // 2]) for row in rows]
        up = dealt[seats]
        # Where there is no hole card there is no check either, so any card can stand in for it.
        dealers_cards = (up * ROW + dealt[-1]).astype(np.intp)
        facing = book.facing.take(dealers_cards)
        cells = self.even_cells(shoes, places)
        places = places + len(dealt) * shoes.width

        players = [_Player(book.chart)] * seats
        insured = put_off = places[:0]
        if book.counts:
            players[-1] = _Player(book.counter, dealt[-1])
            asked = np.flatnonzero(up == ACE)
            layers = self._layers_at(shoes, places.take(asked), dealt[-1].take(asked))
            first, second = dealt[seats - 1].take(asked), dealt[2 * seats].take(asked)
            insured = asked[book.insures[layers, first, second]]

        contested = np.zeros(len(places), np.bool_)
        for seat, player in enumerate(players):
            starts = facing + dealt[seat] * ROW
            endings = self._play_hands(shoes, player, starts + dealt[seats + 1 + seat], places)
            which = np.flatnonzero(endings == SPLIT)
            contested |= endings >= STOOD
            splitters = split_endings = places[:0]
            if put_off_splits:
                put_off = np.concatenate([put_off, which])
            elif which.size:
                splitters, split_endings = self._split(shoes, player, which, starts, places)
                contested[splitters[split_endings >= STOOD]] = True

        if not rules.hole_card:
            dealers_cards = (up * ROW + first_of(shoes.pairs(places))).astype(np.intp)
            places += shoes.width
        dealer = book.dealer[DRAWING:].take(dealers_cards)
        if rules.early_surrender == "any":  # Who gives up does so before insurance is offered.
            insured = insured[endings.take(insured) != SURRENDERED]
        paid = dealer.take(insured) == NATURAL_WITH_ACE_UP
        cells[insured] += np.where(paid, INSURANCE_WON, INSURANCE_LOST)

        drawing = np.flatnonzero((dealer >= DRAWING) & contested)
        self._draw_for_dealer(shoes, drawing, dealer, places)
        np.minimum(dealer, DEALER_UNPLAYED, out=dealer)
        cells += book.won.take(endings * DEALER_ENDINGS + dealer)
        if splitters.size:
            np.add.at(cells, splitters, book.won_after_split[split_endings, dealer.take(splitters)])
        return cells, places, put_off

    def _layers_at(self, shoes: Shoes, places: Ints, holes: Ints) -> Ints:
        """Which of the playbook's tables goes with the count at each place."""
        codes: Ints = shoes.codes(places) + self._face_down.take(holes)
        return self._layers.take(codes, mode="clip")

    def _look_up(
        self, shoes: Shoes, player: _Player, keys: Ints, places: Ints, which: Ints | None = None
    ) -> Ints:
        """The next states. The count is slow to fetch, and so is fetched only where it matters."""
        states = player.table.take(keys)
        if player.holes is not None and (asked := (states == BY_COUNT).nonzero()[0]).size:
            holes = player.holes.take(asked if which is None else which.take(asked))
            layers = self._layers_at(shoes, places.take(asked), holes)
            states[asked] = self._book.by_count.take(layers * len(player.table) + keys.take(asked))
        return states

    def _play_hands(self, shoes: Shoes, player: _Player, keys: Ints, places: Ints) -> Ints:
        """The endings of two-card hands. `places` move on."""
        states = self._look_up(shoes, player, keys, places)
        self._draw(shoes, player, (states >= DRAWING).nonzero()[0], states, places)
        return states

    def _draw(self, shoes: Shoes, player: _Player, which: Ints, states: Ints, places: Ints) -> None:
        """Deal to some of the hands until they end, changing `states` and `places`."""
        while which.size:
            place = places.take(which)
            keys = states.take(which) + first_of(shoes.pairs(place))
            place += shoes.width
            places[which] = place
            states[which] = state = self._look_up(shoes, player, keys, place, which)
            which = which.take((state >= DRAWING).nonzero()[0])

    def _draw_for_dealer(self, shoes: Shoes, which: Ints, states: Ints, places: Ints) -> None:
        """As `_draw`, but up to two cards at a time."""
        while which.size:
            place = places.take(which)
            keys = states.take(which).astype(np.intp) * PAIR**2 + shoes.pairs(place)
            steps = self._dealer_steps.take(keys)
            states[which] = state = steps >> 2
            places[which] = place + (steps & 3) * np.int32(shoes.width)
            which = which.take((state >= DRAWING).nonzero()[0])

    def _split(
        self, shoes: Shoes, player: _Player, which: Ints, starts: Ints, places: Ints
    ) -> tuple[Ints, Ints]:
        """Play the pairs at some tables. For each hand that comes of them: its table and ending."""
        played = []
        splitting = np.ones(which.size, np.bool_)
        splits = np.zeros(which.size, np.intp)
        # The second cards of the hands to the right, as a stack of four bits each, never all zero.
        waiting = np.zeros(which.size, np.int64)
        while which.size:
            place = places.take(which)
            pairs = shoes.pairs(place)
            left, right = first_of(pairs), second_of(pairs)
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
            which, splitting = which[more], splitting[more]
            splits, waiting = splits[more], waiting[more]
        tables, all_endings = zip(*played, strict=True)
        return np.concatenate(tables), np.concatenate(all_endings)


def _by_pairs(table: Ints) -> Ints:
    """For each state and pair of cards: four times the next state, plus the cards that it takes."""
    pairs = np.arange(PAIR**2)
    first = table.take(np.arange(len(table))[:, None] + first_of(pairs), mode="clip")
    second = table.take(first + second_of(pairs), mode="clip")
    return np.where(first >= DRAWING, 4 * second + 2, 4 * first + 1).astype(np.int16).ravel()
