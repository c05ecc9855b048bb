from collections.abc import Iterable

from msgspec.structs import replace

from game.computer import speech
from game.computer.tactics import Clue, Mind, Record, Tactics
from game.kernel.rule import LATE, Role, Stage, runs
from game.mechanics.powers import holders, seems_wolf
from game.model.facts import Dawned, Fact
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.state import Game, Rank, Step


def _campaign_comes_first(game: Game) -> bool:
    return game.round == 1 and game.rules.sheriff == "campaign"


class BearTamer(Role):
    id = "bear_tamer"
    group = "hollow"
    position = 26
    strength = 0.43

    @runs(LATE)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return [Growl(), *steps] if stage == Stage.DAWN and _campaign_comes_first(game) else steps

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned) and not _campaign_comes_first(game):
            game.follow(Growl())


class Growl(Step, frozen=True, tag="growl"):
    rank = Rank.SETTLED

    def run(self, game: Game) -> None:
        if game.at_large(BearTamer.id) or BearTamer.id in game.props:
            roused = any(_is_roused(game, tamer) for tamer in holders(game, BearTamer.id))
            game.announce("growl" if roused else "no_growl")


def _is_roused(game: Game, tamer: int) -> bool:
    # Before a campaign, those whom the night killed have not been buried yet.
    killed = [harm.seat for harm in game.tonight.harms]
    around = [seat for seat in game.leftward(tamer) if seat not in killed]
    near = (tamer, *around[:1], *around[-1:])
    return tamer not in killed and any(seems_wolf(game, seat) for seat in near)


class BearTamerTactics(Tactics):
    role = BearTamer.id
    menace = 1.5
    sight = 2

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
