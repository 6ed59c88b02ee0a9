"""Who sits at the table, and under which rules: as the options ask, and as typed in the game."""

from collections.abc import Sequence
from dataclasses import dataclass

from blackjack import CountingSystem, IllegalMove, Rules, format_money, load_rules, load_system
from blackjack.errors import quoted
from blackjack.levels import Level
from blackjack.seat import MAX_SEATS
from blackjack.settings import check_change
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.game.commands import NotUnderstood, choose, listed
from blackjack_ui.console.options import parse_settings
from blackjack_ui.console.output import Screen
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import COMPUTER_STYLES, Computer, Player, clean_name, name_key

_STYLES = {style.value: style for style in Computer}


@dataclass(frozen=True)
class TableOptions:
    """What the command line asks of the table. Whatever it leaves out stays as it is."""

    rules: str | None
    settings: dict[str, str]
    people: tuple[str, ...] | int | None
    computers: tuple[Computer, ...]
    system: CountingSystem | None = None

    @classmethod
    def read(
        cls,
        rules: str | None,
        settings: Sequence[str] | None,
        players: Sequence[str] | None,
        computers: Sequence[str] | None,
        system: str | None = None,
    ) -> "TableOptions":
        """Refuses all that can be known to be wrong before an account is open."""
        changes = parse_settings(settings)
        for key, value in changes.items():
            check_change(key, value)
        styles = [style.lower() for style in split_items(computers)]
        for style in styles:
            if style not in _STYLES:
                raise BadInput(f"--computer takes {listed(_STYLES)}, not {quoted(style)}.")
        people = None if players is None else _people(split_items(players))
        _check_room(len(styles) + (len(people) if isinstance(people, tuple) else people or 1))
        counting = None if system is None else load_system(system)
        return cls(rules, changes, people, tuple(map(Computer, styles)), counting)


def split_items(lists: Sequence[str] | None) -> list[str]:
    items = (item.strip() for text in lists or () for item in text.replace("，", ",").split(","))
    return [item for item in items if item]


def _people(items: list[str]) -> tuple[str, ...] | int:
    if len(items) == 1 and items[0].removeprefix("-").isdecimal() and len(items[0]) < 10:
        if int(items[0]) < 1:
            raise BadInput(f"--players takes 1 to {MAX_SEATS} players, not {items[0]}.")
        return int(items[0])
    names = tuple(map(clean_name, items))
    if not names:
        raise BadInput("--players takes a number, or names with commas between, like Maya,Tom.")
    for index, name in enumerate(names):
        if name_key(name) in map(name_key, names[:index]):
            raise BadInput(f"--players names {name} twice.")
    return names


def _check_room(seats: int) -> None:
    if seats > MAX_SEATS:
        raise BadInput(f"The table has {MAX_SEATS} seats, and that makes {seats} players.")


