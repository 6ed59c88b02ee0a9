"""The real languages: choosing one, and what must and must not follow it."""

import os
import re
import subprocess
import sys
from collections import Counter
from datetime import date, datetime
from fractions import Fraction

import pytest
from babel.messages.catalog import Catalog
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMenu, QMenuBar

import translations
from blackjack import BadAmount, Move, RoundRecord, Rules, format_money
from blackjack.money import format_dollars
from blackjack.simulation import BadSetup
from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import language
from blackjack_ui.desktop.common.keys import TableEdit
from blackjack_ui.desktop.common.language import (
    ENGLISH,
    language_in_use,
    languages,
    own_name,
    remembered_language,
    system_language,
    use_language,
)
from blackjack_ui.desktop.counting.count_box import BetBox
from blackjack_ui.desktop.history.day_edit import DayEdit
from blackjack_ui.desktop.window import window_settings
from blackjack_ui.play.history import Format
from blackjack_ui.play.lab.parsing import format_risk, parse_risk, parse_setting
from blackjack_ui.records.errors import BadName
from blackjack_ui.records.game.saved_rules import save_rules
from blackjack_ui.text.dates import format_day, format_moment
from blackjack_ui.text.numbers import (
    format_percent,
    format_short,
    parse_fraction,
    parse_typed_dollars,
)
from tests.support.accounts import PASSWORD
from tests.support.histories import STORY, play
from tests.support.sittings import seated_sitting
from tests.support.user import User


@pytest.fixture(autouse=True)
def on_a_system_in(qapp, monkeypatch):
    def use(locale):
        monkeypatch.setenv("BLACKJACK_LANGUAGE", locale)
        use_language(system_language())

    yield use
    use("en_US")


def spaced(text):
    return " ".join(text.split())


