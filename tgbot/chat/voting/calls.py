"""Calling on those whom a vote concerns: `/ping`, and word to whoever leads it."""

from markupsafe import Markup

from game.model.questions import Picks
from tgbot.chat.core.call import Call
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.questions import prompts
from tgbot.language.language import Language, lines
from tgbot.platform.delivery.message import Previous
from tgbot.session.core.events import of_kind
from tgbot.session.timing.hearing import BallotHeld
from tgbot.session.timing.reminders import Ping, Pinged, TookTheLead


async def ping(call: Call) -> None:
    async with call.game(await call.game_id()) as game:
        game.run(Ping(call.user_id))


# Telegram notifies only the first few people that a message mentions.
_NOTIFYING_MENTIONS = 5


def _tell_of_hold(out: Output, seats: Picks) -> None:
    scene = out.scene

    def say(lang: Language) -> Markup:
        until = scene.moment(lang, scene.table.deadline)
        return lang("unheard", len(seats), who=scene.names(lang, seats), time=until)

    out.post(Page(scene.langs.each(say)), slot=out.passing_slot("unheard", out.chat))
    for seat in seats:
        _warn(out, seat, "unheard.you")


def _warn(out: Output, seat: int, key: str, n: int = 1) -> None:
    """That the ballot is about to fall on them."""
    person = out.session.playing[seat]
    lang, slot = language_of(person), out.passing_slot("lead", out.chat.seat(seat))
    deadline = out.scene.own_deadline(lang, out.clock(seat))
    page = Page(lines(lang(key, n, title=out.table.title), deadline))
    out.write(person, page, slot=slot, previous=Previous.DELETE)


def present(out: Output, changes: Changes) -> None:
    for lead in of_kind(changes.events, TookTheLead):
        _warn(out, lead.seat, "leading", lead.votes)
    for held in of_kind(changes.events, BallotHeld):
        _tell_of_hold(out, held.seats)
    for pinged in of_kind(changes.events, Pinged):
        _ping(out, pinged)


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
    out.post(Page(text), slot=out.passing_slot("ping", out.chat), previous=Previous.DELETE)
    # An output of their own, since `out` takes the group's sound to have reached everybody.
    private = Output(out.game, scene.bot) if out.group_sounded else out
    for seat in others if out.group_sounded else pinged.awake:
        prompts.remind(private, seat)
