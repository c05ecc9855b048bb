from game.kernel.rule import LATE, Role, happen, runs
from game.mechanics.deaths import show
from game.mechanics.powers import power_of
from game.model.facts import Disgraced, Fact, Revived
from game.model.questions import Purpose, Question
from game.model.state import VERDICT, Game, Harm


def spared_idiots(game: Game) -> list[int]:
    return game.memory.marked("spared_idiot")


def beyond_verdict(game: Game) -> list[int]:
    """Those whom the table knows that it cannot execute. A borrowed power lasts only the day."""
    if game.rules.idiot != "always":
        return []
    today = game.today.marked("spared_idiot")
    return [s for s in spared_idiots(game) if game.seats[s].shown == Idiot.id or s in today]


class Idiot(Role):
    id = "idiot"
    position = 8
    house_rules = ("idiot",)
    strength = 0.12

    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        spared_before = harm.seat in spared_idiots(game)
        reprieved = harm.cause == VERDICT and (not spared_before or game.rules.idiot == "always")
        if not reprieved or power_of(game, harm.seat) != self.id:
            return harm
        game.memory.mark("spared_idiot", harm.seat)
        game.today.mark("spared_idiot", harm.seat)
        show(game, harm.seat, game.role(harm.seat))
        game.announce("idiot_spared", [harm.seat])
        if not spared_before:
            happen(game, Disgraced(harm.seat))
        return None

    # After the cards that widen a list, and before those that answer for a player.
    @runs(LATE - 1)
    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        if immune := beyond_verdict(game):
            for question in questions:
                if question.purpose == Purpose.CONDEMN:
                    question.drop(*immune)
        return questions

    def silences(self, game: Game, purpose: Purpose) -> dict[int, str]:
        return dict.fromkeys(spared_idiots(game), "idiot")

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Revived):
            game.memory.unmark("spared_idiot", fact.seat)
