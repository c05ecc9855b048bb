"""Calling on players: before they sleep, when they wake, and when the table wants them."""

from markupsafe import Markup

from game.model.notices import Notice
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Link, Page, link
from tgbot.chat.plans.pages import plan
from tgbot.chat.questions import prompts
from tgbot.language.language import Language, lines
from tgbot.platform.delivery.message import Previous
from tgbot.session.core.events import FoundAbsent, of_kind
from tgbot.session.timing.reminders import BedtimeNears, Pinged, TookTheLead, WokeUp
from tgbot.wording import narration

# The latest public news that a waking message tells. The group's posts have the rest.
_HEADLINES = 15
_COUNTS = ("tally", "election", "friendships")
# A window's own sound is this recent, so the offer of a plan needs none.
_JUST_CALLED = 60
# Telegram notifies only the first few people that a message mentions.
_NOTIFYING_MENTIONS = 5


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
    """Whoever has muted the group hears only a mention, or a private message."""
    scene = out.scene
    mentioned, others = pinged.awake[:_NOTIFYING_MENTIONS], pinged.awake[_NOTIFYING_MENTIONS:]

    def call(lang: Language) -> Markup:
        names = [scene.mentions(lang, [seat]) for seat in mentioned]
        names += [scene.name(lang, seat) for seat in others]
        return lines(
            lang("ping", who=lang.join(names, names=True)) if names else None,
            lang("ping.asleep", who=scene.names(lang, pinged.asleep)) if pinged.asleep else None,
        )

    text = scene.langs.each(call)
    out.post(Page(text), slot=out.slot("ping"), previous=Previous.DELETE)
    # An output of their own, since `out` takes the group's sound to have reached everybody.
    private = Output(out.game, scene.bot) if out.group_sounded else out
    for seat in others if out.group_sounded else pinged.awake:
        prompts.remind(private, seat)
