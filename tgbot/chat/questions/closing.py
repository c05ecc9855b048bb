"""A closed prompt never looks open. It is deleted, unless it holds something worth keeping."""

from game.model.notices import Notice
from game.model.questions import Window
from game.views import PublicPhase, public_phase
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.questions.pages import prompt
from tgbot.chat.questions.prompts import Prompt
from tgbot.language.language import lines
from tgbot.session.core.events import PhaseClosed, SeatTaken, of_kind
from tgbot.session.core.parts import Holder
from tgbot.session.core.people import Person
from tgbot.wording.narration import sentences, worth_telling


def present(out: Output, changes: Changes) -> None:
    if closed := changes.closed:
        phase = public_phase(closed.phase)
        for seat, person in out.session.playing.items():
            if Prompt.of(out.chat.seat(seat)).phase == phase.id:
                _close_prompt(out, changes, closed, seat, person)
            elif met := _met_at_dusk(changes, phase, seat):
                lang = language_of(person)
                news = lines(*sentences(out.scene, lang, met))
                out.write(person, prompt.note(out.scene, lang, news, []), silent=True)
    withdraw_from_leavers(out, changes)


def _close_prompt(
    out: Output, changes: Changes, closed: PhaseClosed, seat: int, person: Person
) -> None:
    phase, asked = public_phase(closed.phase), closed.phase.asked_of(seat)
    shown = Prompt.of(out.chat.seat(seat))
    news = [*shown.preface, *_met_at_dusk(changes, phase, seat)]
    page = prompt.closed_prompt(out.scene, language_of(person), phase, closed.round, asked, news)
    # Whoever closes it has not seen their answer ticked yet, as the others have.
    answered_last = any(answer.question.seat == seat for answer in changes.answers)
    acted = any(question.answer is not None and not question.planned for question in asked)
    is_card = phase.id == 1 or phase.window == Window.DUSK
    read = acted or shown.unveiled
    kept = any(_is_worth_keeping(notice, is_card=is_card, read=read) for notice in news)
    if kept or (answered_last and not out.table.tempo.alone):
        out.rewrite(person, page, "ask")
    else:
        out.retire(person.id, page, "ask")


def _met_at_dusk(changes: Changes, closed: PublicPhase, seat: int) -> list[Notice]:
    """The pack and the lovers go on the role card, so that the first night's prompt can go."""
    news = worth_telling(changes.notices) if closed.window == Window.DUSK else ()
    return [n for n in news if n.round == 0 and not n.public and n.reaches(seat)]


def _is_worth_keeping(notice: Notice, *, is_card: bool, read: bool) -> bool:
    if notice.kind in ("victims", "no_victim"):
        return not read
    return notice.round > 0 or is_card


def withdraw_from_leavers(out: Output, changes: Changes) -> None:
    if not (out.session.dealt and changes.board):
        return
    leavers = [event.previous for event in of_kind(changes.events, SeatTaken) if event.previous]
    for seat, player in enumerate(out.table.players, 1):
        if player.vacancy == "left" and out.chat.seats.pop(seat, Holder()).parts:
            leavers += filter(None, [out.session.people.get(player.user_id or 0)])
    for person in leavers:
        for slot in ("ask", "me", "catchup", "offers", *Menu):
            out.retire(person.id, Page(language_of(person)("prompt.missed")), slot)
