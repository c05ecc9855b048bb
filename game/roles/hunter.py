from collections.abc import Iterable

from game.asking import Asking, solo
from game.deaths import kill, show
from game.facts import Died, Fact
from game.powers import may_be_held, power_of
from game.questions import Answers, Phase, Picks, Purpose, Question, Window, button
from game.rule import Role, shaped
from game.state import Game, Harm, Rank


def _aim(game: Game, hunter: int) -> Question:
    return Question("shoot", hunter, game.others(hunter), purpose=Purpose.KILL, final=True)


def _may_shoot(game: Game, seat: int) -> bool:
    cause = next(death.cause for death in game.deaths if death.seat == seat)
    silenced = cause == "poison" or (cause == "grief" and game.rules.hunter_grief == "silent")
    return power_of(game, seat) == Hunter.id and not silenced


class Hunter(Role):
    id = "hunter"
    position = 3

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            game.follow(LastShot(tuple(death.seat for death in fact.deaths)))

    def orders(self, game: Game, seat: int) -> Iterable[Question]:
        if power_of(game, seat) == self.id:
            yield Question("shoot", seat, game.others(seat), may_pass=False)


class LastShot(Asking, frozen=True, tag="last_shot"):
    rank = Rank.SHOT

    dead: Picks

    def open(self, game: Game) -> Phase | None:
        hunters = [seat for seat in self.dead if _may_shoot(game, seat)]
        if game.rules.reveal == "off":
            return self._unseen(game, hunters)
        if not hunters:
            return None
        _unmask(game, hunters[0])
        return solo(game, "shot", _aim(game, hunters[0]))

    def _unseen(self, game: Game, hunters: list[int]) -> Phase | None:
        """Each of the dead is asked something, or the wait itself would give the Hunter away."""
        if not game.living or not may_be_held(game, Hunter.id):
            return None
        questions = shaped(game, [_aim(game, hunter) for hunter in hunters])
        armed = [question.seat for question in questions]
        questions += [button("depart", seat) for seat in self.dead if seat not in armed]
        return Phase("parting", Window.SOLO, questions, who=self.dead)

    def close(self, game: Game, answers: Answers) -> None:
        for hunter, target in answers.targets("shoot").items():
            _unmask(game, hunter)
            game.announce("shot", [hunter], [target])
            kill(game, Harm(target, "shot"))
        if game.rules.reveal == "on" and answers.asked("shoot") and not answers.targets("shoot"):
            game.announce("held_fire", [question.seat for question in answers.asked("shoot")])


def _unmask(game: Game, seat: int) -> None:
    if game.seats[seat].shown != game.role(seat):
        show(game, seat, game.role(seat))
