"""A match or a challenge in the terminal: sitting down to it, its standings, and its end."""

import sys
from contextlib import nullcontext
from dataclasses import dataclass

from rich.text import Text

from blackjack import IllegalMove, format_money
from blackjack.challenge import ROUNDS, RULES
from blackjack.errors import quoted
from blackjack.match import MOST_ROUNDS
from blackjack.money import format_dollars
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.game import ctrl_c
from blackjack_ui.console.game.seating import Seating, TableOptions, split_items
from blackjack_ui.console.output import Screen, gain
from blackjack_ui.console.streams import ask_yes_or_no
from blackjack_ui.play.match import MatchStatus, StoredMatch
from blackjack_ui.play.match.awards import ScoreCard, awards, headline
from blackjack_ui.play.match.needs import describe_need
from blackjack_ui.play.match.service import read_code
from blackjack_ui.play.match.standings import (
    describe,
    describe_against_par,
    describe_ending,
    describe_stakes,
    describe_streak,
    standings,
)
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import name_key
from blackjack_ui.text.numbers import normalised
from blackjack_ui.text.rules import highlights

_TWO_SEATS = "A match needs two to six seats. Name more with --players, or add --computer chart."


@dataclass(frozen=True)
class MatchOptions:
    rounds: int | None = None
    """`None` is a knockout, unless there is a code."""
    code: str | None = None
    hints: tuple[str, ...] = ()

    @classmethod
    def read(
        cls, match: str | None, code: str | None, hints: list[str] | None, table: TableOptions
    ) -> "MatchOptions | None":
        """`None` for the open table. Refuses all that it can before an account is open."""
        if match is not None and code is not None:
            raise BadInput("Choose only one of --match and --challenge.")
        if hints and match is None:
            raise BadInput("--hints needs --match.")
        people = len(table.people) if isinstance(table.people, tuple) else table.people
        if code is not None:
            if table.rules is not None or table.settings:
                raise BadInput("A challenge has fixed rules. Leave out --rules and --set.")
            if table.computers or people not in (None, 1):
                raise BadInput("A challenge is for one player at a time.")
            return cls(code=read_code(code))
        if match is None:
            return None
        if people == 1 and not table.computers:
            raise BadInput(_TWO_SEATS)
        return cls(_rounds(match), hints=tuple(split_items(hints)))


def _rounds(typed: str) -> int | None:
    text = normalised(typed)
    if text == "knockout":
        return None
    if text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MOST_ROUNDS:
        return int(text)
    raise BadInput(f"--match takes 1 to {MOST_ROUNDS} rounds, or knockout, not {quoted(typed)}.")


def _option(match: StoredMatch) -> str:
    if match.challenge:  # "today" would be another code tomorrow.
        code = match.challenge.code
        return f"--challenge {code if code.replace('-', '').isalnum() else match.challenge.key}"
    return f"--match {match.score.rounds or 'knockout'}"


def sit_down(
    sitting: Sitting, screen: Screen, seating: Seating, options: MatchOptions, seed: int | None
) -> None:
    """The table's options describe the match, and the open table stays as it is."""
    matches = sitting.matches
    seating.keep_open_table()
    if options.code is not None:
        matches.start_challenge(seating.first_person().id, options.code)
    elif unfinished := matches.shelf().unfinished_match:
        screen.say(
            "A match was left unfinished, and comes first. To give it up, type abandon.",
            style="yellow",
        )
        matches.resume(unfinished)
    else:
        entrants = matches.with_opponent([player.id for player in seating.wanted_players()])
        ids = {name_key(sitting.roster.player(each).name): each for each in entrants}
        if strangers := [name for name in options.hints if name_key(name) not in ids]:
            raise BadInput(f"--hints names {strangers[0]}, who is not in the match.")
        hinted = [ids[name_key(name)] for name in options.hints]
        matches.start(entrants, options.rounds, hinted, rules=seating.wanted_rules, seed=seed)


