"""The words of history and the review, which the window and the terminal share."""

from collections.abc import Sequence
from dataclasses import replace

from blackjack import Move, Position, format_money
from blackjack.money import format_dollars
from blackjack.translation import gettext, ngettext, pgettext
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history.figures import Fairness, FairnessKind, MoveKind, MoveStats
from blackjack_ui.records.history.listing import RoundResult
from blackjack_ui.records.history.selection import Ending
from blackjack_ui.text.numbers import NOTHING, format_number


def rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=format_number(count))


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=format_number(count))


def wins_in_a_row(count: int) -> str:
    text = ngettext("{count} win in a row", "{count} wins in a row", count)
    return text.format(count=format_number(count))


def losses(count: int) -> str:
    return ngettext("{count} loss", "{count} losses", count).format(count=format_number(count))


def streak(length: int) -> str:
    return wins(length) if length > 0 else losses(-length) if length else NOTHING


def exported(count: int, path: object) -> str:
    text = ngettext(
        "Exported {count} round to {path}.", "Exported {count} rounds to {path}.", count
    )
    return text.format(count=format_number(count), path=path)


def player_title(player: Player) -> str:
    if player.retired:
        return gettext("{name} (retired)").format(name=player.name)
    return gettext("{name} (computer)").format(name=player.name) if player.computer else player.name


def count_titles() -> dict[str, str]:
    """By their names in `Totals`."""
    return {
        "rounds": gettext("Rounds"),
        "won": gettext("Won"),
        "lost": gettext("Lost"),
        "pushed": gettext("Pushed"),
        "blackjacks": gettext("Blackjacks"),
        "busts": gettext("Busts"),
    }


def given_up(totals: Totals) -> str:
    cents = totals.given_up_cents_per_100
    return NOTHING if cents is None else format_money(cents)


def mistakes_made(totals: Totals) -> str:
    """A message has one plural, so each count is a whole phrase of its own."""
    mistakes = ngettext("{count} mistake", "{count} mistakes", totals.mistakes)
    decisions = totals.decisions
    text = ngettext("{mistakes} in {count} decision", "{mistakes} in {count} decisions", decisions)
    return text.format(
        mistakes=mistakes.format(count=format_number(totals.mistakes)),
        count=format_number(decisions),
    )


def mistakes_and_cost(result: RoundResult) -> str:
    count = result.mistakes or 0
    text = ngettext("{count} mistake, {cost}", "{count} mistakes, {cost}", count)
    return text.format(count=format_number(count), cost=format_money(result.cost_cents or 0))


def outcome(ending: Ending) -> str:
    return {
        Ending.WON: pgettext("outcome", "Won"),
        Ending.LOST: pgettext("outcome", "Lost"),
        Ending.PUSHED: pgettext("outcome", "Pushed"),
        Ending.BLACKJACK: pgettext("outcome", "Blackjack"),
        Ending.CHARLIE: pgettext("outcome", "Charlie"),
        Ending.BUST: pgettext("outcome", "Bust"),
        Ending.SURRENDERED: pgettext("outcome", "Surrendered"),
    }[ending]


def moves_made(result: RoundResult) -> str:
    return _in_a_list(result.moves)


def _in_a_list(made: Sequence[Move]) -> str:
    """Like "Split, hit, stand"."""
    later = {
        Move.HIT: pgettext("later in a list", "hit"),
        Move.STAND: pgettext("later in a list", "stand"),
        Move.DOUBLE: pgettext("later in a list", "double"),
        Move.SPLIT: pgettext("later in a list", "split"),
        Move.SURRENDER: pgettext("later in a list", "surrender"),
        Move.INSURE: pgettext("later in a list", "insure"),
        Move.DECLINE: pgettext("later in a list", "no insurance"),
        Move.KEEP: pgettext("later in a list", "play on"),
        Move.ACE_LOW: pgettext("later in a list", "ace as 1"),
        Move.ACE_HIGH: pgettext("later in a list", "ace as 11"),
    }
    moves = enumerate(made)
    return ", ".join(later.get(move, move.label) if place else move.label for place, move in moves)


def without_undo(totals: Totals) -> str:
    """To stand beside the profit. Empty unless undo has made the two differ."""
    if totals.ranked_profit_cents == totals.profit_cents:
        return ""
    amount = format_money(totals.ranked_profit_cents, signed=True)
    return gettext("{amount} without undo").format(amount=amount)


