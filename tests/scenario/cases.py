"""Reading scenario files."""

from dataclasses import dataclass, field
from pathlib import Path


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


def read_cases(path):
    cases = []
    for number, raw in enumerate(Path(path).read_text(encoding="utf-8-sig").splitlines(), 1):
        text = raw.strip()
        if text.startswith("=="):
            cases.append(Case(Path(path), number, text[2:].strip()))
        elif words := f" {text}".split(" #")[0].split(None, 1):
            if not cases:
                cases.append(Case(Path(path), number, "(lines before the first case)"))
            cases[-1].lines.append(Line(number, words[0], "".join(words[1:]).strip()))
    return cases
