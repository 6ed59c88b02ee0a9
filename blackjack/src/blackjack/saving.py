"""A table as JSON values. A round is kept as its start and its steps, and played again to load."""

from typing import Any

from blackjack.counting import Unseen
from blackjack.errors import BadRound, NewerVersion, quoted
from blackjack.hand import Hand
from blackjack.journal import Journal, assisted, move_in
from blackjack.memory import Choice, Memory
from blackjack.moves import Move, Position
from blackjack.notation import format_cards, parse_card, parse_cards
from blackjack.round import Round, Turn
from blackjack.rules import Rules
from blackjack.seat import Seat
from blackjack.shoe import RandomShuffler, Shoe, Shuffle, Shuffler, StackedShuffler
from blackjack.side_bets import stakes_of
from blackjack.translation import gettext

FORMAT_VERSION = 2
"""A table that uses nothing of version 2 is still written as version 1."""
Json = dict[str, Any]


def journal_to_dict(journal: Journal) -> Json:
    before, memory = journal.before, journal.memory
    later = _added_in_version_2(journal)
    return {
        "version": FORMAT_VERSION if later or before.rules.uses_later_settings else 1,
        "rules": before.rules.to_stored(),
        "seats": [[seat.name, seat.balance_cents] for seat in before.seats],
        "shoe": [format_cards(before.shoe.cards), before.shoe.number, before.shoe.dealt],
        "shuffler": _shuffler_to_dict(journal.shuffler),
        "bets": list(journal.bets),
        "steps": [
            [move_in(state), [index for index, seat in enumerate(state.seats) if seat.assisted]]
            for state in journal.states[1:]
        ],
        "cursor": journal.cursor,
        "shown": sorted(map(list, memory.shown)),
        "peeked": sorted(map(list, memory.peeked)),
        "helped": sorted(memory.helped),
        "choices": [
            [list(choice.turn), position_to_list(choice.position), choice.move, choice.helped]
            for choice in memory.choices
        ],
        "house_net_cents": journal.earlier_house_net_cents,
        "last_dealt_from": journal.last_dealt_from,
        **later,
    }


def _added_in_version_2(journal: Journal) -> Json:
    last, added = journal.states[-1], dict[str, Any]()
    if any(seat.owner is not None for seat in last.seats):
        added["owners"] = [seat.owner for seat in last.seats]
    if any(seat.side_bets for seat in last.seats):
        added["side_bets"] = [stakes_of(seat.side_bets) for seat in last.seats]
    if last.first_seat:
        added["first_seat"] = last.first_seat
    return added


def journal_from_dict(saved: Json) -> Journal:
    version = saved["version"]
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise NewerVersion(gettext("This table was saved by a newer version of the program."))
    if version not in range(1, FORMAT_VERSION + 1):
        raise BadRound(
            gettext("{value} is no version of a saved table.").format(value=quoted(version))
        )
    rules = Rules.from_stored(saved["rules"])
    shuffler = _shuffler_from_dict(saved["shuffler"], rules)
    cards, number, dealt = saved["shoe"]
    owners = saved.get("owners") or [None] * len(saved["seats"])
    seats = tuple(
        Seat(name, balance, owner=owner)
        for (name, balance), owner in zip(saved["seats"], owners, strict=True)
    )
    side_bets, first_seat = saved.get("side_bets", ()), saved.get("first_seat", 0)
    states = [Round(rules, seats, Shoe.of(parse_cards(cards), number, dealt))]
    for move, marked in saved["steps"]:
        state = assisted(states[-1], marked)
        if len(states) == 1:
            states.append(state.start(saved["bets"], shuffler, side_bets, first_seat))
        else:
            states.append(state.step(Move(move) if move else None, shuffler))
    memory = Memory(
        frozenset(map(tuple, saved["shown"])),
        frozenset(map(tuple, saved["peeked"])),
        frozenset(saved["helped"]),
        tuple(
            Choice(Turn(*turn), position_from_list(position, rules), Move(move), helped)
            for turn, position, move, helped in saved["choices"]
        ),
    )
    bets = tuple(saved["bets"])
    return Journal(
        shuffler,
        tuple(states),
        saved["cursor"],
        bets,
        memory,
        saved["house_net_cents"],
        saved["last_dealt_from"],
    )


def position_to_list(position: Position) -> list[Any]:
    """A position as JSON values, without its rules."""
    return [
        str(position.hand),
        position.hand.ace_low,
        str(position.up),
        [*position.unseen.counts, position.unseen.faces],
        position.splits,
        position.bet_cents,
        position.balance_cents,
        position.insuring,
        *([True] if position.surrendering else []),
    ]


def position_from_list(saved: list[Any], rules: Rules) -> Position:
    cards, ace_low, up, (*counts, faces), splits, bet, balance, insuring, *surrendering = saved
    hand = Hand(parse_cards(cards), ace_low, from_split=splits > 0)
    unseen = Unseen(tuple(counts), faces)
    return Position(
        rules, hand, parse_card(up), unseen, splits, bet, balance, insuring, any(surrendering)
    )


def _shuffler_to_dict(shuffler: Shuffler) -> Json:
    if isinstance(shuffler, StackedShuffler):
        return {
            "seed": shuffler.seed,
            "stacked": format_cards(shuffler.cards),
            "seen": format_cards(shuffler.seen),
            "shuffle_after": list(shuffler.shuffle_after),
        }
    assert isinstance(shuffler, RandomShuffler)
    shuffles = [[n, list(s.order), s.stop_fraction] for n, s in shuffler.shuffles.items()]
    return {"seed": shuffler.seed, "shuffles": shuffles}


def _shuffler_from_dict(saved: Json, rules: Rules) -> Shuffler:
    if "stacked" in saved:
        cards, seen = parse_cards(saved["stacked"]), parse_cards(saved["seen"])
        after = tuple(saved["shuffle_after"])
        return StackedShuffler(rules.decks, cards, seen, after, saved["seed"])
    shuffles = {n: Shuffle(tuple(order), stop) for n, order, stop in saved["shuffles"]}
    return RandomShuffler(rules, saved["seed"], shuffles)
