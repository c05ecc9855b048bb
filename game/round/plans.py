"""Plans: at a slow pace, answers to the coming night and the coming ballots, given ahead.

A plan ranks players, so that it outlives a death. It answers a question provisionally: its maker
may still change the answer, and the caller decides how long to wait for that. Every living seat
has the same ranking to make, whatever its role, and whether a plan stands in for its maker
depends on that ranking and on who is dead, never on the role.

A rule supplies nothing for this: the offers are the questions that the night would ask.
"""

from copy import copy

from game.kernel.rule import shaped
from game.model.questions import Phase, Picks, Purpose, Question, RefusedError, Window
from game.model.state import Day, Game, Night
from game.model.verbs import ELECT, READY, SUSPECT, VOTE
from game.round import deck
from game.round.night import muster_packs, night_questions

# One ranking serves every vote to condemn, and one every election.
_BALLOTS = {Purpose.CONDEMN: VOTE, Purpose.ELECT: ELECT}
# The seats whose plan has met the night, or the day's first ballot, that it was made for.
_NIGHT_SERVED, _DAY_SERVED = "night_planned", "day_planned"
# The seats whose plan for the night is only what an earlier night has left of it.
_LEFT_OVER = "plan_left_over"


def offered(game: Game, seat: int) -> list[Question]:
    """What this seat may plan, each with the present plan as its answer.

    The first is the night's ranking, and the second the ballot's.
    """
    if not game.slow or game.outcome or seat not in game.living or len(game.living) < 2:
        return []
    coming = _coming_night(game)
    asked = [question for question in night_questions(coming) if question.seat == seat]
    suspicion = Question(SUSPECT, seat, game.others(seat))
    main = next((q for q in asked if q.needed and not q.words), suspicion)
    (vote,) = shaped(coming, [Question(VOTE, seat, game.others(seat), purpose=Purpose.CONDEMN)])
    offers = [main, vote, *(question for question in asked if question is not main)]
    if game.rules.sheriff == "day1" and (game.round, game.daylight) < (1, True):
        offers.append(Question(ELECT, seat, tuple(game.living), purpose=Purpose.ELECT))
    return [_as_offer(game, question) for question in offers]


def _coming_night(game: Game) -> Game:
    """The next night to open, as far as the players can foresee it."""
    coming = copy(game)
    coming.round += 1
    coming.daylight, coming.phase, coming.face_down = False, None, None
    coming.tonight, coming.today = Night(), Day()
    coming.cards = {card: day for card, day in game.cards.items() if card != game.face_down}
    coming.away = {s: until for s, until in game.away.items() if game.daylight and until == "dawn"}
    if not game.daylight:
        deck.lapse(coming)
    muster_packs(coming)
    return coming


def _as_offer(game: Game, question: Question) -> Question:
    offer = Question(question.verb, question.seat, question.options, question.words)
    offer.purpose, offer.may_pass = question.purpose, question.may_pass
    offer.answer = game.seats[question.seat].plan.get(question.verb)
    if question.words:
        return offer
    if game.daylight or question.verb == VOTE:
        offer.barred = question.barred
    else:
        # Until dawn, who can be chosen may follow from something that nobody has been told yet.
        everyone = question.seat in question.options
        offer.options = tuple(game.living) if everyone else game.others(question.seat)
    offer.ranked, offer.most = question.most, len(offer.options)
    if offer.answer:
        offer.answer = tuple(seat for seat in offer.answer if seat in game.living) or None
    return offer


def leave(game: Game, seat: int, verb: str, picks: Picks | None) -> None:
    """It also answers the open question, unless the seat has done so by hand."""
    offer = next((offer for offer in offered(game, seat) if offer.verb == verb), None)
    if offer is None:
        raise RefusedError("no_such_order")
    if picks is None:
        game.seats[seat].plan.pop(verb, None)
    else:
        offer.check(picks)
        game.seats[seat].plan[verb] = picks
    if verb != ELECT:
        game.memory.unmark(_DAY_SERVED if verb == VOTE else _NIGHT_SERVED, seat)
    if verb not in (VOTE, ELECT):
        game.memory.unmark(_LEFT_OVER, seat)
    if game.phase and any(_plan_for(game.phase, q) == verb for q in game.phase.asked_of(seat)):
        _stand_in(game, game.phase, seat, only=verb)


def carry_out(game: Game, phase: Phase) -> None:
    """A phase has opened."""
    is_night = _is_night(phase)
    for number, seat in game.seats.items():
        if not seat.plan:
            continue
        if answered := _stand_in(game, phase, number):
            named = [pick for q in answered if not q.words for pick in q.answer or ()]
            game.tell((number,), "plan_used" if named else "plan_followed", whom=named[:2])
        if is_night:
            game.memory.mark(_NIGHT_SERVED, number)
            if number in game.memory.marked(_DAY_SERVED):
                _forget_vote(game, number)
        elif VOTE in seat.plan and phase.window == Window.TALK:
            game.memory.mark(_DAY_SERVED, number)


