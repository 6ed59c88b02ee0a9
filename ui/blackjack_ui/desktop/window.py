"""The one window: the login screen, and after it the account's own pages."""

import gc
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QLocale, QSettings, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QStyle

from blackjack import Rules
from blackjack.money import use_points
from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.fitting import WINDOW_FRAME, FieldRevealer, ScrollFrame
from blackjack_ui.desktop.common.input_filter import InputFilter
from blackjack_ui.desktop.common.language import BadCatalogue, remember_language, use_language
from blackjack_ui.desktop.common.message_dialog import MessageDialog
from blackjack_ui.desktop.common.tasks import shut_down_tasks
from blackjack_ui.desktop.common.text_size_menu import TextSizeMenu
from blackjack_ui.desktop.common.widgets import add_action, column, holder
from blackjack_ui.desktop.help.dialog import HelpDialog, about_box
from blackjack_ui.desktop.login.dialogs import (
    ChangePasswordDialog,
    DeleteAccountDialog,
    NewCodeDialog,
    export_account,
)
from blackjack_ui.desktop.login.screen import LoginScreen
from blackjack_ui.desktop.login.storage_bar import StorageBar
from blackjack_ui.play.accounts import Account, Accounts

if TYPE_CHECKING:
    from blackjack_ui.desktop.home import Home
    from blackjack_ui.desktop.menus import GameMenus

_FIRST_SIZE = QSize(1280, 720)
_LEAST_SIZE = QSize(760, 400)
"""It must fit above a task bar on a screen of 1366×768 at 150%."""


def window_settings(data_dir: Path) -> QSettings:
    """What belongs to this computer, and not to an account."""
    return QSettings(str(data_dir / "window.ini"), QSettings.Format.IniFormat)


