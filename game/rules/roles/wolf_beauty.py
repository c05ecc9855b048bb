from collections.abc import Iterable

from game.kernel.rule import Role, Stage, Verb
from game.mechanics.deaths import kill
from game.mechanics.powers import acting, choices, power_of
from game.model.facts import Died, Fact
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Answers, Question
from game.model.state import SHOT, VERDICT, WOLVES, Game, Harm, Rank, Step
from game.rules.roles.werewolf import outside_the_pack


class WolfBeauty(Role):
    id = "wolf_beauty"
    camp = WOLVES
    position = 0
    may_confess = False
    expendable = False
    strength = 0.07
    verbs = (Verb("seduce"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for beauty in acting(game, self.id):
                question = Question("seduce", beauty, outside_the_pack(game))
                if last := game.memory.linked("courted").get(beauty):
                    question.barred[last] = "seduced_last_night"
                yield question

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage != Stage.NIGHT:
            return
        game.memory.links["courted"] = answers.targets("seduce")
        for beauty, named, target in choices(game, answers, "seduce"):
            game.today.link("seduced", beauty, target)
            game.tell(CHRONICLE, "seduced", [beauty], [named])

    def react(self, game: Game, fact: Fact) -> None:
        for death in fact.deaths if isinstance(fact, Died) else ():
            seduced = game.today.linked("seduced").get(death.seat)
            if seduced and death.cause in (VERDICT, SHOT) and power_of(game, death.seat) == self.id:
                game.follow(Heartbreak(death.seat, seduced))

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if seat in game.today.linked("seduced"):
            named = game.memory.linked("courted")[seat]
            yield Notice("is_seducing", (seat,), game.round, whom=(named,))


class Heartbreak(Step, frozen=True, tag="heartbreak"):
    rank = Rank.LINKED

    beauty: int
    seduced: int

    def run(self, game: Game) -> None:
        kill(game, Harm(self.seduced, "seduction", source=self.beauty, disarms=True))
