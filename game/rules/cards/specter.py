from collections.abc import Iterable

from game.kernel.rule import LAST, Stage, runs
from game.mechanics.powers import become
from game.model.facts import Dawned, Fact
from game.model.notices import CHRONICLE
from game.model.questions import Answers, Purpose, Question
from game.model.state import WEREWOLF, Game, Harm
from game.round import plans
from game.round.deck import Card, Moon
from game.rules.roles.werewolf import unprotected_prey


class Specter(Card):
    id = "specter"
    moon = Moon.NEW

    @runs(LAST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.NIGHT:
            for pack, victim in unprotected_prey(game):
                pack.victim = None
                game.tonight.mark("possessed", victim)
                game.tonight.words["former_role"] = game.role(victim)
                become(game, victim, WEREWOLF)
        for question in answers.asked("slay"):
            slain = answers.target("slay") or game.chance.pick("slay", question.options)
            disguise = game.tonight.words["former_role"]
            # It goes first, so that the wolf is shown with that card even if he is poisoned too.
            game.tonight.harms.insert(0, Harm(slain, "specter", disguise))
            game.tell(CHRONICLE, "slew", [question.seat], [slain], by_lot=not question.answer)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.SMALL_HOURS:
            for seat in game.tonight.marked("possessed"):
                elders = tuple(wolf for wolf in game.pack if wolf != seat)
                yield Question("slay", seat, elders, purpose=Purpose.KILL, may_pass=False)

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned) and game.tonight.marked("possessed"):
            self.strike(game)
            plans.forget_nights(game)
