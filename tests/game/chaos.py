"""Players who press buttons at random, and the things that must hold whatever they press."""

from contextlib import suppress

from game import engine
from game.lineups import LineupError, filled
from game.model.inputs import Answer, Claim, Idle, Plan, Spoke, Timeout
from game.model.questions import RefusedError
from game.round import plans
from game.rules.rulebook import ROLES

SPECIAL_ROLES = [role.id for role in ROLES.values() if role.copies]
# All that the rules ever ask of the dead.
ASKED_OF_THE_DEAD = {
    *("shoot", "depart", "done", "heir_sheriff", "heir_executioner", "allow"),
    *("punish", "first", "recruit"),
}
# The table may know who is asked these, and nothing else.
ASKED_IN_PUBLIC = {
    *("ready", "done", "direction", "stand", "withdraw", "vouch"),
    *("elect", "vote", "runoff", "second", "accuse", "clear"),
}


def lineup_of(size, wolves, specials):
    """A line-up with that many Werewolves, and each of these roles that it has room for."""
    counts = {"werewolf": wolves}
    for role in specials:
        with suppress(LineupError):
            filled(wider := counts | {role: ROLES[role].copies}, size)
            counts = wider
    return filled(counts, size)


def legal_picks(question, rng):
    legal = question.legal
    if len(legal) < question.least or (question.may_pass and rng.random() < 0.15):
        return ()
    return tuple(rng.sample(legal, rng.randint(question.least, min(question.most, len(legal)))))


def sensible_input(game, rng):
    """Mostly a legal answer to an open question; now and then time runs out."""
    waiting = [q for q in game.phase.questions if q.answer is None and q.verb != "ready"]
    if rng.random() < 0.7:
        # Or nearly every day would end in a confession.
        waiting = [question for question in waiting if not question.decisive]
    if not waiting or rng.random() < 0.1:
        return Timeout(game.phase.id)
    question = rng.choice(waiting)
    return Answer(game.phase.id, question.seat, question.verb, legal_picks(question, rng))


def any_input(game, rng):
    """As above, mixed with chatter, orders, changes of mind and forged presses."""
    if rng.random() < 0.65:
        return sensible_input(game, rng)
    seat, other = (rng.randint(0, len(game.seats) + 1) for _ in range(2))
    inputs = [
        Spoke(seat, *(rng.random() < 0.3 for _ in range(3))),
        Claim(seat, "suspect", other),
        Idle(seat, rng.random() < 0.3),
        Timeout(game.phase.id - 1),
        Plan(seat, "poison", (other,)),
        *(Plan(seat, o.verb, legal_picks(o, rng)) for o in plans.offered(game, seat)),
    ]
    for question in rng.sample(game.phase.questions, min(2, len(game.phase.questions))):
        inputs.append(Answer(game.phase.id, seat, question.verb, (other,)))
        inputs.append(Answer(game.phase.id, question.seat, question.verb, (other, seat)))
        picks = legal_picks(question, rng)
        inputs.append(Answer(game.phase.id, question.seat, question.verb, picks))
    return rng.choice(inputs)


def outcome_of(game, event):
    """The notices that an input brings, or the reason for which it is refused."""
    try:
        return engine.apply(game, event)
    except RefusedError as refusal:
        return refusal.reason


class Witness:
    """Follows a game by its notices and phases."""

    def __init__(self, game):
        self.game = game
        self.dead = set()
        self.notices = []
        self.see(engine.advance(game))

    def see(self, notices):
        self.notices += notices
        for notice in notices:
            if notice.kind.partition(".")[0] == "died":
                assert notice.who[0] not in self.dead, "died twice"
                self.dead.add(notice.who[0])
            elif notice.kind == "revived":
                self.dead.remove(notice.who[0])
        game = self.game
        assert sorted(set(game.seats) - self.dead) == game.living
        assert self.dead.isdisjoint(game.offices.values())
        # Each sixth day takes a life at the least, and one of them can be undone.
        assert game.round <= 6 * (len(game.seats) + 1), "the game does not end"
        for question in game.phase.questions if game.phase else ():
            assert question.seat not in self.dead or question.verb in ASKED_OF_THE_DEAD
            assert self.dead.isdisjoint(question.options)
            ahead = game.phase.kind == "forethought"
            assert question.public == (question.verb in ASKED_IN_PUBLIC and not ahead)

    def play(self, event):
        was_dead = getattr(event, "seat", None) in self.dead and not isinstance(event, Idle)
        bidden = isinstance(event, Answer) and self.game.phase.question(event.seat, event.verb)
        bidden = bidden or (isinstance(event, Claim) and event.seat in self.game.phase.floor)
        result = outcome_of(self.game, event)
        if not isinstance(result, str):
            assert bidden or not was_dead, "the dead acted unbidden"
            self.see(result)
        return result
