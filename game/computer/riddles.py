"""What the spirit's answer to a Spiritualism question says about the wolves."""

from typing import NamedTuple

from game.model.state import Costume

_GARMENTS = {
    "1.3": "jewellery",
    "2.2": "glasses",
    "3.1": "jeans",
    "3.2": "black_coat",
    "4.3": "local",
    "4.4": "smokes",
}


class Clue(NamedTuple):
    seats: list[int]
    has_wolf: bool


def clue_from(
    riddle: str,
    yes: bool,
    subject: int,
    neighbours: list[int],
    sheriff: int | None,
    living: dict[int, Costume],
) -> Clue | None:
    """`subject` is the player whom the medium named, or else the medium."""
    number = riddle.removeprefix("riddle.spiritualism_")
    if garment := _GARMENTS.get(number):
        return Clue([seat for seat, costume in living.items() if garment in costume.wears], yes)
    women = [seat for seat, costume in living.items() if costume.woman]
    men = [seat for seat in living if seat not in women]
    sheriffs = [seat for seat in living if seat == sheriff]
    return {
        "1.2": Clue(neighbours, yes),
        "1.4": Clue([subject], yes),
        "2.4": Clue(sheriffs, False) if yes else None,
        "3.3": Clue(women, not yes),
        "3.4": Clue(men, not yes),
        "4.1": Clue([subject], False) if yes else None,
        "4.2": Clue(sheriffs, yes),
        "5.1": Clue(men, yes),
        "5.2": Clue(women, yes),
        "5.3": Clue(neighbours, yes),
        "5.4": Clue([subject], False) if yes else None,
    }.get(number)