def planners(phase: Phase) -> list[int]:
    return sorted({question.seat for question in phase.questions if question.planned})


def choose_again(game: Game, phase: Phase, seats: list[int]) -> None:
    """An option has gone from the open phase, so these seats' plans go on to their next name."""
    for seat in seats:
        _stand_in(game, phase, seat)


def renew(game: Game, seat: int) -> None:
    """Treat the seat's plan as made during the open phase, so that it serves the next one too."""
    game.memory.unmark(_NIGHT_SERVED, seat)
    if game.phase and game.phase.window == Window.TALK:
        game.memory.unmark(_DAY_SERVED, seat)


def expire(game: Game, seat: int) -> None:
    """Undo the renewals: a plan that has served a night, or is serving one, serves no more."""
    if game.phase and any(q.planned for q in game.phase.asked_of(seat)) and _is_night(game.phase):
        game.memory.mark(_NIGHT_SERVED, seat)
    elif seat in game.memory.marked(_LEFT_OVER):
        _forget_night(game.seats[seat].plan)


def _is_night(phase: Phase) -> bool:
    return phase.window == Window.NIGHT


def use_up(game: Game, phase: Phase) -> None:
    """A phase is closing. What is left of a ranking made during a night serves the next one."""
    is_night = _is_night(phase)
    for seat in game.memory.marks.pop(_NIGHT_SERVED, ()) if is_night else ():
        _forget_night(game.seats[seat].plan)
    for question in phase.questions:
        plan = game.seats[question.seat].plan
        verb = _plan_for(phase, question) if plan else ""
        if verb == ELECT:
            plan.pop(verb, None)
        if is_night and question.planned:
            game.memory.mark(_LEFT_OVER, question.seat)
        if is_night and not question.words and plan.get(verb):
            ranking = [seat for seat in plan.pop(verb) if seat in game.living]
            # The first name goes even if the role had to skip it, or what is left would tell.
            used = ranking[:1] if question.planned else question.answer or ()
            if left := tuple(seat for seat in ranking if seat not in used):
                plan[verb] = left


def overrule(game: Game, phase: Phase, question: Question) -> None:
    """The seat has answered by hand, which settles what its plan had answered."""
    if _plan_for(phase, question) == VOTE and question.seat in game.memory.marked(_DAY_SERVED):
        _forget_vote(game, question.seat)
    if question.planned or question.verb == READY:
        for other in phase.asked_of(question.seat):
            other.planned = False


def forget_nights(game: Game) -> None:
    """Powers have publicly changed hands, so no plan for the night can be relied on."""
    for number, seat in game.seats.items():
        if _forget_night(seat.plan) and number in game.living:
            game.tell((number,), "plan_void")


def _forget_night(plan: dict[str, Picks]) -> list[Picks]:
    return [plan.pop(verb) for verb in list(plan) if verb not in (VOTE, ELECT)]


def _forget_vote(game: Game, seat: int) -> None:
    game.seats[seat].plan.pop(VOTE, None)
    game.memory.unmark(_DAY_SERVED, seat)


def _plan_for(phase: Phase, question: Question) -> str:
    """The plan that can answer this question. An answer that is final is never planned."""
    if question.final or question.offer:
        return ""
    return question.verb if _is_night(phase) else _BALLOTS.get(question.purpose, "")


def _stand_in(game: Game, phase: Phase, seat: int, only: str = "") -> list[Question]:
    """Answer for the seat, and return the questions that were answered."""
    plan = game.seats[seat].plan
    asked = [
        question
        for question in phase.asked_of(seat)
        if _plan_for(phase, question)
        if question.planned or question.locked or question.answer is None
    ]
    mine = [q for q in asked if only in ("", _plan_for(phase, q)) and not q.locked]
    for question in mine:
        question.answer = _choice(question, plan.get(_plan_for(phase, question)))
    answered = [question for question in asked if question.answer is not None]
    if _is_night(phase):
        stands_in = bool(only and answered) or _has_a_choice_left(game, plan)
    else:
        stands_in = any(_plan_for(phase, question) in plan for question in answered)
        # An election that shares the day's window is not worth a wait. Its ballot is.
        stands_in &= all(q in answered for q in asked if q.purpose == Purpose.CONDEMN)
    for question in asked:
        question.planned = stands_in or (question in answered and not question.locked)
    return [question for question in answered if not question.locked]


def _has_a_choice_left(game: Game, plan: dict[str, Picks]) -> bool:
    dead = {death.seat for death in game.deaths}
    rankings = (picks for verb, picks in plan.items() if verb not in (VOTE, ELECT))
    return any(not picks or set(picks) - dead for picks in rankings)


def _choice(question: Question, ranking: Picks | None) -> Picks | None:
    if not ranking:
        return ranking if question.may_pass else None
    picks = tuple(option for option in ranking if option in question.legal)[: question.most]
    return picks if len(picks) >= question.least else None
