"""The last messages of a game."""

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages import app_links
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import appended
from tgbot.chat.core.pages.shortcuts import new_game_rows
from tgbot.chat.ending import pages as ending_pages
from tgbot.chat.hosting import pages as hosting_pages
from tgbot.chat.round.pages import board
from tgbot.chat.talk.pages import guesses
from tgbot.records.keeping import Recorded
from tgbot.repository import people
from tgbot.session.core.events import CalledOff, Finished, of_kind
from tgbot.session.hosting.tools import Undo
from tgbot.session.lobby.gathering import PUT_OFF
from tgbot.session.talk.guesses import GuessesScored


async def present(out: Output, changes: Changes) -> None:
    scene = out.scene
    for called_off in of_kind(changes.events, CalledOff):
        _call_off(out, called_off.why)
    for finished in of_kind(changes.events, Finished):
        history = await out.game.history()
        again = ending_pages.again(scene)
        onward = again + app_links.in_group(scene)
        for page in ending_pages.result(scene, finished.outcome, history, onward):
            out.post(page)
        for recorded in of_kind(changes.events, Recorded):
            pages = ending_pages.recap(
                scene, history, recorded.honours, recorded.achievements, again
            )
            for page in await _with_guesses(out, changes, pages):
                out.post(page, silent=True)
    if scene.dealt:
        _close_board(out)
    else:
        out.refresh(Page(scene.langs("lobby.closed")), "lobby")


def _close_board(out: Output) -> None:
    page, chat_id = board.closed_board(out.scene), out.game.row.chat_id
    out.game.work.unpin(chat_id, out.slot("board"))
    # The result lists the seats.
    if out.scene.game.outcome:
        out.retire(chat_id, page, "board")
    else:
        out.refresh(page, "board")


async def _with_guesses(out: Output, changes: Changes, recap: list[Page]) -> list[Page]:
    for scored in of_kind(changes.events, GuessesScored):
        known = await people.load(score.user_id for score in scored.scores)
        names = {user_id: person.name for user_id, person in known.items()}
        if html := guesses.scores(out.scene.langs, scored.scores, names):
            joined = appended(recap[-1], Page(html, recap[-1].buttons))
            return [*recap[:-1], joined] if joined else [*recap, Page(html)]
    return recap


def _call_off(out: Output, why: str) -> None:
    if out.table.locked_out:
        for person in out.session.playing.values():
            out.write(person, Page(language_of(person)("closed.locked_out", title=out.table.title)))
    elif until := Undo.of(out.table).undo_until:
        out.post(
            hosting_pages.called_off(out.scene, until),
            slot=out.slot("undo"),
        )
    elif why == PUT_OFF:
        scene = out.scene
        text = scene.langs.each(
            lambda v: v("closed.put_off", time=scene.moment(v, scene.table.deadline))
        )
        out.post(Page(text), silent=True)
    elif why != "replaced":
        langs = out.scene.langs
        out.post(Page(langs(f"closed.{why}"), new_game_rows(langs)))
