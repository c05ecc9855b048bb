"""The Thief swaps cards with a player, and Cupid makes one lover faithless."""

from collections.abc import Iterable

from game.kernel.rule import LATE, Stage, runs
from game.mechanics.love import beloved, bind
from game.mechanics.powers import become
from game.model.questions import Answers, Question
from game.model.state import Game
from game.rules.roles.thief import Thief
from game.rules.variants.harvest.reach import HarvestRule


class HarvestDusk(HarvestRule):
    id = "harvest_dusk"

    @runs(LATE)
    def deal(self, game: Game, cards: list[str]) -> list[str]:
        return cards[: len(game.seats)]

    @runs(LATE)
    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage != Stage.DUSK:
            return
        for thief in game.with_role(Thief.id):
            yield Question("swap", thief, game.others(thief))
        for pair in Answers(game.phase.questions if game.phase else ()).given("pair"):
            lovers = pair.answer or ()
            yield Question("tempt", pair.seat, lovers, may_pass=False)
            if others := tuple(seat for seat in game.living if seat not in lovers):
                yield Question("secret", pair.seat, others, may_pass=False)

    def shape(self, game: Game, questions: list[Question]) -> list[Question]:
        return [question for question in questions if question.verb != "take"]

    @runs(LATE)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for pair in answers.asked("pair"):
            _betray(game, pair.seat, answers)
        for thief, mark in answers.targets("swap").items():
            stolen = game.role(mark)
            become(game, mark, Thief.id)
            become(game, thief, stolen)


def _betray(game: Game, cupid: int, answers: Answers) -> None:
    lovers = sorted(beloved(game))
    others = [seat for seat in game.living if seat not in lovers]
    faithless = answers.target("tempt") or game.chance.pick("faithless", lovers)
    secret = answers.target("secret") or game.chance.pick("secret_lover", others)
    bind(game, faithless, secret)
    bind(game, secret, faithless)
    chosen = answers.target("tempt") and answers.target("secret")
    game.tell((cupid,), "tempted", [faithless], [secret], by_lot=not chosen)
    game.tell((faithless,), "faithless", [faithless], [secret])
    game.tell((secret,), "secret_lover", [secret], [faithless])
