"""One opening of an account at a time."""

from contextlib import ExitStack

from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.errors import AccountInUse
from blackjack_ui.records.storage.files import make_private_folder


def lock_account(folder: AccountFolder) -> ExitStack:
    """Held until the result is closed, by any thread, or until the process ends in any way."""
    from filelock import FileLock, Timeout

    make_private_folder(folder.lock.parent)
    held = ExitStack()
    try:
        held.enter_context(FileLock(folder.lock, timeout=0, mode=0o600, thread_local=False))
    except Timeout:
        raise AccountInUse(
            "This account is open in another window or terminal. Close it there first."
        ) from None
    return held
