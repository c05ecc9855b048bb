"""The Seer sees three roles at once, and the Little Girl spies on the Witch."""

from game.kernel.rule import FIRST, Stage, runs
from game.mechanics.glimpse import glimpse
from game.mechanics.powers import choices, holders
from game.model.questions import Answers, Question
from game.model.state import Game
from game.rules.roles.seer import look
from game.rules.roles.witch import Witch
from game.rules.variants.harvest.reach import HarvestRule, is_changed

VERBS = {"see": "see_three", "peek": "spy"}


class HarvestSight(HarvestRule):
    id = "harvest_sight"

    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        for question in questions:
            if is_changed(game, question.seat):
                question.verb = VERBS.get(question.verb, question.verb)
        return [question for question in questions if question.verb != "spare"]

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for seer, named, target in choices(game, answers, "see_three"):
            seen = game.chance.shuffled("three", [target, *game.neighbours(target)])
            look(game, "saw_three", seer, named, seen)
        for girl in answers.picks("spy"):
            if witches := holders(game, Witch.id) or game.with_role(Witch.id):
                glimpse(game, "witch_glimpse", girl, witches[0], game.living)
            else:
                game.tell((girl,), "saw_nothing", [girl], at_dawn=True)
