"""Who may still speak to the table after dying."""

from collections.abc import Sequence

from game.kernel.asking import Asking
from game.kernel.rule import EARLY, Rule, runs
from game.mechanics.shots import CONFESSION
from game.model.facts import Died, Disgraced, Fact
from game.model.questions import Answers, Phase, Picks, Window, button
from game.model.state import VERDICT, Game, Harm, Rank
from game.model.verbs import DONE
from game.rules.customs.confession import DRAGGED

# Under `last_words=first`, one more of the dead speaks from each of these table sizes.
SPEAKERS_FROM = (0, 10, 14)


class LastWords(Rule):
    id = "last_words"

    def active(self, game: Game) -> bool:
        return game.rules.last_words != "none"

    @runs(EARLY)
    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            speakers = _entitled(game, fact.deaths, game.toll - len(fact.deaths))
        elif isinstance(fact, Disgraced) and game.edition > 1:
            # A spared Idiot speaks where an executed player would.
            speakers = _entitled(game, [Harm(fact.seat, VERDICT)], game.toll)
        else:
            return
        for seat in speakers:
            game.memory.link("last_words", seat, 0)
        if speakers:
            game.follow(Farewell(speakers))


def _entitled(game: Game, deaths: Sequence[Harm], dead_before: int) -> Picks:
    if game.rules.last_words == "first":
        allowed = sum(len(game.seats) >= size for size in SPEAKERS_FROM)
        return tuple(death.seat for death in deaths[: max(0, allowed - dead_before)])
    by_day = game.daylight or game.round == 1
    return tuple(d.seat for d in deaths if by_day or d.cause in (CONFESSION, DRAGGED))


class Farewell(Asking, frozen=True, tag="last_words"):
    """Each speaks in turn. At a slow pace, where a turn can take hours, they share one."""

    rank = Rank.SETTLED

    speakers: Picks

    def open(self, game: Game) -> Phase:
        floor = self.speakers if game.slow else self.speakers[:1]
        questions = [button(DONE, seat, public=True) for seat in floor]
        return Phase("last_words", Window.SOLO, questions, who=floor, floor=floor)

    def close(self, game: Game, answers: Answers) -> None:
        for question in answers.asked(DONE):
            game.memory.link("last_words", question.seat, game.phases_opened)
        if rest := self.speakers[len(answers.asked(DONE)) :]:
            game.push(Farewell(rest))
