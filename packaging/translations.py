"""Collect every message for translators, in build/messages.pot: `packaging/run.py translations`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

from blackjack import __version__

ROOT = Path(__file__).resolve().parents[1]
SOURCES = (ROOT / "blackjack" / "src", ROOT / "ui")
KEYWORDS = {
    **{name: DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
    "translatable": None,
}


def extract_messages() -> Catalog:
    """A comment that begins "Translators:" goes with the message below it."""
    catalog = Catalog(project="Blackjack", version=__version__, header_comment="")
    for folder in SOURCES:
        found = extract_from_dir(folder, keywords=KEYWORDS, comment_tags=["Translators:"])
        for file, line, message, comments, context in found:
            catalog.add(message, locations=[(file, line)], auto_comments=comments, context=context)
    return catalog


def main() -> None:
    catalog, path = extract_messages(), ROOT / "build" / "messages.pot"
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100)
    print(f"{len(catalog)} messages in {path}")


if __name__ == "__main__":
    main()
