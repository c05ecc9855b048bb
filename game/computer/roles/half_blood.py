from collections.abc import Mapping

from game.computer.tactics import Mind, Record, Secrets, Tactics
from game.model.notices import Notice
from game.rules.roles.half_blood import HalfBlood


class HalfBloodTactics(Tactics):
    role = HalfBlood.id

    def learn_modelled(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.notes["model"] = list(notice.whom)

    def lean(self, mind: Mind) -> Mapping[int, float]:
        """Once his model looks like a wolf, he turns on those who do not."""
        wolf = mind.beliefs.wolf
        if any(wolf[model] > 0.7 for model in mind.secrets.notes["model"]):
            return {seat: 1 - 2 * chance for seat, chance in wolf.items()}
        return {}
