"""The set-up lines of a case, and the game that they describe."""

from msgspec.structs import replace

from game.model.chance import Chance
from game.model.house_rules import PRESETS, HouseRules
from game.model.state import GARMENTS, VILLAGER
from game.rules.rulebook import CARDS, ROLES
from game.setup import seat_players
from tests.scenario.cases import CaseFailed, Names, pairs

# In the order in which they are read, wherever they stand in the case.
SET_UP = ("seats", "rules", "cards", "spare", "props", "wears", "luck", "pace")

CARD = Names("card", {card: card for card in CARDS})
GARMENT = Names("garment", {item: item for item in GARMENTS})
IS_SLOW = Names("pace", {"live": False, "day": True, "long": True})


def _role(name):
    return Names("role", ROLES)[name].id


class Table:
    def __init__(self):
        self.names = Names("seat", {})
        self._roles, self._deck, self._spare, self._props = [], [], [], []
        self._worn, self._forced = {}, {}
        self._rules = HouseRules(sheriff="off")
        self._slow = False

    def seats(self, words):
        for name, role in pairs(words):
            if name in self.names:
                raise CaseFailed(f"seat `{name}` is named twice")
            self.names[name] = len(self.names) + 1
            self._roles.append(_role(role or VILLAGER))

    def rules(self, words):
        values = dict(pairs(words))
        if "preset" in values:
            self._rules = Names("preset", PRESETS)[values.pop("preset")]
        if "dark_moons" in values:
            values["dark_moons"] = [CARD[card] for card in values["dark_moons"].split(",")]
        self._rules = self._rules.with_values(**values)

    def cards(self, words):
        self._deck += [CARD[card] for card in words]

    def spare(self, words):
        self._spare += map(_role, words)

    def props(self, words):
        self._props += map(_role, words)

    def wears(self, words):
        for name, items in pairs(words):
            worn = self._worn.setdefault(self.names[name], [])
            worn += [GARMENT[item] for item in items.split(",") if item]

    def luck(self, words):
        self._forced |= pairs(words)

    def pace(self, words):
        self._slow = IS_SLOW[" ".join(words)]

    def game(self):
        if not self._roles:
            raise CaseFailed("the case has no `seats` line")
        chance = Chance(0, forced=self._forced)
        game = seat_players(self._roles, self._rules, chance, slow=self._slow, hears_chat=True)
        game.spare, game.props = self._spare, self._props
        game.lineup += self._spare
        if game.rules.events == "on":
            game.deck = self._deck
        for number, worn in self._worn.items():
            seat = game.seats[number]
            seat.costume = replace(seat.costume, wears=tuple(worn))
        return game
