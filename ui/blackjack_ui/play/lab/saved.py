"""Set-ups that an account keeps by name, each with its bankroll, pace and target."""

from dataclasses import asdict
from typing import Any

from blackjack import BlackjackError, Rules
from blackjack.simulation import BadSetup, RampTarget, Setup
from blackjack.simulation.setups import checked
from blackjack.system_file import system_from_toml, system_to_toml
from blackjack.translation import gettext
from blackjack_ui.play.lab.experiment import Experiment
from blackjack_ui.records.game import lab_setups
from blackjack_ui.records.names import name_key
from blackjack_ui.records.storage.database import Database

_VERSION = 1
_NUMBERS = ("rounds", "bankroll", "rounds_per_hour", "hours")


class SavedSetups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> list[str]:
        with self._database.read() as session:
            return list(lab_setups.saved_setups(session))

    def is_taken(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.names())

    def save(self, name: str, experiment: Experiment) -> str:
        """In place of any of that name. Returns the name as it is stored."""
        with self._database.write() as session:
            return lab_setups.save_setup(session, name, _stored(experiment))

    def load(self, name: str) -> Experiment:
        with self._database.read() as session:
            stored = lab_setups.saved_setups(session).get(name)
        try:
            if stored and stored["version"] == _VERSION:
                return _experiment(stored)
        except (BlackjackError, AttributeError, LookupError, TypeError, ValueError):
            pass
        message = gettext("{name} cannot be opened: it is damaged, or from a newer version.")
        raise BadSetup(message.format(name=name))

    def delete(self, name: str) -> None:
        with self._database.write() as session:
            lab_setups.delete_setup(session, name)


def _stored(experiment: Experiment) -> dict[str, Any]:
    setup = experiment.setup
    return {
        "version": _VERSION,
        "rules": setup.rules.to_stored(),
        "rules_name": experiment.rules_name,
        "strategy": setup.strategy,
        "system": setup.system and system_to_toml(setup.counting_system),
        "ramp": list(setup.ramp.items()),
        "seats": setup.seats,
        "stop_card": setup.stop_card,
        "target": asdict(experiment.target),
        **{key: getattr(experiment, key) for key in _NUMBERS},
    }


def _experiment(stored: dict[str, Any]) -> Experiment:
    setup = Setup(
        Rules.from_stored(stored["rules"]),
        strategy=stored["strategy"],
        system=stored["system"] and system_from_toml(stored["system"]),
        ramp=dict(stored["ramp"]),
        seats=stored["seats"],
        stop_card=stored["stop_card"],
    )
    numbers = {key: checked(key, stored[key]) for key in _NUMBERS}
    target = RampTarget(**stored["target"])
    return Experiment(setup, rules_name=str(stored["rules_name"]), target=target, **numbers)
