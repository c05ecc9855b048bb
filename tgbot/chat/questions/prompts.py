"""Each player's private news and questions."""

from collections.abc import Collection
from typing import Any

import msgspec
from markupsafe import Markup

from game.model.notices import Notice
from game.model.questions import Question, Window
from game.model.verbs import CONFIRM
from game.views import PublicPhase, SeatView
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page, Rows
from tgbot.chat.core.pages.paging import veiled
from tgbot.chat.questions.pages import prompt
from tgbot.language.language import lines, paragraphs
from tgbot.platform.delivery.message import Previous, Urgency
from tgbot.session.answering.elsewhere import MovedElsewhere
from tgbot.session.core.events import AnswerVoided, ReminderDue, Ticked, of_kind
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Person
from tgbot.session.timing import fairness
from tgbot.wording import narration


class Prompt(Part):
    """A player's latest."""

    key = "prompt"

    # The phase that it asks for, and the private news that stands above its questions.
    phase: int = 0
    preface: list[Notice] = msgspec.field(default_factory=list)
    # They have opened it, so an edit need not veil it again.
    unveiled: bool = False


class Hints(Part):
    """Those that a player has been given."""

    key = "hints"

    of_death: bool = False


def present(out: Output, changes: Changes) -> None:
    phase = out.scene.phase
    assert phase is not None
    if not changes.opened:
        keep_current(out, phase, changes, but_for=_repeat_due(out, changes))
    private = [notice for notice in narration.worth_telling(changes.notices) if not notice.public]
    if private or changes.opened:
        for seat, person in out.session.playing.items():
            mine = [notice for notice in private if notice.reaches(seat)]
            with tolerating_failure("a prompt"):
                _tell(out, phase, out.own(seat), person, mine, changes.opened)


def _repeat_due(out: Output, changes: Changes) -> set[int]:
    """Returns the seats whose answer no longer stands."""
    playing = out.session.playing
    for due in of_kind(changes.events, ReminderDue):
        remind(out, due.seat)
    voided = {event.seat for event in of_kind(changes.events, AnswerVoided)}
    for seat in sorted(voided & playing.keys()):
        _send_again(out, seat, "⚠️", language_of(playing[seat])("answer_voided"))
    return voided


def keep_current(
    out: Output, phase: PublicPhase, changes: Changes, but_for: Collection[int] = ()
) -> None:
    asked = [answer.question for answer in changes.answers]
    asked += [tick.question for tick in of_kind(changes.events, Ticked)]
    # A role card that has only been confirmed has nothing new to show.
    changed = {seat for q in asked if q.verb != CONFIRM for seat in (q.seat, *q.team)}
    reading = _in_their_private_chat(changes)
    seats = out.session.playing.keys() - but_for
    for seat in seats if changes.deadline or changes.board else seats & changed:
        shown = Prompt.of(out.chat.seat(seat))
        if shown.phase == phase.id:
            own = out.own(seat)
            opens = seat in reading and prompt.needs_opening(out.scene, own)
            redraw(out, own, opened=shown.unveiled or opens)


def _in_their_private_chat(changes: Changes) -> set[int]:
    """Only for these may a veil be lifted: an edit rewrites a notification that is still unread."""
    if of_kind(changes.events, MovedElsewhere):
        return set()
    asked = [answer.question for answer in changes.answers if answer.question.verb != CONFIRM]
    ticked = [tick.question for tick in of_kind(changes.events, Ticked) if not tick.question.public]
    return {question.seat for question in (*filter(_is_own_secret, asked), *ticked)}


def _is_own_secret(question: Question) -> bool:
    answered = question.answer is not None and not question.planned
    return answered and not (question.public or question.offer)


def redraw(out: Output, own: SeatView, *, opened: bool, turned: bool = False) -> None:
    """A room's card has `turned` when it shows another phase."""
    person, shown = out.session.playing[own.seat], Prompt.of(out.chat.seat(own.seat))
    asks = turned or (opened and not shown.unveiled and prompt.hides_buttons(out.scene, own))
    lang, shown.unveiled = language_of(person), opened
    page = prompt.prompt(out.scene, lang, own, shown.preface, out.clock(own.seat), veil=not opened)
    out.rewrite(person, page, "ask", asks=asks)


def remind(out: Output, seat: int) -> None:
    _send_again(out, seat, "⏰", language_of(out.session.playing[seat])("reminder"))


