"""Whom "you" and "he" stand for, and a clause with no subject. In doubt it is nobody."""

import re
from collections.abc import Iterable

from tgbot.language.talk.grammar import BREAKS, COMMA, QUERY, STOP, TOPIC
from tgbot.language.talk.scanning import Token

# How many clauses back a pronoun reaches. The end of a sentence counts as two.
_REACH = 4


def resolve(tokens: list[Token], addresses: Iterable[re.Pattern[str]], addressee: int) -> None:
    """`addresses` find the seats that are spoken to. `addressee` is the one who is replied to."""
    signs = "".join(token.sign for token in tokens)
    addressed = {
        found.start(found.lastindex)
        for pattern in addresses
        for found in pattern.finditer(signs)
        if found.lastindex
    }
    _resolve_you(tokens, addressed, addressee)
    _resolve_he(tokens)


def _resolve_you(tokens: list[Token], addressed: set[int], addressee: int) -> None:
    you, distance, in_clause = 0, 0, list[Token]()
    for at, token in enumerate(tokens):
        if at in addressed:
            you, distance = token.seat, 0
            # The name may come last: "I'm with you, Ann."
            for earlier in in_clause:
                _stand_for(earlier, you)
            in_clause = []
        elif token.is_a("YOU"):
            in_clause.append(token)
            _stand_for(token, you if you and distance <= _REACH else addressee)
        elif token.sign in BREAKS:
            in_clause = in_clause if token.sign == COMMA and at + 1 in addressed else []
            distance += _length_of_pause(token)


def _resolve_he(tokens: list[Token]) -> None:
    # The last seat to open a clause, and all that have been named since.
    talked_of, distance, opens, same_sentence = set[int](), 0, True, True
    for token in tokens:
        if token.seat:
            talked_of = {token.seat} if opens or not same_sentence else talked_of | {token.seat}
            distance, same_sentence = 0, True
        only = min(talked_of) if len(talked_of) == 1 and distance <= _REACH else 0
        if token.is_a("HE"):
            _stand_for(token, only)
        if opens := token.sign in BREAKS:
            distance += _length_of_pause(token)
            same_sentence &= token.sign not in (STOP, QUERY)
            if token.sign == COMMA and only and same_sentence:
                token.sign, token.seat = TOPIC, only


def _length_of_pause(token: Token) -> int:
    return 2 if token.sign in (STOP, QUERY) else 1


def _stand_for(pronoun: Token, seat: int) -> None:
    if seat and pronoun.word:
        pronoun.sign, pronoun.seat = pronoun.word.as_seat, seat
