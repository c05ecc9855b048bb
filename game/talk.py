"""The day's debate, free or in turns."""

from game.asking import Asking
from game.questions import Answers, Phase, Picks, Question, Window, button
from game.rule import Stage, asked, resolve, shaped
from game.state import Game
from game.voters import voters


def talk_questions(game: Game) -> list[Question]:
    """Anyone present may press Ready. Talk waits for those who have a vote."""
    awaited = voters(game) or game.present
    ready = [button("ready", seat, public=True, needed=seat in awaited) for seat in game.present]
    return ready + shaped(game, asked(game, Stage.TALK))


class Talk(Asking, frozen=True, tag="talk"):
    def open(self, game: Game) -> Phase:
        return Phase("talk", Window.TALK, talk_questions(game), talk=True)

    def close(self, game: Game, answers: Answers) -> None:
        resolve(game, Stage.TALK, answers)


class Speeches(Asking, frozen=True, tag="speeches"):
    """The first speaker has the floor; the others follow."""

    speakers: Picks

    def open(self, game: Game) -> Phase | None:
        if not self.speakers:
            return None
        floor = self.speakers[:1]
        questions = [button("done", floor[0], public=True), *shaped(game, asked(game, Stage.TALK))]
        following = self.speakers[1:2]
        return Phase(
            "speech", Window.TURN, questions, who=floor, whom=following, talk=True, floor=floor
        )

    def close(self, game: Game, answers: Answers) -> None:
        game.push(Speeches(self.speakers[1:]))
        resolve(game, Stage.TALK, answers)
