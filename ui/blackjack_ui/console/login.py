"""Opening an account from the command line."""

import sys
from getpass import getpass

from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.streams import ask, ask_yes_or_no, fit_for_terminal, read_piped_line
from blackjack_ui.play.accounts import Account, Accounts, check_new_password, clean_name
from blackjack_ui.play.errors import BadPassword, DamagedAccount, WrongPassword

TRIES = 3


def log_in(user: str, password_stdin: bool) -> Account:
    """The open account, to use in a `with`. Nothing is printed on standard output."""
    accounts = Accounts()
    name = accounts.check_known_name(user)
    try:
        return _open(accounts, name, _given_password(password_stdin))
    except DamagedAccount as damage:
        if not (damage.backup or damage.recovery):
            raise
        raise BadInput(f"{damage} To restore it, log in with 'blackjack console'.") from None


def log_in_to_play(user: str, password_stdin: bool, *, recover: bool = False) -> Account:
    """As `log_in`, but it offers to create a missing account and to restore a damaged one."""
    accounts, name = Accounts(), clean_name(user)
    password = _given_password(password_stdin)
    enter = _recover if recover else _open
    try:
        if not recover and not accounts.exists(name):
            return _create(accounts, name, password)
        try:
            return enter(accounts, name, password)
        except DamagedAccount as damage:
            if not (damage.backup or damage.recovery):
                raise
            _bring_back(accounts, damage)
            return enter(accounts, name, password)
    except EOFError:
        raise BadInput("The input ended before the account was open.") from None


def replace_recovery_code(account: Account) -> None:
    """For someone who has just given the password."""
    code = account.new_recovery_code(None)
    print("The old recovery code no longer works.")
    _show_code(code)


def _bring_back(accounts: Accounts, damage: DamagedAccount) -> None:
    print(fit_for_terminal(str(damage)))
    if damage.recovery:
        print(fit_for_terminal("\n".join(damage.recovery.sentences())))
        if ask_yes_or_no("Use what was recovered?"):
            accounts.use_recovered(damage.name)
            print("The account is recovered.")
            return
    question = "Restore that backup? Rounds played since are not in it."
    if not (damage.backup and ask_yes_or_no(question)):
        raise BadInput("The account is damaged, and was not restored.")
    accounts.restore_backup(damage.name, damage.backup)
    print("The backup is restored. Its password is the one you had then.")


def _given_password(password_stdin: bool) -> str | None:
    """The password from a pipe, or `None` if it is to be asked for."""
    if sys.stdin.isatty():
        return None
    if not password_stdin:
        raise BadInput("There is no terminal to ask for the password on. Use --password-stdin.")
    try:
        return read_piped_line()
    except EOFError:
        raise BadInput("--password-stdin found no password on standard input.") from None


def _open(accounts: Accounts, name: str, password: str | None) -> Account:
    if password is not None:
        return accounts.log_in(name, password)
    prompt = f"Password for {name}: "
    for _ in range(TRIES - 1):
        try:
            return accounts.log_in(name, _ask_secret(prompt))
        except WrongPassword as error:
            print(error, file=sys.stderr)
    return accounts.log_in(name, _ask_secret(prompt))


def _create(accounts: Accounts, name: str, password: str | None) -> Account:
    if not ask_yes_or_no(f'There is no account named "{name}". Create it?'):
        raise BadInput(f"There is no account named “{name}”.")
    account, code = accounts.create(name, _new_password() if password is None else password)
    _show_code(code)
    return account


def _recover(accounts: Accounts, name: str, password: str | None) -> Account:
    accounts.check_known_name(name)
    used = ask("Recovery code: ") if password is None else read_piped_line()
    account, code = accounts.reset_password(
        name, used, _new_password() if password is None else password
    )
    print("The password is changed, and the old recovery code no longer works.")
    _show_code(code)
    return account


def _new_password() -> str:
    while True:
        password = _ask_secret("Choose a password: ")
        try:
            check_new_password(password)
        except BadPassword as error:
            print(error)
            continue
        if _ask_secret("The same again: ") == password:
            return password
        print("The two differ. Try again.")


def _ask_secret(prompt: str) -> str:
    try:
        return getpass(prompt)
    except EOFError:
        print(file=sys.stderr)
        raise BadInput("No password was given.") from None


def _show_code(code: str) -> None:
    print(f"\nYour recovery code is {code}")
    print("Write it down. It resets a forgotten password, and it is not shown again.\n")
