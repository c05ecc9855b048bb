"""A vote by show of hands. The room has seen every hand, so no secret may change the count."""

from game.model.inputs import Hands
from game.model.questions import Phase, Purpose, Question, RefusedError
from game.model.state import Game


def ballot_of(phase: Phase) -> dict[int, Question]:
    """By voter. Empty unless everybody votes at once, so that hands can do it."""
    votes = (q for q in phase.questions if q.purpose in (Purpose.CONDEMN, Purpose.ELECT))
    at_once = not (phase.in_turn or phase.who or phase.kind == "dusk")
    return {question.seat: question for question in votes if question.public and at_once}


def show(game: Game, phase: Phase, hands: Hands) -> None:
    """A hand counts even where its vote is secretly barred: leaving it out would name a lover."""
    ballot = ballot_of(phase)
    standing = {option for question in ballot.values() for option in question.options}
    if not ballot or not hands.votes.keys() <= ballot.keys():
        raise RefusedError("not_asked")
    are_options = all(target in ballot[voter].options for voter, target in hands.votes.items())
    if not are_options or not standing.issuperset(hands.leaders or ()):
        raise RefusedError("not_an_option")
    for voter, target in hands.votes.items():
        ballot[voter].answer = (target,)
    game.today.declared, phase.ended = hands.leaders, True
