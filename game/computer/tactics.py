"""How computer players play a role, and what they make of it in others' hands.

Each file in `roles` has a subclass of `Tactics`, which is registered by being defined. A role with
none is still played: each question is answered by its purpose.
"""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from game.computer import beliefs, choosing, mind, record, secrets, speech
from game.computer.choosing import best, yes_if
from game.computer.mind import NEVER, Mind
from game.computer.record import Finding, Record, bare
from game.computer.riddles import Clue
from game.computer.secrets import Secrets
from game.computer.traits import TRAITS, Traits
from game.model.inputs import Claim
from game.rules.rulebook import ROLES

__all__ = [
    "NEVER",
    "Clue",
    "Finding",
    "Mind",
    "Record",
    "Secrets",
    "Tactics",
    "bare",
    "best",
    "yes_if",
]


class Tactics(Traits):
    """Besides the methods below, three kinds are found by their names.

    `answer_VERB(mind, question)` gives the picks for one of the role's `verbs`, whoever is lent it.
    `hear_KIND(record, notice)` reads a public notice, with `_` for each dot in its kind.
    `learn_KIND(secrets, notice, record)` reads a private one.
    """

    role: ClassVar[str]

    def __init_subclass__(cls) -> None:
        verbs = [verb.id for verb in ROLES[cls.role].verbs]
        for name in vars(cls):
            if name.startswith("answer_") and name.removeprefix("answer_") not in verbs:
                raise TypeError(f"{cls.__name__}.{name} answers none of its role's verbs: {verbs}")
        tactics = TRAITS[cls.role] = cls()
        speech.SPEAKERS[cls.role] = tactics.speak
        for name in vars(cls):
            method = getattr(tactics, name)
            match name.partition("_"):
                case "answer", _, verb:
                    choosing.BY_ROLE.setdefault(verb, {})[cls.role] = method
                case "hear", _, kind:
                    record.READERS.setdefault(kind, {})[cls.role] = method
                case "learn", _, kind:
                    secrets.READERS.setdefault(kind, {})[cls.role] = method
                case "lean", _, _:
                    mind.AIMS[cls.role] = method
                case "alarm", _, _:
                    mind.ALARMS[cls.role] = method
                case "implies", _, _:
                    beliefs.IMPLICATIONS[cls.role] = method

    def speak(self, mind: Mind) -> list[Claim]:
        """What its holder has to say as this role, the most important first."""
        return speech.as_anyone(mind)

    def lean(self, mind: Mind) -> Mapping[int, float]:
        """What its holder adds to each seat's enmity, for an aim of the role's own."""
        return {}

    def alarm(self, mind: Mind) -> Mapping[int, float]:
        """What everybody else adds, while the role is at large."""
        return {}

    def implies(self, record: Record, holder: int) -> Iterable[Clue]:
        """What the role's public effects say about the wolves, if this seat holds it."""
        return ()
