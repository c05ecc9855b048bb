from collections.abc import Iterable

from game.kernel.rule import Role, Stage, Verb
from game.mechanics.powers import acting, choices
from game.model.facts import Dawned, Fact
from game.model.notices import CHRONICLE
from game.model.questions import Answers, Question
from game.model.state import Game, Rank, Step
from game.rules.roles.idiot import beyond_verdict


class Raven(Role):
    id = "raven"
    group = "hollow"
    position = 30
    house_rules = ("raven_votes",)
    strength = 0.38
    verbs = (Verb("mark"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for raven in acting(game, self.id):
                yield Question("mark", raven, game.others(raven))

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for raven, named, target in choices(game, answers, "mark"):
            game.today.mark("ravened", target)
            game.tell(CHRONICLE, "left_mark", [raven], [named])

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned) and game.today.marked("ravened"):
            game.follow(Omen())

    def extra_votes(self, game: Game) -> dict[int, float]:
        votable = set(game.present) - set(beyond_verdict(game))
        marked = [seat for seat in game.today.marked("ravened") if seat in votable]
        return dict.fromkeys(marked, float(game.rules.raven_votes))


class Omen(Step, frozen=True, tag="omen"):
    rank = Rank.SETTLED

    def run(self, game: Game) -> None:
        for seat in game.today.marked("ravened"):
            if seat in game.living:
                game.announce("marked", whom=[seat], terms=[f"votes.{game.rules.raven_votes}"])
