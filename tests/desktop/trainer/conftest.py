import pytest

from blackjack_ui.desktop.trainer import page


@pytest.fixture(autouse=True)
def no_double_press_guard(monkeypatch):
    monkeypatch.setattr(page, "DOUBLE_PRESS_MS", 0)


@pytest.fixture
def train(sit_down):
    """Open a drill of the trainer. Takes the arguments of `sit_down` after the drill's name."""

    def go(drill, *names, **options):
        user = sit_down(*names, **options)
        user.click(user.home.tabs["Trainer"])
        user.click(user.home.trainer.tabs[drill])
        return user, user.home.trainer.page

    return go
