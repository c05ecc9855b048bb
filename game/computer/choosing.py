"""Turning a preference into an answer that the engine accepts."""

from collections.abc import Callable, Mapping
from random import Random

from game.computer.mind import Mind
from game.computer.view import View
from game.questions import Picks, Question

Tactic = Callable[[Mind, Question], Picks]


def best(question: Question, worth: Mapping[int, float]) -> Picks:
    """As few options as the question allows, the worthiest first."""
    ranked = sorted(question.legal, key=lambda option: worth.get(option, 0), reverse=True)
    return tuple(ranked[: question.least])


def yes_if(question: Question, wanted: bool) -> Picks:
    return question.legal[:1] if wanted else ()


def at_random(view: View, question: Question) -> Picks:
    legal = question.legal
    if len(legal) < question.least:
        return ()
    if len(legal) == 1 and not question.may_pass:
        return legal
    dice = Random(view.dice(f"{view.phase}/{question.verb}"))
    if len(legal) == 1:
        return yes_if(question, dice.random() < 0.5)
    count = dice.randint(question.least, min(question.most, len(legal)))
    return tuple(dice.sample(legal, count))


def made_legal(question: Question, wanted: Picks) -> Picks | None:
    """The nearest legal answer, or `None` if there is none."""
    legal = question.legal
    picks = [pick for pick in wanted if pick in legal][: question.most]
    if not picks and question.may_pass:
        return ()
    if len(picks) < question.least:
        picks = [*picks, *(option for option in legal if option not in picks)][: question.least]
    if len(picks) < question.least:
        return () if question.may_pass else None
    return tuple(picks)
