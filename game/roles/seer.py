from collections.abc import Iterable

from game.powers import holders
from game.questions import Answers, Question
from game.rule import FIRST, Role, Stage, order
from game.state import Game


def look(game: Game, kind: str, looker: int, target: int, seen: list[int]) -> None:
    """Show the looker these seats' roles at dawn, as they are now."""
    if game.rules.seer_sees == "camp":
        terms = ["seen.wolf" if game.is_wolf(seat) else "seen.not_wolf" for seat in seen]
    else:
        terms = [f"role.{game.role(seat)}" for seat in seen]
    game.tell((looker,), kind, [looker], [target], terms, at_dawn=True)
    if not game.is_wolf(looker):
        game.tonight.words["vision"] = " ".join(terms)
        if any(game.is_wolf(seat) for seat in seen):
            game.memory.add("wolves_seen")


class Seer(Role):
    id = "seer"
    position = 1

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for seer in holders(game, self.id):
                yield Question("see", seer, game.others(seer))

    @order(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for seer, target in answers.targets("see").items():
            look(game, "saw", seer, target, [target])
