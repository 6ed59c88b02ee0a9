"""How closely a counter has kept to their own system."""

from collections.abc import Callable

from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.figures import FigureTile
from blackjack_ui.desktop.common.widgets import column, label, panel, row
from blackjack_ui.desktop.history.cells import CellModel, CellView, Column, TableCell
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history import CountingRecord
from blackjack_ui.play.history import counting_wording as wording
from blackjack_ui.play.history.service import History


def _read(history: History, query: HistoryQuery) -> CountingRecord:
    return history.counting_record(query.player.id, query.selection)


class CountingPage(HistoryPage):
    title = translatable("Counting")

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self.plays, self.bets, self.quiz = (
            FigureTile(caption, wrap=True)
            for caption in (gettext("Index plays"), gettext("Bets"), gettext("Count quiz"))
        )
        columns = [Column(title, 130) for title in wording.missed_headings()]
        self.list = CellView(gettext("Missed index plays"), CellModel(columns))
        note = gettext(
            "Held to the player's own system at the time, even where the cards that were left "
            "forgave the move. Leaving the chart at the wrong count is a miss too."
        )
        heading = label(gettext("Missed index plays"), "heading")
        missed = column(heading, label(note, "caption", wrap=True), (self.list, 1), margin=14)
        tiles = row((self.plays, 1), (self.bets, 1), (self.quiz, 1), spacing=10)
        self.set_content(column(tiles, (panel(missed), 1), spacing=10))

    def reader(self) -> Callable[[History, HistoryQuery], CountingRecord]:
        return _read

    def present(self, query: HistoryQuery, answer: CountingRecord) -> None:
        if not answer:
            advice = gettext("Rounds that are played at the level “Index plays” are checked here.")
            self.say(gettext("No counting to check yet"), advice)
            return
        for tile, right, chances, sentence in (
            (self.plays, answer.plays - answer.plays_missed, answer.plays, wording.plays_missed),
            (self.bets, answer.bets_on_ramp, answer.bets, wording.bets_off_ramp),
            (self.quiz, answer.right_answers, answer.answers, wording.quiz_answers),
        ):
            note = sentence(answer) if chances else gettext("None has come up yet.")
            tile.show_figure(wording.share_right(right, chances), note)
        rows = [list(map(TableCell, wording.missed_cells(each))) for each in answer.missed]
        self.list.cells.set_rows(rows)
