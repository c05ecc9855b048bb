from game.computer import speech
from game.computer.tactics import Mind, Tactics
from game.kernel.rule import ROLES
from game.model.inputs import Claim
from game.rules.roles.angel import Angel


class AngelTactics(Tactics):
    role = Angel.id
    menace = 0

    def speak(self, mind: Mind) -> list[Claim]:
        """On the first day he courts the verdict, and if he lives he owns up."""
        record = mind.record
        if record.round > 1:
            return speech.come_out(mind) if mind.seat in record.claimed else speech.as_anyone(mind)
        if mind.seat in record.claimed or not mind.view.happens("provoke", 0.5):
            return []
        wolf = next(role for role in record.roles if ROLES[role].wolf)
        return [Claim(mind.seat, "am", term=f"role.{wolf}")]
