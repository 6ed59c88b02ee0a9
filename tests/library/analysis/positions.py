"""Positions written the way a player would say them."""

from dataclasses import replace

from blackjack import Hand, Position, Rules, Unseen, parse_card, parse_cards

HOUSE = Rules()


def at(hand, up, rules=HOUSE, *, unseen=None, ace_low=False, splits=0, **more):
    """Off the top of the shoe, unless `unseen` lists what is left."""
    cards, up = parse_cards(hand), parse_card(up)
    left = Unseen.after(rules.decks, (*cards, up))
    if unseen is not None:
        left = Unseen.of(parse_cards(unseen))
    return Position(rules, Hand(cards, ace_low, splits > 0), up, left, splits, **more)


def two_decks_at(running_count):
    """Two decks unseen, so that the true count is half the running count."""
    counts = [8] * 9 + [32]
    counts[9] += running_count
    for place in range(abs(running_count)):
        counts[6 + place % 3] -= 1 if running_count > 0 else -1
    return Unseen(tuple(counts), 0)


def counted(position, running_count):
    return replace(position, unseen=two_decks_at(running_count))
