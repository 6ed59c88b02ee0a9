"""The full-shoe test and its scorecard, as people read them."""

from datetime import UTC, datetime
from fractions import Fraction

from blackjack import Card, Move
from blackjack.money import format_dollars
from blackjack.notation import parse_card
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.play.training.scorecard import ROUNDS_AN_HOUR, Scorecard, Skill, Slip
from blackjack_ui.text.dates import format_moment
from blackjack_ui.text.numbers import (
    NOTHING,
    format_average_dollars,
    format_count,
    format_decks,
    format_number,
    format_short,
    format_true_count,
)
from blackjack_ui.text.rules import shown_name

SKILLS = {
    Skill.RUNNING_COUNT: translatable("Running count"),
    Skill.DECKS: translatable("Decks left"),
    Skill.TRUE_COUNT: translatable("True count"),
    Skill.BET: translatable("Bets"),
    Skill.INDEX: translatable("Index plays"),
    Skill.INSURANCE: translatable("Insurance"),
    Skill.CHART: translatable("Chart plays"),
}
TEST_PACES = {
    "learning": translatable("Learning: the cards wait for you"),
    "casino": translatable("Casino dealer"),
    "fast": translatable("Fast dealer"),
    "expert": translatable("Faster than any dealer"),
}
_CAUSES = {
    Skill.RUNNING_COUNT: translatable("It fits your wrong running count."),
    Skill.DECKS: translatable("It fits your wrong estimate of the decks."),
    Skill.TRUE_COUNT: translatable("It fits your wrong true count."),
}


def skills_on(card: Scorecard) -> list[Skill]:
    """A running count needs no decks and no true count."""
    left_out = () if card.by_true_count else (Skill.DECKS, Skill.TRUE_COUNT)
    return [skill for skill in Skill if skill not in left_out]


def when_taken(card: Scorecard) -> str:
    return format_moment(datetime.fromtimestamp(card.at, UTC).astimezone())


def conditions(card: Scorecard) -> str:
    rounds = ngettext("{count} round", "{count} rounds", card.rounds)
    shoes = ngettext("{count} shoe", "{count} shoes", card.shoes)
    parts = (
        card.system,
        shown_name(card.rules_name),
        shoes.format(count=card.shoes) if card.finished else gettext("Ended early"),
        rounds.format(count=format_number(card.rounds)),
        gettext(TEST_PACES[card.pace]) if card.pace in TEST_PACES else "",
    )
    return " · ".join(filter(None, parts))


def effect(cost: float) -> str:
    """A cost as what it does to the player's result, so that a loss has a minus."""
    return format_average_dollars(-cost, signed=True) if round(cost, 2) else NOTHING


def advice(card: Scorecard) -> str:
    if not card.slips:
        return gettext("No errors. Try more shoes, or a faster dealer.")
    erred = [skill for skill in Skill if card.errors(skill)]
    worst = max(erred, key=lambda skill: (round(card.cost_an_hour(skill), 2), card.errors(skill)))
    return gettext("Drill this first: {skill}").format(skill=gettext(SKILLS[worst]))


def method(card: Scorecard) -> str:
    said = gettext(
        "Amounts are averages for the cards that were left, not what was won, at {count} rounds "
        "an hour. A wrong answer is charged with the bets and plays that it explains."
    ).format(count=ROUNDS_AN_HOUR)
    if any(round(slip.dollars, 2) < 0 for slip in card.slips):
        gain = gettext(
            "An error with a plus suited those very cards, or earned more by risking more."
        )
        return f"{said} {gain}"
    return said


def describe_slip(slip: Slip, by_true_count: bool) -> str:
    given, wanted = _shown(slip.skill, slip.given), _shown(slip.skill, slip.wanted)
    match slip.skill:
        case Skill.RUNNING_COUNT:
            text = gettext("The running count was {wanted}, not {given}.")
        case Skill.DECKS:
            text = gettext("The shoe had {wanted} left, not {given}.")
        case Skill.TRUE_COUNT:
            text = gettext("The true count was {wanted}, not {given}.")
        case Skill.BET if not slip.wanted:
            text = gettext("At {count} your ramp sits out. You bet {given}.")
        case Skill.BET if not slip.given:
            text = gettext("At {count} your ramp bets {wanted}. You sat out.")
        case Skill.BET:
            text = gettext("At {count} your ramp bets {wanted}, not {given}.")
        case Skill.INSURANCE:
            text = gettext("At {count}: “{wanted}”, not “{given}”.")
        case Skill.INDEX:
            text = gettext("{hand} v {up} at {count}: “{wanted}”, not “{given}”.")
        case Skill.CHART:
            text = gettext("{hand} v {up}: “{wanted}”, not “{given}”.")
    *hand, up = [_rank(parse_card(card)) for card in slip.cards] or [""]
    count = (format_true_count if by_true_count else format_count)(slip.count)
    said = text.format(given=given, wanted=wanted, count=count, hand=",".join(hand), up=up)
    return f"{said} {gettext(_CAUSES[slip.cause])}" if slip.cause in _CAUSES else said


def _rank(card: Card) -> str:
    return card.rank.replace("T", "10")


def _shown(skill: Skill, value: Move | float) -> str:
    if isinstance(value, Move):
        return value.label
    if skill is Skill.BET:
        return format_dollars(round(value))
    if skill is Skill.DECKS:
        return format_short(value) if value % 0.25 else format_decks(Fraction(value))
    return format_true_count(value) if value % 0.5 else format_count(value)
