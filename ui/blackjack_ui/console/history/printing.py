"""A report for people to read, within 80 columns."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from blackjack import Hand, format_money
from blackjack_ui.console.output import Screen, gain
from blackjack_ui.play.history import (
    AccountReport,
    Breakdown,
    Listing,
    PlayerReport,
    RankedPlayer,
    RoundResult,
    Totals,
    counting_wording,
    wording,
)
from blackjack_ui.text.numbers import NOTHING, format_accuracy, format_number, format_true_count

_Rows = Sequence[Sequence[RenderableType]]
_ONLY_MATCHES = "No rounds at the open table. For matches and challenges, add --matches."
_NO_ROUNDS = "No rounds to show. Play with 'blackjack console --user NAME', or filter less."


def show(screen: Screen, report: PlayerReport | AccountReport) -> None:
    if isinstance(report, PlayerReport):
        balance = format_money(report.player.balance_cents)
        screen.say(f"{wording.player_title(report.player)}: balance {balance}", style="bold")
        if report.totals.plays:
            _show_figures(screen, report)
            _show_review(screen, report)
            _show_rounds(screen, report.listing, named=False)
            return
    elif report.by_profit or report.by_skill or report.listing.matching:
        _show_rankings(screen, report)
        _show_rounds(screen, report.listing, named=True)
        screen.say("", "Add --player NAME for one player's figures and review.")
        return
    in_matches = isinstance(report, PlayerReport) and report.totals.decisions
    screen.say(_ONLY_MATCHES if in_matches else _NO_ROUNDS)


def _show_figures(screen: Screen, report: PlayerReport) -> None:
    totals, extremes = report.totals, report.extremes
    titles = wording.count_titles()
    counts = [format_number(getattr(totals, name)) for name in titles]
    figures: _Rows = [(*counts, format_money(totals.bet_cents), gain(totals.profit_cents))]
    _table(screen, "", (*titles.values(), "Total bet", "Profit"), figures, left=0)
    if beside := wording.without_undo(totals):
        screen.say(f"Rankings count each round's first play: {beside}.")
    screen.say(
        "",
        Text.assemble(
            "Best round ", gain(extremes.best_cents), ", worst ", gain(extremes.worst_cents), "."
        ),
        f"Longest streaks: {wording.wins(extremes.longest_winning)}, "
        f"{wording.losses(extremes.longest_losing)}. Now: {wording.streak(extremes.streak)}.",
    )
    rows: _Rows = [
        (wording.move_kind(stats.kind), *wording.move_counts(stats), gain(stats.net_cents))
        for stats in report.move_stats
    ]
    _table(screen, "", ("", *wording.move_stats_titles()), rows)


def _show_review(screen: Screen, report: PlayerReport) -> None:
    totals = report.totals
    _heading(screen, "Review")
    screen.say(Breakdown.of(totals).sentence(report.player.name))
    if totals.side_bet_cents:
        net = gain(totals.side_net_cents)
        screen.say(Text.assemble("Side bets: ", net, f" from {wording.side_bets_cost(totals)}."))
    if totals.decisions:
        screen.say(
            f"Accuracy {format_accuracy(totals.accuracy)}: {wording.mistakes_made(totals)}. "
            f"Given up per $100 bet: {wording.given_up(totals)}."
        )
    if report.mistakes:
        rows = [
            (
                wording.situation(each.position),
                each.move.label,
                each.recommended.label,
                format_number(each.round_number),
                format_money(each.cost_cents),
            )
            for each in report.mistakes
        ]
        headings = ("Hand", "Played", "Right move", "Round", "Cost")
        _table(screen, "Costliest mistakes", headings, rows, left=3)
    if report.counting:
        _heading(screen, "Counting")
        screen.say(*counting_wording.counting_sentences(report.counting))
    if missed := report.counting.missed:
        cells = list(map(counting_wording.missed_cells, missed))
        _table(screen, "Missed index plays", counting_wording.missed_headings(), cells, left=5)
    if totals.graded:
        _heading(screen, "Is it fair?")
        for check in report.fairness:
            found = f"{wording.how_often(check)} ({wording.expectation(check)})"
            screen.say(f"{found}. {wording.how_usual(check)}.")


def _show_rankings(screen: Screen, report: AccountReport) -> None:
    differ = any(wording.without_undo(each.totals) for each in report.by_profit)
    rows: _Rows = [
        (
            *_who(each),
            *map(format_number, (each.totals.rounds, each.totals.won, each.totals.lost)),
            gain(each.totals.profit_cents),
            *([_without_undo(each.totals)] if differ else []),
            format_money(each.player.balance_cents),
        )
        for each in report.by_profit
    ]
    profit = ("Profit", "Without undo") if differ else ("Profit",)
    rule_set = next((each.rule_set.name for each in report.by_profit if each.rule_set), "all")
    title = f"By profit{' without undo' if differ else ''}, {rule_set} rules"
    headings = ("#", "Player", "Rounds", "Won", "Lost", *profit, "Balance")
    if rows:  # Matches count only towards skill.
        _table(screen, title, headings, rows, left=2)
    rows = [
        (
            *_who(each),
            format_number(each.totals.unaided),
            format_accuracy(each.totals.accuracy),
            wording.given_up(each.totals),
        )
        for each in report.by_skill
    ]
    skill = ("#", "Player", "Unaided decisions", "Accuracy", "Given up per $100")
    _table(screen, "By skill", skill, rows, left=2)


def _show_rounds(screen: Screen, listing: Listing, *, named: bool) -> None:
    """Two lines to a round, which leaves the cards room."""
    shown = len({result.number for result in listing.results})
    if not listing.matching:
        screen.say("", "No round matches.")
    elif shown:
        _heading(screen, f"Rounds: {format_number(shown)} of {format_number(listing.matching)}")
    # One player's list has an entry for each of their hands.
    together = attrgetter("number" if named else "key")
    for _, (result, *others) in groupby(listing.results, together):
        heading = Text.assemble(
            (f"#{format_number(result.number)}  {result.at:%Y-%m-%d %H:%M}", "bold"), "  "
        )
        if named:
            heading += Text.assemble("dealer ", _cards(screen, result.dealer))
            details = Text(", ").join(
                Text.assemble(f"{each.player_name} ", gain(each.net_cents))
                for each in (result, *others)
            )
        else:
            heading += Text.assemble(
                f"bet {format_money(result.bet_cents)}  {wording.outcome(result.outcome)} ",
                gain(result.main_cents),
                f"  balance {format_money(result.balance_cents)}" if result.kept else "",
            )
            hands = Text(" | ").join(_cards(screen, hand) for hand in result.hands)
            dealer = _cards(screen, result.dealer)
            details = Text.assemble(hands, " against ", dealer, f"  {'; '.join(_notes(result))}")
        screen.say(heading, Padding.indent(details, 2))
        if note := wording.undo_note(replace(result, undone_moves=()) if named else result):
            screen.say(Padding.indent(Text(note, "cyan"), 2))


def _notes(result: RoundResult) -> list[str]:
    notes = [wording.moves_made(result), f"Hi-Lo {format_true_count(result.true_count)}"]
    if result.side_bets:
        net = format_money(result.side_net_cents, signed=True)
        notes.append(f"{wording.side_bets_made(result)}: {net}")
    if result.mistakes:
        notes.append(wording.mistakes_and_cost(result))
    return [note for note in notes if note]


def _cards(screen: Screen, hand: Hand) -> Text:
    return Text(" ").join(
        Text(str(card) if screen.plain else card.label, "red" if card.suit in ("H", "D") else "")
        for card in hand.cards
    )


def _without_undo(totals: Totals) -> Text | str:
    return gain(totals.ranked_profit_cents) if wording.without_undo(totals) else ""


def _who(ranked: RankedPlayer) -> tuple[str, str]:
    return str(ranked.rank or NOTHING), wording.player_title(ranked.player)


def _heading(screen: Screen, title: str) -> None:
    screen.say(*(("", title) if title else ()), style="bold")


def _table(screen: Screen, title: str, headings: Sequence[str], rows: _Rows, left: int = 1) -> None:
    table = screen.table(*headings, left=left)
    for row in rows:
        table.add_row(*row)
    _heading(screen, title)
    screen.say(table)
