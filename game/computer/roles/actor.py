from game.computer import speech
from game.computer.tactics import Mind, Tactics, bare, best
from game.computer.traits import traits
from game.model.inputs import Claim
from game.model.questions import Picks, Question
from game.rules.roles.actor import Actor


class ActorTactics(Tactics):
    role = Actor.id
    menace = 0.8

    def answer_act(self, mind: Mind, question: Question) -> Picks:
        """The power that the wolves would fear most, since he may not live to use them all."""
        cards = {option: bare(question.word(option)) for option in question.legal}
        return best(question, {option: traits(role).menace for option, role in cards.items()})

    def speak(self, mind: Mind) -> list[Claim]:
        found = mind.findings_on_the_living()
        if any(found.values()) or mind.seat in mind.record.claimed:
            return speech.come_out(mind) + speech.reports(mind, found)
        return speech.as_anyone(mind)