def repeat(out: Output, seat: int) -> None:
    """The open questions at the foot of the chat, for somebody who is looking there."""
    _send_again(out, seat, silent=True)


def preface(out: Output, seat: int) -> list[Notice]:
    """The private news that stands above the open questions."""
    shown, phase = Prompt.of(out.chat.seat(seat)), out.scene.phase
    return shown.preface if phase and shown.phase == phase.id else []


def _send_again(
    out: Output, seat: int, emoji: str = "", greeting: Markup | None = None, *, silent: bool = False
) -> None:
    person, phase = out.session.playing[seat], out.scene.phase
    shown, lang = Prompt.of(out.chat.seat(seat)), language_of(person)
    assert phase is not None
    if shown.phase == phase.id:
        # Only the latest prompt is kept current, so this one takes the first one's place.
        out.retire(person.id, Page(greeting or lang("outdated")), "ask")
    shown.preface = preface(out, seat)
    shown.phase, shown.unveiled = phase.id, False
    page = prompt.prompt(
        out.scene,
        lang,
        out.own(seat),
        shown.preface,
        out.clock(seat),
        veil=True,
        greeting=greeting,
        emoji=emoji,
    )
    out.write(person, page, silent=silent, slot=out.slot("ask"), urgency=Urgency.QUESTION)


def send(out: Output, own: SeatView, person: Person) -> None:
    lang, news = language_of(person), preface(out, own.seat)
    page = prompt.prompt(out.scene, lang, own, news, out.clock(own.seat), veil=True)
    # Who is asked in the small hours is a secret, which a wait for delivery would give away.
    secret = out.scene.phase is not None and out.scene.phase.window == Window.SMALL_HOURS
    out.write(person, page, slot=out.slot("ask"), urgency=Urgency.QUESTION, opens_window=not secret)


def _tell(
    out: Output, phase: PublicPhase, own: SeatView, person: Person, news: list[Notice], opened: bool
) -> None:
    """One message for a player who has private news or, in a phase just opened, a question."""
    shown = Prompt.of(out.chat.seat(own.seat))
    asked = opened and _needs_prompt(out, phase, own)
    _send_note(out, own, person, [] if asked else news)
    if asked:
        shown.preface, shown.phase, shown.unveiled = news, phase.id, False
        send(out, own, person)


def _needs_prompt(out: Output, phase: PublicPhase, own: SeatView) -> bool:
    """Public questions are asked in the group, unless the table waits for this player alone."""
    has_group = not out.table.tempo.alone
    if any(q.planned or not ((q.public and has_group) or q.offer) for q in own.questions):
        return True
    if own.seat in phase.who and (phase.in_turn or not out.table.tempo.watched):
        return True
    # The group's post was silent for the sake of a sleeper, so those awake are called here.
    person = out.session.playing[own.seat]
    called = out.table.tempo.minds_sleep and out.group_is_muted and not out.is_resting(person)
    return called and own.seat in fairness.awaited(out.session)


def _send_note(out: Output, own: SeatView, person: Person, news: list[Notice]) -> None:
    scene, lang, hints = out.scene, language_of(person), Hints.of(out.chat.seat(own.seat))
    told: list[Markup] = narration.sentences(scene, lang, news)
    buttons: Rows = []
    if own.seat not in scene.game.living and not hints.of_death:
        hints.of_death = True
        tip, buttons = prompt.on_dying(scene, lang)
        told.append(tip)
    if told:
        out.write(person, prompt.note(scene, lang, lines(*told), buttons))


def ask_again(out: Output, own: SeatView, person: Person, why: str) -> None:
    """The open questions anew, below what was typed. It takes the place of this phase's prompt."""
    shown, lang, phase = Prompt.of(out.chat.seat(own.seat)), language_of(person), out.scene.phase
    assert phase is not None
    options: dict[str, Any] = {"slot": out.slot("ask")}
    # What is left of an earlier phase's prompt stays: it may be the role card.
    if shown.phase == phase.id:
        options["previous"] = Previous.DELETE
    else:
        shown.preface = []
    shown.phase, shown.unveiled = phase.id, False
    page = prompt.prompt(out.scene, lang, own, shown.preface, out.clock(own.seat), veil=True)
    # Why a move was refused can show a role, so it stays out of the notification.
    is_secret = why.startswith("refusal.")
    parts = (page.html, veiled(lang(why))) if is_secret else (lang(why), page.html)
    page = page._replace(html=paragraphs(*parts))
    out.write(person, page, silent=True, urgency=Urgency.QUESTION, **options)
