from game.computer import night
from game.computer.tactics import NEVER, Mind, Record, Secrets, Tactics, best
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.dreamer import Dreamer


class DreamerTactics(Tactics):
    role = Dreamer.id
    menace = 0.9
    shields = True

    def answer_dream(self, mind: Mind, question: Question) -> Picks:
        """A likely wolf twice running. A friend only once, and not when his own death is near."""
        last = mind.secrets.notes["dreamed"][-1:]
        if any(mind.conviction.get(seat, 0) > 0.5 for seat in last) and last[0] in question.legal:
            return tuple(last)
        rested = dict.fromkeys(last, NEVER)
        worth = night.worth_saving(mind)
        if mind.seat not in mind.record.claimed and max((worth | rested).values()) > 0.4:
            return best(question, worth | rested)
        # Sleep would shield the prime suspect from the poison.
        suspects = mind.conviction | rested
        prime = max(suspects, key=suspects.__getitem__)
        return best(question, suspects | ({prime: 0} if suspects[prime] > 0.6 else {}))

    def learn_dreamed(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.notes["dreamed"] += notice.whom
