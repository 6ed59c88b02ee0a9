"""How this sitting has gone: what the table took, what decisions cost, and what was luck."""

from contextlib import nullcontext

from blackjack import format_money
from blackjack_ui.console.game import ctrl_c
from blackjack_ui.console.output import Screen
from blackjack_ui.play.errors import RecordsError
from blackjack_ui.play.history import Selection
from blackjack_ui.play.history.counting_wording import counting_sentences
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_number


def say_summary(sitting: Sitting, screen: Screen, *, saved: bool) -> None:
    screen.say()
    if not sitting.view.between_rounds:
        screen.say(
            "The round in play is saved with its stakes, and goes on next time."
            if saved
            else "The round in play is dropped."
        )
    say_results(sitting, screen)
    if saved or sitting.view.between_rounds:
        for player in sitting.roster.people_at_table:
            screen.say(f"{player.name} leaves with {format_money(player.balance_cents)}.")


def say_results(sitting: Sitting, screen: Screen) -> None:
    rounds = sitting.history.rounds_in_visit
    if not sitting.history.visit:
        screen.say("No round has been finished in this sitting.")
        return
    screen.say(f"This sitting: {format_number(rounds)} round{'s' * (rounds != 1)}.", style="bold")
    waiting = "Separating luck from skill (Ctrl+C skips it)"
    try:
        with ctrl_c.noted() as skip, nullcontext() if screen.plain else screen.status(waiting):
            reviews = sitting.history.review(sitting.history.visit, stop=skip)
    except RecordsError:  # The grades can wait; the result cannot.
        reviews = sitting.history.review_so_far(sitting.history.visit)
    visit = Selection(numbers=sitting.history.visit)
    for review in reviews:
        screen.say(review.sentence)
        record = sitting.history.counting_record(review.player.id, visit)
        if record:
            screen.say(" ".join(counting_sentences(record)))
