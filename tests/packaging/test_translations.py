"""Babel reads the source without running it, so it finds only messages that are written out."""

import ast

import pytest
from babel.messages.catalog import Catalog

import translations
from translations import KEYWORDS, SOURCES

LITERALS = {"gettext": 1, "ngettext": 2, "pgettext": 2, "translatable": 1}


def is_marked_elsewhere(node):
    """A constant that `translatable` marks, or a choice between such."""
    if isinstance(node, ast.IfExp):
        return is_marked_elsewhere(node.body) and is_marked_elsewhere(node.orelse)
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript)


def faults(node, *, at_import=True, in_f_string=False):
    """Each line that misuses a translation function, and how."""
    if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in KEYWORDS:
        messages = node.args[: LITERALS[name]]
        if at_import and name != "translatable":
            yield node.lineno, "translated at import"
        if name == "gettext" and is_marked_elsewhere(messages[0]):
            pass
        elif not all(isinstance(message, ast.Constant) for message in messages):
            yield node.lineno, "not a literal"
        elif in_f_string:  # Before Python 3.12, Babel does not look inside one.
            yield node.lineno, "inside an f-string"
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for child in ast.iter_child_nodes(node):
        yield from faults(
            child,
            at_import=at_import and (not is_function or child is node.args),
            in_f_string=in_f_string or isinstance(node, ast.JoinedStr),
        )


def test_every_message_is_written_out_and_translated_when_it_is_shown():
    found = [
        f"{path.relative_to(folder)}:{line}: {fault}"
        for folder in SOURCES
        for path in folder.rglob("*.py")
        for line, fault in faults(ast.parse(path.read_bytes()))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("lambda: gettext(f'{name} wins')", "not a literal"),
        ("lambda: gettext('You ' + verb)", "not a literal"),
        ("lambda: gettext('{n} won'.format(n=n))", "not a literal"),
        ("lambda: gettext('Won' if won else 'Lost')", "not a literal"),
        ("lambda: ngettext('a round', plural, n)", "not a literal"),
        ("lambda: pgettext('move', word)", "not a literal"),
        ("translatable(word)", "not a literal"),
        ("lambda: f'<b>{gettext(\"Hit\")}</b>'", "inside an f-string"),
        ("TITLE = gettext('Help')", "translated at import"),
        ("class Tab: title = pgettext('tab', 'Count')", "translated at import"),
        ("def show(title=gettext('Help')): pass", "translated at import"),
    ],
)
def test_each_misuse_is_found(source, fault):
    assert list(faults(ast.parse(source))) == [(1, fault)]


def test_every_catalogue_is_whole():
    messages, paths = translations.extract_messages(), sorted(translations.CATALOGUES.glob("*.po"))
    assert {"de", "es"} <= {path.stem for path in paths}
    found = [
        f"{path.name}: {fault}"
        for path in paths
        for fault in translations.faults(translations.read_catalogue(path), messages)
    ]
    assert not found, "\n".join(["Run `packaging/run.py translations`, and see to:", *found])


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("Hit", "", "not translated"),
        ("{name} wins", "{Name} gewinnt", "the fields differ"),
        ("{name} wins", "{name} gewinnt }", "the fields differ"),
        ("<b>Hit</b>", "<b>Karte<b>", "the tags differ"),
        ("&Help", "Hilfe", "the marks of a menu's letter differ"),
        ("1.5", "1,5", "it has a decimal or thousands mark, which differs by country"),
        ("PDF (*.pdf)", "PDF", "the file patterns differ"),
        (("a round", "{count} rounds"), ("eine Runde", ""), "a plural form is missing"),
        (("a round", "{count} rounds"), ("eine Runde", "Runden"), "the fields differ"),
        (("a round", "{count} rounds"), ("{count} Runde", "{count} Runden"), None),
    ],
)
def test_each_fault_of_a_catalogue_is_found(english, translated, fault):
    messages, catalog = Catalog(), Catalog(locale="de")
    messages.add(english)
    assert list(translations.faults(catalog, messages)) == [f"{english!r}: not translated"]
    catalog.add(english, translated)
    assert list(translations.faults(catalog, messages)) == [f"{english!r}: {fault}"] * bool(fault)


def test_a_reworded_message_is_fuzzy_and_updating_again_changes_nothing(tmp_path):
    path, before, after = tmp_path / "de.po", Catalog(), Catalog()
    before.add("Take another card.")
    after.add("Take another card!")
    translations.update(path, before)
    written = path.read_text("utf-8").removesuffix('""\n') + '"Nimm noch eine Karte."\n'
    path.write_text(f"# Glossary\n{written}", "utf-8")
    translations.update(path, after)
    updated = path.read_bytes()
    translations.update(path, after)
    assert path.read_bytes() == updated
    assert updated.startswith(b"# Glossary\n")
    found = translations.faults(translations.read_catalogue(path), after)
    assert list(found) == ["'Take another card!': fuzzy"]


def test_a_catalogue_is_read_as_the_game_reads_it(tmp_path):
    path = tmp_path / "de.po"
    path.write_text('# From Notepad\nmsgid "ace"\nmsgstr "Ass"\n', "utf-8-sig", newline="\r\n")
    assert translations.read_catalogue(path)["ace"].string == "Ass"
    path.write_text('msgid "ace"\nmsgstr "das "Ass""\n', "utf-8")
    with pytest.raises(OSError, match="line 2"):
        translations.read_catalogue(path)


def test_a_new_catalogue_has_the_name_that_the_game_looks_for():
    names = [translations.catalogue_of(code).name for code in ("FR", "pt-br", "zh_TW")]
    assert names == ["fr.po", "pt_BR.po", "zh_TW.po"]
    for code in ("en", "french"):
        with pytest.raises(SystemExit):
            translations.catalogue_of(code)
