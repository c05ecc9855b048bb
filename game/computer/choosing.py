"""Turning a preference into an answer that the engine accepts."""

from collections.abc import Callable, Mapping
from itertools import islice
from random import Random

from game.computer.mind import Mind
from game.computer.view import View
from game.model.questions import Picks, Question

Tactic = Callable[[Mind, Question], Picks]

# By the question's verb, then by the role that brings the tactic.
BY_ROLE: dict[str, dict[str, Tactic]] = {}


def best(question: Question, worth: Mapping[int, float]) -> Picks:
    """As few options as the question allows, the worthiest first."""
    if question.least == 1:
        barred = question.barred
        legal = [o for o in question.options if o in worth and o not in barred]
        return (max(legal, key=worth.__getitem__),) if legal else ()
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    return tuple(islice((o for o in ranked if _is_legal(question, o)), question.least))


def _is_legal(question: Question, option: int) -> bool:
    return option in question.options and option not in question.barred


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
    if len(wanted) == question.least == 1 and _is_legal(question, wanted[0]):
        return wanted
    picks = [pick for pick in wanted if _is_legal(question, pick)][: question.most]
    if len(picks) < question.least and (picks or not question.may_pass):
        picks = [*picks, *(o for o in question.legal if o not in picks)][: question.least]
    if len(picks) < question.least:
        return () if question.may_pass else None
    return tuple(picks)
