"""The pack: who is in it, whom it may bite, whom it picks, and whether a bite lands."""

from collections import Counter
from collections.abc import Iterable

from game.kernel.rule import EARLY, FIRST, LAST, LATE, ROLES, Role, Rule, Stage, Verb, happen, runs
from game.mechanics.powers import has_turned
from game.model.facts import Fact, NightFell, PackMet
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Answers, Picks, Purpose, Question
from game.model.state import BITE, WEREWOLF, WOLVES, Allegiance, Game, Harm, Pack, Rank, Step

# The position of `resolve` hooks by which every bite of the night has its victim.
BITES_FIXED = LATE + 5


def muster(game: Game, members: Iterable[int], prey: Iterable[int], verb: str = BITE) -> Pack:
    """Those who are away for the night neither bite nor are bitten."""
    return Pack(
        tuple(seat for seat in members if seat not in game.away),
        tuple(seat for seat in prey if seat not in game.away),
        verb=verb,
    )


def outside_the_pack(game: Game) -> Picks:
    return tuple(seat for seat in game.living if not game.in_pack(seat))


def is_exposed(game: Game, victim: int) -> bool:
    return victim not in game.tonight.protected and victim not in game.away


def unprotected_prey(game: Game) -> Iterable[tuple[Pack, int]]:
    """Each pack whose own victim is no wolf and has no protection, with that victim."""
    for pack in game.tonight.hunts:
        if pack.victim and is_exposed(game, pack.victim) and not game.is_wolf(pack.victim):
            yield pack, pack.victim


def join_pack(game: Game, wolf: int) -> None:
    game.seats[wolf].allegiance = Allegiance(game.camp(wolf), wolf=True, in_pack=True)


class Werewolf(Role):
    id = WEREWOLF
    camp = WOLVES
    copies = None
    position = -1
    house_rules = ("self_bite", "confess", "campaign_confess")
    verbs = (Verb("bite"),)


class Hunt(Rule):
    id = "hunt"

    @runs(FIRST)
    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, NightFell) and not game.pack:
            for wolf in game.wolves:
                join_pack(game, wolf)
                game.tell((wolf,), "took_over", [wolf])
            introduce(game)

    @runs(FIRST)
    def packs(self, game: Game, packs: list[Pack]) -> list[Pack]:
        prey = game.living if game.rules.self_bite == "on" else outside_the_pack(game)
        return [muster(game, game.pack, prey)]

    @runs(FIRST)
    def ask(self, game: Game, stage: Stage) -> Iterable[Question]:
        if stage != Stage.NIGHT:
            return
        for pack in game.tonight.packs:
            team = pack.members if pack.verb == BITE else ()
            # They stay on the list, which would otherwise show the pack who holds these cards.
            spared = [s for s in pack.prey if not ROLES[game.role(s)].expendable] if team else []
            for wolf in pack.members:
                question = Question(pack.verb, wolf, pack.prey, purpose=Purpose.KILL, team=team)
                if spared and game.is_wolf(wolf):
                    question.barred = dict.fromkeys(spared, "not_expendable")
                yield question

    @runs(EARLY)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.NIGHT:
            for pack in game.tonight.packs:
                _pick_victim(game, pack, answers.given(pack.verb))

    def recall(self, game: Game, seat: int) -> Iterable[Notice]:
        if has_turned(game, seat) and seat not in game.memory.marked("newly_turned"):
            yield Notice("is_turned", (seat,), game.round, (seat,))

    def confidants(self, game: Game, seat: int) -> Iterable[tuple[str, Picks]]:
        """By night each hunting party confers. At a slow pace the pack does by day too."""
        at_night = game.phase is not None and game.phase.kind in ("night", "small_hours")
        if not at_night and not (game.slow and game.daylight):
            return
        packs = [pack.members for pack in game.tonight.hunts]
        met = game.memory.marked("known_wolves")
        known = [wolf for wolf in game.pack if wolf in met and wolf not in game.away]
        resting = tuple(wolf for wolf in known if not any(wolf in pack for pack in packs))
        for members in (*packs, resting):
            if seat in members and len(members) > 1:
                yield "pack", tuple(member for member in members if member != seat)


def _pick_victim(game: Game, pack: Pack, bites: list[Question]) -> None:
    """Picking nobody counts like any other pick. Silence does not."""
    picks = {bite.seat: bite.answer or () for bite in bites if bite.seat in pack.members}
    counts = Counter(picks.values())
    tied = sorted(pick for pick, count in counts.items() if count == max(counts.values()))
    if split := len(tied) > 1:
        tied = [game.chance.pick("pack", tied)] if pack.split_by_lot else []
    if tied and tied[0]:
        (pack.named,) = tied[0]
        pack.victim = game.tonight.lands_on(pack.named)
        biters = [wolf for wolf, pick in picks.items() if pick == tied[0]]
        game.tell(CHRONICLE, "hunted", biters, tied[0], by_lot=split)
    elif split and not tied:
        game.tell(CHRONICLE, "split_hunt")
    elif pack.verb == BITE:
        game.tell(CHRONICLE, "no_hunt", by_lot=split)


class OneBiteEach(Rule):
    """Two bites on one seat are one, and it is the pack's."""

    id = "one_bite_each"

    def active(self, game: Game) -> bool:
        return len(game.tonight.packs) > 1

    @runs(BITES_FIXED)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        bitten = set()
        for pack in game.tonight.packs:
            if pack.victim in bitten:
                pack.victim = None
            bitten.add(pack.victim)


class PackBusiness(Rule):
    """What the wolves settle after every other rule has had its say."""

    id = "pack_business"

    @runs(LAST)
    def resolve(self, game: Game, stage: Stage, answers: Answers) -> None:
        if stage == Stage.DAWN:
            # Bites go last, so that someone both bitten and poisoned counts as poisoned.
            for pack in game.tonight.packs:
                if pack.victim and _bite_lands(game, pack):
                    game.tonight.harms.append(Harm(pack.victim, BITE))
                elif pack.victim and pack.victim not in game.away:
                    _note_rescue(game, pack, pack.named or pack.victim)
        if stage in (Stage.DUSK, Stage.DAWN):
            introduce(game)


def _bite_lands(game: Game, pack: Pack) -> bool:
    if pack.victim in game.away:
        return False
    guarded = pack.victim in game.tonight.protected
    if guarded and pack.cured:
        return game.rules.guard_and_cure == "dies"
    return not guarded and not pack.cured


def _note_rescue(game: Game, pack: Pack, named: int) -> None:
    if pack.victim in game.tonight.protected:
        game.tell(CHRONICLE, "guard_held", whom=[named])
    if pack.cured:
        game.tell(CHRONICLE, "cure_held", whom=[named])


def introduce(game: Game) -> None:
    """Tell those who have turned, and tell the pack who is in it, if that is news."""
    pack = game.pack
    for seat in game.memory.marks.pop("newly_turned", ()):
        if game.in_pack(seat):
            game.tell((seat,), "turned", [seat])
    if pack != [wolf for wolf in game.memory.marked("known_wolves") if wolf in game.living]:
        game.memory.marks["known_wolves"] = pack
        game.tell(tuple(pack), "pack", pack)
        happen(game, PackMet())


class Introductions(Step, frozen=True, tag="introductions"):
    """For a seat that joins the pack because of a death."""

    rank = Rank.SETTLED

    def run(self, game: Game) -> None:
        introduce(game)
