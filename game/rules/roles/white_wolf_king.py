from collections.abc import Iterable

from game.kernel.rule import Role, Stage, Verb
from game.mechanics.powers import holders
from game.model.questions import Answers, Purpose, Question, as_offer
from game.model.state import WOLVES, Game
from game.rules.customs.confession import Confession, confess, confession_offer, may_confess


class WhiteWolfKing(Role):
    id = "white_wolf_king"
    camp = WOLVES
    position = 0
    house_rules = ("campaign_confess",)
    strength = -0.02
    verbs = (Verb("drag", by_day=True, declared=True), *Confession.verbs)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if not may_confess(game, stage, by_right=True):
            return
        for king in holders(game, self.id):
            if king not in game.away:
                drag = Question(
                    "drag", king, game.others(king), purpose=Purpose.KILL, may_pass=False
                )
                yield as_offer(drag, decisive=True)
                # Where the house lets any wolf confess, it makes this offer itself.
                if not may_confess(game, stage):
                    yield confession_offer(king)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for king, victim in answers.targets("drag").items():
            confess(game, stage, king, victim)
        if not may_confess(game, stage):
            for king in answers.picks("confess"):
                confess(game, stage, king)