class MainWindow(QMainWindow):
    def __init__(self, accounts: Accounts) -> None:
        super().__init__()
        self._accounts = accounts
        self._settings = window_settings(accounts.data_dir)
        self.account: Account | None = None
        self.home: Home | None = None
        self.game_menus: GameMenus | None = None
        self.help: HelpDialog | None = None
        self.trouble: MessageDialog | None = None
        self.text_menu = TextSizeMenu(self._settings, self)
        self._input = InputFilter(self)
        FieldRevealer(self)
        self._warned_of_loss = False
        self.login = LoginScreen(accounts)
        self.login.logged_in.connect(self.open_account)
        self.login.language_chosen.connect(self._change_language)
        self._screens = QStackedWidget()
        self.setMinimumSize(_LEAST_SIZE)
        self.storage_bar = StorageBar()
        self.storage_bar.log_out_requested.connect(self.log_out)
        self.storage_bar.acted.connect(self._carry_on)
        screens = ScrollFrame(self._screens)
        self.setCentralWidget(holder(column(self.storage_bar, (screens, 1), spacing=0)))
        self._add_menus()
        self.full_screen = QAction(gettext("F&ull screen"), self, checkable=True, autoRepeat=False)
        keys = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
        self.full_screen.setShortcuts(
            [QKeySequence("F11"), *(k for k in keys if k != QKeySequence("F11"))]
        )
        self.full_screen.triggered.connect(self._toggle_full_screen)
        self.addAction(self.full_screen)
        self._show_login()
        self.login.resume()
        geometry = self._settings.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - WINDOW_FRAME))
        self.full_screen.setChecked(self.isFullScreen())

    def open_account(self, account: Account) -> None:
        # The game is imported only now, so that the login screen opens at once.
        from blackjack_ui.desktop.home import Home, Page
        from blackjack_ui.desktop.menus import GameMenus
        from blackjack_ui.play.sitting import Sitting

        _freeze_imports()
        try:
            self.home = Home(Sitting.for_account(account), account.name)
        except Exception:
            account.close()
            self._show_login()
            raise
        self.account, self.game_menus = account, GameMenus(self.home)
        self.storage_bar.watch(account, self.home.sitting.storage)
        self.home.page_changed.connect(self._show_account)
        self.home.sitting.subscribe(lambda _: self._update_help())
        self.game_menus.view.addSeparator()
        self.game_menus.view.addMenu(self.text_menu)
        self.game_menus.view.addAction(self.full_screen)
        for menu in self.game_menus.menus:
            self.menuBar().insertMenu(self._help_menu.menuAction(), menu)
        self._screens.removeWidget(self.login)  # Or the game would be held to its least size.
        self._screens.addWidget(self.home)
        self._screens.setCurrentWidget(self.home)
        self.home.go_to(Page.LOBBY)
        self._update_help()

    def log_out(self) -> None:
        """Unlike quitting, it ends staying logged in."""
        account = self.account
        if self._may_close():
            self._close_account()
            self._show_login()
            if account:
                attempt(self, lambda: account.stay_logged_in(False))

    def show_trouble(self, message: str) -> None:
        """Tell of an unexpected exception, and put the screen back in step with the records."""
        if self.trouble and self.trouble.isVisible():
            return
        if not self.home or self.home.sitting.storage.saving:
            message += "\n\n" + gettext("Every move that you have seen is saved.")
        warning = self.style().standardIcon(QStyle.StandardPixmap.SP_MessageBoxWarning)
        self.trouble = MessageDialog(self, message, icon=warning)
        self.trouble.open()
        if self.home:
            self.home.refresh()

    def show_error(self, message: str) -> None:
        if self.home:
            self.home.show_error(message)
        else:
            _open(MessageDialog(self, message))

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._input)
        self.windowHandle().installEventFilter(self.storage_bar)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self.full_screen.setChecked(self.isFullScreen())
            self._remember_geometry()  # At once: shutting the computer down may not close us.

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close():
            event.ignore()
            return
        self._remember_geometry()
        self._close_account()

    def _remember_geometry(self) -> None:
        self._settings.setValue("geometry", self.saveGeometry())
        self._settings.sync()

    def _toggle_full_screen(self) -> None:
        """The other flags stay, so a maximised window comes back maximised."""
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _carry_on(self) -> None:
        """After the storage is mended, what was said of it goes, and leaving warns afresh."""
        self._warned_of_loss = False
        if self.home:
            self.home.status.say()
            self.home.refresh()

    def _may_close(self) -> bool:
        """Closing an account whose file is gone loses it, so the first try is only warned."""
        if not self.home or not self.home.sitting.storage.gone or self._warned_of_loss:
            return True
        self._warned_of_loss = True
        self.storage_bar.refresh()
        self.show_error(gettext("Leaving now loses this account. Put it back, or leave again."))
        return False

    def _add_menus(self) -> None:
        keys = QKeySequence.StandardKey
        self._account_menu = menu = self.menuBar().addMenu(gettext("&Account"))
        self._last_backup = QAction(menu, enabled=False)
        menu.aboutToShow.connect(self._show_last_backup)
        self._account_actions = [
            add_action(menu, gettext("Change &password…"), self._change_password),
            add_action(menu, gettext("New &recovery code…"), self._new_code),
            add_action(menu, gettext("&Export to a file…"), self._export),
            add_action(menu, gettext("&Delete this account…"), self._delete),
            menu.addSeparator(),
            add_action(menu, gettext("&Log out"), self.log_out, "Ctrl+L"),
        ]
        menu.insertAction(self._account_actions[-2], self._last_backup)
        add_action(menu, gettext("&Quit"), self.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )
        self._help_menu = menu = self.menuBar().addMenu(gettext("&Help"))
        pages = (gettext("&How to play"), gettext("&Rules in force"), gettext("&Keys"))
        for page, text in enumerate(pages):
            add_action(
                menu, text, partial(self._show_help, page), None if page else keys.HelpContents
            )
        add_action(menu, gettext("&About Blackjack"), self._show_about).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _change_language(self, code: str) -> None:
        """Only at the login screen, where there is little to make again."""
        try:
            use_language(code)
        except BadCatalogue as error:
            self.show_error(str(error))
            return
        remember_language(self._settings, code)
        self.setLocale(QLocale())
        for old in (self.help, self.text_menu, self._account_menu, self._help_menu):
            if old:
                old.hide()
                old.deleteLater()
        self.menuBar().clear()
        self.help, self.text_menu = None, TextSizeMenu(self._settings, self)
        self._add_menus()
        self.full_screen.setText(gettext("F&ull screen"))
        self._show_account()

    def _show_login(self) -> None:
        self._screens.addWidget(self.login)
        self._screens.setCurrentWidget(self.login)
        self.login.refresh()
        self._show_account()

    def _show_account(self) -> None:
        place = [self.home.current.label, self.account.name] if self.home and self.account else []
        # Qt takes "[*]" in a title for the mark of an unsaved document, unless it is doubled.
        self.setWindowTitle(" – ".join([*place, "Blackjack"]).replace("[*]", "[*][*]"))
        for action in self._account_actions:
            action.setEnabled(self.account is not None)

    def _show_last_backup(self) -> None:
        backup = self.account.last_backup if self.account else None
        self._last_backup.setVisible(self.account is not None)
        self._last_backup.setText(
            gettext("Last good backup: {date}").format(date=backup.when)
            if backup
            else gettext("No backup yet")
        )

    def _close_account(self) -> None:
        self.storage_bar.stop()
        self._warned_of_loss = False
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
        use_points(False)

    def _change_password(self) -> None:
        if self.account:
            dialog = ChangePasswordDialog(self.account, self)
            dialog.accepted.connect(
                lambda: _open(MessageDialog(self, gettext("The password has been changed.")))
            )
            _open(dialog)

    def _new_code(self) -> None:
        if self.account:
            _open(NewCodeDialog(self.account, self))

    def _export(self) -> None:
        if self.account:
            export_account(self.account, self)

    def _delete(self) -> None:
        if self.account and self.home:
            dialog = DeleteAccountDialog(self.account, self)
            dialog.deleting.connect(self.home.shut_down)  # No worker may hold the file.
            dialog.rejected.connect(self.home.refresh)
            dialog.accepted.connect(self.log_out)
            _open(dialog)

    def _show_help(self, page: int) -> None:
        self.help = self.help or HelpDialog(self)
        self.help.show()
        self._update_help()
        self.help.tabs.setCurrentIndex(page)
        self.help.raise_()
        self.help.activateWindow()

    def _update_help(self) -> None:
        if self.help and self.help.isVisible():
            sitting = self.home.sitting if self.home else None
            self.help.show_rules(
                *((sitting.rules, sitting.rule_book.name) if sitting else (Rules(), "House"))
            )

    def _show_about(self) -> None:
        _open(about_box(self, str(self._accounts.data_dir)))


@cache
def _freeze_imports() -> None:
    """Once. Searching the modules for garbage would stop the cards for several frames."""
    gc.freeze()


def _open(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
