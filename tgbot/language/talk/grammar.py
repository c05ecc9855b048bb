"""The words and patterns of locales/talk, compiled. See docs/developers/catalogs.md.

A message becomes a string with one sign for each word, so a pattern is a small regular expression.
Words that belong to the same classes share a sign. A word that stands for a seat, such as "him" or
a player called Will, has that sign's twin, which is both the word and a seat.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from game.mechanics.statements import Kind
from tgbot.language.talk.spelling import NearMisses, Phrase, Phrases, pieces

SEAT, SELF, UNKNOWN = "@", "=", "_"
# What ends a clause. A TOPIC is a comma after which the same seat is still being talked of.
COMMA, TOPIC, TURN, STOP, QUERY, MUTED = ",:;.?#"
BREAKS = COMMA + TOPIC + TURN + STOP + QUERY + MUTED
_FIRST_SIGN, _TO_TWIN = 0x100, 0x1000
_TWINS = f"{chr(_FIRST_SIGN + _TO_TWIN)}-{chr(2 * _TO_TWIN)}"
_ROLE = "ROLE"
_SHORTEST_MISSPELT = 7

_NOTATION = {
    "SEAT": f"[{SEAT}{_TWINS}]",
    "SELF": SELF,
    "TOPIC": TOPIC,
    "COMMA": f"[{COMMA}{TOPIC}]",
    "TURN": TURN,
    "STOP": "[.]",
    "QUERY": "[?]",
    "_": f"[^{BREAKS}]",
    "^": f"(?<![^{BREAKS}])",
    "$": f"(?![^{BREAKS}])",
    "...": f"[^{BREAKS}]*?",
    "......": f"[^{TURN}{STOP}{QUERY}]*?",
    "(": "(?:",
    "!(": "(?!",
    "&(": "(?=",
    "<!(": "(?<!",
    "<=(": "(?<=",
    "[": "(",
    "]": ")",
    # Bounded, so that no message takes time in the square of its length.
    "*": "{0,12}",
    "+": "{1,12}",
    **{sign: sign for sign in ")|?"},
}
_ITEM = re.compile(r"<[!=]\(|[!&]\(|\.{3,}|\{\d*,\d+\}|[()\[\]|?*+^$]|[\w']+")


class _Rule(msgspec.Struct, forbid_unknown_fields=True):
    says: Kind | Literal["nothing"]
    patterns: list[str]
    term: str = ""
    needs: str = ""


class _Source(msgspec.Struct, forbid_unknown_fields=True):
    addressed: list[str]
    words: dict[str, str]
    roles: dict[str, str]
    parts: dict[str, str]
    rule: list[_Rule]


class Word(NamedTuple):
    sign: str
    classes: frozenset[str]
    languages: frozenset[str]
    # The role that it names.
    term: str = ""

    @property
    def as_seat(self) -> str:
        return chr(ord(self.sign) + _TO_TWIN)


class Rule(NamedTuple):
    says: Kind | Literal["nothing"]
    term: str
    pattern: re.Pattern[str]
    needs: re.Pattern[str] | None


@dataclass(frozen=True)
class Grammar:
    words: Phrases[Word]
    misspelt: NearMisses[Word]
    # By language.
    addressed: Mapping[str, re.Pattern[str]]
    rules: Mapping[str, list[Rule]]


def load(folder: Path, role_names: Mapping[str, str]) -> Grammar:
    """`role_names` has the term for each name that the catalogs give a role."""
    sources = {
        path.stem: msgspec.convert(tomllib.loads(path.read_text("utf-8")), _Source)
        for path in sorted(folder.glob("*.toml"))
    }
    words = _words(sources, role_names)
    signs: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for word, members in words.values():
        for member in members:
            signs[member] |= {word.sign, word.as_seat}

    def compiled(language: str, patterns: Iterable[str]) -> re.Pattern[str]:
        return re.compile("|".join(f"(?:{spelt(language, pattern)})" for pattern in patterns))

    def spelt(language: str, pattern: str) -> str:
        return "".join(translated(language, item) for item in _ITEM.findall(pattern))

    def translated(language: str, item: str) -> str:
        if item in _NOTATION or item.startswith("{"):
            return _NOTATION.get(item, item)
        if part := sources[language].parts.get(item):
            return f"(?:{spelt(language, part)})"
        if not signs[language, item]:
            raise ValueError(f"{language}.toml has no class or part called {item}")
        return f"[{''.join(sorted(signs[language, item]))}]"

    def rule(language: str, of: _Rule) -> Rule:
        needs = compiled(language, [of.needs]) if of.needs else None
        return Rule(of.says, of.term, compiled(language, of.patterns), needs)

    known = {phrase: word for phrase, (word, _) in words.items()}
    long = ((p[0], word) for p, word in known.items() if len(p[0]) >= _SHORTEST_MISSPELT)
    return Grammar(
        Phrases(known),
        NearMisses((spelling, word) for spelling, word in long if (spelling,) in known),
        {language: compiled(language, each.addressed) for language, each in sources.items()},
        {language: [rule(language, of) for of in each.rule] for language, each in sources.items()},
    )


def _words(
    sources: Mapping[str, _Source], role_names: Mapping[str, str]
) -> dict[Phrase, tuple[Word, frozenset[tuple[str, str]]]]:
    """Each word, with the classes that it is in. One that a pattern spells out is its own class."""
    members: defaultdict[Phrase, set[tuple[str, str]]] = defaultdict(set)
    terms = {tuple(pieces(name)): term for name, term in role_names.items()}
    for language, source in sources.items():
        for name, listed in source.words.items():
            for phrase in _listed(listed):
                members[phrase].add((language, name))
        for role, listed in source.roles.items():
            terms |= dict.fromkeys(_listed(listed), f"role.{role}")
        rules = [text for rule in source.rule for text in (*rule.patterns, rule.needs)]
        for item in _ITEM.findall(" ".join([*source.addressed, *source.parts.values(), *rules])):
            if item not in _NOTATION and not item.isupper() and not item.startswith("{"):
                members[tuple(pieces(item))].add((language, item))
    languages = {phrase: frozenset(of for of, _ in kinds) for phrase, kinds in members.items()}
    for phrase, term in terms.items():
        members[phrase] |= {
            (language, name) for language in sources for name in (_ROLE, _class(term))
        }
    signs: dict[frozenset[tuple[str, str]], str] = {}
    words = {}
    for phrase, kinds in zip(members, map(frozenset, members.values()), strict=True):
        sign = signs.setdefault(kinds, chr(_FIRST_SIGN + len(signs)))
        classes, spoken_in = (
            frozenset(name for _, name in kinds),
            languages.get(phrase, frozenset()),
        )
        words[phrase] = Word(sign, classes, spoken_in, terms.get(phrase, "")), kinds
    return words


def _class(term: str) -> str:
    """ROLE_SEER for "role.seer"."""
    return term.replace(".", "_").upper()


def _listed(text: str) -> list[Phrase]:
    return [phrase for entry in text.split(",") if (phrase := tuple(pieces(entry.strip())))]
