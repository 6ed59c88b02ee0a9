"""Rules in words."""

from blackjack import Rules, SideBet
from blackjack.money import format_dollars
from blackjack.settings import SETTINGS
from blackjack.side_bets import offered
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.text.numbers import format_percent

SET_APART = {
    "House": translatable("The friendly default"),
    "Classic": translatable("Blackjack pays double"),
    "Vegas": translatable("High stakes, aces resplit"),
    "European": translatable("The dealer never peeks"),
    "Six deck": translatable("The usual casino shoe"),
    "Double deck": translatable("Two decks, fewer doubles"),
    "Six to five": translatable("Side bets, poor blackjack"),
    "London": translatable("No hole card, early surrender"),
    "Shuffler": translatable("A machine shuffles every round"),
    "Family night": translatable("Five cards win"),
}
"""What sets each built-in set and preset apart."""


def shown_name(name: str) -> str:
    """For a stored name. The game's own are translated, and a player's stay as typed."""
    return {
        "House": gettext("House"),
        "Classic": gettext("Classic"),
        "Vegas": gettext("Vegas"),
        "European": gettext("European"),
        "Six deck": gettext("Six deck"),
        "Double deck": gettext("Double deck"),
        "Six to five": gettext("Six to five"),
        "London": gettext("London"),
        "Shuffler": gettext("Shuffler"),
        "Family night": gettext("Family night"),
        "Custom": gettext("Custom"),
        "Match": gettext("Match"),
        "Challenge": gettext("Challenge"),
    }.get(name, name)


def rules_heading(name: str) -> str:
    """Like "House rules", for a stored name."""
    return {
        "House": gettext("House rules"),
        "Classic": gettext("Classic rules"),
        "European": gettext("European rules"),
        "Custom": gettext("Custom rules"),
        "Match": gettext("Match rules"),
        "Challenge": gettext("Challenge rules"),
    }.get(name) or gettext("{name} rules").format(name=shown_name(name))


def kept_notice(name: str) -> str:
    """For the name that `RuleBook.use` returned."""
    return gettext("Your custom rules are saved as “{name}”.").format(name=name)


def limits(rules: Rules) -> str:
    if rules.min_bet == rules.max_bet:
        return format_dollars(rules.min_bet)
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
        _surrender(rules),
    ]


def _surrender(rules: Rules) -> str:
    if rules.early_surrender == "any":
        return gettext("Early surrender")
    if rules.early_surrender == "not_ace":
        return gettext("Early surrender, not against an ace")
    return gettext("Surrender allowed") if rules.surrender else gettext("No surrender")


def describe_shoe(rules: Rules) -> str:
    """Like "6 decks, 75% dealt"."""
    if rules.reshuffle == "every_round":
        text = ngettext(
            "{count} deck, shuffled every round", "{count} decks, shuffled every round", rules.decks
        )
    elif rules.stop_fraction:
        text = ngettext("{count} deck, {share} dealt", "{count} decks, {share} dealt", rules.decks)
    else:
        text = ngettext("{count} deck", "{count} decks", rules.decks)
    return text.format(count=rules.decks, share=format_percent(rules.stop_fraction or 0))


def special_rules(rules: Rules) -> list[str]:
    """What most tables do not have, in a few words each."""
    charlie = gettext("{count}-card Charlie").format(count=rules.charlie)
    return [
        *([] if rules.hole_card else [gettext("No hole card")]),
        *([SETTINGS["resplit_aces"].label] if rules.resplit_aces else []),
        *([charlie] if rules.charlie else []),
        *(bet.label for bet in offered(rules)),
    ]


def describe_pays(bet: SideBet, rules: Rules) -> list[str]:
    """Like "Flush: 5 to 1", for each prize."""
    text = gettext("{prize}: {win} to 1")
    return [text.format(prize=prize.label, win=win) for prize, win in bet.pays(rules).items()]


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
