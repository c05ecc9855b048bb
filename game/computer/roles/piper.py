from collections.abc import Mapping

from game.computer.tactics import Mind, Record, Secrets, Tactics, best
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.piper import Piper

# The table looks for him once he is this few players from winning.
_ALARM = 8


class PiperTactics(Tactics):
    role = Piper.id
    alibi = False

    def answer_charm(self, mind: Mind, question: Question) -> Picks:
        """A charm is wasted on somebody who is about to be condemned or bitten."""
        return best(question, {s: -e - (s in mind.record.visions) for s, e in mind.enmity.items()})

    def learn_charmed(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.charmed = notice.who

    def alarm(self, mind: Mind) -> Mapping[int, float]:
        """The charmed know that he is one of the few who are not."""
        free = [seat for seat in mind.record.living if seat not in mind.secrets.charmed]
        if not mind.secrets.charmed or len(free) > _ALARM:
            return {}
        roles = mind.secrets.roles_seen | mind.record.shown
        suspects = [seat for seat in free if roles.get(seat) == self.role] or [
            seat for seat in free if seat not in roles and seat not in mind.pack
        ]
        return {seat: 1.5 / len(suspects) for seat in suspects}