def side_bets_cost(totals: Totals) -> str:
    """What was staked and, once all is graded, what such bets return in the long run."""
    staked, expected = format_money(totals.side_bet_cents), round(totals.side_expected_cents)
    if totals.ungraded:
        text = gettext("{staked} staked")
    elif expected > 0:
        text = gettext("{staked} staked, which wins {amount} on average")
    else:
        text = gettext("{staked} staked, which costs {amount} on average")
    return text.format(staked=staked, amount=format_money(abs(expected)))


def side_bets_made(result: RoundResult) -> str:
    """Like "$5 on Perfect Pairs, $1 on 21+3"."""
    return ", ".join(
        gettext("{amount} on {bet}").format(amount=format_dollars(dollars), bet=bet.label)
        for bet, dollars in result.side_bets.items()
    )


def undo_note(result: RoundResult) -> str:
    """What undo had to do with a round, in whole sentences; mostly nothing."""
    notes = []
    if not result.kept:
        notes.append(gettext("Taken back. This first play is ranked, but moved no money."))
    elif result.taken_back:
        notes.append(gettext("Taken back, and then played in just the same way."))
    elif result.replay_of:
        note = gettext("Round {number} played again. It moved the balance, but is not ranked.")
        notes.append(note.format(number=format_number(result.replay_of)))
    elif result.assisted:
        notes.append(gettext("Played on cards that undo had shown, so it is not ranked."))
    if result.by_chart and not result.kept:
        notes.append(gettext("It was unfinished, and was played to its end by the chart."))
    if result.undone_moves:
        note = gettext("Graded on a first choice that was undone: {moves}.")
        notes.append(note.format(moves=_in_a_list(result.undone_moves)))
    if result.undo_allowed is False:
        notes.append(gettext("Undo was off."))
    return " ".join(notes)


def move_kind(kind: MoveKind) -> str:
    return {
        MoveKind.DOUBLES: gettext("Doubles"),
        MoveKind.SPLITS: gettext("Splits"),
        MoveKind.SURRENDERS: gettext("Surrenders"),
        MoveKind.INSURANCE: gettext("Insurance"),
    }[kind]


def move_stats_titles() -> tuple[str, ...]:
    """Of `move_counts`, and then of the result."""
    return gettext("Times"), gettext("Won"), gettext("Lost"), gettext("Pushed"), gettext("Result")


def move_counts(stats: MoveStats) -> list[str]:
    return [format_number(count) for count in (stats.times, stats.won, stats.lost, stats.pushed)]


def situation(position: Position) -> str:
    """Like "Soft 18 against 10"."""
    hand = position.hand
    if position.insuring:
        return gettext("Insurance")
    if position.surrendering:
        playing = situation(replace(position, surrendering=False))
        return gettext("{situation}, before the dealer checks").format(situation=playing)
    if position.why_not(Move.SPLIT) is None:
        return cell_name("pairs", hand.cards[0].rank, position.up.rank)
    section = "soft" if hand.ace_can_be_high else "hard"
    return cell_name(section, str(hand.best_total), position.up.rank)


def cell_name(section: str, row: str, column: str) -> str:
    """A place on the strategy chart in words."""
    if section == "hard":
        texts = gettext("Hard {held} against {up}"), gettext("Hard {held} against ace")
    elif section == "soft":
        texts = gettext("Soft {held} against {up}"), gettext("Soft {held} against ace")
    elif row == "A":
        texts = gettext("Pair of aces against {up}"), gettext("Pair of aces against ace")
    else:
        texts = gettext("Pair of {held}s against {up}"), gettext("Pair of {held}s against ace")
    held, up = ("10" if rank in "TJQK" else rank for rank in (row, column))
    return texts[column == "A"].format(held=held, up=up)


def how_often(check: Fairness) -> str:
    hands = check.chances
    if check.kind is FairnessKind.BLACKJACKS:
        text = ngettext(
            "Blackjacks: {times} in {count} hand", "Blackjacks: {times} in {count} hands", hands
        )
    else:
        text = ngettext(
            "Dealer busts: {times} in {count} hand", "Dealer busts: {times} in {count} hands", hands
        )
    return text.format(times=format_number(check.happened), count=format_number(hands))


def expectation(check: Fairness) -> str:
    low, high = format_number(check.allowed[0]), format_number(check.allowed[-1])
    if low == high:
        text = gettext("{expected} expected; chance allows {low}")
    else:
        text = gettext("{expected} expected; chance allows {low} to {high}")
    return text.format(expected=format_number(check.expected, 1), low=low, high=high)


def how_usual(check: Fairness) -> str:
    if check.happened in check.allowed:
        return gettext("Within chance")
    return (
        gettext("Unusually many") if check.happened > check.expected else gettext("Unusually few")
    )
