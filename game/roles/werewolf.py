"""The pack: whom it may bite, whom it picks, and whether the bite lands."""

from collections import Counter
from collections.abc import Iterable

from game.notices import CHRONICLE
from game.powers import holders
from game.questions import Answers, Picks, Purpose, Question
from game.rule import EARLY, FIRST, LAST, Role, Rule, Stage, order
from game.state import BITE, WEREWOLF, Game, Harm, Pack


def muster(game: Game, members: Iterable[int], prey: Iterable[int]) -> Pack:
    """Those who are away for the night neither bite nor are bitten."""
    return Pack(
        tuple(seat for seat in members if seat not in game.away),
        tuple(seat for seat in prey if seat not in game.away),
    )


def unprotected_prey(game: Game) -> Iterable[tuple[Pack, int]]:
    """Each pack whose victim is no wolf and has no protection, with that victim."""
    for pack in game.tonight.packs:
        victim = pack.victim
        if victim and victim not in game.tonight.protected and not game.is_wolf(victim):
            yield pack, victim


class Werewolf(Role):
    id = WEREWOLF
    camp = "wolves"
    unique = False
    position = 0

    @order(FIRST)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        prey = game.living if game.rules.self_bite == "on" else game.non_wolves
        return [muster(game, holders(game, WEREWOLF), prey)]

    @order(FIRST)
    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage == Stage.NIGHT:
            for pack in game.tonight.packs:
                for wolf in pack.members:
                    yield Question("bite", wolf, pack.prey, purpose=Purpose.KILL, team=pack.members)

    @order(EARLY)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.NIGHT:
            for pack in game.tonight.packs:
                _pick_victim(game, pack, answers.given("bite"))

    def confidants(self, game: Game, seat: int) -> Iterable[tuple[str, Picks]]:
        if not game.phase or game.phase.kind not in ("night", "small_hours"):
            return
        packs = [pack.members for pack in game.tonight.packs]
        met = game.memory.marked("known_wolves")
        known = [wolf for wolf in game.wolves if wolf in met and wolf not in game.away]
        resting = tuple(wolf for wolf in known if not any(wolf in pack for pack in packs))
        for members in (*packs, resting):
            if seat in members and len(members) > 1:
                yield "pack", tuple(member for member in members if member != seat)


def _pick_victim(game: Game, pack: Pack, bites: list[Question]) -> None:
    """Picking nobody counts like any other pick. Silence does not."""
    counts = Counter(bite.answer or () for bite in bites if bite.seat in pack.members)
    tied = sorted(pick for pick, count in counts.items() if count == max(counts.values()))
    if len(tied) > 1:
        tied = [game.chance.pick("pack", tied)] if pack.split_by_lot else []
    if tied and tied[0]:
        (pack.victim,) = tied[0]
        game.tell(CHRONICLE, "hunted", pack.members, tied[0])


class PackBusiness(Rule):
    """What the wolves settle after every other rule has had its say."""

    id = "pack_business"

    @order(LAST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.DAWN:
            # Bites go last, so that someone both bitten and poisoned counts as poisoned.
            for pack in game.tonight.packs:
                if pack.victim and _bite_lands(game, pack):
                    game.tonight.harms.append(Harm(pack.victim, BITE))
        if stage in (Stage.DUSK, Stage.DAWN):
            _introduce(game)


def _bite_lands(game: Game, pack: Pack) -> bool:
    guarded = pack.victim in game.tonight.protected
    if guarded and pack.cured:
        return game.rules.guard_and_cure == "dies"
    return not guarded and not pack.cured


def _introduce(game: Game) -> None:
    known = [wolf for wolf in game.memory.marked("known_wolves") if wolf in game.living]
    if known != game.wolves:
        game.memory.marks["known_wolves"] = game.wolves
        game.tell(tuple(game.wolves), "pack", game.wolves)
