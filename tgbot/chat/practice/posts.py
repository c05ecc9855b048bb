"""A practice game's news. There is no board and no post for a phase: the prompt asks it all."""

from game.model.questions import Window
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Action, Page
from tgbot.chat.core.pages.paging import appended
from tgbot.chat.core.pages.shortcuts import panel_page
from tgbot.chat.ending import pages as ending_pages
from tgbot.chat.practice import pages
from tgbot.chat.questions import prompts
from tgbot.chat.questions.pages.prompt import own_questions
from tgbot.chat.round.pages import news
from tgbot.chat.round.pages.phase_post import waiting_for
from tgbot.chat.round.posts import news_in
from tgbot.language.language import Language
from tgbot.platform.delivery.message import Previous
from tgbot.records.keeping import Recorded
from tgbot.repository import practice
from tgbot.session.computers import playing_out
from tgbot.session.computers.playing_out import Audience
from tgbot.session.core.events import CalledOff, Dealt, Finished, of_kind
from tgbot.session.practice.solitaire import SEAT, Chose, FellSilent
from tgbot.wording import panels
from tgbot.wording.giveaways import giveaways

_WATCH = "watch"


def language(out: Output) -> Language:
    return out.scene.speaking(language_of(out.session.playing[SEAT]))


def tell_news(out: Output, changes: Changes) -> None:
    scene, lang = out.scene, language(out)
    if of_kind(changes.events, Dealt):
        # The tips for the dead are about a group.
        prompts.Hints.of(out.chat.seat(SEAT)).of_death = True
        out.post(pages.opening(scene, lang))
    told = [*news.posts(scene, news_in(out, changes)), *_outlook(out, changes)]
    while told:
        page = told.pop(0)
        if told and not told[0].picture and (both := appended(page, told[0])):
            told[0] = both
        else:
            out.post(page)


def _outlook(out: Output, changes: Changes) -> list[Page]:
    """Who is left to talk about, or what is going on while the person has nothing to do."""
    scene, phase = out.scene, out.scene.phase
    if not (changes.opened and phase and out.session.is_open):
        return []
    if phase.kind == "talk":
        return [Page(language(out)("practice.alive", who=pages.seats(scene, scene.game.living)))]
    is_wait = phase.window in (Window.SOLO, Window.NIGHT) and not out.own(SEAT).questions
    return [Page(waiting_for(scene, phase))] if is_wait else []


def prompt_again(out: Output, changes: Changes) -> None:
    """What there is to press belongs beneath what there is to read."""
    phase, is_out = out.scene.phase, playing_out.is_for_computers(out.session)
    # Somebody who watches is offered the way out once a round.
    is_due = not Audience.of(out.table).watches or (phase and phase.window == Window.NIGHT)
    is_pause = any(isinstance(event, FellSilent | Chose) for event in changes.events)
    if is_pause or (is_out and changes.opened and is_due):
        ask_again(out)


def ask_again(out: Output) -> None:
    watches = Audience.of(out.table).watches
    if not playing_out.is_for_computers(out.session):
        if own_questions(out.scene, out.own(SEAT)):
            prompts.repeat(out, SEAT)
    elif watches is not False:
        panel = panels.after_death(language(out), watches=bool(watches))
        page = panel_page(panel, Action.WATCH, out.scene.id)
        out.post(page, slot=out.slot(_WATCH), previous=Previous.DELETE)


async def end(out: Output, changes: Changes) -> None:
    scene, lang = out.scene, language(out)
    out.take_down(_WATCH)
    for called_off in of_kind(changes.events, CalledOff):
        if called_off.why in ("stopped", "idle"):
            out.post(Page(lang(f"closed.{called_off.why}"), pages.onward(scene, lang)))
    for finished in of_kind(changes.events, Finished):
        await practice.stop_coaching(out.game.row.chat_id)
        history, (recorded,) = await out.game.history(), of_kind(changes.events, Recorded)
        told = ending_pages.result(scene, finished.outcome, history, [])
        told += ending_pages.recap(scene, history, recorded.honours, {}, [])
        clues = giveaways(scene, lang, await out.game.history(heard=True))
        for page in (*told, Page(clues, pages.onward(scene, lang))):
            out.post(page)
