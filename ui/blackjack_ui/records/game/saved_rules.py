"""Rules by name: the built-in sets, the presets, and those that the account has saved."""

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from blackjack import PRESETS, RULE_SETS, Rules
from blackjack.translation import gettext
from blackjack_ui.records.errors import BadName, NameTaken
from blackjack_ui.records.names import clean_name, name_key
from blackjack_ui.records.storage.models.game import SavedRulesRow
from blackjack_ui.text.rules import shown_name

BUILT_IN = {name.capitalize(): rules for name, rules in RULE_SETS.items()}
MORE_GAMES = {key.replace("-", " ").capitalize(): rules for key, rules in PRESETS.items()}
UNNAMED = "Custom"


def saved_rules(session: Session) -> dict[str, Rules]:
    rows = session.scalars(select(SavedRulesRow).order_by(SavedRulesRow.name_key))
    return {row.name: Rules.from_stored(row.settings) for row in rows}


def named_rules(session: Session) -> dict[str, Rules]:
    """A set that was saved before there was a preset of its name keeps that name."""
    saved = saved_rules(session)
    taken = {*map(name_key, saved)}
    presets = {name: rules for name, rules in MORE_GAMES.items() if name_key(name) not in taken}
    return BUILT_IN | presets | saved


def name_of_rules(session: Session, rules: Rules, preferred: str | None = None) -> str:
    """The name that these rules go by, `preferred` if that is one; otherwise `UNNAMED`."""
    names = [name for name, known in named_rules(session).items() if known == rules]
    return preferred if preferred and preferred in names else next(iter(names), UNNAMED)


def save_rules(session: Session, name: str, rules: Rules, *, overwrite: bool = False) -> str:
    """Keep rules under a name. Returns the name as it is stored."""
    name = clean_name(name)
    key = name_key(name)
    namesake = session.get(SavedRulesRow, key)
    built_in = (*BUILT_IN, *MORE_GAMES, UNNAMED)
    if not namesake and key in map(name_key, (*built_in, *map(shown_name, built_in))):
        raise BadName(gettext("{name} is a built-in name. Choose another.").format(name=name))
    if namesake and not overwrite:
        raise NameTaken(gettext("There are already rules named {name}.").format(name=namesake.name))
    session.merge(SavedRulesRow(name_key=key, name=name, settings=rules.to_stored()))
    return name


def delete_rules(session: Session, name: str) -> None:
    session.execute(delete(SavedRulesRow).where(SavedRulesRow.name_key == name_key(name)))
