"""The two players: a sensible one, and a random one to measure it against."""

from collections.abc import Callable

from game.computer import day, night, speech
from game.computer.choosing import Tactic, at_random, made_legal
from game.computer.mind import Mind
from game.computer.view import View
from game.inputs import Answer, Input
from game.questions import Picks, Purpose, Question

Player = Callable[[View], list[Input]]

_BY_VERB = night.TACTICS | day.TACTICS
# A question that no tactic knows is answered by its purpose, or failing that at random.
_BY_PURPOSE: dict[Purpose, Tactic] = {
    Purpose.CONDEMN: day.against_an_enemy,
    Purpose.KILL: day.against_an_enemy,
    Purpose.ELECT: day.for_a_friend,
}


def sensible(view: View) -> list[Input]:
    mind = Mind(view)

    def choose(question: Question) -> Picks:
        tactic = _BY_VERB.get(question.verb) or _BY_PURPOSE.get(question.purpose)
        return tactic(mind, question) if tactic else at_random(view, question)

    claims = speech.claims(mind) if view.may_speak else []
    return [*claims, *_answers(view, choose)]


def random(view: View) -> list[Input]:
    return [*_answers(view, lambda question: at_random(view, question))]


def _answers(view: View, choose: Callable[[Question], Picks]) -> list[Answer]:
    answers = []
    used = {question.verb for question in view.questions if question.answer}
    # An awaited answer can close the phase, so those go last.
    for question in sorted(filter(_is_open, view.questions), key=_is_awaited):
        picks = made_legal(question, () if question.excludes in used else choose(question))
        if picks is not None and picks != question.answer:
            answers.append(Answer(view.phase, view.seat, question.verb, picks))
            if picks:
                used.add(question.verb)
    return answers


def _is_open(question: Question) -> bool:
    if question.locked:
        return False
    if question.answer is None:
        # What nobody waits for, such as a wolf's confession, is an offer that is safely declined.
        return question.needed or not question.words
    # Only a vote and the pack's pick are thought over again, as others speak and pick.
    return not question.final and (question.purpose == Purpose.CONDEMN or question.verb == "bite")


def _is_awaited(question: Question) -> bool:
    return question.needed and question.answer is None
