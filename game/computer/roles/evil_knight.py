from game.computer import bluffing, speech
from game.computer.tactics import Mind, Tactics
from game.model.inputs import Claim
from game.rules.roles.evil_knight import EvilKnight


class EvilKnightTactics(Tactics):
    role = EvilKnight.id

    def speak(self, mind: Mind) -> list[Claim]:
        """He invites the look and the poison that would kill any other false Seer."""
        return bluffing.pose_as_the_seer(mind, unprovoked=0.3) or speech.as_anyone(mind)
