from collections.abc import Iterable

from game.kernel.rule import FIRST, ROLES, Role, Stage, Verb, runs
from game.mechanics.powers import become
from game.model.questions import Answers, Question, one_of
from game.model.state import VILLAGER, Game

EXTRA_CARDS = [VILLAGER, VILLAGER]


class Thief(Role):
    id = "thief"
    position = 7
    acts_at_dusk = True
    strength = -0.03
    verbs = (Verb("take"),)

    def active(self, game: Game) -> bool:
        return game.round == 0

    def deal(self, game: Game, cards: list[str]) -> list[str]:
        return cards + EXTRA_CARDS if self.id in cards else cards

    @runs(FIRST)
    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.DUSK and game.spare:
            cards = [f"role.{role}" for role in game.spare]
            both_wolves = all(ROLES[role].wolf for role in game.spare)
            for thief in game.with_role(self.id):
                yield one_of("take", thief, cards, may_pass=not both_wolves)

    @runs(FIRST)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        """While he is choosing, he already has the power of the card that he points at."""
        if power == self.id and seat and game.phase:
            choice = game.phase.question(seat, "take")
            if choice and choice.answer:
                return choice.word(choice.answer[0]).removeprefix("role.")
        return power

    @runs(FIRST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        for question in answers.asked("take"):
            game.tell((question.seat,), "spare_cards", [question.seat], terms=question.words)
            if question.answer or not question.may_pass:
                taken = answers.word("take") or question.words[0]
                become(game, question.seat, taken.removeprefix("role."))
