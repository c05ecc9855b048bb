"""The answers on a `night` or `day` line, and the engine inputs that they stand for."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from game.model.inputs import Answer, Spoke
from game.model.questions import FIRST_WORD, YES
from tests.scenario.cases import CaseFailed, Names
from tgbot.language.parsing.speech import has_emoji, says_me_or_wolf

# Every question has a text, so the catalog knows every verb, and a new card needs no entry here.
_CATALOGS = (Path(__file__).parents[2] / "locales").rglob("en.po")
_TEXTS = "".join(path.read_text(encoding="utf-8") for path in _CATALOGS)
ASKED = re.findall(r'^msgid "ask\.(\w+)"', _TEXTS, re.MULTILINE)
NAME_A_WORD = ("take", "direction", "side", "act")
SAY_YES = ["boom", *re.findall(r'^msgid "yes\.(\w+)"', _TEXTS, re.MULTILINE)]
CONFESSIONS = ("confess", "boom")
SAY_NO = ("keep", "tear", "stay")
WHEN_TALK_OPENS = ("say", "confess", "boom", "duel", "appeal", "serve")

# A scenario's verb, and the verbs of the questions that it can answer.
QUESTIONS = Names(
    "verb",
    {verb: (verb,) for verb in (*ASKED, "say")}
    | {
        "see": ("see", "see_three", "pry"),
        "peek": ("peek", "spy"),
        "keep": ("take", "swap"),
        "heir": ("heir_sheriff", "heir_executioner"),
        "tear": ("heir_sheriff", "heir_executioner"),
        "stay": ("withdraw",),
        "boom": ("confess",),
    },
)
NO_SUCH_OPTION = -1


@dataclass
class Move:
    text: str
    refused: bool
    # None stands for `*`.
    seat: int | None
    verb: str
    questions: tuple[str, ...]
    word: str
    targets: tuple[int, ...]
    given_by: set[int] = field(default_factory=set)

    def question(self, phase, seat):
        return next(filter(None, (phase.question(seat, verb) for verb in self.questions)), None)

    def inputs(self, phase, seat):
        """What this seat would send. Nothing, if the phase does not ask for it."""
        if self.verb == "say":
            said = Spoke(seat, bool(says_me_or_wolf(self.word)), has_emoji(self.word))
            return [said] if phase.talk else []
        question = self.question(phase, seat)
        answers = self._answers(question) if question else []
        return [Answer(phase.id, seat, verb, picks) for verb, picks in answers]

    def _answers(self, question):
        if self.verb == "ask":
            about = [("about", self.targets)] if self.targets else []
            return [("ask", (FIRST_WORD + int(self.word) - 1,)), *about]
        if self.verb == "tempt":
            return [("tempt", self.targets[:1]), ("secret", self.targets[1:])]
        if self.verb in NAME_A_WORD:
            fits = [o for o in question.options if question.word(o).endswith(f".{self.word}")]
            return [(question.verb, (fits[0] if fits else NO_SUCH_OPTION,))]
        return [(question.verb, self.targets or ((YES,) if self.verb in SAY_YES else ()))]


def read_moves(text, names):
    parts = filter(None, (part.strip() for part in text.split(";")))
    return [move for part in parts for move in _read_move(part, names)]


def _read_move(text, names):
    found = re.fullmatch(r"(!?)\s*([^\s,]+(?:\s*,\s*[^\s,]+)*)\s+(\S+)\s*(.*)", text)
    if not found:
        raise CaseFailed(f"`{text}` is not `WHO verb arguments`")
    refused, who, verb, rest = found.groups()
    if verb in CONFESSIONS and rest:
        word, targets, questions = "", (names[rest],), ("drag",)
    else:
        (word, targets), questions = _arguments(verb, rest, names), QUESTIONS[verb]
    seats = [None] if who == "*" else [names[name.strip()] for name in who.split(",")]
    return [Move(text, bool(refused), seat, verb, questions, word, targets) for seat in seats]


def _arguments(verb, rest, names):
    words = rest.replace(",", " ").split()
    if verb not in (*NAME_A_WORD, *SAY_YES, *SAY_NO, "ask", "say"):
        return "", tuple(names[name] for name in words if name != "nobody")
    if verb == "ask":
        if not words or not words[0].isdecimal():
            raise CaseFailed("`ask` needs the number of a question")
        return words[0], tuple(names[name] for name in words[1:])
    if words and verb in (*SAY_YES, *SAY_NO):
        raise CaseFailed(f"`{verb}` takes no arguments")
    return rest, ()
