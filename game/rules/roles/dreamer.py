from collections.abc import Iterable

from game.kernel.rule import EARLY, FIRST, Role, Stage, Verb, runs
from game.mechanics.deaths import landing
from game.mechanics.powers import acting
from game.model.facts import Fact, NightSettled
from game.model.questions import Answers, Purpose, Question
from game.model.state import BITE, POISON, Game, Harm

DREAM = "dream"


def _never_wakes(dreamer: int, sleeper: int) -> Harm:
    return Harm(sleeper, DREAM, source=dreamer, disarms=True)


class Dreamer(Role):
    id = "dreamer"
    group = "langrensha"
    position = 13
    strength = 0.16
    verbs = (Verb("dream"),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for seat in acting(game, self.id):
                yield Question(
                    "dream", seat, game.others(seat), purpose=Purpose.KILL, may_pass=False
                )

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage != Stage.NIGHT:
            return
        slept = game.memory.links.pop("slept", {})
        picked = game.memory.links.pop("picked_to_sleep", {})
        for question in answers.asked("dream"):
            dreamer = question.seat
            last = slept.get(dreamer), picked.get(dreamer)
            fresh = [seat for seat in question.options if seat not in last] or question.options
            (named,) = question.answer or (game.chance.pick("dream", fresh),)
            sleeper = game.tonight.lands_on(named)
            game.memory.link("picked_to_sleep", dreamer, named)
            game.memory.link("slept", dreamer, sleeper)
            game.tonight.link("asleep", dreamer, sleeper)
            game.tell(
                (dreamer,), "dreamed", [dreamer], [named], at_dawn=True, by_lot=not question.answer
            )
            if sleeper == slept.get(dreamer):
                game.tonight.harms.append(_never_wakes(dreamer, sleeper))

    # Before the Elder, who keeps his spare life.
    @runs(EARLY)
    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        asleep = harm.seat in game.tonight.linked("asleep").values()
        return None if asleep and harm.cause in (BITE, POISON) else harm

    def react(self, game: Game, fact: Fact) -> None:
        if not isinstance(fact, NightSettled):
            return
        for dreamer, sleeper in game.tonight.linked("asleep").items():
            killed = [harm.seat for harm in game.tonight.harms]
            if dreamer in killed and sleeper not in killed:
                game.tonight.harms += landing(game, [_never_wakes(dreamer, sleeper)])
                game.tonight.harms.sort(key=lambda harm: harm.seat)
