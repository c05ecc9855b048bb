"""Typed line-ups, such as `3 wolves, seer, witch` and `3狼 预女猎 4民`."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from tgbot.language.parsing.errors import Unreadable
from tgbot.language.parsing.folding import NUMBER, fold, fold_input, parse_number

# Where a count's role stands, as a step through the tokens.
_BEFORE, _AFTER = -1, 1

_TABLE_SIZE = re.compile(
    rf"^[\[(【]?(?:for )?{NUMBER}[ -]?"
    r"(?:(?:players?|people|p)(?![a-z])(?: game)?|[个個名位]?(?:人|玩家)(?:[局场場]|板子?)?)"
)
_SEPARATORS = r"[,;.、。+&/|!·•]|(?<![a-z])(?:and|plus|with)(?![a-z])|还有|還有|[和与與及加跟]"
_TIMES = r"[×✖✕*:=]|x(?![a-z])|(?<=[0-9])x"
_PADDING = r"""[ ()\[\]【】「」"'“”_–—]|-(?![0-9])|(?<=\w)-"""
_UNKNOWN = re.compile(r"-?[0-9]+|[a-z]+|[^\W0-9a-z]+|.")
_UNSPACED = r"[^\W0-9a-z]"
# What may be the whole name of one role: a few characters, or two words in a list.
_ONE_NAME = re.compile(
    rf" ?(?:(?P<run>{_UNSPACED}{{2,4}})(?!{_UNSPACED})|(?P<words>[a-z]+ [a-z]+)(?! ?[a-z]))"
)


@dataclass(frozen=True)
class _Token:
    kind: str
    value: str
    start: int
    end: int


def parse_lineup(
    text: str,
    names: Mapping[str, str],
    *,
    repeatable: Collection[str] = ("werewolf", "villager"),
) -> Counter[str]:
    """Count the roles in `text`. `names` maps folded aliases to role ids.

    `repeatable` roles attract a count that stands between two names, as in `预女猎3狼4民`.
    Whether the line-up is playable is for the caller to judge.
    """
    fold_input(text)
    folded = ",".join(filter(None, map(fold, text.splitlines())))
    folded = without_table_size(folded)
    tokens = list(_tokenize(folded, names))
    counts = _bind_counts(folded, tokens, repeatable)
    _refuse_compounds(folded, tokens, counts, names, repeatable)
    lineup: Counter[str] = Counter()
    for place, token in enumerate(tokens):
        if token.kind == "role":
            lineup[token.value] += counts.get(place, 1)
    if not lineup:
        raise Unreadable("empty")
    return lineup


def without_table_size(folded: str) -> str:
    return _TABLE_SIZE.sub("", folded)


def _refuse_compounds(
    text: str,
    tokens: list[_Token],
    counts: Mapping[int, int],
    names: Collection[str],
    repeatable: Collection[str],
) -> None:
    """Initials run together, as in 预女猎, but 白狼 or 狼巫 is a name, and not two initials."""
    initials = {
        token.start: (token.value, counts.get(place, 1))
        for place, token in enumerate(tokens)
        if token.kind == "role" and token.end - token.start == 1
    }
    for first, second in pairwise(initials):
        word, pair = text[first : second + 1], (initials[first], initials[second])
        uncounted = any(role in repeatable and count == 1 for role, count in pair)
        if len(word) != 2 or word[0] == word[1] or not uncounted:
            continue
        stands_apart = not initials.keys() & {first - 1, second + 1}
        if stands_apart or any(name.startswith(word) for name in names):
            raise Unreadable("unknown_word", word)


def _tokenize(text: str, names: Mapping[str, str]) -> Iterator[_Token]:
    aliases = sorted(filter(None, names), key=len, reverse=True)
    roles = "|".join(f"({_alias_pattern(alias)})" for alias in aliases) or "(?!)"
    role_pattern = re.compile(roles)
    other_pattern = re.compile(
        rf"(?P<fraction>[0-9]+\.[0-9]+)|(?P<count>{NUMBER})(?: ?[个個名位只隻张張头頭匹条條人])?"
        rf"|(?P<separator>{_SEPARATORS})|(?P<times>{_TIMES})|{_PADDING}"
    )
    at = phrase = 0
    while at < len(text):
        if match := role_pattern.match(text, at):
            yield _Token("role", names[aliases[(match.lastindex or 1) - 1]], *match.span())
        elif match := other_pattern.match(text, at):
            if match.lastgroup == "fraction":
                raise Unreadable("bad_number", match[0])
            if match.lastgroup:
                yield _Token(match.lastgroup, match[match.lastgroup], *match.span())
            if match.lastgroup or not text[at - 1].isascii():
                phrase = match.end()
        else:
            raise Unreadable("unknown_word", _unknown_word(text, phrase, at, role_pattern))
        at = match.end()


def _alias_pattern(alias: str) -> str:
    pattern = "[ _-]?".join(map(re.escape, re.split("[ _-]", alias)))
    if not alias.isascii():
        return pattern
    if alias.endswith("f"):
        pattern = pattern[:-1] + "(?:f|ves)"
    return pattern + "(?:e?s)?(?=x[0-9]|[^a-z]|$)"


def _unknown_word(text: str, phrase: int, at: int, role_pattern: re.Pattern[str]) -> str:
    """The word at `at`, or the short phrase around it, such as 猎魔人 or `wolf cub`."""
    name = _ONE_NAME.match(text, phrase)
    if name and name.end() > at and (name["run"] or "," in text):
        return name[0].strip()
    word = _UNKNOWN.findall(text[at:])[0]
    # Chinese has no spaces, so there the word ends where a known name begins.
    known = None if word.isascii() else role_pattern.search(word)
    return str(word[: known.start()] if known else word)


def _bind_counts(text: str, tokens: list[_Token], repeatable: Collection[str]) -> dict[int, int]:
    """Give each count to one role, from the firmest evidence to the weakest."""
    values = {i: parse_number(t.value) for i, t in enumerate(tokens) if t.kind == "count"}
    undecided = {place: _candidates(tokens, place) for place in values}
    counts: dict[int, int] = {}
    style: set[int] = set()

    def free(place: int) -> list[int]:
        return [role for role in undecided[place] if role not in counts]

    def touching(place: int) -> list[int]:
        count = tokens[place]
        return [
            r for r in free(place) if count.start == tokens[r].end or count.end == tokens[r].start
        ]

    def plausible(place: int) -> list[int]:
        return [r for r in free(place) if values[place] <= 1 or tokens[r].value in repeatable]

    def in_style(place: int) -> list[int]:
        return [role for role in free(place) if _side(place, role) in style]

    while undecided:
        for place in undecided:
            if not free(place):
                raise Unreadable("dangling_number", tokens[place].value)
        decisions = (
            (place, roles[0])
            for evidence in (free, touching, plausible, in_style)
            for place in undecided
            if len(roles := evidence(place)) == 1
        )
        if (decision := next(decisions, None)) is None:
            before, after = next(iter(undecided.values()))
            raise Unreadable("ambiguous_count", text[tokens[before].start : tokens[after].end])
        place, role = decision
        counts[role] = values[place]
        style.add(_side(place, role))
        del undecided[place]
    return counts


def _side(count: int, role: int) -> int:
    return _BEFORE if role < count else _AFTER


def _candidates(tokens: list[_Token], place: int) -> list[int]:
    """The roles that the count at `place` could belong to. A times sign settles the matter."""

    def kind(at: int) -> str:
        return tokens[at].kind if 0 <= at < len(tokens) else "separator"

    sides = (_AFTER,) if tokens[place].value in ("a", "an") else (_BEFORE, _AFTER)
    signed = [
        place + 2 * side
        for side in sides
        if kind(place + side) == "times" and kind(place + 2 * side) == "role"
    ]
    return signed or [place + side for side in sides if kind(place + side) == "role"]
