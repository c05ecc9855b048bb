from game.kernel.rule import Role
from game.mechanics.powers import power_of
from game.model.facts import Changed, Fact, PackMet
from game.model.state import VILLAGER, WOLVES, Game


class HiddenWolf(Role):
    id = "hidden_wolf"
    camp = WOLVES
    in_pack = False
    position = 0
    may_confess = False
    strength = 0.03

    def appearance(self, game: Game, seat: int) -> str | None:
        hidden = game.role(seat) == self.id and not game.in_pack(seat)
        return VILLAGER if hidden and power_of(game, seat) == self.id else None

    def react(self, game: Game, fact: Fact) -> None:
        took_card = isinstance(fact, Changed) and game.round > 0 and game.role(fact.seat) == self.id
        if took_card or isinstance(fact, PackMet):
            for wolf in game.with_role(self.id):
                if game.pack and not game.in_pack(wolf):
                    game.tell((wolf,), "pack_seen", [wolf], game.pack)
