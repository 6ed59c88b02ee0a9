"""The value of each move in one position."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from blackjack.analysis.frozen import FrozenMap
from blackjack.analysis.last_cards import last_returns, may_run_out
from blackjack.analysis.returns import ALL_CARDS, STANDING_TOTALS, Returns, hand_returns
from blackjack.analysis.splitting import Valuer, split_gain
from blackjack.analysis.totals import (
    NATURAL_PARTNER,
    VALUES,
    Counts,
    Total,
    changed,
    check_known,
    full_shoe,
    natural_chance,
)
from blackjack.counting import Unseen
from blackjack.hand import BLACKJACK
from blackjack.moves import Move, Position
from blackjack.settlement import Payout, pays

TIE = 1e-12
"""Values this close differ only by rounding."""
_PLAYS = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


@dataclass(frozen=True, slots=True)
class Odds:
    """Values and the chances of a bust are given that the dealer has no natural.

    That risk is included under `peek = never`, when the question is insurance, and where the hand
    may surrender early.
    """

    values: Mapping[Move, float]
    """The expected result of each legal move, in original bets. The ace's choices are left out."""
    best: Move
    """One of `values`, or `ACE_HIGH` where a low ace does best to stand as 11."""
    best_value: float
    bust_chance: float
    """On one more card."""
    dealer_bust_chance: float
    dealer_natural_chance: float
    """As the player knows it now: 0 once the dealer has looked."""
    includes_natural: bool = False
    """The risk of a dealer's natural is in the values."""


def odds(position: Position) -> Odds:
    """The odds for the cards now unseen. A hand that is finished has only `STAND`."""
    return analyse(position)[0]


def value_before_the_check(position: Position) -> float:
    """What playing a hand is worth while the dealer may still have a natural."""
    found = odds(position)
    if found.includes_natural:
        return found.best_value
    natural = natural_chance(position.unseen.counts, position.up.value)
    return (1 - natural) * found.best_value - natural


@lru_cache(maxsize=1024)
def analyse(position: Position) -> tuple[Odds, float]:
    """The odds, and the value of standing on the hand's best total."""
    check_known(position.rules)
    if not position.unseen.total:
        position = replace(position, unseen=Unseen(_discards(position), 0))
    if position.surrendering:
        return _early_surrender_odds(position), 0.0
    rules, hand, up = position.rules, position.hand, position.up.value
    natural = natural_chance(position.unseen.counts, up)
    left_out = rules.peek != "never" and not position.insuring  # Of the gains.
    ruled_out = left_out and not _may_surrender_early(position)
    # Where a natural is certain there is nothing to be given: every move loses the bet.
    given = 1 - natural if ruled_out and natural < 1 else 1.0
    lost_to_natural = natural if left_out and given == 1 else 0.0

    # Insurance, and a busted hand, need no more of the returns than what the dealer does.
    start = Total(BLACKJACK) if position.insuring or hand.is_busted else Total.of(hand, rules)
    returns = _valuer(position)(
        changed(position.unseen.counts, up, +1), start, ALL_CARDS, ALL_CARDS
    )
    dealer_busts = float(returns.dealer_busts[0])
    if position.insuring:
        gains, high = _insurance_gains(position, natural), 0.0
    else:
        gains, high = _playing_gains(position, returns)
    values = {move: gain / given - lost_to_natural for move, gain in gains.items()}
    high = high / given - lost_to_natural
    if hand.is_natural and not position.insuring:
        won = float(pays(Payout.of_natural(hand), rules))
        values[Move.STAND] = high = (1 - natural) * won / given

    choices = {**values, Move.ACE_HIGH: high} if hand.ace_low else values
    top = max(choices.values())
    best = next(move for move, value in choices.items() if value >= top - TIE)
    found = Odds(
        values=FrozenMap(values),
        best=best,
        best_value=choices[best],
        bust_chance=_bust_chance(position, ruled_out and natural < 1),
        dealer_bust_chance=min(max(dealer_busts / given, 0.0), 1.0),
        dealer_natural_chance=natural if position.insuring or not rules.peeks_under(up) else 0.0,
        includes_natural=not ruled_out,
    )
    return found, high


