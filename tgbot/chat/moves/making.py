"""Making a typed move, wherever it was typed, and the taps that confirm or drop one."""

from collections.abc import Sequence

import msgspec

from game.model.questions import Phase, Picks, Question, RefusedError, Window
from game.views import SeatView
from tgbot.chat.core import menus
from tgbot.chat.core.call import Call
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.output import Output
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.moves import pages
from tgbot.chat.moves.pages import Candidate
from tgbot.errors import Refusal
from tgbot.language.language import lines
from tgbot.language.parsing.meaning import Move, is_final, meanings
from tgbot.language.parsing.moves import STRANGER, Reading
from tgbot.repository.games import LoadedGame
from tgbot.session.answering.answers import GiveAnswer, ReadyWithoutAnswer
from tgbot.session.core.events import of_kind
from tgbot.session.core.pace import HOUR
from tgbot.session.core.parts import Part
from tgbot.session.core.session import Session
from tgbot.session.plans.planning import SetPlan
from tgbot.wording.answers import ready_warning

# From the short list of reactions that Telegram allows.
COUNTED, NOT_COUNTED = "👌", "🤔"
# For so long after a question has closed, its answer is more likely late than early.
_LATE = HOUR


class ClosedVerbs(Part):
    key = "closed_verbs"

    # When a question with each verb last closed.
    at: dict[str, float] = msgspec.field(default_factory=dict)


class Reacted(msgspec.Struct, array_like=True):
    phase: int
    # What it was read as, so that an edit which changes nothing is known.
    meaning: str
    counted: bool


class Typed(Part):
    key = "typed"

    # A player's latest messages in the group that got a reaction, by id.
    reacted: dict[int, Reacted] = msgspec.field(default_factory=dict)
    # The phase in which the bot's latest word to them was "Did you mean this?", and the message in
    # the group that this was about, if any.
    asked_in: int = 0
    asked_about: int = 0


def note_closed(out: Output, changes: Changes) -> None:
    verbs = [question.verb for question in changes.closed.phase.questions] if changes.closed else []
    ClosedVerbs.of(out.chat).at |= dict.fromkeys(verbs, out.session.now)


def ahead(own: SeatView, readings: Sequence[Reading]) -> list[Move]:
    """What the words would mean as a plan. That takes the verb's own word."""
    named = [reading for reading in readings if reading.verb]
    found = meanings(named, own.plans)
    own_word = {reading.verb for reading in named if not reading.borrowed}
    return [move._replace(sure=move.sure and move.question.verb in own_word) for move in found]


def is_late(game: LoadedGame, readings: Sequence[Reading]) -> bool:
    session, closed_at = game.session, ClosedVerbs.of(game.chat).at
    since = session.now - session.seconds(_LATE)
    return any(closed_at.get(reading.verb, since) > since for reading in readings)


def why_confirm(move: Move, *, commanded: bool) -> str:
    """The key of the reason to ask before an open question is answered, if there is one."""
    if not move.sure:
        return "typed.unsure"
    return "typed.final" if is_final(move.question) and not commanded else ""


def why_refused(question: Question, picks: Picks) -> str:
    if STRANGER in picks:
        return "unknown_player"
    try:
        question.check(picks)
    except RefusedError as refused:
        return refused.reason
    return ""


def why_not_asked(session: Session, seat: int, readings: Sequence[Reading]) -> str | None:
    """If these readings answer what others are asked in public: why this seat is not."""
    phase = session.phase
    others = [question for question in phase.questions if question.public] if phase else []
    if phase is None or not any(meanings(readings, [question]) for question in others):
        return None
    if seat not in session.game.present:
        return "away" if seat in session.game.living else "dead"
    return phase.excused.get(seat, "not_your_turn" if phase.window == Window.TURN else "not_asked")


def answer(call: Call, game: LoadedGame, phase: Phase, move: Move) -> ReadyWithoutAnswer | None:
    asked = call.user_id, phase.id, move.question.verb
    events = game.run(GiveAnswer(*asked, move.picks, confirmed=True))
    return next(iter(of_kind(events, ReadyWithoutAnswer)), None)


def make(call: Call, game: LoadedGame, move: Candidate) -> Page:
    """Returns the receipt. Raises `Refusal`."""
    lang, phase, (_, question, picks, _) = call.lang, game.session.phase, move
    if phase and not move.ahead:
        warning = answer(call, game, phase, Move(question, picks))
        if warning:
            return Page(lines(*map(lang, ready_warning(warning))))
    elif picks or question.may_pass:
        game.run(SetPlan(call.user_id, question.verb, picks))
    else:
        # A plan that has no "nobody" among its choices is declined by taking it back.
        game.run(SetPlan(call.user_id, question.verb, None))
        return Page(lang("orders.cleared" if question.answer else "orders.none_to_clear"))
    return pages.receipt(lang, move)


async def confirm(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        scene, own, picks = call.scene(game), call.own(game), pages.read_picks(call.value(3))
        if picks is None:
            raise Refusal("unknown_button")
        for question in (*own.questions, *own.plans):
            is_ahead = not any(question is asked for asked in own.questions)
            # What was proposed for later is just as good once its question has opened.
            moments = {pages.moment(scene, question, ahead=early) for early in (True, is_ahead)}
            if question.verb == call.value(2) and call.value(1) in moments:
                receipt = make(call, game, Candidate(scene, question, picks, is_ahead))
                call.toast(call.lang("typed.done"))
                typed = Typed.of(game.chat.seat(own.seat))
                if (reacted := typed.reacted.get(typed.asked_about)) and not is_ahead:
                    reacted.counted = True
                    call.work.react(game.row.chat_id, typed.asked_about, COUNTED)
                typed.asked_in = typed.asked_about = 0
                await menus.turn_to(call, game, Menu.MOVE, receipt)
                return
        raise Refusal("stale")


async def drop(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        Typed.of(game.chat.seat(game.session.seat_of(call.user_id))).asked_in = 0
        await menus.turn_to(call, game, Menu.MOVE, Page(call.lang("typed.dropped")))
