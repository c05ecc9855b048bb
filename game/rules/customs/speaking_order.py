"""`speech=turns`: at the live pace each speaks in turn, and the Sheriff speaks last."""

from game.kernel.asking import Asking, solo
from game.kernel.rule import LAST, Rule, Stage, runs
from game.model.facts import Dawned, Fact
from game.model.questions import Answers, Phase, one_of
from game.model.state import Game, Step
from game.round.day import instead_of
from game.round.talk import Speeches, Talk, announce_speakers
from game.rules.customs.sheriff import SHERIFF


class SpeakingOrder(Rule):
    id = "speaking_order"

    def active(self, game: Game) -> bool:
        return game.rules.speech == "turns" and not game.slow

    @runs(LAST)
    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        return instead_of(steps, Talk(), Direction())

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Dawned):
            game.today.mark("died_in_the_night", *(harm.seat for harm in game.tonight.harms))


def _chair(game: Game) -> int | None:
    sheriff = game.offices.get(SHERIFF)
    return sheriff if sheriff in game.present else None


def _begin(game: Game, speakers: list[int]) -> None:
    game.push(Speeches(announce_speakers(game, tuple(s for s in speakers if s in game.present))))


class Direction(Asking, frozen=True, tag="direction"):
    """The floor starts beside the Sheriff or, if the night took just one, beside that seat."""

    def open(self, game: Game) -> Phase | None:
        chair = _chair(game)
        if chair is None:
            _begin(game, game.after_last_dead())
            return None
        ways = ["way.left", "way.right"]
        if len(game.today.marked("died_in_the_night")) == 1:
            ways += ["way.dead_left", "way.dead_right"]
        question = one_of("direction", chair, ways, may_pass=False)
        question.public = True
        return solo(game, "direction", question)

    def close(self, game: Game, answers: Answers) -> None:
        chair, way = game.offices[SHERIFF], answers.word("direction") or "way.left"
        start = game.today.marked("died_in_the_night")[0] if way.startswith("way.dead") else chair
        speakers = game.leftward(start)
        if way.endswith("right"):
            speakers.reverse()
        # A Miracle can have brought the seat back, which its own left and right leave out.
        _begin(game, [*(seat for seat in (*speakers, start) if seat != chair), chair])
