"""Rules in words."""

from blackjack import Rules
from blackjack.money import format_dollars, format_ratio
from blackjack.settings import SETTINGS

SET_APART = {
    "House": "The friendly default",
    "Classic": "Blackjack pays double",
    "Vegas": "High stakes, aces resplit",
    "European": "The dealer never peeks",
}
"""What sets each built-in set apart."""


def limits(rules: Rules) -> str:
    return f"{format_dollars(rules.min_bet)} to {format_dollars(rules.max_bet)}"


def highlights(rules: Rules) -> list[str]:
    """The few lines by which players tell one table from another."""
    bonus = format_ratio(rules.blackjack_pays, " to ")
    hands = rules.max_splits + 1
    double_on = SETTINGS["double_on"].describe(rules.double_on).lower()
    return [
        f"Bets {limits(rules)}",
        f"{'Ace and face' if rules.bonus_needs_face else 'Blackjack'} pays {bonus}",
        f"Dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17",
        f"Double on {double_on}",
        f"Split to {hands} hands" if rules.max_splits else "No splitting",
        "Surrender allowed" if rules.surrender else "No surrender",
    ]


def describe_edge(player_ev: float) -> str:
    """The edge with best play, for whoever has it."""
    return f"{'Your' if player_ev > 0 else 'House'} edge {abs(player_ev):.2%}"
