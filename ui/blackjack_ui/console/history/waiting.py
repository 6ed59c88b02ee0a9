"""The slow parts, with their progress on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich import progress as bars

from blackjack_ui.console.output import Screen
from blackjack_ui.console.streams import fit_for_terminal
from blackjack_ui.play.history import (
    Export,
    Progress,
    unreported,
    wording,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.text.numbers import format_number


def grade(history: History, player_id: int | None, plain: bool) -> None:
    with _shown("Grading", plain) as progress:
        history.grade(progress, player_ids=None if player_id is None else [player_id])


def export(what: Export, path: Path | None, plain: bool) -> None:
    if path:
        with _shown("Exporting", plain) as progress:
            written = what.save(path.expanduser(), progress)
        print(fit_for_terminal(wording.exported(written or 0, path)))
    elif sys.stdout.isatty():  # The rounds going by are progress enough.
        what.write(sys.stdout.buffer)
    else:
        with _shown("Exporting", plain) as progress:
            what.write(sys.stdout.buffer, progress)


@contextmanager
def _shown(doing: str, plain: bool) -> Iterator[Progress]:
    screen = Screen(plain, stderr=True)
    if not sys.stderr.isatty():
        yield unreported
    elif screen.plain:
        try:
            yield lambda done, total: _overwrite(
                f"{doing}: {format_number(done)} of {format_number(total)}"
            )
        finally:
            _overwrite("")
    else:
        columns = (f"{doing} (Ctrl+C stops)", bars.BarColumn(), bars.MofNCompleteColumn())
        with bars.Progress(
            *columns,
            bars.TimeRemainingColumn(),
            console=screen,
            transient=True,
            redirect_stdout=False,
        ) as bar:
            task = bar.add_task(doing, visible=False)
            yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)


def _overwrite(text: str) -> None:
    print(f"{text:<40}", end="\r", file=sys.stderr, flush=True)
