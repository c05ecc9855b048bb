"""The last shot of those who die armed. Several who die at one moment all shoot at once."""

from collections.abc import Iterable

from game.kernel.asking import Asking, pastime
from game.kernel.rule import ROLES, Rule, shaped
from game.mechanics.deaths import kill, show
from game.mechanics.powers import anyone_may_turn, may_be_held, power_of
from game.model.facts import Died, Fact
from game.model.questions import Answers, Phase, Picks, Purpose, Question, Window, button, ranking
from game.model.state import SHOT, Game, Harm, Rank
from game.model.verbs import DEPART

CONFESSION = "confession"


def _aim(game: Game, shooter: int) -> Question:
    return Question("shoot", shooter, game.others(shooter), purpose=Purpose.KILL, final=True)


def _may_shoot(game: Game, death: Harm) -> bool:
    role = ROLES.get(power_of(game, death.seat) or "")
    return role is not None and role.armed and not death.disarms and role.shoots(game, death)


def _unmask(game: Game, seat: int) -> None:
    unseen = any(ROLES[role].hides_shooters(game) for role in game.lineup)
    if not unseen and game.seats[seat].shown != game.role(seat):
        show(game, seat, game.role(seat))


class Shots(Rule):
    id = "shots"

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            game.follow(LastShot(tuple(death.seat for death in fact.deaths)))

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        role = ROLES.get(power_of(game, seat) or "")
        if role and role.armed:
            yield ranking(Question("shoot", seat, game.others(seat)))


class LastShot(Asking, frozen=True, tag="last_shot"):
    rank = Rank.SHOT

    dead: Picks

    def open(self, game: Game) -> Phase | None:
        deaths = [death for death in game.deaths if death.seat in self.dead]
        shooters = tuple(death.seat for death in deaths if _may_shoot(game, death))
        aims = shaped(game, [_aim(game, shooter) for shooter in shooters]) if shooters else []
        if game.rules.reveal == "off":
            return _parting(game, deaths, aims)
        for shooter in shooters:
            _unmask(game, shooter)
        return Phase("shot", Window.SOLO, aims, who=shooters) if shooters else None

    def close(self, game: Game, answers: Answers) -> None:
        shots = answers.targets("shoot")
        for shooter, target in shots.items():
            _unmask(game, shooter)
            game.announce("shot", [shooter], [target])
        held = [question.seat for question in answers.asked("shoot") if not question.answer]
        if held and game.rules.reveal == "on":
            game.announce("held_fire", held)
        # Of two shots at one seat, a villager's counts first: a wolf's would spare them the curse.
        by_camp = sorted(shots, key=game.is_wolf)
        kill(game, *(Harm(shots[shooter], SHOT, source=shooter) for shooter in by_camp))


def _parting(game: Game, deaths: list[Harm], aims: list[Question]) -> Phase | None:
    """Each of the dead is asked something, or the wait itself would give a shooter away."""
    # A wolf has no shot for confessing, unless he is a Hunter who turned.
    leaving = tuple(d.seat for d in deaths if d.cause != CONFESSION or anyone_may_turn(game))
    if not game.living or not leaving:
        return None
    if not any(role.armed and may_be_held(game, role.id) for role in ROLES.values()):
        return None
    armed = [question.seat for question in aims]
    unarmed = (seat for seat in leaving if seat not in armed)
    departures = [pastime(game, s) if game.in_room else button(DEPART, s) for s in unarmed]
    return Phase("parting", Window.SOLO, aims + departures, who=leaving)
