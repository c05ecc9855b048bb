"""Events that are told in one message each, before the game's own news."""

from functools import singledispatch

from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page
from tgbot.session.core import events
from tgbot.session.hosting import access


@singledispatch
def announce(event: events.Event, out: Output) -> None:
    """Most events are told elsewhere, or not at all."""


@announce.register
def _resumed(event: events.Resumed, out: Output) -> None:
    out.announce(lambda lang: lang("pause.expired" if event.why == "expired" else "resumed"))


@announce.register
def _clock_held(event: access.ClockHeld, out: Output) -> None:
    """It waits in the outbox, and by getting through it shows that the bot may write again."""
    out.post(Page(out.scene.langs("clock_held")), silent=True)


@announce.register
def _downtime(event: events.DowntimeMadeUp, out: Output) -> None:
    out.announce(lambda lang: lang("downtime", lost=lang.duration(event.seconds)))


@announce.register
def _new_host(event: events.HostChanged, out: Output) -> None:
    out.announce(lambda lang: lang("new_host", who=out.scene.name(lang, event.seat)))


@announce.register
def _seat_reclaimed(event: events.SeatReclaimed, out: Output) -> None:
    out.announce(lambda lang: lang("seat.back", who=out.scene.name(lang, event.seat)))


@announce.register
def _seat_taken(event: events.SeatTaken, out: Output) -> None:
    if person := event.previous:
        out.withdraw(person, "absent")
        out.write(person, Page(language_of(person)("seat.lost", title=out.table.title)))
    out.announce(lambda lang: lang("seat.taken", who=out.scene.name(lang, event.seat)))
