"""The Sheriff votes first, and the Scapegoat dies for a neighbour instead of a tie."""

from game.kernel.asking import Asking
from game.kernel.rule import LATE, Stage, runs
from game.mechanics.powers import holders
from game.mechanics.voters import votes_in
from game.model.questions import Answers, Phase, Picks, Window
from game.model.state import VERDICT, Game, Harm, Step
from game.round.ballot import Ballot
from game.round.turns import turn
from game.rules.customs.sheriff import SHERIFF
from game.rules.roles.scapegoat import Scapegoat
from game.rules.variants.harvest.reach import HarvestRule

GOOD_NEIGHBOUR = "good_neighbour"


class HarvestBallot(HarvestRule):
    id = "harvest_ballot"

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        match steps:
            case [Ballot() as ballot] if stage == Stage.BALLOT and SHERIFF in game.offices:
                return [SheriffFirst(ballot.verb, ballot.between), ballot]
        return steps

    @runs(LATE)
    def power(self, game: Game, seat: int | None, power: str | None) -> str | None:
        return GOOD_NEIGHBOUR if power == Scapegoat.id else power

    @runs(LATE)
    def intercept(self, game: Game, harm: Harm, moment: list[Harm]) -> Harm | None:
        if harm.cause != VERDICT:
            return harm
        for goat in holders(game, GOOD_NEIGHBOUR):
            free = goat not in game.away and all(other.seat != goat for other in moment)
            if free and goat in game.neighbours(harm.seat):
                game.announce("died_for", [goat], [harm.seat])
                return Harm(goat, VERDICT)
        return harm


class SheriffFirst(Asking, frozen=True, tag="sheriff_first"):
    is_ballot = True

    verb: str
    between: Picks

    def open(self, game: Game) -> Phase | None:
        # A Sheriff who falls in a duel can take the badge with him.
        if SHERIFF not in game.offices:
            return None
        questions = Ballot(self.verb, self.between).questions(game, [game.offices[SHERIFF]])
        phase = turn(game, self.verb, questions)
        phase.kind, phase.window, phase.in_turn = "sheriff_first", Window.SOLO, False
        return phase

    def close(self, game: Game, answers: Answers) -> None:
        for question in answers.asked(self.verb):
            # Silence is an abstention, or waiting would let him vote last after all.
            question.answer = question.answer or ()
        game.today.votes += votes_in(answers, self.verb)
