"""The game, dealing the given cards first: `python -m tests.access.stacked_game FOLDER CARDS`."""

import sys
from pathlib import Path
from unittest.mock import patch

from blackjack import Rules, Table
from blackjack_ui.__main__ import open_desktop
from blackjack_ui.play.sitting import Sitting

if __name__ == "__main__":
    folder, cards = sys.argv[1:]

    def stacked_sitting(account):
        return Sitting(account.database, Table.stacked(cards, Rules(), (), seed=1))

    with patch.object(Sitting, "for_account", stacked_sitting):
        sys.exit(open_desktop(Path(folder)))
