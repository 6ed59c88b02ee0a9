"""Beside a replay: the count, the value of each move, and how practice compares."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPlainTextEdit, QSizePolicy

from blackjack import Move, Position, TableView, format_money
from blackjack.levels import Level
from blackjack.systems import HILO
from blackjack.translation import gettext
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import limit_width
from blackjack_ui.desktop.common.value_bars import ValueBars
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    clear_layout,
    column,
    holder,
    label,
    role_of_result,
    row,
    scrolled,
    set_look,
)
from blackjack_ui.play.coach import Hint, MoveGrade, grade_move, hint
from blackjack_ui.play.coach.count_wording import format_true_count_if_any
from blackjack_ui.play.replay.playback import Replay, SeatResults, gain_cents
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.wording import narrate_by_hand
from blackjack_ui.text.numbers import format_count, format_number

_WIDTH = 300


class AnalysisPanel(QFrame):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._work = Task(self)
        self.running, self.true, self.decks = (label(role="figure") for _ in range(3))
        self.played = label(role="heading", wrap=True)
        self.grade, self.note = label(wrap=True), label(role="caption", wrap=True)
        self.bars = ValueBars()
        self._values = label(role="caption", wrap=True)
        self.decision = holder(column(self.played, self.grade, self._values, self.bars, self.note))
        self._results = QGridLayout()
        self.outcome = label(wrap=True)
        self.comparison = holder(
            column(label(gettext("The two results"), "heading"), self._results, self.outcome)
        )
        self.log = QPlainTextEdit(readOnly=True)
        self.log.setAccessibleName(gettext("The round so far"))
        self.log.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.log.setMinimumHeight(40)
        self.log.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.log.verticalScrollBar().rangeChanged.connect(self._follow_log)
        self.log.document().setDocumentMargin(0)
        figures = {
            gettext("Running count"): self.running,
            gettext("True count"): self.true,
            gettext("Decks left"): self.decks,
        }
        count = row(
            *(
                column(label(n, "caption", wrap=True), STRETCH, f, spacing=0)
                for n, f in figures.items()
            ),
            spacing=16,
        )
        log = column(label(gettext("The round so far"), "caption"), (self.log, 1), spacing=4)
        parts = (count, self.decision, self.comparison, (log, 1))
        area = scrolled(column(*parts, spacing=14, margin=14))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area))
        self.setProperty("role", "side")
        limit_width(self, _WIDTH)

    def cards_are_moving(self) -> None:
        self._work.cancel()
        self.decision.hide()
        self.comparison.hide()

    def show_count(self, view: TableView) -> None:
        unseen, decks, system = view.unseen, view.rules.decks, self._sitting.roster.table_system
        self.running.setText(format_count(system.running_count(unseen, decks)))
        self.true.setText(format_true_count_if_any(system, unseen, decks))
        self.decks.setText(format_number(unseen.decks, 1))

    def show_replay(self, replay: Replay) -> None:
        view = replay.view
        self.cards_are_moving()
        self.show_count(view)
        self.log.setPlainText(
            "\n".join(line for step in replay.taken for line in narrate_by_hand(step))
        )
        self._follow_log()
        if view.turn and view.position:
            self._ask_the_coach(
                view.seats[view.turn.seat].name, view.position, replay.recorded_move
            )
        elif replay.comparison:
            self._compare(replay.comparison)

    def _follow_log(self) -> None:
        bar = self.log.verticalScrollBar()
        bar.setValue(bar.maximum())

    def _ask_the_coach(self, name: str, position: Position, played: Move | None) -> None:
        player = self._sitting.roster.find(name)
        how = (player.level, player.system) if player else (Level.CHART, HILO)

        def work() -> tuple[Hint, MoveGrade | None]:
            return hint(position, *how), grade_move(position, played, *how) if played else None

        self._work.run(work, lambda found: self._show_decision(played, *found))

    def _show_decision(self, played: Move | None, advice: Hint, mistake: MoveGrade | None) -> None:
        heading = gettext("Played: {move}") if played else gettext("Advice: {move}")
        self.played.setText(heading.format(move=(played or advice.move).label))
        if mistake:
            grade = mistake.summary
        elif played is None:
            grade = advice.reason
        else:
            grade = (
                gettext("Right. {reason}").format(reason=advice.reason)
                if played is advice.move
                else gettext("That is no mistake.")
            )
        self.grade.setText(grade)
        set_look(self.grade, "role", "error" if mistake else "good" if played else "")
        self._values.setText(advice.values_caption)
        self.bars.show_values(advice.values_cents, advice.move)
        self.note.setText(advice.note)
        self.note.setVisible(bool(advice.note))
        self.decision.show()
        announce(self, f"{self.played.text()}. {grade}")

    def _compare(self, seats: tuple[SeatResults, ...]) -> None:
        grid, right = self._results, Qt.AlignmentFlag.AlignRight
        clear_layout(grid)
        grid.setColumnStretch(0, 1)
        grid.setHorizontalSpacing(14)
        for place, heading in enumerate((gettext("As played"), gettext("Practice")), 1):
            grid.addWidget(label(heading, "caption"), 0, place, right)
        for line, seat in enumerate(seats, 1):
            grid.addWidget(ElidedLabel(seat.recorded.name), line, 0)
            grid.addWidget(_result(seat.recorded.net_cents), line, 1, right)
            grid.addWidget(_result(seat.practised.net_cents), line, 2, right)
        self.outcome.setText(_outcome(seats))
        self.comparison.show()
        announce(self, self.outcome.text())


def _result(cents: int) -> QLabel:
    return label(format_money(cents, signed=True), role_of_result(cents))


def _outcome(seats: tuple[SeatResults, ...]) -> str:
    cents = gain_cents(seats)
    if not cents:
        same = (
            gettext("Practice came out the same."),
            gettext("In all, practice came out the same."),
        )
        return same[len(seats) > 1]
    better = (
        gettext("Practice came out {amount} better."),
        gettext("In all, practice came out {amount} better."),
    )
    worse = (
        gettext("Practice came out {amount} worse."),
        gettext("In all, practice came out {amount} worse."),
    )
    result = (better if cents > 0 else worse)[len(seats) > 1]
    caution = gettext("One round is mostly luck: the averages say which move is right.")
    return f"{result.format(amount=format_money(abs(cents)))} {caution}"
