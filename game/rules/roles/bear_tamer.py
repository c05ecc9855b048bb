from game.kernel.rule import LATE, Role, Stage, runs
from game.mechanics.powers import holders, seems_wolf
from game.model.facts import Dawned, Fact
from game.model.state import Game, Rank, Step


def _campaign_comes_first(game: Game) -> bool:
    return game.round == 1 and game.rules.sheriff == "campaign"


class BearTamer(Role):
    id = "bear_tamer"
    group = "hollow"
    position = 26
    strength = 0.52
    sight = 2

    @runs(LATE)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return [Growl(), *steps] if stage == Stage.DAWN and _campaign_comes_first(game) else steps

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned) and not _campaign_comes_first(game):
            game.follow(Growl())


class Growl(Step, frozen=True, tag="growl"):
    rank = Rank.SETTLED

    def run(self, game: Game) -> None:
        if game.at_large(BearTamer.id) or BearTamer.id in game.props:
            roused = any(_is_roused(game, tamer) for tamer in holders(game, BearTamer.id))
            game.announce("growl" if roused else "no_growl")


def _is_roused(game: Game, tamer: int) -> bool:
    # Before a campaign, those whom the night killed have not been buried yet.
    killed = [harm.seat for harm in game.tonight.harms]
    around = [seat for seat in game.leftward(tamer) if seat not in killed]
    near = (tamer, *around[:1], *around[-1:])
    return tamer not in killed and any(seems_wolf(game, seat) for seat in near)
