"""The campaign for Sheriff, held before the first night's deaths are known."""

from game.kernel.asking import Asking
from game.kernel.rule import Rule, Stage, offers, resolve
from game.mechanics.offices import appoint
from game.mechanics.voters import tally, vote_questions, votes_in
from game.model.questions import Answers, Phase, Picks, Purpose, Question, Window, button, yes_or_no
from game.model.state import Game, Step
from game.model.verbs import DONE, ELECT
from game.round.night import Dawn
from game.round.talk import announce_pleas, announce_speakers
from game.rules.customs.sheriff import SHERIFF


class Campaign(Rule):
    id = "campaign"
    debates = ("hustings", "last_call")

    def active(self, game: Game) -> bool:
        return game.rules.sheriff == "campaign"

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        if stage == Stage.DAWN and game.round == 1:
            return [Nominations(), *steps]
        if stage == Stage.DAWN and game.round == 2 and "running" in game.memory.marks:
            return [Resumption(), *steps]
        return steps


def halt(game: Game) -> None:
    """A confession ends the campaign. Where it takes two, the first only puts it off a day."""
    del game.agenda[: game.agenda.index(Dawn())]
    if game.rules.campaign_confess == "two" and game.round == 1:
        for name in ("running", "stood"):
            game.memory.mark(name, *game.tonight.marked(name))
        game.announce("campaign_postponed")
    else:
        appoint(game, SHERIFF, None)


def _running(game: Game) -> Picks:
    return tuple(game.tonight.marked("running"))


def _open_race(game: Game, running: Picks, stood: Picks) -> None:
    game.tonight.mark("stood", *stood)
    game.tonight.mark("running", *running)
    if running:
        game.announce("candidates", running)
    if len(running) > 1 and not game.slow:
        first = running.index(game.chance.pick("speaker", running))
        game.push(
            Hustings(announce_speakers(game, running[first:] + running[:first])),
            LastCall(),
            CampaignVote(),
        )
    else:
        game.push(LastCall(), CampaignVote())


class Nominations(Asking, frozen=True, tag="nominations"):
    def open(self, game: Game) -> Phase:
        questions = [yes_or_no("stand", seat, public=True) for seat in game.living]
        return Phase("nominations", Window.TABLE, questions)

    def close(self, game: Game, answers: Answers) -> None:
        stood = tuple(answers.picks("stand"))
        _open_race(game, stood, stood)


class Resumption(Step, frozen=True, tag="campaign_resumed"):
    def run(self, game: Game) -> None:
        running, stood = (game.memory.marks.pop(name) for name in ("running", "stood"))
        game.announce("campaign_resumed")
        _open_race(game, tuple(seat for seat in running if seat in game.living), tuple(stood))


def _take_withdrawals(game: Game, answers: Answers) -> None:
    for seat in answers.picks("withdraw"):
        if seat in _running(game):
            game.announce("withdrew", [seat])
            game.tonight.unmark("running", seat)


class Canvassing(Asking, frozen=True):
    """A phase in which candidates may withdraw, which the table is told at once."""

    def answered(self, game: Game, phase: Phase) -> None:
        _take_withdrawals(game, Answers(phase.questions))

    def close(self, game: Game, answers: Answers) -> None:
        # A game saved by the first release can hold withdrawals that were not announced.
        _take_withdrawals(game, answers)
        resolve(game, Stage.CAMPAIGN, answers)


class Hustings(Canvassing, frozen=True, tag="hustings"):
    """At the live pace the candidates speak one by one."""

    speakers: Picks

    def open(self, game: Game) -> Phase | None:
        waiting = tuple(seat for seat in self.speakers if seat in _running(game))
        if game.slow or not waiting or len(_running(game)) < 2:
            return None
        floor = waiting[:1]
        questions = [button(DONE, floor[0], public=True)]
        for seat in _running(game):
            questions.append(button("withdraw", seat, public=True, needed=False))
            questions[-1].final, questions[-1].decisive = True, seat in floor
        questions += offers(game, Stage.CAMPAIGN)
        return Phase("hustings", Window.TURN, questions, who=floor, floor=floor)

    def close(self, game: Game, answers: Answers) -> None:
        spoke = self.speakers.index(answers.asked(DONE)[0].seat)
        game.push(Hustings(self.speakers[spoke + 1 :]))
        super().close(game, answers)


def _withdrawal(seat: int) -> Question:
    question = yes_or_no("withdraw", seat, public=True)
    question.final = True
    return question


class LastCall(Canvassing, frozen=True, tag="last_call"):
    """Each candidate stays or withdraws. At a slow pace this is also their time to speak."""

    def open(self, game: Game) -> Phase | None:
        running = _running(game)
        if len(running) < 2:
            return None
        questions = [*map(_withdrawal, running), *offers(game, Stage.CAMPAIGN)]
        return Phase("last_call", Window.TABLE, questions, who=running, floor=running)


class CampaignVote(Asking, frozen=True, tag="campaign_vote"):
    is_runoff: bool = False

    def open(self, game: Game) -> Phase:
        running, stood = _running(game), game.tonight.marked("stood")
        electors = [seat for seat in game.living if seat not in stood and len(running) > 1]
        return Phase(
            "campaign_vote",
            Window.TABLE,
            vote_questions(game, ELECT, electors, running, Purpose.ELECT),
            whom=running,
            excused=dict.fromkeys(stood, "stood"),
        )

    def close(self, game: Game, answers: Answers) -> None:
        leaders = _running(game)
        if answers.asked(ELECT):
            leaders = tally(
                game, "election", votes_in(answers, ELECT), terms=(f"office.{SHERIFF}",)
            )
            if len(leaders) > 1 and not self.is_runoff:
                game.announce("tied", leaders)
                game.tonight.marks["running"] = list(leaders)
                game.push(CampaignVote(is_runoff=True))
                if not game.slow:
                    game.push(Hustings(announce_pleas(game, leaders)))
                return
        appoint(game, SHERIFF, leaders[0] if len(leaders) == 1 else None)
