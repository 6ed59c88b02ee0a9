"""Values found by playing the real `Round` through every order of a small shoe.

The player is perfect, remembers every card of every hand, and never sees the hole card: each move
is tried in all the *worlds*, one for each hole card, that look the same from the seat.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product

from blackjack import Move, Phase, Seat, parse_cards
from blackjack.counting import cards_left
from blackjack.moves import ACE_MOVES
from blackjack.round import Round
from blackjack.shoe import Shoe, StackedShuffler

BET = 10
ENDED = (Phase.DEALER, Phase.SETTLED)
NO_SHUFFLES = StackedShuffler(1, (), (), (), seed=0)


class BruteForce:
    def __init__(self, rules, spare_bets=100):
        self.rules, self.seat = rules, Seat("A", round((1 + spare_bets) * BET * 100))
        self.known = {}

    def worlds(self, hand, up, unseen, moves=()):
        """The chance and the round for each hole card. `hand` goes on with what `moves` draw."""
        (first, second, *drawn), (up,), unseen = map(parse_cards, (hand, up, unseen))
        found = []
        for hole, chance, rest in draws(unseen):
            then = (hole, *drawn) if self.rules.hole_card else (*drawn, hole)
            now = self.dealt((first, up, second, *then, *rest))
            for move in moves:
                now = now.step(Move(move), NO_SHUFFLES) if now.turn else now
                while now.phase is Phase.PLAYING and not now.turn:
                    now = now.step(None, NO_SHUFFLES)
            if now.turn:
                found.append((chance, now))
        return found

    def dealt(self, cards):
        now = Round(self.rules, (self.seat,), Shoe.of(cards, 0)).start([BET], NO_SHUFFLES)
        while now.phase is Phase.DEALING:
            now = now.step(None, NO_SHUFFLES)
        return now

    def values(self, worlds):
        """Each move's mean result over these worlds, in bets."""
        weight = sum(chance for chance, _ in worlds)
        moves = [move for move in position(worlds).legal_moves if move not in ACE_MOVES]
        return {move: self.after(worlds, move) / weight for move in moves}

    def edge(self, shoe):
        shoe, seen = parse_cards(shoe), defaultdict(list)
        for cards in product(set(shoe), repeat=4):
            chance, left = 1, list(shoe)
            for card in cards:
                chance *= left.count(card) / len(left)
                if chance:
                    left.remove(card)
            if chance:
                seen[cards[:3]].append((chance, self.dealt((*cards, *left))))
        return sum(map(self.total, seen.values()))

    def total(self, worlds):
        """The sum of chance times result, with the best play."""
        ending = [world for world in worlds if world[1].phase in ENDED]
        result = sum(chance * self.dealer_plays(now) for chance, now in ending)
        worlds = [world for world in worlds if world[1].phase not in ENDED]
        if not worlds:
            return result
        if worlds[0][1].turn is None:
            return result + self.after(worlds, None)
        if position(worlds).hand.ace_low:
            return result + self.after(worlds, Move.ACE_HIGH)
        return result + self.best(worlds) * sum(chance for chance, _ in worlds)

    def best(self, worlds):
        now = worlds[0][1]
        seat, at = now.seats[0], now.turn.hand
        to_play = tuple(tuple(sorted(map(str, played.hand.cards))) for played in seat.hands[at:])
        key = (now.phase, now.dealer.cards[0], now.unseen, to_play, stakes(seat, at))
        if key not in self.known:
            self.known[key] = max(self.values(worlds).values())
        return self.known[key]

    def after(self, worlds, move):
        if move not in (None, Move.HIT, Move.DOUBLE, Move.SPLIT):
            return self.total([(chance, now.step(move, NO_SHUFFLES)) for chance, now in worlds])
        by_card = defaultdict(list)
        for chance, now in worlds:
            for card, share, following in next_rounds(now, move):
                by_card[card].append((chance * share, following))
        return sum(map(self.total, by_card.values()))

    def dealer_plays(self, now):
        seat = now.seats[0]
        if now.phase is Phase.SETTLED:
            return seat.net_cents / seat.bet_cents
        dealer = (now.dealer.total, now.dealer.is_soft, now.dealer.is_natural, now.hole_turned)
        key = (dealer, now.dealer.cards[0], now.shoe.undealt, stakes(seat, len(seat.hands)))
        if key not in self.known:
            steps = [(None, 1, now.step(None, NO_SHUFFLES))] if now.hole_is_hidden else None
            self.known[key] = sum(
                share * self.dealer_plays(following)
                for _, share, following in steps or next_rounds(now, None)
            )
        return self.known[key]


def stakes(seat, finished):
    """All that still matters of a seat's insurance and of its first few hands."""

    def summary(played):
        hand = played.hand
        bonus = hand.is_natural and 1 + any(card.is_face for card in hand.cards)
        total = min(max(hand.total, 16), 22)
        return total, bonus, played.stake_cents, played.surrendered, played.charlie

    return seat.insurance_cents, *sorted(map(summary, seat.hands[:finished]))


def position(worlds):
    return worlds[0][1].open_position


def next_rounds(now, move):
    """The round after a step that draws, for each card that can come."""
    shoe = now.shoe.cards[now.shoe.dealt :] or discards(now)
    for card, chance, rest in draws(shoe):
        yield card, chance, replace(now, shoe=Shoe.of((card, *rest), 0)).step(move, NO_SHUFFLES)


def discards(now):
    plain = {card.value: card for card in parse_cards("A 2 3 4 5 6 7 8 9 T")}
    return [plain[card.value] for card in cards_left(now.rules.decks, now.cards)]


def draws(cards):
    for card, count in Counter(cards).items():
        rest = list(cards)
        rest.remove(card)
        yield card, count / len(cards), rest
