from game.computer.tactics import Tactics
from game.rules.roles.idiot import Idiot


class IdiotTactics(Tactics):
    role = Idiot.id
    menace = 0.2
