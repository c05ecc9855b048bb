from collections.abc import Iterable

from game.kernel.rule import FIRST, Role, Stage, Verb, happen, runs
from game.mechanics.powers import acting, apparent_role, choices, power_of, seems_wolf
from game.model.facts import Looked
from game.model.questions import Answers, Question
from game.model.state import Game


def look(game: Game, kind: str, looker: int, target: int, seen: list[int]) -> None:
    """Show the looker these seats' roles at dawn, as they are now. `target` is the seat named."""
    wolves = [seems_wolf(game, seat) for seat in seen]
    if game.rules.seer_sees == "camp":
        terms = ["seen.wolf" if wolf else "seen.not_wolf" for wolf in wolves]
    else:
        terms = [f"role.{apparent_role(game, seat)}" for seat in seen]
    game.tell((looker,), kind, [looker], [target], terms, at_dawn=True)
    if power_of(game, looker) == Seer.id and looker not in game.tonight.marked("moonstruck"):
        game.tonight.words["vision"] = " ".join(terms)
        if any(wolves):
            game.memory.add("wolves_seen")
        happen(game, Looked(looker, game.tonight.lands_on(target)))


class Seer(Role):
    id = "seer"
    position = 1
    house_rules = ("seer_sees",)
    strength = 0.6
    sight = 3
    verbs = (Verb("see"), Verb("heir_sheriff"))

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for seer in acting(game, self.id):
                yield Question("see", seer, game.others(seer))

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for seer, named, target in choices(game, answers, "see"):
            look(game, "saw", seer, named, [target])
