from game.kernel.asking import Asking, solo
from game.mechanics.deaths import kill
from game.model.questions import Answers, Phase, Purpose, Question, Window, yes_or_no
from game.model.state import Game, Harm
from game.round.deck import Card

KISSES_NEEDED = 2


class Punishment(Card):
    id = "punishment"

    def playable(self, game: Game) -> bool:
        return bool(game.deaths)

    def drawn(self, game: Game) -> None:
        game.push(Denunciation(game.deaths[-1].seat))


class Denunciation(Asking, frozen=True, tag="denunciation"):
    accuser: int

    def open(self, game: Game) -> Phase:
        question = Question("punish", self.accuser, tuple(game.living), purpose=Purpose.KILL)
        return solo(game, "punish", question)

    def close(self, game: Game, answers: Answers) -> None:
        if accused := answers.target("punish"):
            game.announce("denounced", [self.accuser], [accused])
            game.push(Witnesses(accused))
        else:
            game.announce("nobody_denounced", [self.accuser])


class Witnesses(Asking, frozen=True, tag="witnesses"):
    accused: int

    def open(self, game: Game) -> Phase:
        questions = [yes_or_no("vouch", seat, public=True) for seat in game.others(self.accused)]
        for question in questions:
            question.open = True
        return Phase("witnesses", Window.TABLE, questions, whom=(self.accused,))

    def answered(self, game: Game, phase: Phase) -> None:
        if sum(bool(question.answer) for question in phase.questions) >= KISSES_NEEDED:
            for question in phase.questions:
                question.needed = False

    def close(self, game: Game, answers: Answers) -> None:
        kissers = list(answers.picks("vouch"))
        if len(kissers) >= KISSES_NEEDED:
            game.announce("vouched_for", kissers, [self.accused])
        else:
            kill(game, Harm(self.accused, "punishment"))
