"""The campaign for Sheriff, held before the first night's deaths are known."""

from game.asking import Asking
from game.customs.sheriff import SHERIFF
from game.offices import appoint
from game.questions import Answers, Phase, Picks, Purpose, Question, Window, button, yes_or_no
from game.rule import Rule, Stage
from game.state import Game, Step
from game.voters import tally, vote_questions, votes_in


class Campaign(Rule):
    id = "campaign"

    def plan(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        if stage == Stage.DAWN and game.round == 1 and game.rules.sheriff == "campaign":
            return [Nominations(), *steps]
        return steps


def _running(game: Game) -> Picks:
    return tuple(game.tonight.marked("running"))


def _withdrawal(seat: int) -> Question:
    question = yes_or_no("withdraw", seat, public=True)
    question.final = True
    return question


def _take_withdrawals(game: Game, answers: Answers) -> None:
    if withdrawn := answers.picks("withdraw"):
        game.announce("withdrew", withdrawn)
    for seat in withdrawn:
        game.tonight.unmark("running", seat)


class Nominations(Asking, frozen=True, tag="nominations"):
    def open(self, game: Game) -> Phase:
        questions = [yes_or_no("stand", seat, public=True) for seat in game.living]
        return Phase("nominations", Window.TABLE, questions)

    def close(self, game: Game, answers: Answers) -> None:
        stood = tuple(answers.picks("stand"))
        game.tonight.mark("stood", *stood)
        game.tonight.mark("running", *stood)
        if stood:
            game.announce("candidates", stood)
        game.push(Hustings(stood), LastCall(), CampaignVote())


class Hustings(Asking, frozen=True, tag="hustings"):
    """At the live pace the candidates speak one by one."""

    speakers: Picks

    def open(self, game: Game) -> Phase | None:
        floor = tuple(seat for seat in self.speakers if seat in _running(game))[:1]
        if game.slow or not floor or len(_running(game)) < 2:
            return None
        questions = [button("done", floor[0], public=True)]
        for seat in _running(game):
            questions.append(button("withdraw", seat, public=True, needed=False))
            questions[-1].final, questions[-1].decisive = True, seat in floor
        return Phase("hustings", Window.TURN, questions, who=floor, floor=floor)

    def close(self, game: Game, answers: Answers) -> None:
        spoke = self.speakers.index(answers.asked("done")[0].seat)
        game.push(Hustings(self.speakers[spoke + 1 :]))
        _take_withdrawals(game, answers)


class LastCall(Asking, frozen=True, tag="last_call"):
    """Each candidate stays or withdraws. At a slow pace this is also their time to speak."""

    def open(self, game: Game) -> Phase | None:
        running = _running(game)
        if len(running) < 2:
            return None
        questions = [_withdrawal(seat) for seat in running]
        return Phase("last_call", Window.TABLE, questions, who=running, floor=running)

    def close(self, game: Game, answers: Answers) -> None:
        _take_withdrawals(game, answers)


class CampaignVote(Asking, frozen=True, tag="campaign_vote"):
    is_runoff: bool = False

    def open(self, game: Game) -> Phase:
        running, stood = _running(game), game.tonight.marked("stood")
        electors = [seat for seat in game.living if seat not in stood and len(running) > 1]
        return Phase(
            "campaign_vote",
            Window.TABLE,
            vote_questions(game, "elect", electors, running, Purpose.ELECT),
            whom=running,
            excused=dict.fromkeys(stood, "stood"),
        )

    def close(self, game: Game, answers: Answers) -> None:
        leaders = _running(game)
        if answers.asked("elect"):
            leaders = tally(game, "election", votes_in(answers, "elect"))
            if len(leaders) > 1 and not self.is_runoff:
                game.announce("tied", leaders)
                game.tonight.marks["running"] = list(leaders)
                game.push(Hustings(leaders), CampaignVote(is_runoff=True))
                return
        appoint(game, SHERIFF, leaders[0] if len(leaders) == 1 else None)