def _may_surrender_early(position: Position) -> bool:
    """Where the dealer does not check, early surrender is a move like the others."""
    rules, up = position.rules, position.up.value
    early = rules.allows_early_surrender(up) and not rules.peeks_under(up)
    return early and position.why_not(Move.SURRENDER) is None


def _early_surrender_odds(position: Position) -> Odds:
    """Giving up against playing on, which keeps the right to insure."""
    rules, playing = position.rules, replace(position, surrendering=False)
    insuring = odds(replace(playing, insuring=True))
    play_on = value_before_the_check(playing)
    if rules.insurance and position.up.is_ace:
        play_on += insuring.best_value
    values = {Move.KEEP: play_on, Move.SURRENDER: float(pays(Payout.SURRENDER, rules))}
    best = Move.KEEP if play_on >= values[Move.SURRENDER] - TIE else Move.SURRENDER
    return replace(insuring, values=FrozenMap(values), best=best, best_value=values[best])


def _insurance_gains(position: Position, natural: float) -> dict[Move, float]:
    insure = (natural * float(pays(Payout.INSURANCE, position.rules)) - (1 - natural)) / 2
    gains = {Move.DECLINE: 0.0, Move.INSURE: insure}
    return {move: gain for move, gain in gains.items() if position.why_not(move) is None}


def _playing_gains(position: Position, returns: Returns) -> tuple[dict[Move, float], float]:
    """The gain of each legal move, and that of standing on the best total."""
    rules, hand = position.rules, position.hand
    by_up = returns.gains(rules, _may_surrender_early(position))
    gains = {move: float(gain[0, 0]) for move, gain in by_up.items()}
    high = gains[Move.STAND]
    stands_low = hand.total <= STANDING_TOTALS[0] < hand.best_total
    if hand.is_busted or (stands_low and not hand.is_charlie(rules.charlie)):
        returned = 0 if hand.is_busted else 2 * returns.dealer_busts[0]
        gains[Move.STAND] += float(returned - returns.stand[0, 0])
    legal = [move for move in _PLAYS if position.why_not(move) is None] or [Move.STAND]
    if Move.SPLIT in legal:
        gains[Move.SPLIT] = _split_gain(position)
    return {move: gains[move] for move in legal}, high


def _split_gain(position: Position) -> float:
    up, balance = position.up.value, position.balance_cents
    gains = split_gain(
        position.rules,
        position.hand.cards[0].value,
        changed(position.unseen.counts, up, +1),
        (up,),
        _valuer(position),
        splits_made=position.splits,
        stakes=None if balance is None else balance // position.bet_cents,
    )
    return float(gains[0])


def _valuer(position: Position) -> Valuer:
    rules, up = position.rules, position.up.value

    def returns(shoe: Counts, start: Total, most_cards: int, exact_cards: int) -> Returns:
        unseen = changed(shoe, up, -1)
        if may_run_out(unseen, up, start):
            return last_returns(unseen, _discards(position), up, start, rules)
        return hand_returns(shoe, (up,), rules.hit_soft_17, start, most_cards, exact_cards)

    return returns


def _discards(position: Position) -> Counts:
    """What an empty shoe is refilled with. The other hands on the table are not known here."""
    full = full_shoe(position.rules.decks)
    shown = Unseen.of((*position.hand.cards, position.up)).counts
    left = zip(full, position.unseen.counts, shown, strict=True)
    discards = tuple(max(count - unseen - out, 0) for count, unseen, out in left)
    return discards if any(discards) else full


def _bust_chance(position: Position, no_natural: bool) -> float:
    unseen, room = position.unseen.counts, BLACKJACK - position.hand.hard_total
    busting = slice(max(room, 0), None)
    if not position.rules.hole_card:
        return sum(unseen[busting]) / sum(unseen)
    if sum(unseen) == 1:  # That is the hole card.
        discards = _discards(position)
        return sum(discards[busting]) / sum(discards)
    # The hole card is not the next one, and it may be known not to make a natural.
    partner = NATURAL_PARTNER.get(position.up.value) if no_natural else None
    holes = [0 if value == partner else n for value, n in zip(VALUES, unseen, strict=True)]
    return (sum(unseen[busting]) - sum(holes[busting]) / sum(holes)) / (sum(unseen) - 1)
