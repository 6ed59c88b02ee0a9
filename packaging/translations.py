"""Bring the catalogues up to date with the source: `packaging/run.py translations [NEW]`."""

import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import generate_po, read_po

ROOT = Path(__file__).resolve().parents[1]
SOURCES = (ROOT / "blackjack" / "src", ROOT / "ui")
CATALOGUES = ROOT / "resources" / "blackjack_resources" / "languages"
KEYWORDS = {
    **{name: DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
    "translatable": None,
}
# Babel's own header would have dates, and blanks for people's names.
_HEADER = r"""# Blackjack in {name}. See docs/languages.md.
msgid ""
msgstr ""
"Language: {code}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def extract_messages() -> Catalog:
    """A comment that begins "Translators:" goes with the message below it."""
    catalog = Catalog()
    for folder in SOURCES:
        found = extract_from_dir(folder, keywords=KEYWORDS, comment_tags=["Translators:"])
        for file, line, message, comments, context in found:
            catalog.add(message, locations=[(file, line)], auto_comments=comments, context=context)
    return catalog


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def update(path: Path, messages: Catalog) -> Catalog:
    """Or create. A reworded message gets the old translation, marked fuzzy."""
    catalog = read_catalogue(path) if path.exists() else Catalog(locale=path.stem)
    catalog.update(messages)
    header = _HEADER.format(
        name=Locale.parse(path.stem).english_name, code=path.stem, plurals=catalog.plural_forms
    )
    lines = generate_po(
        catalog, width=100, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    path.write_text(header + "".join(lines).rstrip() + "\n", "utf-8", newline="\n")
    return catalog


def main(codes: list[str]) -> None:
    """Those named, or else all that there are."""
    for code in codes:
        try:
            Locale.parse(code)
        except (ValueError, UnknownLocaleError):
            sys.exit(f"{code!r} is not the code of a language, such as fr or pt_BR.")
    messages = extract_messages()
    CATALOGUES.mkdir(exist_ok=True)
    for path in [CATALOGUES / f"{code}.po" for code in codes] or sorted(CATALOGUES.glob("*.po")):
        catalog = update(path, messages)
        left = sum(
            message.fuzzy or not all(message.string if message.pluralizable else [message.string])  # type: ignore[arg-type]
            for message in catalog
            if message.id
        )
        print(f"{path.relative_to(ROOT)}: {len(catalog)} messages, {left} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
