import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # Offscreen, Qt does not look for the system's fonts there.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["SYSTEMROOT"] + r"\Fonts")
os.environ["BLACKJACK_AUDIO"] = "off"
os.environ["BLACKJACK_LANGUAGE"] = "en_US"  # For the games that tests start, too.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test, and no process that it starts, goes near the user's own data folder."""
    folder = tmp_path / "data"
    monkeypatch.setenv("BLACKJACK_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def accounts(data_dir):
    from tests.support.accounts import quick_accounts

    return quick_accounts(data_dir)


@pytest.fixture
def account(accounts):
    from tests.support.accounts import PASSWORD

    with accounts.create("Family", PASSWORD)[0] as opened:
        yield opened


@pytest.fixture
def database(account):
    return account.database
