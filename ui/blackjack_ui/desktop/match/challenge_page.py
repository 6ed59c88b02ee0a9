"""The page that starts a challenge, and the household's ranking at a code."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout

from blackjack import BadRules, format_money
from blackjack.challenge import ROUNDS, RULES
from blackjack.money import format_dollars
from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    Field,
    add_choice,
    button,
    clear_layout,
    column,
    holder,
    label,
    plain_tip,
    role_of_result,
    row,
    scrolled,
    set_look,
)
from blackjack_ui.desktop.match.choices import CardButton, PlayerCard, lay_out_cards
from blackjack_ui.desktop.match.emblems import Emblem, flame, medal, portrait, unlit
from blackjack_ui.desktop.match.page_title import PageTitle
from blackjack_ui.desktop.match.sizing import MatchPage, by_share
from blackjack_ui.play.match.service import read_code, todays_code
from blackjack_ui.play.match.shelf import Shelf
from blackjack_ui.play.match.standings import describe_streak
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.dates import format_day, today
from blackjack_ui.text.numbers import NOTHING, format_number

_MOST_ACROSS, _WEEK = 6, 7


class RankingPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._code, self._rows = label(role="caption", wrap=True), column(spacing=8)
        area = scrolled(column(self._code, self._rows, STRETCH))
        area.setMinimumHeight(40)
        title = label(gettext("First tries"), "heading")
        self.setLayout(column(title, (area, 1), spacing=0, margin=14))

    def show_code(self, shelf: Shelf, code: str) -> None:
        self._code.setText(gettext("Against par, on the cards of {code}").format(code=code))
        clear_layout(self._rows)
        for result in shelf.ranking(code):
            (placing,), cents = result.placings, result.over_par_cents
            self._rows.addLayout(
                row(
                    Emblem(medal(placing.place or 1), 24),
                    Emblem(portrait(placing.player), 34),
                    (ElidedLabel(placing.player.name, "strong"), 1),
                    label(_against_par(cents), role_of_result(cents) or "strong"),
                )
            )
        if not self._rows.count():
            nobody = gettext("Nobody here has played these cards yet. Set the score to beat.")
            self._rows.addWidget(label(nobody, "muted", wrap=True))


class ChallengePage(MatchPage):
    started = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._shelf = sitting.matches.shelf()
        self._player_id = 0
        self.cards: dict[int, PlayerCard] = {}
        self.code = Field(gettext("Code: a date, or any word"))
        self.code.edit.setObjectName("code")
        self.code.edit.textEdited.connect(self._show_code)
        self.code.edit.returnPressed.connect(self._start)
        self._grid, self._group = QGridLayout(), QButtonGroup(self)
        self._grid.setSpacing(10)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._ranking, self._standing = RankingPanel(), label(role="muted", wrap=True)
        self.start_button = button("", self._start, "primary")
        self.start_button.setObjectName("large")
        about = gettext(
            "{rounds} rounds at {bet}, with no hints. Everyone with the code gets the same cards."
        ).format(rounds=format_number(ROUNDS), bet=format_dollars(RULES.min_bet))
        par = gettext("Par is what the strategy chart makes of them. Can you match it?")
        title = PageTitle(flame, gettext("Daily challenge"), f"{about}\n{par}", "7C 7D 7S")
        self.days = [_DayButton() for _ in range(_WEEK)]
        for control in self.days:
            control.clicked.connect(partial(self._choose_day, control))
        self._week = ElidedLabel(role="heading")
        players = scrolled(self._grid)
        left = column(
            label(gettext("Whose turn?"), "heading"),
            (players, 3),
            self._week,
            (row(*((control, 1) for control in self.days), spacing=6), 1),
        )
        right = by_share(
            holder(column(self.code, (self._ranking, 1), self._standing, self.start_button))
        )
        body = row((left, 7), (right, 3), spacing=18)
        self.setLayout(column((title, 2), (body, 7), spacing=12, margin=14))

    def refresh(self, code: str | None = None) -> None:
        """Ready for a try that was left unfinished, or else for whoever has yet to try the code."""
        shelf = self._shelf = self._sitting.matches.shelf()
        people = [player.id for player in self._sitting.roster.people]
        begun = [each for each in shelf.left_today() if each.player_ids[0] in people]
        if code is None and begun and (challenge := begun[-1].challenge):
            code, self._player_id = challenge.code, begun[-1].player_ids[0]
        else:
            code = code or todays_code()
            self._player_id = min(people, key=lambda each: len(shelf.tries(each, code)), default=0)
        self.code.edit.setText(code)
        self.code.clear_error()
        self._show_players()
        self._show_code()
        self.start_button.setFocus()

    def show_error(self, message: str) -> None:
        self.code.refuse(message)

    @property
    def _typed(self) -> str:
        return self.code.text().strip() or todays_code()

    def _show_players(self) -> None:
        clear_layout(self._grid)
        self.cards = {}
        for player in self._sitting.roster.people:
            card = PlayerCard(player, describe_streak(self._shelf.streak(player.id)))
            self.cards[player.id] = card
            add_choice(self._group, card)
            card.setChecked(player.id == self._player_id)
            card.toggled.connect(partial(self._choose, player.id))
        cards = list(self.cards.values())
        lay_out_cards(self._grid, cards, min(len(cards), _MOST_ACROSS))

    def _choose(self, player_id: int, chosen: bool) -> None:
        if chosen:
            self._player_id = player_id
            self._show_code()

    def _choose_day(self, control: "_DayButton") -> None:
        self.code.edit.setText(control.day.isoformat())
        self.code.clear_error()
        self._show_code()

    def _show_code(self) -> None:
        shelf, code = self._shelf, self._typed
        with suppress(BadRules):  # Half typed. Starting will say what is wrong.
            code = read_code(code)
        self._ranking.show_code(shelf, code)
        if shelf.unfinished_challenge(self._player_id, code):
            action, note = gettext("Continue"), gettext("{name} is part of the way through.")
        elif shelf.tries(self._player_id, code):
            action = gettext("Practise")
            note = gettext("{name} has tried these cards. Only a first try is ranked.")
        else:
            action, note = gettext("Start"), gettext("{name}'s first try is ranked.")
        self.start_button.setText(action)
        name = self._sitting.roster.player(self._player_id).name
        self._standing.setText(note.format(name=name))
        self._week.setText(gettext("{name}'s week").format(name=name))
        for days_ago, control in enumerate(reversed(self.days)):
            control.show_day(today() - timedelta(days_ago), shelf, self._player_id)

    def _start(self) -> None:
        start = partial(self._sitting.matches.start_challenge, self._player_id, self._typed)
        if attempt(self, start):
            self.started.emit()


class _DayButton(CardButton):
    """A day's challenge with the player's score. A flame is a day that counted for the streak."""

    def __init__(self) -> None:
        self.day = today()
        self._date, self._score = ElidedLabel(role="caption"), label()
        self._flame = Emblem(flame, 26)
        for text in (self._date, self._score):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        middle = row(STRETCH, self._flame, STRETCH)
        super().__init__(column(self._date, middle, self._score, spacing=0, margin=4))

    def show_day(self, day: date, shelf: Shelf, player_id: int) -> None:
        ranking = shelf.ranking(day.isoformat())
        scores = [each.over_par_cents for each in ranking if player_id in each.match.player_ids]
        self.day = day
        self._date.setText(gettext("Today") if day == today() else format_day(day))
        begun = shelf.unfinished_challenge(player_id, day.isoformat())
        unplayed = gettext("Begun") if begun else NOTHING
        self._score.setText(_against_par(scores[0]) if scores else unplayed)
        set_look(self._score, "role", role_of_result(scores[0]) if scores else "muted")
        counted = day in shelf.days_played(player_id)
        self._flame.show_drawing(flame if counted else unlit)
        self.setAccessibleName(f"{self._date.text()} {self._score.text()}")
        self.setToolTip(plain_tip(gettext("Use the code {code}").format(code=day.isoformat())))


def _against_par(cents: int) -> str:
    return format_money(cents, signed=True) if cents else gettext("Par")
