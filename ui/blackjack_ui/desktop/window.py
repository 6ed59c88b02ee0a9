"""The one window: the login screen, and after it the account's own pages."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QMainWindow, QMessageBox, QStackedWidget

from blackjack_ui.desktop.common.tasks import shut_down_tasks
from blackjack_ui.desktop.common.widgets import add_action
from blackjack_ui.desktop.login.screen import LoginScreen
from blackjack_ui.records.accounts import Account, Accounts

if TYPE_CHECKING:
    from blackjack_ui.desktop.help.dialog import HelpDialog
    from blackjack_ui.desktop.home import Home
    from blackjack_ui.desktop.menus import GameMenus

_FIRST_SIZE = QSize(1280, 720)
_LEAST_SIZE = QSize(760, 480)
_FRAME = QSize(16, 40)
_HELP_PAGES = ("&How to play", "&Rules in force", "&Keys")


class MainWindow(QMainWindow):
    """What is not needed to log in is imported later, so that the window opens at once."""

    def __init__(self, accounts: Accounts) -> None:
        super().__init__()
        self._accounts = accounts
        self._settings = QSettings(
            str(accounts.data_dir / "window.ini"), QSettings.Format.IniFormat
        )
        self.account: Account | None = None
        self.home: Home | None = None
        self.game_menus: GameMenus | None = None
        self.help: HelpDialog | None = None
        self.trouble: QMessageBox | None = None
        self.login = LoginScreen(accounts)
        self.login.logged_in.connect(self.open_account)
        self._screens = QStackedWidget()
        self._screens.addWidget(self.login)
        self.setMinimumSize(_LEAST_SIZE)
        self.setCentralWidget(self._screens)
        self._add_menus()
        self._show_login()
        geometry = self._settings.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _FRAME))

    def open_account(self, account: Account) -> None:
        shut_down_tasks(self)  # Two threads that import the same modules can deadlock.
        from blackjack_ui.desktop.home import Home
        from blackjack_ui.desktop.menus import GameMenus
        from blackjack_ui.play.sitting import Sitting

        try:
            self.home = Home(Sitting(account.database), account.name)
        except Exception:
            account.close()
            self._show_login()
            raise
        self.account, self.game_menus = account, GameMenus(self.home)
        self.home.changed.connect(self._show_account)
        self.home.changed.connect(self._update_help)
        for menu in self.game_menus.menus:
            self.menuBar().insertMenu(self._help_menu.menuAction(), menu)
        self._screens.addWidget(self.home)
        self._screens.setCurrentWidget(self.home)
        self.home.show_page(self.home.lobby)

    def log_out(self) -> None:
        self._close_account()
        self._show_login()

    def show_trouble(self, message: str) -> None:
        """Tell of an unexpected exception, and put the screen back in step with the records."""
        if self.trouble and self.trouble.isVisible():
            return
        self.trouble = self._message(f"{message}\n\nEvery move that you have seen is saved.")
        self.trouble.setIcon(QMessageBox.Icon.Warning)
        self.trouble.open()
        if self.home:
            self.home.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._close_account()
        self._settings.setValue("geometry", self.saveGeometry())
        self._settings.sync()

    def _message(self, text: str) -> QMessageBox:
        box = QMessageBox(QMessageBox.Icon.NoIcon, "Blackjack", "", parent=self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        return box

    def _add_menus(self) -> None:
        keys = QKeySequence.StandardKey
        menu = self.menuBar().addMenu("&Account")
        self._account_actions = [
            add_action(menu, "Change &password…", self._change_password),
            add_action(menu, "&Export to a file…", self._export),
            add_action(menu, "&Delete this account…", self._delete),
            menu.addSeparator(),
            add_action(menu, "&Log out", self.log_out, "Ctrl+L"),
        ]
        add_action(menu, "&Quit", self.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        self._help_menu = menu = self.menuBar().addMenu("&Help")
        for page, text in enumerate(_HELP_PAGES):
            add_action(
                menu, text, partial(self._show_help, page), None if page else keys.HelpContents
            )
        add_action(menu, "&About Blackjack", self._show_about).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _show_login(self) -> None:
        self._screens.setCurrentWidget(self.login)
        self.login.refresh()
        self._show_account()

    def _show_account(self) -> None:
        place = [self.home.page_name, self.account.name] if self.home and self.account else []
        # Qt takes "[*]" in a title for the mark of an unsaved document, unless it is doubled.
        self.setWindowTitle(" – ".join([*place, "Blackjack"]).replace("[*]", "[*][*]"))
        for action in self._account_actions:
            action.setEnabled(self.account is not None)

    def _close_account(self) -> None:
        home, account, menus = self.home, self.account, self.game_menus
        self.home = self.account = self.game_menus = None
        if home and account and menus:
            for menu in menus.menus:
                self.menuBar().removeAction(menu.menuAction())
            home.shut_down()
            self._screens.removeWidget(home)
            home.deleteLater()
            shut_down_tasks(home)
            account.close()

    def _change_password(self) -> None:
        from blackjack_ui.desktop.login.dialogs import ChangePasswordDialog

        if self.account:
            dialog = ChangePasswordDialog(self.account, self)
            dialog.accepted.connect(lambda: _open(self._message("The password has been changed.")))
            _open(dialog)

    def _export(self) -> None:
        from blackjack_ui.desktop.login.dialogs import export_account

        if self.account:
            export_account(self.account, self)

    def _delete(self) -> None:
        from blackjack_ui.desktop.login.dialogs import DeleteAccountDialog

        if self.account and self.home:
            dialog = DeleteAccountDialog(self.account, self)
            dialog.deleting.connect(self.home.shut_down)  # No worker may hold the file.
            dialog.rejected.connect(self.home.refresh)
            dialog.accepted.connect(self.log_out)
            _open(dialog)

    def _show_help(self, page: int) -> None:
        from blackjack_ui.desktop.help.dialog import HelpDialog

        self.help = self.help or HelpDialog(self)
        self.help.show()
        self._update_help()
        self.help.tabs.setCurrentIndex(page)
        self.help.raise_()
        self.help.activateWindow()

    def _update_help(self) -> None:
        from blackjack import Rules

        if self.help and self.help.isVisible():
            sitting = self.home.sitting if self.home else None
            self.help.show_rules(
                *((sitting.rules, sitting.rule_book.name) if sitting else (Rules(), "House"))
            )

    def _show_about(self) -> None:
        from blackjack_ui.desktop.help.dialog import about_box

        about_box(self, str(self._accounts.data_dir)).open()


def _open(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
