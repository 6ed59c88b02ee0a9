"""Rules in words."""

from blackjack import Rules
from blackjack.money import format_dollars
from blackjack.settings import SETTINGS
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.text.numbers import format_percent

SET_APART = {
    "House": translatable("The friendly default"),
    "Classic": translatable("Blackjack pays double"),
    "Vegas": translatable("High stakes, aces resplit"),
    "European": translatable("The dealer never peeks"),
}
"""What sets each built-in set apart."""


def shown_name(name: str) -> str:
    """For a stored name. The game's own are translated, and a player's stay as typed."""
    return {
        "House": gettext("House"),
        "Classic": gettext("Classic"),
        "Vegas": gettext("Vegas"),
        "European": gettext("European"),
        "Custom": gettext("Custom"),
    }.get(name, name)


def rules_heading(name: str) -> str:
    """Like "House rules", for a stored name."""
    return gettext("{name} rules").format(name=shown_name(name))


def kept_notice(name: str) -> str:
    """For the name that `RuleBook.use` returned."""
    return gettext("Your custom rules are saved as “{name}”.").format(name=name)


def limits(rules: Rules) -> str:
    return gettext("{least} to {most}").format(
        least=format_dollars(rules.min_bet), most=format_dollars(rules.max_bet)
    )


def highlights(rules: Rules) -> list[str]:
    """The few lines by which players tell one table from another."""
    bonus = (
        gettext("Ace and face pays {ratio}")
        if rules.bonus_needs_face
        else gettext("Blackjack pays {ratio}")
    )
    pays = SETTINGS["blackjack_pays"].describe(rules.blackjack_pays)
    totals = SETTINGS["double_on"].describe(rules.double_on)
    hands = rules.max_splits + 1
    splits = ngettext("Split to {count} hand", "Split to {count} hands", hands)
    return [
        gettext("Bets {limits}").format(limits=limits(rules)),
        bonus.format(ratio=pays),
        gettext("Dealer hits soft 17")
        if rules.hit_soft_17
        else gettext("Dealer stands on soft 17"),
        gettext("Double on any two cards")
        if rules.double_on == "any"
        else gettext("Double on {totals}").format(totals=totals),
        splits.format(count=hands) if rules.max_splits else gettext("No splitting"),
        gettext("Surrender allowed") if rules.surrender else gettext("No surrender"),
    ]


def describe_edge(player_ev: float) -> str:
    """The edge with best play, for whoever has it."""
    text = gettext("Your edge {percent}") if player_ev > 0 else gettext("House edge {percent}")
    return text.format(percent=format_percent(abs(player_ev), 2))


def describe_best_play(player_ev: float) -> str:
    text = (
        gettext("Your edge {percent} with best play")
        if player_ev > 0
        else gettext("House edge {percent} with best play")
    )
    return text.format(percent=format_percent(abs(player_ev), 2))
