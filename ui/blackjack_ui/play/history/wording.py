"""The words of history and the review, which the window and the terminal share."""

from blackjack import Move, Position, format_money
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history.figures import Extremes, Fairness
from blackjack_ui.records.history.listing import RoundResult

NOTHING = "–"
_RANKS = {"A": "ace", **dict.fromkeys("TJQK", "10")}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def player_title(player: Player) -> str:
    return player.name + (
        " (retired)" if player.retired else " (computer)" if player.computer else ""
    )


def percent(share: float | None) -> str:
    """Never rounded up to a perfect 100%."""
    if share is None:
        return NOTHING
    return "100%" if share == 1 else f"{min(share, 0.999):.1%}"


def given_up(totals: Totals) -> str:
    cents = totals.given_up_cents_per_100
    return NOTHING if cents is None else format_money(cents)


def mistakes_made(totals: Totals) -> str:
    return f"{counted(totals.mistakes, 'mistake')} in {counted(totals.decisions, 'decision')}"


def true_count(line: RoundResult) -> str:
    return f"{line.true_count:+.2f}" if round(line.true_count, 2) else "0.00"


def moves_made(line: RoundResult) -> str:
    return ", ".join(move.label for move in line.moves).capitalize()


def streak_now(extremes: Extremes) -> str:
    streak = extremes.streak
    return counted(abs(streak), "win" if streak > 0 else "loss") if streak else NOTHING


def situation(position: Position) -> str:
    """Like "Soft 18 against 10"."""
    hand = position.hand
    if position.insuring:
        return "Insurance"
    if position.why_not(Move.SPLIT) is None:
        return cell_name("pairs", hand.cards[0].rank, position.up.rank)
    section = "soft" if hand.ace_can_be_high else "hard"
    return cell_name(section, str(hand.best_total), position.up.rank)


def cell_name(section: str, row: str, column: str) -> str:
    """A place on the strategy chart in words."""
    held = f"Pair of {_RANKS.get(row, row)}s" if section == "pairs" else f"{section.title()} {row}"
    return f"{held} against {_RANKS.get(column, column)}"


def expectation(check: Fairness) -> str:
    low, high = check.allowed[0], check.allowed[-1]
    allowed = f"{low:,}" if low == high else f"{low:,} to {high:,}"
    return f"{check.expected:,.1f} expected; chance allows {allowed}"


def verdict(check: Fairness) -> str:
    if check.happened in check.allowed:
        return "Within chance"
    return "Unusually many" if check.happened > check.expected else "Unusually few"
