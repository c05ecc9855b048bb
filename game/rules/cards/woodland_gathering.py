from game.mechanics.outings import men, send_away, women
from game.mechanics.powers import holders
from game.model.facts import Fact, NightFell
from game.model.state import Game
from game.round.deck import Card
from game.rules.roles.witch import Witch, count_potion, stock


class WoodlandGathering(Card):
    id = "woodland_gathering"

    def playable(self, game: Game) -> bool:
        return len(women(game)) >= 1 and len(men(game)) >= 2 and game.at_large(Witch.id)

    def drawn(self, game: Game) -> None:
        send_away(game, women(game), until="dusk")

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, NightFell):
            potion = "poison" if stock(game, "cure") and not stock(game, "poison") else "cure"
            count_potion(game, potion, "gained")
            for witch in holders(game, Witch.id):
                game.tell((witch,), "potion_gained", [witch], terms=[f"potion.{potion}"])
