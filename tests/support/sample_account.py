"""Makes tests/data/account-v1.sqlite3: `python -m tests.support.sample_account`.

The sample stands for the files that users have. Once its schema is released, never make it again:
add a migration, and a second sample beside it.
"""

import tempfile
from pathlib import Path

from blackjack import Move
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.sittings import seated_sitting

SAMPLE = Path(__file__).parents[1] / "data" / "account-v1.sqlite3"
ROUNDS = (
    "TS TH 9C KD 7S TD",  # Maya's 20 beats 19, and Zoë's 17 loses.
    "AS 9H 8C KH 9D TC",  # Maya has a blackjack, and Zoë's 18 pushes.
    "TS 5H 7C 9S 6D TH 9D",  # Left with Maya standing on 19, and Zoë to play 11 against 17.
)


def main():
    with tempfile.TemporaryDirectory() as folder:
        account, _ = quick_accounts(Path(folder)).create("Sample", PASSWORD)
        with account:
            sitting = seated_sitting(account.database, ("Maya", "Zoë"), cards=" ".join(ROUNDS))
            sitting.bets.set(1, 25)
            sitting.roster.retire(sitting.roster.add("李明").id)
            for _ in ROUNDS[:-1]:
                sitting.table.deal()
                while sitting.table.to_act:
                    sitting.table.act(Move.STAND)
            sitting.table.deal()
            sitting.table.act(Move.STAND)
            account.export(SAMPLE)


if __name__ == "__main__":
    main()
