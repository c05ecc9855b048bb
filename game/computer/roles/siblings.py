from game.computer import speech
from game.computer.tactics import Mind, Record, Secrets, Tactics
from game.model.inputs import Claim
from game.model.notices import Notice
from game.rules.roles.siblings import Brother, Sister


class SisterTactics(Tactics):
    role = Sister.id
    menace = 0.3

    def learn_siblings(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.learn_of_group(notice.who, False, notice.round)
        secrets.roles_seen |= dict.fromkeys(notice.who, secrets.role)

    def speak(self, mind: Mind) -> list[Claim]:
        """They come out for each other, which no wolf can do without giving a second away."""
        kin = [seat for seat, role in mind.secrets.roles_seen.items() if role == self.role]
        in_need = {seat: False for seat in kin if speech.is_cornered(mind, seat)}
        if vouching := speech.reports(mind, in_need):
            return speech.come_out(mind) + vouching
        return speech.as_anyone(mind)


class BrotherTactics(SisterTactics):
    role = Brother.id
