import pytest

from blackjack_ui.desktop.common.language import ENGLISH, use_language
from blackjack_ui.desktop.common.theme import apply_theme
from tests.support.sittings import seated_sitting
from tests.support.user import User


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme(qapp)
    use_language(ENGLISH)


@pytest.fixture(autouse=True)
def home_folder(tmp_path_factory, monkeypatch):
    """File dialogs open in the home folder, so tests get one of their own."""
    folder = str(tmp_path_factory.mktemp("home"))
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, folder)


@pytest.fixture
def user(qtbot, accounts, account):
    """Logged in to an empty account."""
    person = User(accounts, account)
    yield person
    person.leave()


@pytest.fixture
def sit_down(qtbot, accounts, account):
    """Go to a table made by `seated_sitting`, which takes the same arguments."""
    people = []

    def go(*names, pace="instant", **options):
        sitting = seated_sitting(account.database, names or ("Maya",), **options)
        sitting.set_preferences(pace=pace)
        people.append(User(accounts, account))
        people[0].click(people[0].home.lobby.sit_button)
        return people[0]

    yield go
    for person in people:
        person.leave()
