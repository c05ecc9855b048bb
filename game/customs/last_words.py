"""Who may still speak to the table after dying."""

from game.asking import Asking
from game.facts import Died, Fact
from game.questions import Phase, Picks, Window, button
from game.rule import EARLY, Rule, order
from game.state import Game, Rank

# Under `last_words=first`, one more of the dead speaks from each of these table sizes.
SPEAKERS_FROM = (0, 10, 14)


class LastWords(Rule):
    id = "last_words"

    @order(EARLY)
    def react(self, game: Game, fact: Fact) -> None:
        if not isinstance(fact, Died):
            return
        dead = tuple(death.seat for death in fact.deaths)
        if game.rules.last_words == "first":
            allowed = sum(len(game.seats) >= size for size in SPEAKERS_FROM)
            speakers = dead[: max(0, allowed - (game.toll - len(dead)))]
        elif game.rules.last_words == "daytime" and (game.daylight or game.round == 1):
            speakers = dead
        else:
            speakers = ()
        if speakers:
            game.follow(Farewell(speakers))


class Farewell(Asking, frozen=True, tag="last_words"):
    rank = Rank.SETTLED

    speakers: Picks

    def open(self, game: Game) -> Phase:
        questions = [button("done", seat, public=True) for seat in self.speakers]
        return Phase("last_words", Window.SOLO, questions, who=self.speakers, floor=self.speakers)
