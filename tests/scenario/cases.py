"""Reading scenario files."""

import re
from dataclasses import dataclass, field
from pathlib import Path

# The keycap emoji is a `#` too.
COMMENT = re.compile("#(?![\ufe0f\u20e3]).*")


@dataclass
class Line:
    number: int
    word: str
    rest: str


@dataclass
class Case:
    path: Path
    number: int
    title: str
    lines: list[Line] = field(default_factory=list)


class CaseFailed(AssertionError):
    pass


class Names(dict):
    """What the names in a case stand for. An unknown one fails the case."""

    def __init__(self, kind, known):
        super().__init__(known)
        self.kind = kind

    def __missing__(self, name):
        raise CaseFailed(f"unknown {self.kind} `{name}`")


def pairs(words):
    return [word.partition("=")[::2] for word in words]


def read_cases(path):
    return parse_cases(Path(path).read_text(encoding="utf-8-sig"), Path(path))


def parse_cases(text, path):
    cases = []
    for number, raw in enumerate(text.split("\n"), 1):
        if raw.strip().startswith("=="):
            cases.append(Case(path, number, raw.strip()[2:].strip()))
        elif words := COMMENT.sub("", raw).split(None, 1):
            if not cases:
                cases.append(Case(path, number, "(lines before the first case)"))
            cases[-1].lines.append(Line(number, words[0], "".join(words[1:]).strip()))
    return cases
