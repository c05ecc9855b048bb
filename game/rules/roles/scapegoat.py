from collections.abc import Iterable

from game.kernel.asking import Asking, solo
from game.kernel.rule import FIRST, Role, Verb, runs
from game.mechanics.powers import holders, power_of
from game.model.facts import Died, Fact
from game.model.notices import Vote
from game.model.questions import Answers, Phase, Picks, Purpose, Question
from game.model.state import VERDICT, Game, Rank


def _voters_question(game: Game, goat: int) -> Question:
    others = game.others(goat)
    return Question("allow", goat, others, most=len(others), may_pass=False)


class Scapegoat(Role):
    id = "scapegoat"
    position = 10
    strength = 0.12
    verbs = (Verb("allow"),)

    @runs(FIRST)
    def break_tie(self, game: Game, tied: Picks, votes: list[Vote]) -> int | None:
        for goat in holders(game, self.id):
            if goat not in game.away:
                game.today.mark("blamed", goat)
                game.announce("scapegoat", [goat])
                return goat
        return None

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            for death in fact.deaths:
                blamed = death.cause == VERDICT and death.seat in game.today.marked("blamed")
                if blamed and power_of(game, death.seat) == self.id:
                    game.follow(Revenge(death.seat))

    def silences(self, game: Game, purpose: Purpose) -> dict[int, str]:
        if purpose != Purpose.CONDEMN or game.memory.counts.get("voters_chosen_for") != game.round:
            return {}
        chosen = game.memory.marked("chosen_voters")
        return {seat: "scapegoat" for seat in game.living if seat not in chosen}

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        if power_of(game, seat) == self.id:
            yield _voters_question(game, seat)


class Revenge(Asking, frozen=True, tag="scapegoat_voters"):
    rank = Rank.SETTLED

    goat: int

    def open(self, game: Game) -> Phase:
        return solo(game, "allow", _voters_question(game, self.goat))

    def close(self, game: Game, answers: Answers) -> None:
        if chosen := answers.picks("allow").get(self.goat):
            game.memory.marks["chosen_voters"] = sorted(chosen)
            game.memory.counts["voters_chosen_for"] = game.round + 1
            game.announce("voters_chosen", [self.goat], sorted(chosen))
        else:
            game.announce("all_may_vote", [self.goat])
