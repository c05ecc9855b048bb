from collections.abc import Iterable

from game.computer import day, night
from game.computer.tactics import Mind, Tactics
from game.kernel.rule import Role, Stage, Verb
from game.mechanics.powers import holders
from game.model.questions import Answers, Picks, Purpose, Question, as_offer
from game.model.state import WOLVES, Game
from game.rules.customs.confession import Confession, confess, confession_offer, may_confess


class WhiteWolfKing(Role):
    id = "white_wolf_king"
    camp = WOLVES
    position = 0
    house_rules = ("campaign_confess",)
    strength = 0.09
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


class WhiteWolfKingTactics(Tactics):
    role = WhiteWolfKing.id

    def answer_confess(self, mind: Mind, question: Question) -> Picks:
        """Never alone."""
        return ()

    def answer_drag(self, mind: Mind, question: Question) -> Picks:
        """When he is lost anyway, or now and then for the Seer, if the pack lives on."""
        record = mind.record
        if not (mind.view.may_speak and record.daylight and day.leaves_a_pack(mind)):
            return ()
        choice = night.at_the_most_dangerous(mind, question)
        lost = mind.beliefs.wolf[mind.seat] > 0.6
        prize = any(mind.beliefs.seer.get(seat, 0) > 0.5 for seat in choice)
        return choice if lost or (prize and mind.view.happens("drag", 0.3)) else ()