class MatchPrinter:
    def __init__(self, sitting: Sitting, screen: Screen) -> None:
        self._sitting, self._screen = sitting, screen
        self._told_round: int | None = None
        self._told_seat: int | None = None

    def introduce(self) -> None:
        match, screen = self._match, self._screen
        screen.say(f"{describe(match)}.", style="bold")
        if match.challenge:
            bet = format_dollars(RULES.min_bet)
            screen.say(f"{ROUNDS} rounds at {bet} each, the same for everyone with the code.")
        else:
            screen.say(describe_stakes(match.score))
        _limits, *others = highlights(match.score.rules)  # Those have just been said.
        screen.say(f"{'. '.join(others)}.")
        screen.say("At any prompt: stats, help, abandon, quit.")

    def before_bets(self) -> None:
        """The standings once a round, and then what this bettor has to go on."""
        match, seated = self._match, self._sitting.roster.seated
        seat = self._sitting.bets.turn
        if self._told_round != match.score.played:
            self._told_round, self._told_seat = match.score.played, None
            self.show_standings()
        if seat is None or seat == self._told_seat:
            return
        self._told_seat = seat
        made = zip(match.score.order, match.score.placed, strict=False)
        if bets := [f"{seated[each].name} {format_dollars(bet)}" for each, bet in made]:
            self._screen.say(f"Bets so far: {', '.join(bets)}.")
        if match.score.deciding:
            need = describe_need(match.score, seated, seat)
            self._screen.say(f"{seated[seat].name}: {need}", style="cyan")

    def show_standings(self) -> None:
        now = standings(self._match, self._sitting.roster.seated)
        score = self._match.score
        # The result follows the final standings, and the aim needs saying only once.
        news = "" if score.over else now.news
        note = now.note if now.deciding or not (score.played and score.rounds) else ""
        heading = Text.assemble((f"{now.heading}. ", "bold"), f"{news} {note}".strip())
        heading.rstrip()
        self._screen.say("", heading)
        table = self._screen.table("", "", "", "", left=2)
        table.add_column()
        for each in now.contenders:
            change = gain(each.change_cents) if each.change_cents else ""
            place, chips = f"{each.place}.", format_money(each.chips_cents)
            table.add_row(place, Text(each.name), chips, change, Text(each.note, "cyan"))
        self._screen.say(table)

    def abandon(self) -> None:
        match = self._match
        with ctrl_c.at_once():
            meant = not sys.stdin.isatty() or ask_yes_or_no("Abandon it?")
        if meant:
            self._sitting.matches.abandon(match)
            self._screen.say(f"{describe(match)}: abandoned.")

    def say_end(self, *, saved: bool) -> None:
        match, screen = self._sitting.match, self._screen
        if match is None:
            return
        if match.status is MatchStatus.FINISHED:
            self.show_standings()
            self._say_result(match)
        elif saved:
            screen.say("", f"It is saved. To go on, use {_option(match)} with this account.")
        else:
            screen.say("", "It was not finished, and without --user it is not kept.")

    def _say_result(self, match: StoredMatch) -> None:
        matches, screen = self._sitting.matches, self._screen
        shelf = matches.shelf()
        result = shelf.result(match.id)
        screen.say("", headline(result), style="bold yellow")
        if ending := describe_ending(match):
            screen.say(f"{ending}.")
        with nullcontext() if screen.plain else screen.status("Grading the decisions"):
            rounds = matches.graded_rounds(match)
        if not match.challenge:
            for award in awards(result, rounds):
                screen.say(f"{award.title}: {award.names}. {award.reason}.")
            return
        card = ScoreCard(result, *rounds.values())
        net, par = card.net_cents, sum(card.par_by_round)
        screen.say(Text.assemble("Result: ", gain(net), ". Par: ", gain(par), "."))
        if len(ranking := shelf.ranking(match.challenge.code)) > 1:
            table = screen.table("", "", "", left=3)
            for each in ranking:
                (placing,), score = each.placings, describe_against_par(each.over_par_cents)
                table.add_row(f"{placing.place}.", Text(placing.player.name), score)
            screen.say("", "First tries:", table)
        if (streak := shelf.streak(match.player_ids[0])).current:
            screen.say(f"{describe_streak(streak)}.")
        screen.say("", "To send to a friend:")
        screen.say_unbroken(card.line)

    @property
    def _match(self) -> StoredMatch:
        if self._sitting.match is None:
            raise IllegalMove("This is the open table, not a match. To stop, type quit.")
        return self._sitting.match
