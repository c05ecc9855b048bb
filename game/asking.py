"""Steps that stop the game to ask. Each stays first on the agenda while its phase is open."""

from typing import ClassVar

from game import orders
from game.questions import Answers, Phase, Question, Window
from game.rule import shaped
from game.state import Game, Step


class Asking(Step, frozen=True):
    # An answer can add or change questions, so they are drawn up again after each choice.
    revises: ClassVar[bool] = False
    takes_orders: ClassVar[bool] = True

    def open(self, game: Game) -> Phase | None:
        """The phase, with its questions already shaped. `None` skips the step altogether."""
        raise NotImplementedError

    def close(self, game: Game, answers: Answers) -> None:
        """Act on the answers, and apply the defaults."""

    def answered(self, game: Game, phase: Phase) -> None:
        """Called when somebody has made a choice, which pressing a lone button is not."""
        if self.revises and (fresh := self.open(game)):
            for question in fresh.questions:
                old = phase.question(question.seat, question.verb)
                if old and old.answer is not None and _still_fits(old, question):
                    question.answer = old.answer
            phase.questions = fresh.questions

    def run(self, game: Game) -> None:
        phase = self.open(game)
        if phase is None:
            return
        if not phase.questions and phase.window != Window.SMALL_HOURS:
            self.close(game, Answers())
            return
        game.phases_opened += 1
        phase.id = game.phases_opened
        game.phase = phase
        game.push(self)
        if self.takes_orders:
            orders.carry_out(game, phase)


def _still_fits(old: Question, new: Question) -> bool:
    picks = old.answer or ()
    return set(picks) <= set(new.options) and (not picks or new.least <= len(picks) <= new.most)


def solo(game: Game, kind: str, *questions: Question) -> Phase:
    """A phase in which the table waits for one player, whose answers are final."""
    for question in questions:
        question.final = True
    return Phase(kind, Window.SOLO, shaped(game, list(questions)), who=(questions[0].seat,))
