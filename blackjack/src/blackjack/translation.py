"""The language that messages are in: English, unless the program asks for another."""

from gettext import NullTranslations

_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    """From now on, put every message through these, as `gettext.translation` returns them."""
    global _translations
    _translations = translations


def gettext(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short message that means one thing here and another elsewhere."""
    return _translations.pgettext(context, message)


def translatable(message: str) -> str:
    """Marks a message in a constant for extraction. `gettext` translates it when it is shown."""
    return message
