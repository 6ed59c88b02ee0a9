"""The count, and the value of each move as a table with bars."""

from collections.abc import Mapping
from dataclasses import replace

from rich.text import Text

from blackjack import Move, Position, Unseen
from blackjack.analysis import Level, odds
from blackjack.analysis.indexes import index_decision
from blackjack.systems import HILO, CountingSystem
from blackjack_ui.console.output import Screen, gain
from blackjack_ui.play.coach import Hint, describe_situation, hint
from blackjack_ui.play.coach.count_wording import index_rule
from blackjack_ui.text.numbers import format_count, format_number, format_percent, format_true_count

_BAR = 16
_SAMPLE_BET_CENTS = 100_00


def count_json(unseen: Unseen) -> dict[str, float]:
    # Adding zero turns -0.0 into 0.0.
    return {"running_count": unseen.running_count, "true_count": round(unseen.true_count, 2) + 0.0}


def system_count_json(unseen: Unseen, system: CountingSystem, decks: int) -> dict[str, object]:
    """A system that goes by the running count has no true count."""
    true_count = round(system.exact_count(unseen, decks), 2) + 0.0
    return {
        "system": system.name,
        "running_count": system.running_count(unseen, decks),
        "true_count": true_count if system.by_true_count else None,
    }


def count_sentence(unseen: Unseen, system: CountingSystem = HILO, decks: int = 0) -> str:
    """`decks` are those of the whole shoe, which Hi-Lo has no need of."""
    true_count = format_true_count(system.exact_count(unseen, decks))
    return (
        f"{'Running' if system.name == HILO.name else f'{system.name} running'} "
        f"count {format_count(system.running_count(unseen, decks))}, "
        f"{format_number(unseen.decks, 1)} decks unseen"
        f"{f', true count {true_count}' * system.by_true_count}."
    )


def show_advice(
    screen: Screen, position: Position, rules_title: str, system: CountingSystem | None
) -> None:
    """What `blackjack advise` says to a person."""
    position = replace(position, bet_cents=_SAMPLE_BET_CENTS)
    situation = describe_situation(position)
    screen.say(f"{position.hand} against {position.up}: {situation}, {rules_title}.")
    if position.stands_by_itself:
        screen.say("The hand is finished: it stands by itself.", style="bold")
        value = round(odds(position).best_value * position.bet_cents)
        screen.say(Text.assemble("On average a $100 bet makes ", gain(value), "."))
    else:
        advice = hint(position, Level.EXACT)
        show_hint(screen, position, advice, "On $100")
        if advice.move is Move.KEEP:
            screen.say("", "Then, if the dealer has no blackjack:")
            playing = replace(position, surrendering=False)
            show_hint(screen, playing, hint(playing, Level.EXACT), "On $100")
    screen.say(count_sentence(position.unseen, system or HILO, position.rules.decks))
    if system and not position.stands_by_itself:
        decision = index_decision(position, system)
        why = index_rule(decision.play) if decision.play else "It has no index for this hand."
        screen.say(f"By {system.name}: {decision.move.label}. {why}", style="bold")


def show_hint(screen: Screen, position: Position, advice: Hint, heading: str = "Average") -> None:
    screen.say(Text.assemble((f"{advice.move.label}.", "bold cyan"), " ", advice.reason), "")
    _show_values(screen, advice.values_cents, heading)
    screen.say("")
    if not (position.insuring or position.surrendering):
        screen.say(
            f"One more card busts this hand {format_percent(advice.bust_chance)} of the time; "
            f"the dealer busts {format_percent(advice.dealer_bust_chance)}."
        )
    if advice.assumes_no_blackjack:
        screen.say("These are the averages, if the dealer has no blackjack.")
    if advice.note:
        screen.say(advice.note)


def _show_values(screen: Screen, values_cents: Mapping[Move, int], heading: str) -> None:
    """Losses run left of the line, and gains right."""
    lowest, highest = min(0, *values_cents.values()), max(0, *values_cents.values())
    span = highest - lowest or 1
    left = len(screen.bar(-lowest / span, 2 * _BAR))
    table = screen.table("Move", heading)
    table.add_column()
    for move, cents in values_cents.items():
        bar = screen.bar(abs(cents) / span, 2 * _BAR)
        loss, win = (bar, "") if cents < 0 else ("", bar)
        axis = "|" if screen.plain else "│"
        drawn = Text.assemble((loss.rjust(left), "red"), axis, (win, "green"))
        table.add_row(move.label, gain(cents), drawn)
    screen.say(table)
