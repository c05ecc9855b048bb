"""Calling on players: before they sleep, when they wake, and when the table wants them."""

from markupsafe import Markup

from game.notices import Notice
from tgbot.chat.pages import plan
from tgbot.chat.pages.buttons import Link, Page, link
from tgbot.chat.presenter import prompts
from tgbot.chat.presenter.changes import Changes
from tgbot.chat.presenter.output import Output, language_of
from tgbot.delivery.message import Previous
from tgbot.i18n.language import lines
from tgbot.session.events import FoundAbsent, of_kind
from tgbot.session.reminders import BedtimeNears, Pinged, TookTheLead, WokeUp
from tgbot.wording import narration

# The latest public news that a waking message tells. The group's posts have the rest.
_HEADLINES = 15
_COUNTS = ("tally", "election", "friendships")
# A window's own sound is this recent, so the offer of a plan needs none.
_JUST_CALLED = 60


def present_first(out: Output, changes: Changes) -> None:
    """Comes before the prompts, so that a new question is the last thing in its chat."""
    session, playing = out.session, out.session.playing
    for absent in of_kind(changes.events, FoundAbsent):
        lang = language_of(playing[absent.seat])
        back = link(lang.label("button.back_again"), out.scene.bot, Link.DOSSIER, out.scene.id)
        page = Page(lang("absent", title=out.table.title), [[back]])
        out.write(playing[absent.seat], page, slot=out.slot("absent"), previous=Previous.DELETE)
    died = {s for notice in changes.notices if notice.kind.startswith("died") for s in notice.who}
    for seat in playing if out.table.pace.slow else ():
        if seat in died or not session.is_open:
            out.retire(playing[seat].id, Page(language_of(playing[seat])("plan.cleared")), "plan")


async def present(out: Output, changes: Changes) -> None:
    playing = out.session.playing
    for woke in of_kind(changes.events, WokeUp):
        missed = await out.game.history_of(woke.seat, out.table.player(woke.seat).acted_at)
        prompts.greet(out, woke.seat, _catch_up(missed), owes=woke.owes)
    for bedtime in of_kind(changes.events, BedtimeNears):
        intro = language_of(playing[bedtime.seat])("plan.bedtime")
        called = out.session.now - out.table.fairness.since < out.session.seconds(_JUST_CALLED)
        offer_plan(out, bedtime.seat, intro, silent=called)
    for lead in of_kind(changes.events, TookTheLead):
        lang = language_of(playing[lead.seat])
        deadline = out.scene.deadline(lang, playing[lead.seat].zone)
        text = lines(lang("leading", lead.votes, title=out.table.title), deadline)
        out.write(playing[lead.seat], Page(text), slot=out.slot("lead"))
    for pinged in of_kind(changes.events, Pinged):
        _ping(out, pinged)


def offer_plan(out: Output, seat: int, intro: Markup | None, *, silent: bool = False) -> None:
    """It takes the place of their last plan's message, whose ranks are no longer so."""
    person, own = out.session.playing[seat], out.own(seat, ahead=True)
    if own.plans:
        page = plan.page(out.scene, language_of(person), own, intro, veil=True)
        out.write(person, page, silent=silent, slot=out.slot("plan"), previous=Previous.DELETE)


def _catch_up(missed: list[Notice]) -> list[Notice]:
    told = [n for n in narration.worth_telling(missed) if n.kind not in _COUNTS]
    old = [notice for notice in told if notice.public][:-_HEADLINES]
    return [notice for notice in told if not any(notice is other for other in old)]


def _ping(out: Output, pinged: Pinged) -> None:
    scene = out.scene
    text = scene.langs.each(
        lambda lang: lines(
            lang("ping", who=scene.mentions(lang, pinged.awake)) if pinged.awake else None,
            lang("ping.asleep", who=scene.names(lang, pinged.asleep)) if pinged.asleep else None,
        )
    )
    out.post(Page(text), slot=out.slot("ping"), previous=Previous.DELETE)
    for seat in () if out.group_sounded else pinged.awake:
        prompts.remind(out, seat)
