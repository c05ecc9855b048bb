"""A computer player's statements in its own voice.

A text under `voice.` lists its phrasings with "|" between them, and a line is put together from a
few. Which of them it gets depends on the speaker's name, on what is said and on what has been said
before, all of which is public.
"""

import re
from collections.abc import Sequence
from functools import reduce
from hashlib import blake2b
from itertools import groupby
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from game.computer import Counsel
from game.mechanics.statements import SEEN_NOT_WOLF, Reason, Statement
from tgbot.language.characters import VOICES, character_called
from tgbot.language.language import Language, filled, plain
from tgbot.wording.scene import ROBOT, Scene
from tgbot.wording.statements import named_term

# The cues that have an opening sentence of their own.
_OPENINGS = ("answer", "retort", "changed", "agree")
_SPACE_IN_CHINESE = re.compile(r"(?<=[一-鿿]) (?=[我你])|(?<=[我你]) (?=[一-鿿])")


class Sentence(NamedTuple):
    html: Markup
    # The statement that it makes, if it makes one all by itself.
    states: Statement | None = None


class Phrasebook:
    """Hands out the phrasings that a game has heard least. It updates what it is given."""

    def __init__(self, seed: int, turns: dict[str, int], spoken: list[str]) -> None:
        self._seed, self._turns, self._spoken = seed, turns, spoken

    def phrase(self, lang: Language, key: str, **values: object) -> Markup:
        phrasings = lang.template(key).split("|")
        Random(f"{self._seed}/{key}").shuffle(phrasings)
        counter = f"{lang.code}/{key.removeprefix('voice.')}"
        turn = self._turns[counter] = self._turns.get(counter, 0) + 1
        return filled(phrasings[turn % len(phrasings)], **values)

    def is_new(self, wording: str) -> bool:
        """Only the first time that it is asked."""
        mark = blake2b(wording.encode(), digest_size=4).hexdigest()
        if mark in self._spoken:
            return False
        self._spoken.append(mark)
        return True


def _is_to_their_face(statement: Statement) -> bool:
    is_against = statement.says in ("vote", "suspect")
    return is_against and statement.cue in ("answer", "retort") and statement.about == statement.to


