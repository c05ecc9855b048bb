"""Moves typed in the group, where everyone reads them and sees the reaction.

Whether a line is a move there, and which reaction it gets, follows from public facts alone. All
that depends on a secret is said in private.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b

from msgspec import structs
from telegram import Message

from game.kernel.rule import is_debate, traits_of
from game.model.questions import Phase, Question, Window
from game.model.verbs import ELECT, SUSPECT, VOTE
from tgbot.chat.core.call import Call
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.moves import making, pages, typed_line
from tgbot.chat.moves.making import COUNTED, NOT_COUNTED, Reacted, Typed
from tgbot.chat.moves.pages import Candidate
from tgbot.errors import Refusal
from tgbot.language.parsing.meaning import Move, meanings
from tgbot.language.parsing.moves import STRANGER, Certainty, Clause, Line, Reading
from tgbot.platform.delivery.message import OutgoingMessage, Previous, Urgency
from tgbot.repository.games import LoadedGame
from tgbot.session.core.session import Session
from tgbot.wording.answers import ready_warning

# Of each player's messages that got a reaction, so many are remembered in case of an edit.
_REMEMBERED = 6


def _in_the_open(phase: Phase, seat: int) -> list[Question]:
    # The table knows whom it waits for and why, except when the dead take leave under hidden roles.
    awaited = phase.window == Window.SOLO and phase.who == (seat,) and phase.kind != "parting"
    return [question for question in phase.asked_of(seat) if question.public or awaited]


def _why_publicly_refused(move: Move) -> str:
    return making.why_refused(structs.replace(move.question, barred={}, locked=""), move.picks)


def _is_sure(reading: Reading) -> bool:
    return reading.certainty == Certainty.SURE


@dataclass
class Spoken:
    """One message of a player's in the group."""

    call: Call
    game: LoadedGame
    message: Message
    seat: int
    _receipts: list[Page] = field(default_factory=list)

    @property
    def _session(self) -> Session:
        return self.game.session

    @cached_property
    def _asked(self) -> typed_line.Asked | None:
        return typed_line.question_answered(self.message)

    @property
    def _typed(self) -> Typed:
        return Typed.of(self.game.chat.seat(self.seat))

    @property
    def _before(self) -> Reacted | None:
        """If this edits a message that got a reaction."""
        return self._typed.reacted.get(self.message.message_id)

    @property
    def _meaning(self) -> str:
        readings = sorted({(r.verb, r.seats, r.declines, _is_sure(r)) for r in self.line.readings})
        return blake2b(repr(readings).encode(), digest_size=4).hexdigest()

    @cached_property
    def line(self) -> Line:
        message, phase = self.message, self._session.phase
        # "Elect me" is canvassing, and "I elect myself" or a command is not.
        line = typed_line.read(message, self._session, self.seat)
        if not (line.commanded or any(reading.first_person for reading in line.readings)):
            line = typed_line.read(message, self._session) if line.clauses else line
        earlier = typed_line.answered(message)
        # A bare number or "no" is talk, unless a question was put to its writer.
        if not self._asked:
            alone = phase is not None and phase.who == (self.seat,)
            line = line._replace(clauses=[*filter(None, (_worded(c, alone) for c in line.clauses))])
        if message.edit_date and self._before is None:
            return line.doubted()
        if earlier and not typed_line.is_the_bots(earlier) and not line.commanded:
            return line.doubted(but_first_person=True)
        return line

    def answers_the_table(self) -> bool:
        """Whether it answers what its writer is asked in the open, or declares something."""
        phase, readings = self._session.phase, self.line.readings
        asked = _in_the_open(phase, self.seat) if phase else []
        return bool(meanings(readings, asked)) or self._declares(readings)

    @property
    def is_awaited(self) -> bool:
        """The table waits for its writer alone, and this is an attempt at an answer."""
        phase = self._session.phase
        if phase is None or phase.who != (self.seat,) or phase.window != Window.SOLO:
            return False
        tries = self.line.commanded or (self.line.whole and self.line.clauses)
        return bool(tries and not phase.floor and _in_the_open(phase, self.seat))

    def _declares(self, readings: Sequence[Reading]) -> bool:
        phase = self._session.phase
        clear = (r for r in readings if _is_sure(r) or (r.seats and STRANGER not in r.seats))
        declared = any(traits_of(r.verb).declared and not r.declines for r in clear)
        return (
            bool(phase and declared and is_debate(phase))
            and self.seat in self._session.game.present
        )

    def respond(self) -> bool:
        """Makes its moves, or says why not. False if it is only talk."""
        phase = self._session.phase
        if phase is None:
            return False
        before = self._before
        if before and before.meaning == self._meaning:
            return True
        typed_in = before.phase if before else phase.id
        is_late = typed_in != phase.id or bool(
            self._asked and not typed_line.is_open(self._asked, self._session)
        )
        if is_late:
            counted = [self._explain("refusal.stale")] if self.line.clauses else []
        else:
            results = (self._respond_to(phase, clause.readings) for clause in self.line.clauses)
            counted = [result for result in results if result is not None]
        if not counted and before and before.counted and not is_late:
            counted = [self._explain("typed.stands")]
        elif not counted and self.is_awaited:
            counted = [self._explain("typed.unclear")]
        if counted or before:
            self._react(typed_in, counted)
        return bool(counted)

    def _respond_to(self, phase: Phase, readings: list[Reading]) -> bool | None:
        """Whether, as the table sees it, the move counts. None if there is no move."""
        if phase is not self._session.phase:
            return self._explain("refusal.stale")
        if found := meanings(readings, _in_the_open(phase, self.seat)):
            return self._answer(phase, found)
        if self._declares(readings):
            return self._declare(phase, readings)
        sure = [reading for reading in readings if reading.verb and _is_sure(reading)]
        if why := making.why_not_asked(self._session, self.seat, sure):
            return self._explain(f"refusal.{why}")
        aimed = [reading for reading in sure if reading.seats or reading.declines]
        if self.seat not in self._session.game.living:
            return None
        if any(reading.verb in (VOTE, ELECT) for reading in aimed):
            return self._early_vote(aimed)
        if any(r.seats and r.verb != SUSPECT for r in aimed) and phase.window in (
            Window.NIGHT,
            Window.SMALL_HOURS,
        ):
            return self._explain("refusal.night_in_private")
        return None

    def _answer(self, phase: Phase, found: list[Move]) -> bool:
        possible = [move for move in found if not _why_publicly_refused(move)]
        if not possible:
            why = _why_publicly_refused(found[0])
            return self._explain(f"refusal.{why}", silent=not found[0].sure)
        move = possible[0]
        if why := making.why_confirm(move, commanded=self.line.commanded):
            return self._ask(possible, why)
        try:
            warning = making.answer(self.call, self.game, phase, move)
        except Refusal as refusal:
            return self._refuse_in_secret(phase, move.question, refusal.key)
        if warning:
            self._explain(*ready_warning(warning))
            return warning.counted
        if self._typed.asked_in:
            self._typed.asked_in = 0
            self.call.output(self.game).withdraw(self.call.person, Menu.MOVE)
        self._receipts.append(pages.receipt(self.call.lang, self._candidate(move)))
        return True

    def _refuse_in_secret(self, phase: Phase, question: Question, why: str) -> bool:
        """An abstention stands in for it, so that the ballot's progress gives nothing away."""
        unseen = question.may_pass and not (question.open or question.locked or question.final)
        abstains = unseen and question.answer is None
        self._explain(f"refusal.{why}", *["typed.abstained"] * abstains)
        if abstains:
            making.answer(self.call, self.game, phase, Move(question, ()))
        return True

    def _declare(self, phase: Phase, readings: list[Reading]) -> bool:
        """The reaction is the same whether or not the writer can do what they declare."""
        offers = [
            question for question in phase.asked_of(self.seat) if traits_of(question.verb).declared
        ]
        found = meanings([reading for reading in readings if reading.verb], offers)
        why = making.why_refused(*found[0][:2]) if found else "must_choose" if offers else "not_now"
        if why:
            self._explain(f"refusal.{why}")
        elif reason := making.why_confirm(found[0], commanded=self.line.commanded):
            self._ask(found, reason)
        else:
            making.answer(self.call, self.game, phase, found[0])
        return self.line.commanded

    def _early_vote(self, readings: list[Reading]) -> bool:
        """It may well be advocacy, so it makes no sound."""
        own = self.call.own(self.game)
        found = [move for move in making.ahead(own, readings) if not making.why_refused(*move[:2])]
        if not found:
            is_vote = any(reading.verb == VOTE for reading in readings)
            why = "refusal.vote_too_early" if is_vote else "refusal.no_election"
            return self._explain(why, silent=True)
        why = "typed.late" if making.is_late(self.game, readings) else "typed.early"
        page = pages.confirmation(self.call.lang, self._candidate(found[0], ahead=True), why)
        self._write(page, silent=True)
        return False

    def _candidate(self, move: Move, *, ahead: bool = False) -> Candidate:
        return Candidate(self.call.scene(self.game), move.question, move.picks, ahead)

    def _ask(self, found: list[Move], why: str) -> bool:
        lang, candidates = self.call.lang, [*map(self._candidate, found)]
        page = pages.which(lang, candidates) if found[1:] else None
        self._write(page or pages.confirmation(lang, candidates[0], why), silent=not found[0].sure)
        return False

    def _explain(self, *keys: str, silent: bool = False) -> bool:
        page = pages.not_counted(self.call.scene(self.game), self.call.lang, *keys)
        self._write(page, silent=silent)
        return False

    def _write(self, page: Page, *, silent: bool) -> None:
        """It takes the place of the last such message, so that advocacy does not pile them up."""
        out, typed = self.call.output(self.game), self._typed
        if page.buttons and out.scene.phase:
            typed.asked_in, typed.asked_about = out.scene.phase.id, self.message.message_id
        where = {
            "slot": out.slot(Menu.MOVE if page.buttons else "typed"),
            "previous": Previous.DELETE,
        }
        out.write(self.call.person, page, silent=silent, urgency=Urgency.QUESTION, **where)

    def _react(self, phase_id: int, counted: list[bool]) -> None:
        call, reacted, before = self.call, self._typed.reacted, self._before
        emoji = (COUNTED if all(counted) else NOT_COUNTED) if counted else None
        # Where the group allows no such reaction, the receipt comes in private.
        receipt = "\n\n".join(page.html for page in self._receipts)
        instead = OutgoingMessage(
            call.user_id, receipt, game_id=self._session.id, urgency=Urgency.CHATTER
        )
        call.work.react(call.chat.id, self.message.message_id, emoji, instead if receipt else None)
        stands = any(counted) or bool(before and before.counted)
        reacted[self.message.message_id] = Reacted(phase_id, self._meaning, stands)
        for old in list(reacted)[:-_REMEMBERED]:
            del reacted[old]


def _worded(clause: Clause, alone: bool) -> Clause | None:
    """Its readings that name a verb and, from the one player who is awaited, the others too."""
    kept = [
        reading if reading.verb or reading.terms else reading.at_best(Certainty.LIKELY)
        for reading in clause.readings
        if reading.verb or (alone and (reading.terms or reading.seats or reading.declines))
    ]
    return clause._replace(readings=kept) if kept else None
