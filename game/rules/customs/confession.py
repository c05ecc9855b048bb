"""A wolf shows himself and dies, which ends the day: in talk, or in the campaign for Sheriff."""

from collections.abc import Iterable

from game.kernel.rule import ROLES, Rule, Stage, Verb
from game.mechanics.deaths import kill, unmasked_wolf
from game.mechanics.shots import CONFESSION
from game.model.questions import Answers, Phase, Question, as_offer, button
from game.model.state import Game, Harm, Rank, Step
from game.round.day import end_day_early
from game.round.night import Dawn
from game.rules.customs.campaign import Campaign, halt

DRAGGED = "dragged"


def may_confess(game: Game, stage: Stage, *, by_right: bool = False) -> bool:
    """A role that confesses `by_right` needs no house rule for it, except in the campaign."""
    if stage == Stage.CAMPAIGN:
        return game.rules.campaign_confess != "off"
    return stage in (Stage.TALK, Stage.PLEAS) and (by_right or game.rules.confess == "on")


def confession_offer(wolf: int) -> Question:
    return as_offer(button("confess", wolf), decisive=True)


def confess(game: Game, stage: Stage, wolf: int, dragged: int | None = None) -> None:
    end_day_early(game)
    if stage == Stage.CAMPAIGN:
        game.announce("campaign_confession", [wolf])
        halt(game)
        game.agenda.insert(game.agenda.index(Dawn()) + 1, Confessed(wolf, dragged))
    else:
        game.push(Confessed(wolf, dragged))


class Confession(Rule):
    id = "confession"
    verbs = (Verb("confess", declared=True),)

    def active(self, game: Game) -> bool:
        return game.rules.confess == "on" or game.rules.campaign_confess != "off"

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if may_confess(game, stage):
            for wolf in game.wolves:
                if wolf not in game.away and ROLES[game.role(wolf)].may_confess:
                    yield confession_offer(wolf)

    def may_offer(self, game: Game, phase: Phase) -> bool:
        if phase.kind in Campaign.debates:
            return may_confess(game, Stage.CAMPAIGN)
        return phase.talk and may_confess(game, Stage.TALK)

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if may_confess(game, stage):
            for wolf in answers.picks("confess"):
                confess(game, stage, wolf)


class Confessed(Step, frozen=True, tag="confessed"):
    """After a campaign it follows the night's deaths at once, before any grief or shot."""

    rank = Rank.LINKED

    wolf: int
    dragged: int | None = None

    def run(self, game: Game) -> None:
        if self.wolf not in game.living:
            return
        if self.dragged is None:
            kill(game, unmasked_wolf(game, self.wolf, CONFESSION))
            return
        game.announce("drags", [self.wolf], [self.dragged])
        own = Harm(self.wolf, CONFESSION, exposes=True)
        kill(game, own, Harm(self.dragged, DRAGGED, source=self.wolf))
