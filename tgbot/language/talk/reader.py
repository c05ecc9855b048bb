"""The statements in a message.

A language's rules are tried in order. One that says "nothing" mutes the words that it matches, as
in a question, an "if" or hearsay. Any other uses up the seats that it captures.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game.mechanics.statements import SEEN_NOT_WOLF, Said
from tgbot.language.talk import pronouns
from tgbot.language.talk.grammar import BREAKS, COMMA, MUTED, QUERY, TOPIC, UNKNOWN, Grammar, Rule
from tgbot.language.talk.scanning import Names, Token, scan

# Telegram's longest message.
LONGEST_TALK = 4096
MOST_STATEMENTS = 12


class Mentions(NamedTuple):
    """What a message has in it, whatever it states."""

    seats: tuple[int, ...]
    asks: bool
    denies: bool


class TalkReader:
    def __init__(
        self, grammar: Grammar, names: Iterable[tuple[int, str]], roles: Collection[str]
    ) -> None:
        """A seat can have several names, and a username comes with its "@".

        `roles` are the terms that can be claimed, so that "I'm no angel" is only talk.
        """
        self._grammar, self._names, self._roles = grammar, Names(names), roles

    def read(self, text: str, speaker: int, addressee: int = 0) -> tuple[Said, ...]:
        """In the order said. `addressee` is the seat whose message this one answers."""
        grammar = self._grammar
        tokens = scan(text[:LONGEST_TALK], grammar, self._names, speaker)
        spoken = Counter(language for t in tokens if t.word for language in t.word.languages)
        # The main language goes first, so that 如果 mutes "3 is sus".
        languages = [language for language, _ in spoken.most_common()] or list(grammar.rules)
        addresses = (grammar.addressed[language] for language in languages)
        pronouns.resolve(tokens, addresses, addressee if addressee != speaker else 0)
        if not any(
            token.seat or token.is_a("ROLE") or token.is_a("GOOD") or token.is_a("WOLF")
            for token in tokens
        ):
            return ()
        signs, found = (
            "".join(token.sign for token in tokens),
            list[tuple[list[tuple[int, int]], Said]](),
        )
        for rule in (rule for language in languages for rule in grammar.rules[language]):
            applies = rule.needs is None or rule.needs.search(signs)
            if matches := applies and list(rule.pattern.finditer(signs)):
                found += (
                    (_captures(m)[:1], said)
                    for m in matches
                    for said in self._said(rule, m, tokens)
                )
                signs = signs if rule.says == "am" else _used_up(signs, rule, matches)
        return _settled(said for _, said in sorted(found, key=lambda each: each[0]))

    def mentions(self, text: str, speaker: int) -> Mentions:
        tokens = scan(text[:LONGEST_TALK], self._grammar, self._names, speaker)
        return Mentions(
            tuple(dict.fromkeys(token.seat for token in tokens if token.seat)),
            asks=any(token.sign == QUERY or token.is_a("WH") for token in tokens),
            denies=any(token.is_a("NOT") for token in tokens),
        )

    def _said(self, rule: Rule, match: re.Match[str], tokens: list[Token]) -> Iterator[Said]:
        if rule.says == "nothing":
            return
        captured = [token for start, end in _captures(match) for token in tokens[start:end]]
        roles = [token.word.term for token in captured if token.word and token.word.term]
        if roles and not rule.term and roles[-1] not in self._roles:
            return
        term = rule.term or (roles[-1] if roles and rule.says in ("am", "saw") else "")
        if rule.says == "am":
            yield Said("am", 0, term)
        else:
            # A comma within a list only parts it.
            seats = [t.seat for t in captured if t.seat and t.sign not in BREAKS]
            yield from (Said(rule.says, seat, term) for seat in seats or [captured[0].seat])


def _captures(match: re.Match[str]) -> list[tuple[int, int]]:
    return [match.span(group) for group, text in enumerate(match.groups(), 1) if text]


def _used_up(signs: str, rule: Rule, matches: list[re.Match[str]]) -> str:
    left, blank = list(signs), MUTED if rule.says == "nothing" else UNKNOWN
    for match in matches:
        for start, end in _captures(match) or [match.span()]:
            left[start:end] = (sign if sign in BREAKS else blank for sign in left[start:end])
        left[match.start() : match.end()] = "".join(left[slice(*match.span())]).replace(
            TOPIC, COMMA
        )
    return "".join(left)


def _settled(all_said: Iterable[Said]) -> tuple[Said, ...]:
    """A message that says two things of one seat, or claims two roles, is not sure of either."""
    said = list(dict.fromkeys(all_said))
    roles = {each.term for each in said if each.says == "am"}
    claimed = roles - {SEEN_NOT_WOLF} or roles

    def stands(each: Said) -> bool:
        if each.says == "am":
            return claimed == {each.term}
        if each.says == "ask":
            return bool(each.term) or not any(o[:2] == each[:2] and o.term for o in said)
        opposite = {"suspect": "trust", "trust": "suspect"}.get(each.says)
        return not any(other[:2] == (opposite, each.about) for other in said)

    return tuple(filter(stands, said))[:MOST_STATEMENTS]
