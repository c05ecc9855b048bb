from game.computer import night
from game.computer.tactics import Mind, Record, Tactics
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.wolf_beauty import WolfBeauty


class WolfBeautyTactics(Tactics):
    role = WolfBeauty.id

    def answer_seduce(self, mind: Mind, question: Question) -> Picks:
        return night.besides_the_packs_victim(mind, question)

    def hear_died_seduction(self, record: Record, notice: Notice) -> None:
        """She has just died, and her victim was not of her pack."""
        slain = [seat for seat, cause in record.causes.items() if cause in ("verdict", "shot")]
        if slain and slain[-1] not in record.shown:
            record.prove(slain[-1], wolf=True)
        record.odds[notice.who[0]] *= 0.05
