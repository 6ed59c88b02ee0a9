"""Names that people type: of accounts, players and saved rule sets."""

import re
import unicodedata

from blackjack.translation import gettext, ngettext
from blackjack_ui.records.errors import BadName

MAX_NAME_LENGTH = 24

# Embeddings, overrides and isolates reorder the text around a name as well as the name.
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Fillers, variation selectors and the blank Braille cell: not classed as formatting, yet unseen.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


def clean_name(text: str) -> str:
    """The name as it is stored and shown: composed, trimmed, with single spaces inside."""
    name = unicodedata.normalize("NFC", text.replace("\ufeff", "")).strip()
    if _BIDI_CONTROLS.search(name) or any(
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name
    ):
        raise BadName(gettext("A name cannot hold line breaks, tabs or other control characters."))
    name = " ".join(name.split())
    if not name:
        raise BadName(gettext("Type a name."))
    if all(unicodedata.category(character)[0] in "MZ" for character in name_key(name)):
        raise BadName(gettext("A name needs at least one visible character."))
    if len(name) > MAX_NAME_LENGTH:
        message = ngettext(
            "A name has at most {most} character; this has {length}.",
            "A name has at most {most} characters; this has {length}.",
            MAX_NAME_LENGTH,
        )
        raise BadName(message.format(most=MAX_NAME_LENGTH, length=len(name)))
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or invisible characters."""
    visible = "".join(c for c in _BLANKS.sub("", name) if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKD", visible).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())
