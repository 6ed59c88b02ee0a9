"""Rules by name: the four built-in sets, and those that the account has saved."""

from sqlalchemy import delete, select

from blackjack import RULE_SETS, Rules
from blackjack_ui.records.database import Database
from blackjack_ui.records.errors import BadName, NameTaken
from blackjack_ui.records.models.game import SavedRulesRow
from blackjack_ui.records.names import clean_name, name_key

BUILT_IN = {name.capitalize(): rules for name, rules in RULE_SETS.items()}
UNNAMED = "Custom"


class RuleBook:
    def __init__(self, database: Database) -> None:
        self._database = database

    def saved(self) -> dict[str, Rules]:
        with self._database.read() as session:
            rows = session.scalars(select(SavedRulesRow).order_by(SavedRulesRow.name_key))
            return {row.name: Rules().changed(row.settings) for row in rows}

    def all(self) -> dict[str, Rules]:
        return {**BUILT_IN, **self.saved()}

    def name_of(self, rules: Rules, preferred: str | None = None) -> str:
        """The name that these rules go by, `preferred` if that is one; otherwise "Custom"."""
        names = [name for name, known in self.all().items() if known == rules]
        return preferred if preferred and preferred in names else next(iter(names), UNNAMED)

    def save(self, name: str, rules: Rules, *, overwrite: bool = False) -> str:
        """Keep rules under a name. Returns the name as it is stored."""
        name = clean_name(name)
        key = name_key(name)
        if key in map(name_key, (*BUILT_IN, UNNAMED)):
            raise BadName(f"{name} is a built-in name. Choose another.")
        with self._database.write() as session:
            if not overwrite and (namesake := session.get(SavedRulesRow, key)):
                raise NameTaken(f"There are already rules named {namesake.name}.")
            session.merge(SavedRulesRow(name_key=key, name=name, settings=rules.to_dict()))
        return name

    def delete(self, name: str) -> None:
        with self._database.write() as session:
            session.execute(delete(SavedRulesRow).where(SavedRulesRow.name_key == name_key(name)))
