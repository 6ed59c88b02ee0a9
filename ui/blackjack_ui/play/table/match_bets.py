"""How computer players bet in a match: for first place, which is not the same as for chips."""

import math
from collections.abc import Sequence

from blackjack.match import Match
from blackjack.money import CENTS
from blackjack.moves import nearest_bet
from blackjack_ui.records.game.players import Computer, Player

_CHASE_FROM = {Computer.CHART: 5, Computer.COUNTER: 4, Computer.CARELESS: 8}
"""With so many rounds left, each goes after the lead in earnest."""


def with_computer_bets(match: Match, seated: Sequence[Player]) -> Match:
    """The match once the turn to bet has come to a person, or everyone has bet."""
    while (seat := match.to_bet) is not None and (style := seated[seat].computer):
        match = match.bet(match_bet(style, match, seat))
    return match


def match_bet(style: Computer, match: Match, seat: int) -> int:
    """In dollars. All face one dealer and tend to win or lose together, so a leader bets with the
    rival, and anyone else bets enough to pass them even if both win."""
    rules, need = match.rules, match.need(seat)
    left = match.decided_after - match.played
    chips, behind = match.chips[seat] / CENTS, need.behind_cents / CENTS
    theirs = match.bets[need.rival]
    if left > _CHASE_FROM[style]:
        wanted = rules.min_bet + min(max(behind, 0) / 3, chips / 5)
    elif behind >= 0:
        wanted = behind + (theirs or rules.min_bet) + rules.min_bet
        if left == 1 and (wanted > chips / 2 or not theirs):
            wanted = max(chips, wanted)  # Too much to keep a double in hand, or to guess at.
    elif left == 1:
        # Enough to stay ahead if both win: against the bet they made, or the most they could.
        wanted = (theirs or match.chips[need.rival] / CENTS) + behind + 1
    else:
        wanted = theirs + behind + 1
    whole_chips = math.ceil(wanted / rules.min_bet) * rules.min_bet
    return nearest_bet(rules, whole_chips, match.chips[seat])