class Speaker:
    def __init__(self, scene: Scene, lang: Language, seat: int, book: Phrasebook) -> None:
        self._scene, self._lang, self._seat, self._book = scene, scene.speaking(lang), seat, book
        character = character_called(scene.table.players[seat - 1].name)
        self.voice = character.voice if character else VOICES[seat % len(VOICES)]

    def says(self, statements: Sequence[Statement], claimed: str = "") -> list[Sentence]:
        """`claimed` is the role that it has told the table of before."""
        prompted = (each for each in statements if not _is_to_their_face(each))
        opening = next((each for each in prompted if each.cue in _OPENINGS), None)
        said = []
        # Each of a Seer's reports says again who she is.
        for own in dict.fromkeys(each.said for each in statements):
            statement = next(each for each in statements if each.said == own)
            if statement is opening:
                said.append(Sentence(self._phrase(statement.cue, to=statement.to)))
            said += self._state(statement, claimed)
            claimed = own.term if own.says == "am" and own.term != SEEN_NOT_WOLF else claimed
        while not said or not self.is_new(self.joined(said)):
            said.append(Sentence(self._phrase("aside")))
        return said

    def confers(self, counsel: Counsel, *, hunting: bool) -> Markup:
        says = counsel.says if counsel.says != "propose" else "bite" if hunting else "condemn"
        said = [self._phrase(f"confer.{says}", counsel.about)]
        if counsel.why:
            said.append(self._book.phrase(self._lang, f"voice.why.{counsel.why}"))
        return self.joined([Sentence(each) for each in said])

    def remarks(self, what: str) -> Markup:
        return self._phrase(f"confer.{what}")

    def joined(self, said: Sequence[Sentence]) -> Markup:
        parts = (sentence.html for sentence in said)
        return reduce(lambda so_far, more: self._lang("voice.then", said=so_far, next=more), parts)

    def line(self, said: Sequence[Sentence]) -> Markup:
        who = self._lang("seat", number=self._seat, name=ROBOT + self._name(self._seat))
        return self._lang("voice.line", who=who, said=self.joined(said))

    def is_new(self, html: str) -> bool:
        """The same words about somebody else are the same phrasing."""
        seats = range(1, len(self._scene.table.players) + 1)
        names = sorted(filter(None, map(self._name, seats)), key=len, reverse=True)
        blanked = re.sub("|".join([*map(re.escape, names), r"\d+"]), "", plain(html))
        return self._book.is_new(blanked)

    def _state(self, statement: Statement, claimed: str) -> list[Sentence]:
        says, about, term, cue = statement.says, statement.about, statement.term, statement.cue
        if cue == "puzzled":
            return [Sentence(self._phrase("puzzled", to=about))]
        if (says, term) == ("am", SEEN_NOT_WOLF):
            return [] if cue == "retort" else [Sentence(self._phrase("good"), statement)]
        if (says, term) == ("am", claimed):
            role = named_term(self._lang, term)
            return [
                Sentence(self._book.phrase(self._lang, "voice.am_again", terms=role), statement)
            ]
        if says == "ask":
            if statement.reason:
                return [Sentence(self._phrase("ask.held", about, reason=self._why(statement)))]
            return [Sentence(self._phrase(f"ask.{term.partition('.')[2] or 'suspect'}", about))]
        if (says, term, claimed) == ("saw", SEEN_NOT_WOLF, "role.witch"):
            return [Sentence(self._book.phrase(self._lang, "voice.saved", whom=self.whom(about)))]
        if is_direct := _is_to_their_face(statement):
            said = [Sentence(self._phrase(f"you.{says}", about))]
        else:
            terms = named_term(self._lang, term)
            said = [Sentence(self._phrase(says, about, terms=terms), statement)]
        if statement.reason and is_direct:
            said.append(Sentence(self._because_you(statement)))
        elif statement.reason:
            key = "because.trust" if says == "trust" else "because"
            said.append(Sentence(self._phrase(key, about, reason=self._why(statement))))
        elif says in ("vote", "suspect") and cue not in ("agree", "brief"):
            said.append(Sentence(self._phrase("hunch")))
        return said

    def _phrase(self, key: str, about: int = 0, to: int = 0, **values: object) -> Markup:
        """{whom} has the seat's number, and {name} and {to} do not."""
        named = {"whom": self.whom(about), "name": self._name(about), "to": self._name(to)}
        return self._book.phrase(self._lang, f"voice.{self.voice}.{key}", **named, **values)

    def _because_you(self, statement: Statement) -> Markup:
        you, reason = self._lang("voice.you"), self._why(statement, "voice.you")
        said = self._book.phrase(self._lang, f"voice.{self.voice}.because", name=you, reason=reason)
        return Markup(_SPACE_IN_CHINESE.sub("", str(said)[0].upper() + str(said)[1:]))

    def _why(self, statement: Statement, family: str = "reason") -> Markup:
        lang, (fact, seat, role) = self._lang, Reason.read(statement.reason)
        if seat != self._seat:
            key = lang.first_of(f"{family}.{fact}", f"reason.{fact}")
            return lang(key, whom=self.whom(seat), terms=named_term(lang, role))
        own = lang(lang.first_of(f"voice.me.{fact}", f"reason.{fact}"), whom=lang("voice.me"))
        return Markup(_SPACE_IN_CHINESE.sub("", own))

    def whom(self, seat: int) -> Markup:
        return self._lang("seat", number=seat, name=self._name(seat)) if seat else Markup()

    def _name(self, seat: int) -> str:
        """At a table of two languages a computer has two names, of which a sentence needs one."""
        if not seat:
            return ""
        player, code = self._scene.table.players[seat - 1], self._lang.code
        character = character_called(player.name) if player.user_id is None else None
        own = character.names[code] if character else ""
        return own if own in player.name.split() else player.name or f"#{seat}"


def chorus(scene: Scene, lang: Language, votes: Sequence[Statement], book: Phrasebook) -> Markup:
    """Several computers' intentions, with a line for each seat that they would vote against."""
    lang, rows = scene.speaking(lang), []
    for about, alike in groupby(sorted(votes, key=lambda vote: vote.about), lambda v: v.about):
        voters = scene.names(lang, [vote.seat for vote in alike])
        said = book.phrase(lang, "voice.chorus", whom=Speaker(scene, lang, about, book).whom(about))
        rows.append(lang("voice.line", who=voters, said=said))
    return Markup("\n").join(rows)
