from game.computer.tactics import Tactics
from game.rules.roles.elder import Elder


class ElderTactics(Tactics):
    role = Elder.id
    menace = -0.2
