"""Bring the catalogues up to date with the source: `packaging/run.py translations [NEW]`."""

import io
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import polib
from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import PoFileError, generate_po, read_po

ROOT = Path(__file__).resolve().parents[1]
SOURCES = (ROOT / "blackjack" / "src", ROOT / "ui")
CATALOGUES = ROOT / "resources" / "blackjack_resources" / "languages"
KEYWORDS = {
    **{name: DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
    "translatable": None,
}
_KEPT = {
    "the fields": r"\{[^{}]*\}|[{}]",
    "the tags": r"</?\w[^>]*>",
    "the marks of a menu's letter": r"&(?=\w)(?!\w+;)",
    "the file patterns": r"\(\*[^)]*\)",
}
"""What a translation must have as often as the English has it."""
_MOST_LISTED = 20
# Babel's own header would have dates, and blanks for people's names.
_HEADER = r"""msgid ""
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
    text = path.read_text("utf-8-sig")
    polib.pofile(text)  # The game's own reader, which refuses some files that Babel takes.
    return read_po(io.StringIO(text), locale=path.stem, abort_invalid=True)


def update(path: Path, messages: Catalog) -> None:
    """Or create. A reworded message gets the old translation, marked fuzzy."""
    if path.exists():
        catalog = read_catalogue(path)
        comment = path.read_text("utf-8-sig").partition('msgid ""')[0]
    else:
        catalog = Catalog(locale=path.stem)
        comment = f"# Blackjack in {Locale.parse(path.stem).english_name}. See docs/languages.md.\n"
    catalog.update(messages)
    header = comment + _HEADER.format(code=path.stem, plurals=catalog.plural_forms)
    lines = generate_po(
        catalog, width=100, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    path.write_text(header + "".join(lines).rstrip() + "\n", "utf-8", newline="\n")


def faults(catalog: Catalog, messages: Catalog) -> Iterator[str]:
    """What keeps the catalogue from being a whole translation of the messages."""
    for message in messages:
        if message.id and (fault := _fault(message, catalog)):
            yield f"{message.id!r}: {fault}"


def _fault(message: Message, catalog: Catalog) -> str | None:
    found = catalog.get(message.id, message.context)
    if not found or found.id != message.id or not any(forms := _forms(found.string)):
        return "not translated"
    if found.fuzzy:
        return "fuzzy"
    if not all(forms) or len(forms) != (catalog.num_plurals if message.pluralizable else 1):
        return "a plural form is missing"
    if any(re.search(r"\d[.,]\d", form) for form in forms):
        return "it has a decimal or thousands mark, which differs by country"
    english = _forms(message.id)
    for name, pattern in _KEPT.items():
        first, last = (_matches(pattern, english[end]) for end in (0, -1))
        # The singular may have the fields of either English form: "a round", or "1 round".
        if _matches(pattern, forms[0]) not in (first, last) or any(
            _matches(pattern, form) != last for form in forms[1:]
        ):
            return f"{name} differ"
    return None


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text] if isinstance(text, str) else text or []


def _matches(pattern: str, text: str) -> Counter[str]:
    return Counter(re.findall(pattern, text))


def catalogue_of(code: str) -> Path:
    """Named as the game looks for it, however the code was typed."""
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{code!r} is not the code of a language, such as fr or pt_BR.")
    name = "_".join(filter(None, (locale.language, locale.territory)))
    if name == "en":
        sys.exit("English is in the source, and has no catalogue.")
    return CATALOGUES / f"{name}.po"


def main(codes: list[str]) -> None:
    """Those named, or else all that there are."""
    paths = [*map(catalogue_of, codes)] or sorted(CATALOGUES.glob("*.po"))
    messages = extract_messages()
    for path in paths:
        try:
            update(path, messages)
        except (OSError, UnicodeError, PoFileError) as error:
            sys.exit(f"{path.relative_to(ROOT)}: {error}")
        found = list(faults(read_catalogue(path), messages))
        print(f"{path.relative_to(ROOT)}: {len(messages)} messages, {len(found)} to see to")
        for fault in found[:_MOST_LISTED]:
            print(f"  {fault}")


if __name__ == "__main__":
    main(sys.argv[1:])
