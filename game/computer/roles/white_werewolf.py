from collections.abc import Mapping

from game.computer.tactics import NEVER, Mind, Tactics, best
from game.model.questions import Picks, Question
from game.rules.roles.white_werewolf import WhiteWerewolf


class WhiteWerewolfTactics(Tactics):
    """He needs the pack until the village is thin, and must be rid of it before it is gone."""

    role = WhiteWerewolf.id

    def _spare_mates(self, mind: Mind) -> list[int]:
        living = mind.record.living
        mates = [seat for seat in living if seat in mind.pack and seat != mind.seat]
        ripe = len(living) <= 4 * len(mates) + 2
        return [mate for mate in mates if ripe and mate not in mind.secrets.beloved]

    def answer_betray(self, mind: Mind, question: Question) -> Picks:
        """The village can be left to deal with the most suspected."""
        return best(question, {mate: -mind.beliefs.wolf[mate] for mate in self._spare_mates(mind)})

    def lean(self, mind: Mind) -> Mapping[int, float]:
        return dict.fromkeys(mind.friends().intersection(self._spare_mates(mind)), -NEVER)
