from game.kernel.asking import Asking, solo
from game.model.facts import Died, Fact
from game.model.questions import Answers, Phase, Question
from game.model.state import WOLVES, Game, Outcome, Rank
from game.round.deck import Card, Moon


class DoubleAgent(Card):
    id = "double_agent"
    moon = Moon.DARK

    def playable(self, game: Game) -> bool:
        return bool(game.deaths)

    def drawn(self, game: Game) -> None:
        if game.deaths:
            game.push(Recruitment())

    def react(self, game: Game, fact: Fact) -> None:
        """In force from the start, the card waits for the first death."""
        if isinstance(fact, Died) and game.toll == len(fact.deaths):
            game.follow(Recruitment())

    def works_for(self, game: Game, seat: int) -> str | None:
        return WOLVES if seat in game.memory.marked("agent") else None

    def share(self, game: Game, outcome: Outcome) -> None:
        agents = game.memory.marked("agent")
        if outcome.side == "wolves":
            outcome.winners += agents
        elif outcome.side == "village":
            outcome.winners = [seat for seat in outcome.winners if seat not in agents]


class Recruitment(Asking, frozen=True, tag="recruitment"):
    rank = Rank.SETTLED

    def open(self, game: Game) -> Phase:
        question = Question("recruit", game.deaths[0].seat, tuple(game.living), may_pass=False)
        return solo(game, "recruit", question)

    def close(self, game: Game, answers: Answers) -> None:
        picked = answers.target("recruit") or game.chance.pick("agent", game.living)
        agent = next(seat for seat in (picked, *game.leftward(picked)) if not game.is_wolf(seat))
        game.memory.mark("agent", agent)
        game.tell((agent,), "agent", [agent], game.wolves)
        game.announce("agent_chosen")
