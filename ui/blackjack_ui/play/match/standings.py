"""How a match stands, in figures and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from blackjack import format_money
from blackjack.match import KNOCKOUT_EVERY, Match
from blackjack.money import format_dollars
from blackjack.translation import gettext, ngettext
from blackjack_ui.play.match.needs import describe_need
from blackjack_ui.play.match.shelf import Streak
from blackjack_ui.records.game.matches import StoredMatch
from blackjack_ui.records.game.players import Player
from blackjack_ui.text.numbers import format_number


@dataclass(frozen=True)
class Contender:
    player: Player | None
    """`None` is par, which a challenge is played against."""
    place: int
    chips_cents: int
    change_cents: int
    """In the last round."""
    note: str = ""
    """What they need in a deciding round, or when they went out."""
    is_out: bool = False
    in_danger: bool = False
    """Lowest in a knockout."""

    @property
    def name(self) -> str:
        return self.player.name if self.player else gettext("Par")


@dataclass(frozen=True)
class Standings:
    heading: str
    note: str
    news: str
    """Who went out in the last round, or took the lead."""
    played: int
    planned: int
    """The rounds up to the next that decides something."""
    deciding: bool
    contenders: tuple[Contender, ...]
    """Best first."""


def standings(match: StoredMatch, seated: Sequence[Player]) -> Standings:
    """As they were after the last settled round, so they never run ahead of the cards."""
    score = match.score
    contenders = (
        _against_par(match, seated[0])
        if match.challenge
        else [_contender(score, seated, seat) for seat in range(score.seats)]
    )
    return Standings(
        _heading(score),
        _note(match),
        _news(score, seated),
        score.played,
        score.played if score.over else score.decided_after,
        score.deciding,
        tuple(sorted(contenders, key=lambda contender: contender.place)),
    )


def describe(match: StoredMatch) -> str:
    """Like "10-round match"."""
    if match.challenge:
        return gettext("Challenge {code}").format(code=match.challenge.code)
    if (rounds := match.score.rounds) is None:
        return gettext("Knockout")
    return ngettext("{count}-round match", "{count}-round match", rounds).format(
        count=format_number(rounds)
    )


def describe_win(winners: Sequence[Player]) -> str:
    if len(winners) > 1:
        return gettext("A shared win: {names}").format(names=", ".join(p.name for p in winners))
    return gettext("{name} wins!").format(name=winners[0].name)


def describe_ending(match: StoredMatch) -> str:
    """Why a match took more rounds than were planned, or fewer; or ""."""
    score = match.score
    if not score.order:
        return gettext("Everyone ran out of chips")
    if not score.rounds or score.played == score.rounds:
        return ""
    text = (
        gettext("A tie, broken in round {number}")
        if score.played > score.rounds
        else gettext("The last with chips, after round {number}")
    )
    return text.format(number=format_number(score.played))


def describe_stakes(score: Match) -> str:
    rules = score.rules
    return gettext("Everyone starts with {chips} in chips, and bets {least} to {most}.").format(
        chips=format_dollars(rules.starting_bank),
        least=format_dollars(rules.min_bet),
        most=format_dollars(rules.max_bet),
    )


def describe_knockout() -> str:
    return ngettext(
        "The lowest stack leaves every {count} round",
        "The lowest stack leaves every {count} rounds",
        KNOCKOUT_EVERY,
    ).format(count=format_number(KNOCKOUT_EVERY))


def describe_streak(streak: Streak) -> str:
    if streak.current:
        text = ngettext("{count}-day streak", "{count}-day streak", streak.current)
    elif streak.best:
        text = ngettext("Best streak: {count} day", "Best streak: {count} days", streak.best)
    else:
        text = gettext("No streak yet")
    return text.format(count=format_number(streak.current or streak.best))


def _heading(score: Match) -> str:
    if score.over:
        return gettext("Final standings")
    number = format_number(score.played + 1)
    if score.rounds is None or score.played >= score.rounds:
        return gettext("Round {number}").format(number=number)
    return gettext("Round {number} of {rounds}").format(
        number=number, rounds=format_number(score.rounds)
    )


def _note(match: StoredMatch) -> str:
    score = match.score
    if score.over:
        return ""
    if match.challenge:
        return gettext("Par is what the strategy chart makes of the same cards.")
    if score.rounds is None:
        if score.deciding:
            return gettext("The lowest stack leaves after this round!")
        return gettext("The lowest stack leaves after round {number}.").format(
            number=format_number(score.decided_after)
        )
    if score.played >= score.rounds:
        return gettext("A tie for first! Play goes on until someone leads.")
    return gettext("Last round!") if score.deciding else gettext("The most chips at the end wins.")


def _news(score: Match, seated: Sequence[Player]) -> str:
    if not score.played or score.seats == 1:
        return ""
    if score.over:
        return describe_win(
            [p for p, place in zip(seated, score.places, strict=True) if place == 1]
        )
    gone = [p.name for seat, p in enumerate(seated) if score.out_after(seat) == score.played]
    if gone:
        text = ngettext("{names} is out.", "{names} are out.", len(gone))
        return text.format(names=", ".join(gone))
    before, leader = replace(score, history=score.history[:-1]).places, score.places.index(1)
    if score.places.count(1) == 1 and (before[leader] > 1 or before.count(1) > 1):
        return gettext("{name} takes the lead!").format(name=seated[leader].name)
    return ""


def _contender(score: Match, seated: Sequence[Player], seat: int) -> Contender:
    chips, out_after = score.chips[seat], score.out_after(seat)
    note = ""
    if out_after:
        note = gettext("Out in round {number}").format(number=format_number(out_after))
    elif score.deciding:
        note = describe_need(score, seated, seat)
    stacks = [score.chips[each] for each in score.order]
    in_danger = not (score.rounds or out_after) and chips == min(stacks) < max(stacks)
    change = _last_change(score, [each[seat] for each in score.history])
    return Contender(
        seated[seat], score.places[seat], chips, change, note, bool(out_after), in_danger
    )


def _against_par(match: StoredMatch, player: Player) -> list[Contender]:
    score = match.score
    own, par = [chips for (chips,) in score.history], match.par[: score.played]
    chips, par_chips = score.chips[0], par[-1] if par else score.start_cents
    note = describe_against_par(chips - par_chips) if par else ""
    return [
        Contender(player, 1 + (chips < par_chips), chips, _last_change(score, own), note),
        Contender(None, 1 + (par_chips < chips), par_chips, _last_change(score, par)),
    ]


def describe_against_par(cents: int) -> str:
    if not cents:
        return gettext("Level with par")
    text = gettext("{amount} ahead of par") if cents > 0 else gettext("{amount} behind par")
    return text.format(amount=format_money(abs(cents)))


def _last_change(score: Match, chips: Sequence[int]) -> int:
    *_, before, after = (score.start_cents, score.start_cents, *chips)
    return after - before
