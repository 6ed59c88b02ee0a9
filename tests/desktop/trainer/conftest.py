import pytest

from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.trainer import drill_page
from tests.support.sittings import seated_sitting


@pytest.fixture(autouse=True)
def no_double_press_guard(monkeypatch):
    monkeypatch.setattr(drill_page, "DOUBLE_PRESS_MS", 0)


@pytest.fixture
def train(database, request):
    """Open a drill of the trainer, by name. The other arguments are `seated_sitting`'s."""

    def go(drill, *names, pace="instant", **options):
        seated_sitting(database, names or ("Maya",), **options).set_preferences(pace=pace)
        user = request.getfixturevalue("user")
        user.click_at_once(user.home.tabs[Page.TRAINER])
        user.let_events_run()
        if drill != "Strategy":
            user.click_at_once(
                next(tab for tab in user.home.trainer.tabs.values() if tab.text() == drill)
            )
        user.settle()
        return user, user.home.trainer.page

    return go
