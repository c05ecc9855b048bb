"""The two players: a sensible one, and a random one to measure it against."""

from collections.abc import Callable

from game.computer import arguing, day, floor, night
from game.computer.choosing import BY_ROLE, Tactic, at_random, made_legal
from game.computer.mind import Mind
from game.computer.view import View
from game.model.inputs import Answer, Input
from game.model.questions import Picks, Purpose, Question

Player = Callable[[View], list[Input]]

_BY_VERB = night.TACTICS | day.TACTICS
# A question that no tactic knows is answered by its purpose, or failing that at random.
_BY_PURPOSE: dict[Purpose, Tactic] = {
    Purpose.CONDEMN: arguing.vote,
    Purpose.KILL: day.against_an_enemy,
    Purpose.ELECT: day.elect,
}


def sensible(view: View) -> list[Input]:
    mind = Mind(view)

    def choose(question: Question) -> Picks:
        if question.needed and not question.may_pass and len(question.options) == 1:
            return question.options
        tactic = _tactic(view.secrets.role, question.verb)
        if tactic is None and _is_an_offer(question):
            return ()
        tactic = tactic or _BY_PURPOSE.get(question.purpose)
        return tactic(mind, question) if tactic else at_random(view, question)

    claims, is_all = floor.all_to_say(mind)
    answers = _answers(view, choose)
    if not is_all:
        # It neither votes nor gives up the floor while it has more to say.
        offers = {question.verb for question in view.questions if _is_an_offer(question)}
        answers = [answer for answer in answers if answer.verb in offers]
    return [*claims, *answers]


def random(view: View) -> list[Input]:
    return [*_answers(view, lambda q: () if _is_an_offer(q) else at_random(view, q))]


def _tactic(role: str, verb: str) -> Tactic | None:
    """The role's own, or the usual one, or that of a role with the same power."""
    if by_role := BY_ROLE.get(verb):
        return by_role.get(role) or _BY_VERB.get(verb) or next(iter(by_role.values()))
    return _BY_VERB.get(verb)


def _answers(view: View, choose: Callable[[Question], Picks]) -> list[Answer]:
    answers = []
    used = [question.verb for question in view.questions if question.answer]
    asked = [question for question in view.questions if _is_open(question)]
    if len(asked) > 1:
        # An awaited answer can close the phase, so those go last.
        asked.sort(key=_is_awaited)
    for question in asked:
        # It will be there in the small hours, so it decides nothing ahead.
        wanted = () if question.excludes in used or question.is_plan else choose(question)
        if not wanted and _is_an_offer(question):
            continue
        picks = made_legal(question, wanted)
        if picks is not None and (picks != question.answer or question.planned):
            answers.append(Answer(view.phase, view.seat, question.verb, picks))
            if picks and question.decisive:
                break
            if picks:
                used.append(question.verb)
    return answers


def _is_open(question: Question) -> bool:
    if question.locked:
        return False
    if question.answer is None or question.planned:
        return True
    # Only a vote and a team's pick are thought over again, as others speak and pick.
    return not question.final and (question.purpose == Purpose.CONDEMN or bool(question.team))


def _is_an_offer(question: Question) -> bool:
    """What nobody waits for, such as a wolf's confession, is declined by saying nothing."""
    return not question.needed and (question.offer or bool(question.words))


def _is_awaited(question: Question) -> bool:
    return question.needed and question.answer is None
