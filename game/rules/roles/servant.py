from collections.abc import Iterable

from msgspec.structs import replace

from game.kernel.rule import RULES, Role, Stage, Verb
from game.mechanics.deaths import show
from game.mechanics.love import beloved
from game.mechanics.offices import Office
from game.mechanics.powers import TURNED, become, holders
from game.mechanics.wishes import OPEN_IN, record_wishes, wish, wishing
from game.model.questions import Answers, Question
from game.model.state import VERDICT, VILLAGE, WOLVES, Game, Harm, Outcome
from game.rules.roles.werewolf import Introductions, join_pack


def _able(game: Game) -> list[int]:
    return [seat for seat in holders(game, Servant.id) if seat not in beloved(game)]


class Servant(Role):
    id = "servant"
    group = "hollow"
    position = 33
    strength = -0.09
    verbs = (Verb("serve", by_day=True),)

    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        return [wish(game, "serve", seat) for seat in _able(game)] if stage in OPEN_IN else ()

    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        record_wishes(game, "serve", answers)

    def before_burial(self, game: Game, deaths: list[Harm]) -> list[Harm]:
        dying = [death.seat for death in deaths]
        willing = [s for s in wishing(game, "serve") if s not in dying and s in _able(game)]
        executed = next((death for death in deaths if death.cause == VERDICT), None)
        if not willing or not executed:
            return deaths
        _change_places(game, willing[0], executed.seat)
        return [replace(death, exposes=True) if death is executed else death for death in deaths]

    def share(self, game: Game, outcome: Outcome) -> None:
        """A win of one player's own goes with the card."""
        if outcome.side not in (VILLAGE, WOLVES):
            served = [s for s in game.memory.marked("served") if game.camp(s) == outcome.side]
            outcome.winners = [seat for seat in outcome.winners if seat not in served]


def _change_places(game: Game, servant: int, master: int) -> None:
    game.announce("served", [servant], [master])
    show(game, servant, Servant.id)
    card, was_wolf = game.role(master), game.is_wolf(servant)
    game.seats[master].allegiance = game.allegiance(master)
    game.seats[master].role = Servant.id
    game.memory.mark("served", master)
    game.memory.unmark("charmed", servant)
    become(game, servant, card)
    if was_wolf and game.is_wolf(servant):
        join_pack(game, servant)
    elif was_wolf:
        game.seats[servant].allegiance = TURNED
    game.follow(Introductions())
    for office in [rule for rule in map(RULES.get, game.offices) if isinstance(rule, Office)]:
        office.pass_on(game, servant)
