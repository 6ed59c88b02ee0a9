"""The rounds that an account has played."""

from blackjack import RoundRecord
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game.rounds import load_record


class History:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.begin_visit()
        store.subscribers.append(self._follow_undo)

    @property
    def rounds_settled(self) -> int:
        """Also the number of the last stored round."""
        return self._store.state.rounds_settled

    def begin_visit(self) -> None:
        self._visit_start = self.rounds_settled + 1

    @property
    def visit(self) -> range:
        """The numbers of the rounds that were settled since `begin_visit`."""
        return range(self._visit_start, self.rounds_settled + 1)

    def last_record(self) -> RoundRecord | None:
        with self._store.database.read() as session:
            return load_record(session, self.rounds_settled)

    def _follow_undo(self, _change: Change) -> None:
        self._visit_start = min(self._visit_start, self.rounds_settled + 1)
