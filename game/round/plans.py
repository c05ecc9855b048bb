"""Plans: the one kind of answer that is given ahead.

A plan ranks its options, so that it outlives a death. It answers a question as that opens, and is
used up as far as it is used. A final question is settled by it. Any other is only `planned`: its
player may still change the answer, and the caller decides how long to wait for that. Where a plan
cannot answer, the question stays open like anybody's.

At a slow pace every seat can plan the night and its vote. A rule supplies nothing for that, since
the offers are the questions that the night would ask. `Rule.ahead` adds the rest.
"""

from copy import copy

from game.kernel.asking import Asking
from game.kernel.rule import ahead, shaped
from game.model.questions import ANYONE, Phase, Picks, Purpose, Question, RefusedError, Window
from game.model.state import Day, Game, Night
from game.model.verbs import DEPART, ELECT, SUSPECT, VOTE
from game.round import deck
from game.round.night import muster_packs, night_questions

# One ranking serves every vote to condemn, and one every election.
_BALLOTS = {Purpose.CONDEMN: VOTE, Purpose.ELECT: ELECT}
# The seats whose vote has served a ballot today. It goes at nightfall.
_SERVED = "day_planned"


def offered(game: Game, seat: int) -> list[Question]:
    """What this seat may plan, each with the present plan as its answer.

    At a slow pace the first is the night's ranking and the second the ballot's, whatever the role.
    """
    if game.outcome or seat not in game.living or len(game.living) < 2:
        return []
    offers: dict[str, Question] = {}
    for offer in (*(_for_the_round(game, seat) if game.slow else ()), *ahead(game, seat)):
        offers.setdefault(offer.verb, offer)
    for offer in offers.values():
        planned = game.seats[seat].plan.get(offer.verb)
        if planned and not offer.words:
            planned = tuple(pick for pick in planned if pick in (ANYONE, *game.living)) or None
        offer.answer = planned
    return list(offers.values())


def _for_the_round(game: Game, seat: int) -> list[Question]:
    coming = _coming_night(game)
    asked = [q for q in night_questions(coming) if q.seat == seat and not q.is_plan]
    main = _main(asked) or Question(SUSPECT, seat, game.others(seat))
    (vote,) = shaped(coming, [Question(VOTE, seat, game.others(seat), purpose=Purpose.CONDEMN)])
    offers = [main, vote]
    elects = game.phase is not None and game.phase.question(seat, ELECT)
    if elects or (game.rules.sheriff == "day1" and (game.round, game.daylight) < (1, True)):
        offers.append(Question(ELECT, seat, tuple(game.living), purpose=Purpose.ELECT))
    offers += [question for question in asked if question is not main]
    return [_as_ranking(game, question) for question in offers]


def _main(at_night: list[Question]) -> Question | None:
    return next((q for q in at_night if q.needed and not (q.words or q.is_plan)), None)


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


def _as_ranking(game: Game, question: Question) -> Question:
    offer = Question(question.verb, question.seat, question.options, question.words)
    offer.purpose, offer.may_pass = question.purpose, question.may_pass
    offer.needed, offer.usual = question.needed, question.usual
    if question.words:
        return offer
    if game.daylight or question.verb == VOTE:
        offer.barred = question.barred
    else:
        # Until dawn, who can be chosen may follow from something that nobody has been told yet.
        everyone = question.seat in question.options
        offer.options = tuple(game.living) if everyone else game.others(question.seat)
    offer.ranked, offer.most = question.most, len(offer.options)
    return offer


def leave(game: Game, seat: int, verb: str, picks: Picks | None) -> None:
    """It also answers the open question, unless that is final or was answered by hand."""
    offer = next((offer for offer in offered(game, seat) if offer.verb == verb), None)
    if offer is None:
        raise RefusedError("no_such_order")
    if picks is None:
        game.seats[seat].plan.pop(verb, None)
    else:
        offer.check(picks)
        game.seats[seat].plan[verb] = picks
    if verb == VOTE:
        game.memory.unmark(_SERVED, seat)
    if phase := game.phase:
        if (same := phase.question(seat, verb)) and same.is_plan and same.answer is not None:
            same.answer = picks
        if any(verb in _verbs_for(question) for question in phase.asked_of(seat)):
            _stand_in(game, phase, seat, finally_=False)


def carry_out(game: Game, phase: Phase) -> None:
    """A phase has opened."""
    for seat in game.memory.marks.pop(_SERVED, ()) if phase.window == Window.NIGHT else ():
        game.seats[seat].plan.pop(VOTE, None)
    for seat in game.seats:
        for question in _stand_in(game, phase, seat):
            if not question.is_plan and question.verb != DEPART:
                named = () if question.words else question.answer or ()
                kind = "plan_answered" if question.answer else "plan_passed"
                game.tell((seat,), kind, whom=named, terms=[f"ask.{question.verb}"])


def planners(phase: Phase) -> list[int]:
    return sorted({question.seat for question in phase.questions if question.planned})


def choose_again(game: Game, phase: Phase, seats: list[int]) -> None:
    """An option has gone from the open phase, so these seats' plans go on to their next name."""
    for seat in seats:
        _stand_in(game, phase, seat)


