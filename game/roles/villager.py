from game.rule import Role
from game.state import VILLAGER


class Villager(Role):
    id = VILLAGER
    unique = False
    position = 999
