from game.kernel.rule import Role
from game.model.state import VILLAGER


class Villager(Role):
    id = VILLAGER
    plain = True
    copies = None
    position = 999
