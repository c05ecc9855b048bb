"""Who is caught up, and when: on request, on waking, and when a game ends in their sleep."""

from markupsafe import Markup

from game.views import owed
from tgbot.chat.catchup.gathering import missed_by
from tgbot.chat.catchup.pages import screen
from tgbot.chat.catchup.pages.missed import Digest
from tgbot.chat.core.call import Call
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.own_games import each_own_game
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.questions import prompts
from tgbot.chat.questions.pages import prompt
from tgbot.errors import Refusal
from tgbot.language.language import Language, lines
from tgbot.platform.delivery.message import Previous, Urgency
from tgbot.platform.store.models import AttendanceRow, GameRow
from tgbot.repository.games import LoadedGame
from tgbot.session.core.events import of_kind
from tgbot.session.core.parts import Part
from tgbot.session.seating.visits import missed_from
from tgbot.session.timing.hearing import Hearing
from tgbot.session.timing.reminders import WokeUp

_SLOT = "catchup"


class CatchUp(Part):
    """A player's latest."""

    key = "catchup"

    # The phase whose deadline and vote it shows, and the journal entry from which it tells.
    phase: int = 0
    since: int = 0


async def _page(
    out: Output,
    lang: Language,
    seat: int,
    since: int | None,
    *,
    woke: WokeUp | None = None,
    closed: bool = False,
) -> Page:
    """Seat 0 is an onlooker. A `closed` page has nothing in it that passes with the phase."""
    scene, missed = out.scene, await missed_by(out.game, seat, since)
    digest, phase = Digest(scene, lang, missed), None if closed else scene.phase
    opening, secret = [prompt.header(scene, lang, "👋" if woke else "📰")], []
    answer = False
    if woke:
        opening.append(
            lang("welcome_back.accused" if _is_accused(out, seat) else "catchup.welcome")
        )
    elif missed.nothing_new and not closed:
        opening.append(lang("catchup.nothing_new"))
    if not (out.session.is_open or scene.game.outcome):
        opening.append(lang("closed.cancelled"))
    elif seat:
        own = out.own(seat)
        # On waking the questions follow, with their own news and answers.
        follows = woke is not None and bool(prompt.own_questions(scene, own))
        secret.append(digest.secrets(own, prompts.preface(out, seat) if follows else ()))
        if phase:
            owes = bool(owed(phase, own.questions)) or bool(woke and woke.owes)
            now, debt = screen.owing(
                scene, lang, own, out.clock(seat), owes=owes or _is_accused(out, seat)
            )
            opening.append(now)
            secret += [debt, Markup() if follows else digest.choices(own)]
            answer = not woke and (seat in scene.game.living if debt else owes)
        # Everybody has the veil, so that it does not show who has a secret.
        if seat in scene.game.living and out.session.is_open and not any(secret):
            secret.append(lang("catchup.no_secrets"))
    page = screen.page(lang, lines(*opening), digest, lines(*secret), with_vote=phase is not None)
    earlier = since != 0 and scene.game.round > 1
    return page._replace(buttons=screen.buttons(scene, lang, answer=answer, earlier=earlier))


def _is_accused(out: Output, seat: int) -> bool:
    return seat in Hearing.of(out.table).accused and bool(out.table.window.fairness.held_until)


async def _send(out: Output, seat: int, woke: WokeUp | None = None) -> None:
    """Only the latest is closed with its phase, so it takes the place of an earlier one."""
    person, shown, phase = (
        out.session.playing[seat],
        CatchUp.of(out.chat.seat(seat)),
        out.scene.phase,
    )
    assert phase is not None
    previous = Previous.DELETE if shown.phase == phase.id else Previous.KEEP
    shown.phase, shown.since = phase.id, missed_from(out.session, seat)
    page = await _page(out, language_of(person), seat, shown.since, woke=woke)
    silent = woke is not None and not (woke.owes or _is_accused(out, seat))
    urgency = Urgency.QUESTION if woke else Urgency.POST
    out.write(person, page, silent=silent, slot=out.slot(_SLOT), previous=previous, urgency=urgency)


async def welcome_back(out: Output, woke: WokeUp) -> None:
    await _send(out, woke.seat, woke)
    if prompt.own_questions(out.scene, out.own(woke.seat)):
        prompts.repeat(out, woke.seat)


async def on_waking(out: Output, changes: Changes) -> None:
    for woke in of_kind(changes.events, WokeUp):
        await welcome_back(out, woke)


async def close(out: Output, changes: Changes) -> None:
    for seat, person in out.session.playing.items() if changes.closed else ():
        shown = CatchUp.of(out.chat.seat(seat))
        if changes.closed and shown.phase == changes.closed.phase.id:
            page = await _page(out, language_of(person), seat, shown.since, closed=True)
            out.rewrite(person, page, _SLOT)


async def at_the_end(out: Output, changes: Changes) -> None:
    """A game that is over keeps no timer, so this waits in their chat, in silence."""
    for seat, person in out.session.playing.items() if out.scene.dealt else ():
        if out.table.tempo.minds_sleep and out.is_resting(person):
            since = missed_from(out.session, seat)
            out.write(person, await _page(out, language_of(person), seat, since))


async def _show(call: Call, game: LoadedGame, *, whole: bool = False) -> None:
    session, out = game.session, call.output(game)
    seat = session.table.seat_played_by(call.user_id) or 0
    if not (seat or call.standing.is_member):
        raise Refusal("not_a_member")
    if session.dealt is None:
        raise Refusal("not_begun")
    if whole:
        # It is no part of the catch-up that closes with the phase, so it holds nothing that passes.
        call.send(await _page(out, call.lang, seat, 0, closed=True))
    elif seat and session.is_open:
        await _send(out, seat)
    else:
        call.send(await _page(out, call.lang, seat, missed_from(session, seat) if seat else None))


async def _show_game(call: Call, game_id: int, *, whole: bool = False) -> None:
    if row := await GameRow.get_or_none(id=game_id, status="over"):
        await _show(call, await call.games.load(call.work, row), whole=whole)
        return
    async with call.game(game_id) as game:
        await _show(call, game, whole=whole)


async def catch_up(call: Call) -> None:
    """For each game that they are in or, with none, for their last."""
    if not await call.own_games():
        last = await AttendanceRow.filter(user_id=call.user_id).order_by("-game_id").first()
        row = await GameRow.get_or_none(id=last.game_id, status="over") if last else None
        game = await call.games.load(call.work, row) if row and row.snapshot else None
        if game and game.session.table.seat_played_by(call.user_id):
            await _show(call, game)
            return
    await each_own_game(call, lambda game: _show(call, game))


async def follow_link(call: Call) -> None:
    await _show_game(call, call.number(0))


async def from_the_start(call: Call) -> None:
    await _show_game(call, call.number(0), whole=True)


async def lead_to_private(call: Call) -> None:
    row = await GameRow.filter(chat_id=call.chat.id).order_by("-id").first()
    if row is None:
        raise Refusal("no_game")
    langs = await call.langs()
    button = link(langs.label("button.catchup"), call.bot, Link.CATCH_UP, row.id)
    call.send_only(Page(langs("catchup.in_private"), [[button]]), _SLOT)


async def ask_again(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        out, own = call.output(game), call.own(game)
        if prompt.own_questions(out.scene, own):
            prompts.repeat(out, own.seat)
        else:
            call.toast(call.lang("dossier.owes_nothing"))
