"""The day's debate, free or in turns."""

from game.kernel.asking import Asking
from game.kernel.rule import Stage, offers, resolve
from game.mechanics.voters import voters
from game.model.questions import Answers, Phase, Picks, Question, Window, button
from game.model.state import Game
from game.model.verbs import DONE, READY


def talk_questions(game: Game) -> list[Question]:
    """Anyone present may press Ready. Talk waits for those who have a vote."""
    awaited = voters(game) or game.present
    ready = [button(READY, seat, public=True, needed=seat in awaited) for seat in game.present]
    return ready + offers(game, Stage.TALK)


class Talk(Asking, frozen=True, tag="talk"):
    def open(self, game: Game) -> Phase:
        return Phase("talk", Window.TALK, talk_questions(game), talk=True)

    def close(self, game: Game, answers: Answers) -> None:
        if answers.interrupted:
            game.push(self)
        resolve(game, Stage.TALK, answers)


class Speeches(Asking, frozen=True, tag="speeches"):
    """The first speaker has the floor; the others follow."""

    speakers: Picks
    # The speakers are those who tied in a ballot.
    pleading: bool = False

    @property
    def _stage(self) -> Stage:
        return Stage.PLEAS if self.pleading else Stage.TALK

    def _waiting(self, game: Game) -> Picks:
        return tuple(seat for seat in self.speakers if seat in game.living)

    def open(self, game: Game) -> Phase | None:
        waiting = self._waiting(game)
        if not waiting:
            return None
        floor, following = waiting[:1], waiting[1:2]
        questions = [button(DONE, floor[0], public=True), *offers(game, self._stage)]
        return Phase(
            "speech", Window.TURN, questions, who=floor, whom=following, talk=True, floor=floor
        )

    def close(self, game: Game, answers: Answers) -> None:
        rest = self.speakers if answers.interrupted else self._waiting(game)[1:]
        game.push(Speeches(rest, self.pleading))
        resolve(game, self._stage, answers)


def announce_speakers(game: Game, speakers: Picks, kind: str = "speaking_order") -> Picks:
    game.today.marks["spoke"] = list(speakers)
    if len(speakers) > 1:
        game.announce(kind, speakers)
    return speakers


def announce_pleas(game: Game, tied: Picks) -> Picks:
    """The tied speak in the reverse of the order in which they spoke before, if they took turns."""
    before = game.today.marked("spoke")
    if set(tied) <= set(before):
        tied = tuple(seat for seat in reversed(before) if seat in tied)
    return announce_speakers(game, tied, "plea_order")
