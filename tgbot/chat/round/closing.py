"""A closed question never looks open.

A message that only asked is deleted, which costs nothing of Telegram's limits. One that also holds
something worth keeping is edited.
"""

from game.model.notices import Notice
from game.model.questions import Purpose, Window
from game.views import PublicPhase, public_phase
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.hosting.posts import take_down
from tgbot.chat.questions.pages import prompt
from tgbot.chat.round.pages.phase_post import closed_post
from tgbot.chat.seat.pages import dossier
from tgbot.language.language import lines
from tgbot.session.core.events import PhaseClosed, SeatTaken, of_kind
from tgbot.session.core.people import Person
from tgbot.wording.narration import sentences, worth_telling
from tgbot.wording.scene import is_dark


def present(out: Output, changes: Changes) -> None:
    session, closed = out.session, changes.closed
    if closed:
        phase = public_phase(closed.phase)
        _close_posts(out, phase, closed.round)
        for seat, person in session.playing.items():
            player = out.table.player(seat)
            if player.prompted == phase.id:
                _close_prompt(out, changes, closed, seat, person)
            elif met := _met_at_dusk(changes, phase, seat):
                lang = language_of(person)
                news = lines(*sentences(out.scene, lang, met))
                out.write(person, prompt.note(out.scene, lang, news, []), silent=True)
            if f"leads {phase.id}" in player.told:
                out.withdraw(person, "lead")
            if player.dossier_in == phase.id:
                own = out.own(seat, ahead=True)
                page = dossier.closed_dossier(out.scene, language_of(person), own)
                out.rewrite(person, page, "me")
    if session.dealt and changes.board:
        _withdraw_from_leavers(out, changes)


def follows_on(closed: PublicPhase, opened: PublicPhase | None) -> bool:
    """One post follows a vote round the table."""
    return bool(opened and opened.in_turn and closed.in_turn and closed.kind == opened.kind)


def _close_posts(out: Output, phase: PublicPhase, round_: int) -> None:
    table, page = out.table, closed_post(out.scene, phase, round_)
    if table.status_in == phase.id:
        out.retire(out.game.row.chat_id, page, "status")
    if table.pinged_at:
        take_down(out, "ping")
    if not table.post or (out.session.is_open and follows_on(phase, out.scene.phase)):
        return
    # The first night and the first ballot stay, to show a newcomer how a round goes.
    is_ballot = phase.in_turn or any(
        q.purpose == Purpose.CONDEMN or q.hushed for q in phase.questions
    )
    if round_ == 1 and (phase.window == Window.NIGHT or is_ballot):
        out.refresh(page, table.post, revive=False)
    else:
        out.retire(out.game.row.chat_id, page, table.post)
    table.post = ""


def _close_prompt(
    out: Output, changes: Changes, closed: PhaseClosed, seat: int, person: Person
) -> None:
    phase, asked = public_phase(closed.phase), closed.phase.asked_of(seat)
    player = out.table.player(seat)
    news = [*player.preface, *_met_at_dusk(changes, phase, seat)]
    page = prompt.closed_prompt(out.scene, language_of(person), phase, closed.round, asked, news)
    # Whoever closes a slow night has not seen their answer ticked yet, as the others have. In a
    # live one the toast is everybody's receipt, and by day the group hears the answer next.
    answered_last = any(answer.question.seat == seat for answer in changes.answers)
    owed_a_tick = answered_last and out.table.pace.slow and is_dark(phase)
    acted = any(question.answer is not None and not question.planned for question in asked)
    is_card = phase.id == 1 or phase.window == Window.DUSK
    read = acted or player.unveiled
    kept = any(_is_worth_keeping(notice, is_card=is_card, read=read) for notice in news)
    if owed_a_tick or kept:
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


def _withdraw_from_leavers(out: Output, changes: Changes) -> None:
    leavers = [event.previous for event in of_kind(changes.events, SeatTaken) if event.previous]
    for player in out.table.players:
        if player.vacancy == "left" and (player.prompted or player.dossier_in):
            player.prompted = player.dossier_in = 0
            leavers += filter(None, [out.session.people.get(player.user_id or 0)])
    for person in leavers:
        for slot in ("ask", "me", "offers", *Menu):
            out.retire(person.id, Page(language_of(person)("prompt.missed")), slot)