class Seating:
    """An account has one table, which the desktop game shares, so each change to it is told."""

    def __init__(
        self, sitting: Sitting, screen: Screen, options: TableOptions, owner: str | None
    ) -> None:
        """`owner` is the account's name, or `None` for a guest."""
        self._sitting, self._screen = sitting, screen
        self._rules, self._rules_name = self._wanted_rules(options)
        self._names = self._wanted_names(options, owner)
        self._computers, self._system = options.computers, options.system
        _check_room(len(self._names) + len(self._computers))
        seated = [player.computer or name_key(player.name) for player in sitting.roster.at_table]
        asked = options.people is not None or options.computers or not seated
        wanted = [*map(name_key, self._names), *self._computers]
        self._as_seated = not asked
        self._reseat = bool(asked) and wanted != seated
        self._new_rules = self._rules != sitting.rules
        self._stored = owner is not None and bool(sitting.roster.players)

    @property
    def pending(self) -> bool:
        return self._reseat or self._new_rules or self._system is not None

    def apply_options(self) -> None:
        """Between rounds only. The rules come first, since they set a new player's bank."""
        if self._new_rules:
            self._change_rules()
        if self._reseat:
            self._change_seats()
        self._give_system(self._sitting.roster.at_table)
        self._new_rules = self._reseat = False

    # For a match, which has a table of its own

    def keep_open_table(self) -> None:
        self._new_rules = self._reseat = False

    @property
    def wanted_rules(self) -> Rules:
        return self._rules

    def first_person(self) -> Player:
        person = self._person(self._names[0])
        self._give_system([person])
        return person

    def wanted_players(self) -> list[Player]:
        players = self._players_to_seat()
        self._give_system(players)
        return players

    def _give_system(self, players: Sequence[Player]) -> None:
        """Once: after that, each may choose their own."""
        system, self._system = self._system, None
        for player in players:
            if system and not player.computer:
                self._sitting.roster.set_system(player.id, system)
                self._sitting.roster.update(player.id, level=Level.INDEX)
                self._screen.say(f"{player.name} counts by {system.name}, with its index plays.")

    def _players_to_seat(self) -> list[Player]:
        if self._as_seated:
            return list(self._sitting.roster.at_table)
        players = list(map(self._person, self._names))
        for style in self._computers:
            players.append(self._sitting.roster.computer(style, [each.id for each in players]))
        return players

    def _wanted_rules(self, options: TableOptions) -> tuple[Rules, str | None]:
        if options.rules is None:
            return self._sitting.rules.changed(options.settings), None
        for name, rules in self._sitting.rule_book.saved().items():
            if name_key(name) == name_key(options.rules):
                return rules.changed(options.settings), name
        return load_rules(options.rules).changed(options.settings), None

    def _wanted_names(self, options: TableOptions, owner: str | None) -> list[str]:
        if isinstance(options.people, tuple):
            for name in options.people:
                self._sitting.roster.find_person(name)
            return list(options.people)
        seated = [player.name for player in self._sitting.roster.people_at_table]
        wanted = options.people or len(seated) or 1
        names = [*seated, *(p.name for p in self._sitting.roster.people if p.name not in seated)]
        alone = [owner or "Player"] if wanted == 1 else []
        numbered = (
            f"Player {number}" for number in range(1, len(self._sitting.roster.players) + 7)
        )
        names += [name for name in (*alone, *numbered) if not self._sitting.roster.find(name)]
        return names[:wanted]

    def _change_rules(self) -> None:
        sitting = self._sitting
        old_name = sitting.rule_book.name
        old_name = sitting.rule_book.use(self._rules, self._rules_name) or old_name
        if self._stored:
            self._screen.say(
                f"The table changes to {sitting.rule_book.name} rules and a new shoe, in the "
                f'desktop game too. To change back, use --rules "{old_name}".',
                style="yellow",
            )

    def _change_seats(self) -> None:
        sitting, before = self._sitting, self._sitting.roster.at_table
        sitting.roster.seat([self._person(name).id for name in self._names])
        for style in self._computers:
            sitting.roster.join_computer(style)
        staying = {player.id for player in sitting.roster.seated}
        if gone := [player.name for player in before if player.id not in staying]:
            self._screen.say(
                f"Leaving the table, in the desktop game too: {', '.join(gone)}. "
                "Their balances and records are kept.",
                style="yellow",
            )

    def _person(self, name: str) -> Player:
        player = self._sitting.roster.find_person(name)
        if player is None:
            player = self._sitting.roster.add(name)
            if self._stored:
                self._welcome(player)
        return player

    def _welcome(self, player: Player) -> None:
        bank = format_money(player.balance_cents)
        self._screen.say(f"{player.name} is a new player, and starts with {bank}.")

    # Typed in the game

    def join(self, name: str) -> None:
        if not name:
            raise NotUnderstood("Say who joins, like: join Maya")
        is_new = self._sitting.roster.find(name) is None
        player = self._sitting.roster.join_by_name(name)
        if is_new:
            self._welcome(player)
        self._screen.say(f"{player.name} sits down.")

    def join_computer(self, typed: str) -> None:
        style = choose(typed, _STYLES, "computer")
        player = self._sitting.roster.join_computer(style)
        self._screen.say(f"{player.name} sits down. {COMPUTER_STYLES[style]}.")

    def leave(self, name: str) -> None:
        player, seated = self._sitting.roster.find(name), self._sitting.roster.seated
        if player is None or player not in seated:
            raise NotUnderstood(f"Say who leaves, like: leave {seated[-1].name}. Or type quit.")
        if self._sitting.roster.is_last_person(player.id):
            raise IllegalMove(f"{player.name} is the last person at the table. To stop, type quit.")
        self._sitting.roster.leave(player.id)
        self._screen.say(f"{player.name} leaves with {format_money(player.balance_cents)}.")
