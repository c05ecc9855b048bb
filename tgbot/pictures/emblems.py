"""Every emblem's key, art and colour, and the medallion that frames them all."""

from collections.abc import Callable
from dataclasses import dataclass

from tgbot.pictures import people, things
from tgbot.pictures.palette import BRASS, GOLD, INK, IVORY, mix
from tgbot.pictures.pen import Pen


@dataclass(frozen=True)
class Emblem:
    art: Callable[[Pen], None]
    field: str

    def medallion(self, pen: Pen) -> None:
        """The art on its field, in a gold rim of radius 100."""
        pen.disc(GOLD, 0, 0, 100)
        pen.disc(BRASS, 0, 0, 97.5)
        pen.disc(mix(self.field, INK, 0.45), 0, 0, 95.5)
        pen.disc(self.field, 0, 0, 92)
        pen.disc(mix(self.field, IVORY, 0.07), 0, 0, 72)
        self.art(pen.at(0, 0, 0.93))


# Circle keys hold a role's place in this table, so add new roles at the end.
ROLE_EMBLEMS = {
    "werewolf": Emblem(people.werewolf, "#7c1a2e"),
    "villager": Emblem(things.villager, "#24583f"),
    "seer": Emblem(things.seer, "#3f2a86"),
    "witch": Emblem(things.witch, "#27857f"),
    "hunter": Emblem(things.hunter, "#465a26"),
    "cupid": Emblem(things.cupid, "#7d2a63"),
    "little_girl": Emblem(people.little_girl, "#2a5f96"),
    "thief": Emblem(people.thief, "#566084"),
    "idiot": Emblem(people.idiot, "#5d3294"),
    "elder": Emblem(people.elder, "#22505f"),
    "scapegoat": Emblem(people.scapegoat, "#7a3a24"),
    "defender": Emblem(things.defender, "#1f3266"),
    "piper": Emblem(things.piper, "#15605c"),
}

EMBLEMS = {f"role-{role}": emblem for role, emblem in ROLE_EMBLEMS.items()} | {
    "sheriff": Emblem(things.sheriff, "#27407c"),
    "moon-full": Emblem(things.full_moon, "#2f4a94"),
    "moon-new": Emblem(things.new_moon, "#2c3566"),
    "moon-dark": Emblem(things.dark_moon, "#45142c"),
}
