import random

import pytest

from blackjack_ui.play.errors import DamagedAccount
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records import errors
from tests.support.accounts import PASSWORD, overwrite, quick_accounts
from tests.support.mishaps import everything
from tests.support.sittings import SIX_NAMES, play_round, seated_sitting


@pytest.fixture
def exported(account, tmp_path):
    path = tmp_path / "family.blackjack"
    account.export(path)
    return path


def test_an_export_is_one_file_that_carries_everything_to_another_computer(account, tmp_path):
    sitting = seated_sitting(account.database, SIX_NAMES)
    play_round(sitting, random.Random(1))
    sitting.table.deal()
    stick = tmp_path / "stick"
    stick.mkdir()
    path = stick / "Zoë's #1.blackjack"
    path.write_text("an older export")
    account.export(path)
    written = path.read_bytes()

    elsewhere = quick_accounts(tmp_path / "elsewhere")
    assert elsewhere.import_file(path) == "Family"
    with elsewhere.log_in("Family", PASSWORD) as imported:
        assert everything(Sitting(imported.database)) == everything(sitting)
    assert list(stick.iterdir()) == [path]
    assert path.read_bytes() == written


def test_an_import_never_replaces_an_account_but_can_take_another_name(accounts, exported):
    with pytest.raises(errors.NameTaken, match="“Family”"):
        accounts.import_file(exported)
    assert accounts.import_file(exported, " Laptop ") == "Laptop"
    with accounts.log_in("laptop", PASSWORD) as copy:
        assert copy.name == "Laptop"


def test_an_export_brings_back_an_account_that_was_set_aside(accounts, account, exported):
    account.close()
    account.folder.database.write_bytes(b"")
    with pytest.raises(DamagedAccount):
        accounts.log_in("Family", PASSWORD)
    accounts.import_file(exported)
    accounts.log_in("Family", PASSWORD).close()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("name,balance\n"), "not a Blackjack account"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "cut short"),
        (lambda path: overwrite(path, 4096 * 5), "damaged"),
        (lambda path: path.unlink(), "Could not import"),
    ],
)
def test_a_bad_file_imports_nothing(accounts, exported, spoil, cause):
    spoil(exported)
    with pytest.raises(errors.RecordsError, match=cause):
        accounts.import_file(exported, "Other")
    assert accounts.names() == ["Family"]


def test_an_export_to_a_bad_place_is_explained(account, tmp_path):
    with pytest.raises(errors.StorageError, match="no folder"):
        account.export(tmp_path / "nowhere" / "family.blackjack")
    with pytest.raises(errors.StorageError, match="outside"):
        account.export(account.database.path)