def test_each_language_is_listed_by_its_own_name():
    assert {"English", "Deutsch", "Español"} <= set(map(own_name, languages()))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux takes these from the environment")
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "fi_FI.UTF-8", "LANGUAGE": "fi:es_MX:de"}, "es"),
        ({"LANG": "en_GB.UTF-8", "LC_NUMERIC": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fi_FI.UTF-8"}, "en"),
    ],
)
def test_the_system_gives_the_language(variables, code):
    script = "from blackjack_ui.desktop.common.language import *; print(system_language())"
    assert subprocess.check_output([sys.executable, "-c", script], env=variables) == (
        f"{code}\n".encode()
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux takes these from the environment")
def test_a_system_with_english_formats_lends_none_to_german():
    script = """
from blackjack_ui.desktop.common.language import *
app = QCoreApplication([])
use_language(system_language())
print(QLocale().monthName(10), QLocale().toString(1234.5), typed_date_format())
"""
    variables = {"LANG": "en_US.UTF-8", "LANGUAGE": "de:en"}
    said = subprocess.check_output([sys.executable, "-c", script], env=variables, text=True)
    assert said == "Oktober 1.234,5 dd.MM.yyyy\n"


@pytest.mark.parametrize(
    ("system", "chosen", "written"),
    [("en_US", "es", "$12,500"), ("fi_FI", "es", "12.500 $"), ("fr_CH", "de", "$ 12'500")],
)
def test_a_chosen_language_is_written_as_in_the_systems_country(
    on_a_system_in, system, chosen, written
):
    on_a_system_in(system)
    use_language(chosen)
    assert spaced(format_dollars(12_500)).replace("’", "'") == written


@pytest.mark.parametrize(
    ("code", "name", "cancel"),
    [("pt", "Português", "Cancelar"), ("de_AT", "Deutsch (Österreich)", "Abbrechen")],
)
def test_an_added_language_is_found_with_qts_own_words(
    on_a_system_in, monkeypatch, tmp_path, code, name, cancel
):
    monkeypatch.setattr(language, "_CATALOGUES", tmp_path)
    translations.update(tmp_path / f"{code}.po", Catalog())
    on_a_system_in(code)
    assert name in own_name(language_in_use())
    qts_own = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert qts_own.buttons()[0].text().replace("&", "") == cancel


@pytest.mark.parametrize("line", [b'msgstr "das "Ass""', b'msgstr "K\xf6nig"'])
def test_a_broken_catalogue_is_named(monkeypatch, tmp_path, line):
    monkeypatch.setattr(language, "_CATALOGUES", tmp_path)
    (tmp_path / "de.po").write_bytes(b'msgid "ace"\n' + line)
    with pytest.raises(language.BadCatalogue, match=r"de\.po cannot be read"):
        use_language("de")
    assert language_in_use() == ENGLISH


@pytest.mark.parametrize(
    ("locale", "written", "day"),
    [
        ("de_DE", "-12.500,50 $ | 1.250 $ | 0,25", "5. März"),
        ("es_ES", "-12.500,50 $ | 1250 $ | 0,25", "5 mar"),
        ("es_MX", "-$12,500.50 | $1,250 | 0.25", "5 mar"),
        ("en_DE", "-$12,500.50 | $1,250 | 0.25", "5 Mar"),
    ],
)
def test_numbers_and_dates_are_the_countrys(on_a_system_in, locale, written, day):
    on_a_system_in(locale)
    shown = format_money(-1_250_050), format_dollars(1250), format_short(0.25)
    assert spaced(" | ".join(shown)) == written
    assert format_day(date(2026, 3, 5)) == day
    assert format_short(100) == "100"


@pytest.mark.parametrize("locale", ["de_DE", "de_AT", "de_CH", "es_ES", "es_MX", "es_AR"])
def test_what_is_shown_is_read_back(on_a_system_in, locale):
    on_a_system_in(locale)
    for dollars in (5, 1000, 12_500, 1_000_000):
        assert parse_typed_dollars(format_dollars(dollars)) == dollars
        assert parse_setting("bankroll", format_dollars(dollars)) == dollars
    with pytest.raises(BadAmount):
        parse_fraction("1.000" if "," in format_short(0.5) else "1,000")
    assert parse_risk(format_risk(0.00125)) == parse_risk(format_percent(0.00125, 3)) == 0.00125


def test_german_is_typed_and_written_as_in_germany(on_a_system_in):
    on_a_system_in("de_DE")
    assert parse_typed_dollars("1.000") == parse_typed_dollars("1.000,00") == 1000
    assert parse_fraction("2,5") == parse_fraction("2.5") == Fraction(5, 2)
    assert parse_setting("rounds", "1,5m") == parse_setting("rounds", "1.500.000") == 1_500_000
    for parse, typed in [
        *((parse_typed_dollars, typed) for typed in ("1,000", "2,5")),
        (parse_fraction, "1.000"),
        *((lambda text: parse_setting("rounds", text), typed) for typed in ("1,000", "1.000k")),
    ]:
        with pytest.raises((BadAmount, BadSetup)):
            parse(typed)
    assert spaced(format_percent(0.0053, 2)) == "0,53 %"
    assert format_moment(datetime(2026, 10, 5, 14, 7)) == "5. Okt. 2026, 14:07"  # noqa: DTZ001
    assert [ngettext("{count} round", "{count} rounds", count) for count in (1, 2)] == [
        "{count} Runde",
        "{count} Runden",
    ]


@pytest.mark.parametrize(
    ("locale", "typed", "number"),
    [
        ("de_DE", "1 000,00", 1000),
        ("de_DE", "1.000,- $", 1000),
        ("de_CH", "1'000.–", 1000),
        ("de_DE", "1,5 Mio.", 1_500_000),
        ("de_DE", "1 Milliarde", 10**9),
        ("de_DE", "1 Billion", None),
        ("es_MX", "5 mil", 5000),
        ("es_ES", "1 millón", 10**6),
        ("es_ES", "1b", None),
    ],
)
def test_a_bankroll_is_read_in_the_languages_own_words(on_a_system_in, locale, typed, number):
    on_a_system_in(locale)
    if number is None:
        with pytest.raises(BadSetup, match=typed):
            parse_setting("bankroll", typed)
    else:
        assert parse_setting("bankroll", typed) == number


@pytest.mark.parametrize(("locale", "example"), [("es_ES", "1,5"), ("es_MX", "1.5")])
def test_an_example_has_the_countrys_decimal_mark(on_a_system_in, locale, example):
    on_a_system_in(locale)
    with pytest.raises(BadAmount, match=re.escape(example)):
        parse_fraction("tres")


@pytest.mark.parametrize(("locale", "written"), [("de", "„zehn“"), ("es", "«zehn»")])
def test_refused_text_is_quoted_in_the_languages_way(on_a_system_in, locale, written):
    on_a_system_in(locale)
    with pytest.raises(BadAmount, match=written):
        parse_fraction("zehn")


def test_files_mean_the_same_in_german(on_a_system_in):
    line = '{"seats": [{"bet": "1,000"}], "set": {"max_bet": "2,000"}, "cards": "TS 9H TD TC"}'
    english = RoundRecord.from_line(line).to_line()
    on_a_system_in("de_DE")
    assert RoundRecord.from_line(line).to_line() == english
    assert Rules().changed(max_bet="2,000").max_bet == 2000


def test_exports_are_the_same_in_german(on_a_system_in, database, tmp_path):
    on_a_system_in("de_DE")
    sitting = seated_sitting(database, ("Maya",), cards=" ".join(cards for cards, _ in STORY))
    for _, moves in STORY:
        play(sitting, *moves.split())

    def exported():
        for kind in Format:
            sitting.history.export(kind).save(path := tmp_path / f"rounds{kind}")
            yield path.read_bytes()

    german = list(exported())
    on_a_system_in("en_US")
    assert list(exported()) == german
    assert german[1].count(b"\n") == len(STORY)


def test_saved_rules_cannot_take_a_built_in_name_as_it_is_shown(on_a_system_in, database):
    on_a_system_in("de_DE")
    with database.write() as session, pytest.raises(BadName, match="vorgegebener Name"):
        save_rules(session, "klassisch", Rules(decks=3))


def test_a_ramps_bet_is_not_misread(on_a_system_in, qtbot):
    on_a_system_in("de_DE")
    box, errors = BetBox("Einsatz", 5), []
    box.show_error = errors.append
    qtbot.addWidget(box)
    for typed in ("1.000", "2,5"):
        box.selectAll()
        qtbot.keyClicks(box, f"{typed}\r")
        assert box.value() == 1000
    assert errors


@pytest.mark.parametrize(
    ("locale", "read", "refused"),
    [
        ("de_DE", ("5.3.2026", "05.03.2026", "5. 3. 26", "2026-03-05"), ("31.2.2026", "5.3.")),
        ("es_MX", ("5/3/2026", "05-03-26"), ("3/25/2026", "5/3/202", "")),
        ("en_US", ("2026-03-05", "2026/3/5"), ("3/5/2026", "26-03-05", "-2026-03-05")),
    ],
)
def test_a_typed_date_is_not_misread(on_a_system_in, qtbot, locale, read, refused):
    on_a_system_in(locale)
    for typed in (*read, *refused):
        edit, errors = DayEdit("From", date(2020, 12, 31)), []
        edit.show_error = errors.append
        qtbot.addWidget(edit)
        edit.clear()
        qtbot.keyClicks(edit, f"{typed}\r")
        wanted = (date(2026, 3, 5), 0) if typed in read else (date(2020, 12, 31), 1)
        assert (edit.day, len(errors)) == wanted, typed


def test_a_date_is_picked_from_the_calendar(on_a_system_in, qtbot):
    on_a_system_in("de_DE")
    edit = DayEdit("Von", date(2026, 3, 5))
    qtbot.addWidget(edit)
    qtbot.keyClick(edit, Qt.Key.Key_Down)
    assert edit.calendar.isVisible()
    assert edit.calendar.minimumDate().year() == date.min.year
    for key in (Qt.Key.Key_1, Qt.Key.Key_Right, Qt.Key.Key_Return):  # A digit does nothing there.
        qtbot.keyClick(edit.calendar.focusWidget(), key)
    QApplication.processEvents()  # Or the popup is collected in the middle of its last events.
    assert (edit.text(), edit.calendar.isVisible()) == ("06.03.2026", False)


@pytest.mark.skipif(sys.platform != "linux", reason="These are Linux's numbers for the keys")
@pytest.mark.parametrize(("sign", "place"), [("½", 14), ("$", 13), ("€", 14), ("₽", 17), ("⅜", 14)])
def test_a_sign_typed_with_altgr_is_not_the_keys_digit(qtbot, sign, place):
    edit, plain = TableEdit(), Qt.KeyboardModifier.NoModifier
    qtbot.addWidget(edit)
    edit.setText("1")
    QApplication.sendEvent(
        edit, QKeyEvent(QEvent.Type.KeyPress, ord(sign), plain, place, 0, 0, sign)
    )
    assert edit.text() == f"1{sign}"


def test_the_login_screen_changes_the_language_at_once_and_for_next_time(qtbot, accounts, account):
    user = User(accounts)
    window, login = user.window, user.window.login
    user.fill(login.form.password.edit, PASSWORD)
    user.pick("Help", "Keys")
    window.help.close()
    user.activate()
    login.language.setFocus()
    user.press("Down")
    assert login.form.submit_button.text() == "Anmelden"
    assert (login.form.name.text(), login.form.password.text()) == ("Family", PASSWORD)
    assert [each.text() for each in window.menuBar().actions()] == ["&Konto", "&Hilfe"]
    qts_own = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert qts_own.buttons()[0].text() == "Abbrechen"
    user.press("F1")
    assert window.help.windowTitle() == "Hilfe"
    window.help.close()
    user.activate()
    assert remembered_language(window_settings(accounts.data_dir)) == "de"
    user.press("Up")
    assert login.form.submit_button.text() == "Log in"
    assert not window_settings(accounts.data_dir).contains("language")
    user.leave()


def test_a_broken_catalogue_cannot_be_chosen(qtbot, accounts, monkeypatch, tmp_path):
    user = User(accounts)
    monkeypatch.setattr(language, "_CATALOGUES", tmp_path)
    (tmp_path / "de.po").write_bytes(b'msgid "king"\nmsgstr "K\xf6nig"')
    user.window.login.language.setFocus()
    user.press("Down")
    assert "de.po cannot be read" in QApplication.activeModalWidget().text()
    assert user.window.login.language.currentText() == "English"
    user.leave()


def test_a_form_at_work_is_not_dropped_for_another_language(qtbot, accounts):
    user = User(accounts)
    login = user.window.login
    user.type("Casa")
    for edit in (login.form.password.first.edit, login.form.password.again.edit):
        user.fill(edit, PASSWORD)
    login.form.submit()
    login.language.setCurrentIndex(1)
    login.language.activated.emit(1)
    user.settle()
    assert login.form.heading.text() == "Your recovery code"
    assert language_in_use() == login.language.currentData() == ENGLISH
    assert not login.language.isVisible()
    user.leave()


def test_a_game_in_german(on_a_system_in, sit_down, tmp_path):
    on_a_system_in("de_DE")
    rules = Rules(max_bet=5000, starting_bank=10_000)
    user = sit_down(cards="TS 9H TD TC", rules=rules)
    user.type("1.250")
    user.press("Space", "S")
    assert user.sitting.history.last_record().moves == (Move.STAND,)
    assert user.sitting.view.seats[0].balance_cents == 1_125_000
    user.press("Ctrl+1")
    user.click(user.home.lobby.rules.edit_button)
    dialog = QApplication.activeModalWidget()
    field = dialog.fields["max_bet"]
    assert spaced(field.control.text()) == "5.000 $"
    for typed, taken in (("2.000", True), ("3,000", False)):
        field.control.setFocus()
        field.control.clear()
        user.type(typed)
        assert (dialog.use_button.isEnabled(), dialog.rules.max_bet) == (taken, 2000)
    for key, typed in (("max_bet", "2.000,-"), ("blackjack_pays", "6 zu 5")):
        dialog.fields[key].control.setFocus()
        dialog.fields[key].control.clear()
        user.type(typed)
    assert (dialog.rules.max_bet, dialog.rules.blackjack_pays) == (2000, Fraction(6, 5))
    dialog.reject()


@pytest.mark.parametrize("code", languages())
def test_no_two_entries_of_a_menu_share_a_letter(sit_down, code):
    use_language(code)
    user = sit_down("Maya", "Sam", cards="TS 9S 9H TD 7D TC")
    user.press("Ctrl+1")
    user.click(user.home.lobby.seats.seats[0])
    shared = []
    for menu in (*user.window.findChildren(QMenuBar), *user.window.findChildren(QMenu)):
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        texts = [each.text() for each in menu.actions() if each.isVisible()]
        letters = Counter(QKeySequence.mnemonic(text).toString() for text in texts)
        shared += [(key, texts) for key, count in letters.items() if key and count > 1]
    user.home.lobby.seats.menu.close()
    assert shared == []
    assert user.window.menuBar().actions()[-1].text() == gettext("&Help")


def test_commands_speak_english_on_any_system():
    german = os.environ | {"BLACKJACK_LANGUAGE": "de", "LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"}
    said = subprocess.run(
        [sys.executable, "-m", "blackjack_ui", "chart", "--set", "max_bet=0"],
        env=german,
        capture_output=True,
        text=True,
    )
    assert "must be a whole amount from $1 to $1,000,000" in spaced(said.stderr)
