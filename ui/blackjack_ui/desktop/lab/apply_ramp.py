"""Making a ramp a player's own bet advice."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from blackjack_ui.desktop.common.widgets import announce, button, column, label, row, set_look
from blackjack_ui.desktop.lab.form import LETTERS
from blackjack_ui.desktop.lab.parts import NarrowCombo
from blackjack_ui.desktop.lab.runner import Answer
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.lab.wording import describe_ramp
from blackjack_ui.play.sitting import Sitting


class Adoption(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._ramps: list[Mapping[int, int] | None] = []
        self.ramps, self.players = NarrowCombo("Ramp"), NarrowCombo("Player")
        self.use_button = button("Use this ramp as my bet advice", self._adopt)
        self.note = label("", "good", wrap=True)
        line = row((self.ramps, 5), label("for", "muted"), (self.players, 2), self.use_button)
        self.setLayout(column(line, self.note, spacing=4))

    def refresh(self) -> None:
        chosen, people = self.players.currentData(), self._sitting.roster.people
        self.players.clear()
        for player in people:
            self.players.addItem(player.name, player.id)
        self.players.setCurrentIndex(max(0, self.players.findData(chosen)))
        for widget in (self.players, self.use_button):
            widget.setEnabled(bool(people))
        self._say("" if people else "Name a player in the lobby to give them a ramp.", "muted")

    def offer(self, answers: Sequence[Answer]) -> None:
        suggested, tried = {}, {}
        lettered = zip(LETTERS, answers, strict=False)
        for letter, answer in sorted(lettered, key=lambda pair: -pair[1].findings.result.ev):
            whose = f" for {letter}" if len(answers) > 1 else ""
            if ramp := answer.findings.suggested_ramp:
                suggested[f"Suggested{whose}: {describe_ramp(ramp)}"] = ramp
            own = answer.findings.result.setup.ramp
            tried[f"As simulated{whose}: {describe_ramp(own)}"] = own
        choices = {**suggested, **tried, "The coach's standard ramp": None}
        self._ramps = list(choices.values())
        self.ramps.clear()
        self.ramps.addItems(list(choices))
        self.refresh()

    def _adopt(self) -> None:
        ramp, rules = self._ramps[self.ramps.currentIndex()], self._sitting.rules
        try:
            self._sitting.roster.update(self.players.currentData(), ramp=ramp)
        except REFUSALS as error:
            self._say(str(error), "error")
            return
        advice = describe_ramp(ramp) if ramp else "the standard ramp"
        fits = all(
            not bet or rules.min_bet <= bet <= rules.max_bet for bet in (ramp or {}).values()
        )
        within = "" if fits else " At the table it keeps within that table's limits."
        self._say(f"Bet advice for {self.players.currentText()} is now {advice}.{within}", "good")

    def _say(self, message: str, role: str) -> None:
        self.note.setText(message)
        self.note.setVisible(bool(message))
        set_look(self.note, "role", role)
        announce(self, message)
