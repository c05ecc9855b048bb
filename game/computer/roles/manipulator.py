from collections.abc import Mapping

from game.computer.tactics import Mind, Tactics
from game.rules.roles.manipulator import Manipulator


class ManipulatorTactics(Tactics):
    role = Manipulator.id
    alibi = False

    def lean(self, mind: Mind) -> Mapping[int, float]:
        costumes = mind.record.costumes
        own = costumes[mind.seat].woman
        return {seat: 0.5 for seat, costume in costumes.items() if costume.woman != own}

    def alarm(self, mind: Mind) -> Mapping[int, float]:
        """The last man or woman alive is all that stands between him and his win."""
        record = mind.record
        women = [seat for seat in record.living if record.costumes[seat].woman]
        men = [seat for seat in record.living if seat not in women]
        return {sex[0]: -0.4 for sex in (women, men) if len(sex) == 1}
