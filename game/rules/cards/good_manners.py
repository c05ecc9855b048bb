from game.kernel.rule import Stage
from game.mechanics.voters import lose_vote
from game.model.facts import Fact
from game.model.inputs import Spoke
from game.model.state import Game, Step
from game.round.day import instead_of
from game.round.deck import Card
from game.round.talk import Speeches, Talk


class GoodManners(Card):
    id = "good_manners"
    listens = True

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return steps if game.slow else instead_of(steps, Talk(), Speeches(tuple(game.present)))

    def react(self, game: Game, fact: Fact) -> None:
        if not isinstance(fact, Spoke) or fact.amends:
            return
        if game.slow:
            if game.today.count("last_speaker") == fact.seat:
                lose_vote(game, fact.seat, "spoke_twice")
            game.today.counts["last_speaker"] = fact.seat
        elif game.phase and game.phase.talk and not game.phase.may_speak(fact.seat):
            lose_vote(game, fact.seat, "out_of_turn")
