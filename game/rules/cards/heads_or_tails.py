from game.kernel.rule import EARLY, runs
from game.model.state import VERDICT, Game, Harm
from game.round.deck import Card


class HeadsOrTails(Card):
    id = "heads_or_tails"

    @runs(EARLY)
    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        if harm.cause != VERDICT:
            return harm
        side = game.chance.pick("coin", ("heads", "tails"))
        game.announce(side, [harm.seat])
        return None if side == "heads" else harm
