import pytest

from blackjack_ui.desktop.felt import Felt


@pytest.fixture
def felt(qtbot):
    felt = Felt()
    qtbot.addWidget(felt)
    felt.resize(930, 520)
    felt.show()
    return felt
