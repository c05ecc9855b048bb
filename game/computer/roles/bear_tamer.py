from collections.abc import Iterable

from msgspec.structs import replace

from game.computer import speech
from game.computer.tactics import Clue, Mind, Record, Tactics
from game.model.inputs import Claim
from game.model.notices import Notice
from game.rules.roles.bear_tamer import BearTamer


class BearTamerTactics(Tactics):
    role = BearTamer.id
    menace = 1.5

    def hear_growl(self, record: Record, notice: Notice) -> None:
        record.notes["bear"].append(replace(notice, who=tuple(record.living)))

    hear_no_growl = hear_growl

    def implies(self, record: Record, holder: int) -> Iterable[Clue]:
        for sign in record.notes["bear"]:
            # In a campaign the bear is heard before the night's dead are named.
            dead = record.deaths_by_night.get(sign.round, ())
            circle = [seat for seat in sign.who if seat not in dead]
            if holder in circle and (sign.kind == "growl" or sign.round >= record.turned):
                yield Clue(record.neighbours(holder, circle), sign.kind == "growl")
            elif sign.kind == "growl" and record.notes["bear"][0].round < sign.round:
                # No seat can explain a growl for a dead tamer.
                yield Clue([], True)

    def speak(self, mind: Mind) -> list[Claim]:
        """The growls mean nothing until his seat is known. In the dark, death will not show it."""
        growls = sum(sign.kind == "growl" for sign in mind.record.notes["bear"])
        if mind.record.in_the_dark or growls > 1:
            return speech.come_out(mind)
        return speech.as_anyone(mind)