def use_up(game: Game, phase: Phase) -> None:
    """A phase is closing."""
    for question in phase.questions:
        if question.planned:
            _use(game, phase, question)


def overrule(game: Game, phase: Phase, question: Question) -> None:
    """The seat is about to answer by hand, which settles all that its plan had answered."""
    plan = game.seats[question.seat].plan
    if question.planned and question.purpose == Purpose.CONDEMN:
        plan.pop(VOTE, None)
    for other in phase.asked_of(question.seat) if not question.offer else ():
        if other.planned:
            _use(game, phase, other)
            other.planned = False


def note_answer(game: Game, question: Question) -> None:
    if question.is_plan and question.answer is not None:
        game.seats[question.seat].plan[question.verb] = question.answer


def lapse(game: Game, verb: str) -> None:
    """Drop plans that were meant for a moment that has passed, and tell their makers."""
    for number, seat in game.seats.items():
        if _passes_again(seat.plan, verb):
            continue
        if seat.plan.pop(verb, None) and number in game.living:
            game.tell((number,), "order_lapsed", terms=[f"order.{verb}"], at_dawn=True)


def _passes_again(plan: dict[str, Picks], verb: str) -> bool:
    """A potion that is held back stays so for as many nights as are planned."""
    return plan.get(verb) == () and bool(plan.get(SUSPECT))


def forget_nights(game: Game) -> None:
    """A card has changed what the night asks. All plans for it go, or a wait would show whose."""
    for seat in game.living:
        if _forget_night(game, seat):
            game.tell((seat,), "plan_void")


def _forget_night(game: Game, seat: int) -> bool:
    plan, kept = game.seats[seat].plan, {VOTE, ELECT, *(q.verb for q in ahead(game, seat))}
    game.seats[seat].plan = {verb: picks for verb, picks in plan.items() if verb in kept}
    return bool(plan.keys() - kept)


def _use(game: Game, phase: Phase, question: Question) -> None:
    plan, verb = game.seats[question.seat].plan, question.verb
    if question.is_plan or (question.words and phase.window == Window.NIGHT):
        return
    if phase.window == Window.SMALL_HOURS and _passes_again(plan, verb):
        return
    if question.purpose == Purpose.CONDEMN:
        if VOTE in plan:
            game.memory.mark(_SERVED, question.seat)
        return
    left = [pick for pick in plan.pop(verb, ()) if pick not in (question.answer or ())]
    if left := [pick for pick in left if pick in game.living and question.purpose != Purpose.ELECT]:
        plan[verb] = tuple(left)
    elif phase.window == Window.NIGHT and question is _main(phase.asked_of(question.seat)):
        _forget_night(game, question.seat)


def _verbs_for(question: Question) -> tuple[str, ...]:
    """The plans that can answer this question, its own first."""
    return () if question.offer else (question.verb, _BALLOTS.get(question.purpose, ""))


def _stand_in(game: Game, phase: Phase, seat: int, *, finally_: bool = True) -> list[Question]:
    """Answer for the seat, and return the questions that were answered."""
    plan, asking = game.seats[seat].plan, game.agenda[0]
    if not (isinstance(asking, Asking) and asking.takes_plans):
        return []
    asked = phase.asked_of(seat)
    if not plan and not any(question.planned for question in asked):
        return []
    main = _main(asked) if phase.window == Window.NIGHT else None
    # Whoever has planned the night is not waited for over what has a usual answer.
    covered = main is not None and _choice(main, plan.get(main.verb)) is not None
    answered = []
    for question in asked:
        ranking = next((plan[verb] for verb in _verbs_for(question) if verb in plan), None)
        if question.locked:
            # The table cannot see that the rules have answered, so it waits as for anybody.
            question.planned = ranking is not None
        elif question.planned or (question.answer is None and (finally_ or not question.final)):
            if ranking is None and (covered or (question.verb == DEPART and VOTE in plan)):
                ranking = _usual(question)
            question.answer = None
            if (picks := _choice(question, ranking)) is not None and _may(phase, question, picks):
                question.answer = picks
                note_answer(game, question)
                answered.append(question)
            question.planned = question.answer is not None
            if question.planned and (question.final or question.verb == DEPART):
                _use(game, phase, question)
                question.planned = False
    return answered


def _usual(question: Question) -> Picks | None:
    if question.usual is not None or not question.words:
        return question.usual
    return () if question.may_pass else question.options


def _may(phase: Phase, question: Question, picks: Picks) -> bool:
    rival = phase.question(question.seat, question.excludes) if question.excludes else None
    return not (picks and rival and rival.answer)


def _choice(question: Question, ranking: Picks | None) -> Picks | None:
    if not ranking:
        return ranking if question.may_pass else None
    named = tuple(option for option in ranking if option in question.legal)
    picks = (named or (question.legal if ANYONE in ranking else ()))[: question.most]
    if len(picks) >= question.least:
        return picks
    # All whom they would have cured or poisoned have died since.
    return () if question.is_plan else None
