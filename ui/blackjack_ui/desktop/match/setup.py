"""The page that starts a match. It opens ready to start."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QMenu, QWidget

from blackjack.match import Match, match_rules
from blackjack.seat import MAX_SEATS
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    add_choice,
    button,
    clear_layout,
    column,
    label,
    row,
    scrolled,
    show_checked,
)
from blackjack_ui.desktop.match.choices import ChoiceCard, FreeSeatCard, PlayerCard, lay_out_cards
from blackjack_ui.desktop.match.emblems import cup
from blackjack_ui.desktop.match.page_title import PageTitle
from blackjack_ui.desktop.match.sizing import MatchPage
from blackjack_ui.play.match.service import LENGTHS
from blackjack_ui.play.match.shelf import Shelf
from blackjack_ui.play.match.standings import describe_knockout, describe_stakes
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import COMPUTER_STYLES, Computer, Player
from blackjack_ui.text.numbers import format_number
from blackjack_ui.text.rules import rules_heading

_MOST_ACROSS = 8
_FEELS = {
    10: translatable("A quick one, where anything can happen"),
    20: translatable("Time enough for a comeback"),
    30: translatable("The long game, where good play tells"),
}


class SetupPage(MatchPage):
    started = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._chosen: list[int] = []
        self._hinted: set[int] = set()
        self.cards: dict[int, PlayerCard] = {}
        self.hints: dict[int, QCheckBox] = {}
        self.free_seats: list[FreeSeatCard] = []
        self.lengths = {rounds: _length_card(rounds) for rounds in LENGTHS}
        group = QButtonGroup(self)
        for card in self.lengths.values():
            add_choice(group, card)
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._count, self._stakes = label(role="muted"), label(role="muted", wrap=True)
        self.error = ErrorLabel()
        self.computers = QMenu(self)
        for style, text in COMPUTER_STYLES.items():
            self.computers.addAction(gettext(text), partial(self._add_computer, style))
        self.add_computer = button(gettext("Add a computer player"), role="link")
        self.add_computer.setMenu(self.computers)
        self.start_button = button(gettext("Start the match"), self._start, "primary")
        self.start_button.setObjectName("large")
        self.start_button.setMinimumWidth(290)
        about = gettext("Equal chips, one winner. Nobody's balance is touched.")
        title = PageTitle(cup, gettext("Play a match"), about, "KH JC AS")
        players = scrolled(self._grid)
        who = label(gettext("Who is playing?"), "heading")
        page = column(
            (title, 2),
            row(*((card, 1) for card in self.lengths.values()), spacing=10),
            4,
            row(who, self._count, STRETCH, self.add_computer, spacing=12),
            (players, 5),
            row((column(self.error, self._stakes, spacing=2), 1), self.start_button, spacing=20),
            margin=14,
        )
        self.setLayout(page)
        self.extras = (title,)

    def refresh(self) -> None:
        attempt(self, self._suggest)
        self._show_players()
        stakes = describe_stakes(Match(2, rules=match_rules(self._sitting.rules)))
        rules = rules_heading(self._sitting.rule_book.name)
        limits = gettext("{rules}, with no undo and no buying in.").format(rules=rules)
        self._stakes.setText(f"{stakes}\n{limits}")
        self.start_button.setFocus()

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def _suggest(self) -> None:
        suggestion = self._sitting.matches.suggestion()
        self._chosen, self._hinted = list(suggestion.player_ids), set(suggestion.hinted)
        self.lengths[suggestion.rounds].setChecked(True)

    def _show_players(self) -> None:
        roster, shelf = self._sitting.roster, self._sitting.matches.shelf()
        others = [each for each in roster.players if not (each.retired or each.id in self._chosen)]
        others.sort(key=lambda player: bool(player.computer))
        clear_layout(self._grid)
        self.cards, self.hints = {}, {}
        for player in (*map(roster.player, self._chosen), *others):
            card = self.cards[player.id] = PlayerCard(player, _note(player, shelf))
            card.toggled.connect(lambda _, chosen=player.id: self._choose(chosen))
            if not player.computer:
                self.hints[player.id] = self._hint_box(player)
        self.free_seats = [FreeSeatCard() for _ in range(MAX_SEATS - len(self.cards))]
        for free in self.free_seats:
            free.clicked.connect(partial(self._offer_computers, free))
        cards: list[QWidget] = [*self.cards.values(), *self.free_seats]
        boxes = [self.hints.get(each) for each in self.cards]
        lay_out_cards(self._grid, cards, min(len(cards), _MOST_ACROSS), boxes)
        for before, after in pairwise(
            (self.add_computer, *cards, *self.hints.values(), self.start_button)
        ):
            self.setTabOrder(before, after)
        self._show_choice()

    def _offer_computers(self, seat: QWidget) -> None:
        self.computers.popup(seat.mapToGlobal(seat.rect().center()))

    def _hint_box(self, player: Player) -> QCheckBox:
        box = QCheckBox(gettext("Hints"))
        box.setAccessibleName(gettext("{name} may ask for hints").format(name=player.name))
        box.setChecked(player.id in self._hinted)
        box.toggled.connect(lambda: self._hinted.symmetric_difference_update({player.id}))
        return box

    def _show_choice(self) -> None:
        for player_id, card in self.cards.items():
            show_checked(card, player_id in self._chosen)
        for player_id, box in self.hints.items():
            box.setEnabled(player_id in self._chosen)
        count = len(self._chosen)
        self._count.setText(
            gettext("{count} of {seats} seats").format(
                count=format_number(count), seats=format_number(MAX_SEATS)
            )
        )
        self.add_computer.setEnabled(count < MAX_SEATS)
        self.error.say()

    def _choose(self, player_id: int) -> None:
        full = len(self._chosen) >= MAX_SEATS and player_id not in self._chosen
        if player_id in self._chosen:
            self._chosen.remove(player_id)
        elif not full:
            self._chosen.append(player_id)
        self._show_choice()
        if full:
            self.show_error(gettext("Every seat is taken. Untick someone first."))

    def _add_computer(self, style: Computer) -> None:
        def add() -> None:
            self._chosen.append(self._sitting.roster.computer(style, self._chosen).id)
            self._show_players()
            self.start_button.setFocus()

        attempt(self, add)

    def _start(self) -> None:
        rounds = next(rounds for rounds, card in self.lengths.items() if card.isChecked())
        if attempt(self, lambda: self._sitting.matches.start(self._chosen, rounds, self._hinted)):
            self.started.emit()


def _length_card(rounds: int | None) -> ChoiceCard:
    if rounds:
        name = ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)
        feel = gettext(_FEELS[rounds])
    else:
        name, feel = gettext("Knockout"), describe_knockout()
    words = label(feel, "caption", wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    content = column(ElidedLabel(name, "figure"), (words, 1), spacing=2)
    content.setContentsMargins(4, 0, 0, 0)
    return ChoiceCard(name, feel, content)


def _note(player: Player, shelf: Shelf) -> str:
    if player.computer:
        return gettext(COMPUTER_STYLES[player.computer])
    wins = shelf.wins(player.id)
    if not wins:
        return gettext("A first win is waiting")
    return ngettext("{count} win", "{count} wins", wins).format(count=format_number(wins))
