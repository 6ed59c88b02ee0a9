"""A report for people to read, within 80 columns."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from blackjack import Hand, format_money
from blackjack_ui.console.history.report import AccountReport, Listing, PlayerReport
from blackjack_ui.console.output import Screen, gain
from blackjack_ui.play.history import wording
from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.play.history.wording import counted
from blackjack_ui.records.history.listing import RoundResult
from blackjack_ui.records.history.rankings import RankedPlayer

_Rows = Sequence[Sequence[RenderableType]]
_NO_ROUNDS = "No rounds to show. Play with 'blackjack console --user NAME', or filter less."


def show(screen: Screen, report: PlayerReport | AccountReport) -> None:
    if isinstance(report, PlayerReport):
        balance = format_money(report.player.balance_cents)
        screen.say(f"{wording.player_title(report.player)}: balance {balance}", style="bold")
        if report.totals.rounds:
            _show_figures(screen, report)
            _show_review(screen, report)
            _show_rounds(screen, report.listing, named=False)
            return
    elif report.by_profit or report.listing.matching:
        _show_rankings(screen, report)
        _show_rounds(screen, report.listing, named=True)
        screen.say("", "Add --player NAME for one player's figures and review.")
        return
    screen.say(_NO_ROUNDS)


def _show_figures(screen: Screen, report: PlayerReport) -> None:
    totals, extremes = report.totals, report.extremes
    counts = (
        totals.rounds,
        totals.won,
        totals.lost,
        totals.pushed,
        totals.blackjacks,
        totals.busts,
    )
    _table(
        screen,
        "",
        ("Rounds", "Won", "Lost", "Pushed", "Blackjacks", "Busts", "Total bet", "Profit"),
        [(*map(_count, counts), format_money(totals.bet_cents), gain(totals.profit_cents))],
        left=0,
    )
    screen.say(
        "",
        Text.assemble(
            "Best round ", gain(extremes.best_cents), ", worst ", gain(extremes.worst_cents), "."
        ),
        f"Longest streaks: {counted(extremes.longest_winning, 'win')}, "
        f"{counted(extremes.longest_losing, 'loss')}. Now: {wording.streak_now(extremes)}.",
    )
    rows: _Rows = [
        (t.name, *map(_count, (t.times, t.won, t.lost, t.pushed)), gain(t.net_cents))
        for t in report.turnouts
    ]
    _table(screen, "", ("", "Times", "Won", "Lost", "Pushed", "Result"), rows)


def _show_review(screen: Screen, report: PlayerReport) -> None:
    totals = report.totals
    _heading(screen, "Review")
    screen.say(Breakdown.of(totals).sentence(report.player.name))
    if totals.decisions:
        screen.say(
            f"Accuracy {wording.percent(totals.accuracy)}: {wording.mistakes_made(totals)}. "
            f"Given up per $100 bet: {wording.given_up(totals)}."
        )
    if report.mistakes:
        rows = [
            (
                wording.situation(each.position),
                each.move.label,
                each.recommended.label,
                _count(each.round_number),
                format_money(each.cost_cents),
            )
            for each in report.mistakes
        ]
        headings = ("Hand", "Played", "Right move", "Round", "Cost")
        _table(screen, "Costliest mistakes", headings, rows, left=3)
    if totals.graded:
        _heading(screen, "Is it fair?")
        for check in report.fairness:
            screen.say(
                f"{check.name}: {check.happened:,} in {counted(check.chances, 'hand')} "
                f"({wording.expectation(check)}). {wording.verdict(check)}."
            )


def _show_rankings(screen: Screen, report: AccountReport) -> None:
    for rule_set, standings in groupby(report.by_profit, lambda standing: standing.rule_set):
        rows: _Rows = [
            (
                *_who(each),
                *map(_count, (each.totals.rounds, each.totals.won, each.totals.lost)),
                gain(each.totals.unassisted_cents),
                gain(each.totals.assisted_cents),
                format_money(each.player.balance_cents),
            )
            for each in standings
        ]
        headings: Sequence[str] = (
            "#",
            "Player",
            "Rounds",
            "Won",
            "Lost",
            "Profit",
            "Assisted",
            "Balance",
        )
        title = f"By profit, {rule_set.name if rule_set else 'all'} rules"
        _table(screen, title, headings, rows, left=2)
    rows = [
        (
            *_who(each),
            _count(each.totals.unaided),
            wording.percent(each.totals.accuracy),
            wording.given_up(each.totals),
        )
        for each in report.by_skill
    ]
    headings = ("#", "Player", "Unaided decisions", "Accuracy", "Given up per $100")
    _table(screen, "By skill", headings, rows, left=2)


def _show_rounds(screen: Screen, listing: Listing, *, named: bool) -> None:
    """Two lines to a round, which leaves the cards room."""
    shown = len({line.number for line in listing.lines})
    if not listing.matching:
        screen.say("", "No round matches.")
    elif shown:
        _heading(screen, f"Rounds: {shown:,} of {listing.matching:,}")
    for _, (line, *others) in groupby(listing.lines, lambda line: line.number):
        heading = Text.assemble((f"#{line.number:,}  {line.at:%Y-%m-%d %H:%M}", "bold"), "  ")
        if named:
            heading += Text.assemble("dealer ", _cards(screen, line.dealer))
            details = Text(", ").join(
                Text.assemble(f"{listing.names[each.player_id]} ", gain(each.net_cents))
                for each in (line, *others)
            )
        else:
            heading += Text.assemble(
                f"bet {format_money(line.bet_cents)}  {line.outcome} ",
                gain(line.net_cents),
                f"  balance {format_money(line.balance_cents)}",
            )
            hands = Text(" | ").join(_cards(screen, hand) for hand in line.hands)
            dealer = _cards(screen, line.dealer)
            details = Text.assemble(hands, " against ", dealer, f"  {'; '.join(_notes(line))}")
        screen.say(heading, Padding.indent(details, 2))


def _notes(line: RoundResult) -> list[str]:
    notes = [wording.moves_made(line), f"count {wording.true_count(line)}"]
    if line.mistakes:
        notes.append(f"{counted(line.mistakes, 'mistake')}, {format_money(line.cost_cents or 0)}")
    return [note for note in (*notes, "assisted" if line.assisted else "") if note]


def _cards(screen: Screen, hand: Hand) -> Text:
    return Text(" ").join(
        Text(str(card) if screen.plain else card.label, "red" if card.suit in ("H", "D") else "")
        for card in hand.cards
    )


def _who(standing: RankedPlayer) -> tuple[str, str]:
    return str(standing.rank or wording.NOTHING), wording.player_title(standing.player)


def _count(count: int) -> str:
    return f"{count:,}"


def _heading(screen: Screen, title: str) -> None:
    screen.say(*(("", title) if title else ()), style="bold")


def _table(
    screen: Screen,
    title: str,
    headings: Sequence[str],
    rows: _Rows,
    left: int = 1,
) -> None:
    table = screen.table(*headings, left=left)
    for row in rows:
        table.add_row(*row)
    _heading(screen, title)
    screen.say(table)
