"""The answers on a `night` or `day` line, and the engine inputs that they stand for."""

from dataclasses import dataclass, field

from game.inputs import Answer, Spoke
from game.questions import FIRST_WORD, YES
from tgbot.typed.speech import has_emoji, says_me_or_wolf

# A scenario's verb, and the verbs of the questions that it can answer.
QUESTIONS = {
    "see": ("see", "see_three"),
    "peek": ("peek", "spy"),
    "keep": ("take", "swap"),
    "heir": ("heir_sheriff", "heir_executioner"),
    "tear": ("heir_sheriff", "heir_executioner"),
    "stay": ("withdraw",),
}
PASSES = ("keep", "tear", "stay")
WHEN_TALK_OPENS = ("say", "confess")


@dataclass
class Move:
    text: str
    refused: bool
    # None stands for `*`.
    seats: list[int] | None
    verb: str
    arguments: list[str]
    given_by: list[int] = field(default_factory=list)

    @property
    def questions(self):
        return QUESTIONS.get(self.verb, (self.verb,))

    @property
    def accepted(self):
        return bool(self.given_by) if self.seats is None else self.given_by == self.seats

    def inputs(self, game, seat, names):
        """What this seat would send, or None if the open phase does not ask for it."""
        phase = game.phase
        if self.verb == "say":
            text = " ".join(self.arguments)
            said = Spoke(seat, bool(says_me_or_wolf(text)), has_emoji(text))
            return [said] if phase.talk else None
        question = next(filter(None, (phase.question(seat, v) for v in self.questions)), None)
        if question is None:
            return None
        return [Answer(phase.id, seat, verb, picks) for verb, picks in self._picks(question, names)]

    def _picks(self, question, names):
        words = self.arguments
        if self.verb in PASSES or words == ["nobody"]:
            return [(question.verb, ())]
        if self.verb == "ask":
            about = [("about", tuple(names[name] for name in words[1:]))] if words[1:] else []
            return [("ask", (FIRST_WORD + int(words[0]) - 1,)), *about]
        if self.verb == "tempt":
            return [("tempt", (names[words[0]],)), ("secret", (names[words[1]],))]
        if question.words and words:
            fits = [o for o in question.options if question.word(o).endswith(f".{words[0]}")]
            return [(question.verb, tuple(fits[:1]) or (-1,))]
        return [(question.verb, tuple(names[name] for name in words) or (YES,))]


def read_moves(text, names):
    moves = []
    for part in filter(None, (part.strip() for part in text.split(";"))):
        who, verb, *arguments = part.removeprefix("!").split()
        for seats in [None] if who == "*" else [[names[name]] for name in who.split(",")]:
            moves.append(Move(part, part.startswith("!"), seats, verb, arguments))
    return moves
