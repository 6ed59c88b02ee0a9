"""The window's language: its messages, numbers and dates, and Qt's own dialogs."""

import io
import os
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

import polib
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from blackjack.number_style import NumberStyle, use_number_style
from blackjack.translation import use_translations
from blackjack_ui.text.dates import use_month_names

ENGLISH = "en"
_CATALOGUES = files("blackjack_resources") / "languages"
_SETTING = "language"

_in_use = ENGLISH


class BadCatalogue(Exception):
    """Someone's correction has broken the file."""


def languages() -> list[str]:
    """The codes of English and of each catalogue."""
    names = sorted(each.name for each in _CATALOGUES.iterdir())
    return [ENGLISH, *(name.removesuffix(".po") for name in names if name.endswith(".po"))]


def own_name(code: str) -> str:
    """Like "Deutsch", or "Português (Brasil)" for one country's catalogue."""
    name = "English" if code == ENGLISH else QLocale(code).nativeLanguageName()
    name = name.partition(" de ")[0]  # Qt says "español de España".
    country = f" ({QLocale(code).nativeTerritoryName()})" if "_" in code else ""
    return name[:1].upper() + name[1:] + country


def language_in_use() -> str:
    return _in_use


def system_language() -> str:
    """The first that the game has, of those that the user prefers."""
    known = languages()
    codes = (code for locale in _system_locales() for code in _codes(locale))
    return next((code for code in codes if code in known), ENGLISH)


def remembered_language(settings: QSettings) -> str:
    chosen = settings.value(_SETTING)
    return str(chosen) if chosen in languages() else system_language()


def remember_language(settings: QSettings, code: str) -> None:
    """Choosing the system's own goes back to following the system."""
    if code == system_language():
        settings.remove(_SETTING)
    else:
        settings.setValue(_SETTING, code)
    settings.sync()


def use_language(code: str) -> None:
    """For all text that is made from now on. After `BadCatalogue` nothing has changed."""
    global _in_use
    use_translations(NullTranslations() if code == ENGLISH else _compiled(code))
    _in_use = code
    locale = _locale_of(code)
    QLocale.setDefault(locale)
    _translate_qt(code)
    if code == ENGLISH:
        use_number_style(NumberStyle())
        use_month_names()
        return
    use_number_style(_number_style(locale))
    use_month_names([locale.monthName(n, QLocale.FormatType.ShortFormat) for n in range(1, 13)])


def typed_date_format() -> str:
    """For a date field. In English it has the year first, which every country reads alike."""
    if _in_use == ENGLISH:
        return "yyyy-MM-dd"
    short = QLocale().dateFormat(QLocale.FormatType.ShortFormat)
    return short if "yyyy" in short else short.replace("yy", "yyyy")


def _compiled(code: str) -> GNUTranslations:
    """Here, so that there is no compiled file to fall behind its catalogue."""
    path = _CATALOGUES / f"{code}.po"
    try:
        return GNUTranslations(io.BytesIO(polib.pofile(path.read_text("utf-8")).to_binary()))
    except (OSError, ValueError) as error:
        raise BadCatalogue(f"{path} cannot be read: {error}.") from error


def _system_locales() -> list[QLocale]:
    """The preferred first. A system's formats can be set apart from its language."""
    if stand_in := os.environ.get("BLACKJACK_LANGUAGE"):
        return [QLocale(stand_in)]
    system = QLocale.system()
    # Only its country is taken: its own months and marks may be those of another language.
    country = QLocale(system.language(), system.script(), system.territory())
    preferred = map(QLocale, system.uiLanguages())
    return [country if each.language() == country.language() else each for each in preferred]


def _locale_of(code: str) -> QLocale:
    """Numbers are written as in the user's own country, if it speaks this language."""
    preferred, usual = _system_locales(), QLocale(code)
    # Where the country does not speak it, Qt gives the language's usual one.
    nearby = [QLocale(usual.language(), each.territory()) for each in preferred]
    return next((each for each in (*preferred, *nearby) if code in _codes(each)), usual)


def _codes(locale: QLocale) -> Iterable[str]:
    """Like "pt_BR", then "pt"."""
    return locale.name(), QLocale.languageToCode(locale.language())


def _number_style(locale: QLocale) -> NumberStyle:
    return NumberStyle(
        decimal=locale.decimalPoint(),
        group=locale.groupSeparator(),
        groups_four_digits=not locale.toString(1000).isdecimal(),
        money=locale.toCurrencyString(1.0, "$", 0).replace(locale.toString(1), "{number}"),
    )


def _translate_qt(code: str) -> None:
    app = QCoreApplication.instance()
    assert app
    translator = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # By locale, since Qt has Portuguese and Chinese only under a country's name.
    if code != ENGLISH and translator.load(QLocale(code), "qtbase", "_", folder):
        app.installTranslator(translator)
