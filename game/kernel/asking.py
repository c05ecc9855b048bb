"""Steps that stop the game to ask. Each stays first on the agenda while its phase is open."""

from collections.abc import Iterable
from typing import ClassVar

from game.kernel.rule import Stage, offers, shaped
from game.model.questions import Answers, Phase, Picks, Question, Window
from game.model.state import Game, Step
from game.model.verbs import RELY


class Asking(Step, frozen=True):
    # An answer can add or change questions, so they are drawn up again after each choice.
    revises: ClassVar[bool] = False
    takes_plans: ClassVar[bool] = True
    # It is part of deciding a verdict, so the offers of a ballot are open.
    is_ballot: ClassVar[bool] = False

    def open(self, game: Game) -> Phase | None:
        """The phase, with its questions already shaped. `None` skips the step altogether."""
        raise NotImplementedError

    def close(self, game: Game, answers: Answers) -> None:
        """Act on the answers, and apply the defaults."""

    def answered(self, game: Game, phase: Phase) -> None:
        """Called when somebody has made a choice, which pressing a lone button is not."""
        if self.revises:
            self.revise(game, phase)

    def revise(self, game: Game, phase: Phase) -> None:
        if fresh := self.open(game):
            carry_over(phase.questions, fresh)
            phase.questions = fresh.questions

    def run(self, game: Game) -> None:
        phase = self.open(game)
        if phase is None:
            return
        if not phase.questions and phase.window != Window.SMALL_HOURS:
            self.close(game, Answers())
            return
        if self.is_ballot and not phase.talk:
            phase.questions += offers(game, Stage.BALLOT)
        game.phases_opened += 1
        phase.id = game.phases_opened
        game.phase = phase
        game.push(self)


def carry_over(answered: Iterable[Question], phase: Phase) -> None:
    """Give the phase those earlier answers that it still allows."""
    for old in answered:
        if old.answer is None:
            continue
        new = phase.question(old.seat, old.verb)
        if new and not new.locked and _still_fits(old.answer, new):
            new.answer, new.planned = old.answer, old.planned


def _still_fits(picks: Picks, new: Question) -> bool:
    return set(picks) <= set(new.options) and (not picks or new.least <= len(picks) <= new.most)


def solo(game: Game, kind: str, *questions: Question) -> Phase:
    """A phase in which the table waits for one player, whose answers are final."""
    for question in questions:
        question.final = True
    return Phase(kind, Window.SOLO, shaped(game, list(questions)), who=(questions[0].seat,))


def pastime(game: Game, seat: int, picks: int = 1) -> Question:
    """It changes nothing, and takes as many taps as the choice that it covers for."""
    return Question(RELY, seat, game.others(seat), least=picks, most=picks)
