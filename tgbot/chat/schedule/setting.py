"""`/schedule`: setting a group's standing game, showing it, and stopping it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import time

from markupsafe import Markup

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.chat.core.reading import minutes, read
from tgbot.chat.lobby import opening
from tgbot.chat.schedule import rows
from tgbot.errors import Refusal
from tgbot.language.dates import dated_moment
from tgbot.language.language import Language, lines
from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.names import clean_name
from tgbot.language.parsing.recurrence import split_days
from tgbot.language.parsing.times import means_off, parse_times_of_day
from tgbot.platform.store.models import GroupRow, MemberRow, ScheduleRow
from tgbot.repository.people import lock_group, preferences_of
from tgbot.repository.preferences import latest_pace
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import Preferences
from tgbot.session.hosting.draft import Draft
from tgbot.wording import club, explain
from tgbot.wording.typed_choices import Choice, read_choices
from tgbot.wording.typed_lineup import TypedLineup, read_lineup

# A bare hour up to this is in the evening, or the afternoon.
_LATEST_EVENING_HOUR = 8


async def _standing(chat_id: int) -> ScheduleRow | None:
    return await ScheduleRow.filter(chat_id=chat_id, weekdays__not="").first()


def _split_time(text: str) -> tuple[time, str]:
    """The time of day at the start or the end of the text, and the rest."""
    words = text.split()
    cuts = [(words[:n], words[n:]) for n in (4, 3, 2, 1)] + [
        (words[-n:], words[:-n]) for n in (3, 2, 1)
    ]
    for named, rest in cuts:
        with suppress(Unreadable):
            literal, *other = parse_times_of_day(typed := " ".join(named).strip(","))
            # The 3 of "3 wolves" is no time.
            if not (typed.isdecimal() and rest and not text.endswith(typed) and _is_lineup(text)):
                is_bare = other and ":" not in typed and literal.hour <= _LATEST_EVENING_HOUR
                return other[0] if is_bare else literal, " ".join(rest)
    raise Refusal("schedule_usage", word=clean_name(text))


def _is_lineup(text: str) -> bool:
    words = text.split()
    with suppress(Unreadable):
        return bool(read_lineup(" ".join(words[:2]).strip(",")))
    return False


def _read(text: str) -> tuple[str, time, Sequence[Choice | TypedLineup]]:
    days, rest = read(split_days, text)
    choices, rest = read_choices(rest)
    if not days or not rest:
        raise Refusal("schedule_usage", word=clean_name(text))
    at, rest = _split_time(rest)
    lineup = [read(read_lineup, rest)] if rest else []
    return "".join(map(str, sorted(days))), at, [*choices, *lineup]


def _require_say(call: Call, group: GroupRow, row: ScheduleRow | None) -> None:
    """Anybody can start one, as anybody can open a lobby."""
    if row and not call.standing.is_admin and call.user_id not in (row.host_id, group.host_id):
        raise Refusal("schedule_not_yours")


async def command(call: Call) -> None:
    group = await lock_group(call.chat.id)
    row = await _standing(call.chat.id)
    if means_off(call.text):
        await _stop(call, group, row)
        return
    if call.text:
        _require_say(call, group, row)
        row = await _set(call, group, row or ScheduleRow(chat_id=call.chat.id))
    if row is None:
        raise Refusal("no_schedule")
    langs, preferences = await call.langs(), preferences_of(group)
    tell_me = press(langs.label("button.tell_me"), Action.SCHEDULE, row.id)
    call.send_only(Page(langs.each(lambda v: _about(v, row, preferences)), [[tell_me]]), "schedule")


async def _stop(call: Call, group: GroupRow, row: ScheduleRow | None) -> None:
    """A lobby that has been put off goes too."""
    waiting = await ScheduleRow.filter(chat_id=call.chat.id)
    if not waiting:
        raise Refusal("no_schedule")
    _require_say(call, group, row or waiting[0])
    for each in waiting:
        await rows.delete(each)
    call.send_only(Page((await call.langs())("schedule.stopped")), "schedule")


async def _set(call: Call, group: GroupRow, row: ScheduleRow) -> ScheduleRow:
    weekdays, at, choices = _read(call.text)
    draft = Draft(preferences_of(group), await latest_pace(call.chat.id), 0, call.work.now)
    opening.apply_choices(draft, choices)
    zone = draft.preferences.zone or call.person.zone
    if zone is None:
        raise Refusal("needs_zone")
    has_setup = any(choice.kind != "pace" for choice in choices)
    row.weekdays, row.minutes, row.zone, row.pace = weekdays, minutes(at), zone, draft.pace.value
    row.setup, row.empty_lobbies = rows.setup_of(draft.preferences) if has_setup else "", 0
    row.host_id = None if call.anonymous else call.user_id
    row.title, row.thread_id, row.hears_chat, row.can_delete = opening.venue_of(call)
    rows.advance(row, call.work.now)
    await row.save()
    if not group.spoken:
        group.spoken = call.person.language
        await group.save()
    return row


def _about(lang: Language, row: ScheduleRow, preferences: Preferences) -> Markup:
    pace, own = Pace(row.pace), rows.set_up(row, preferences)
    cast = explain.cast(lang, list(Counter(own.lineup).elements()))
    return lines(
        club.recurrence(lang, row.weekdays, row.minutes, row.zone),
        lang(f"pace.{pace}"),
        lang("lobby.cast", cast=cast) if own.lineup else None,
        lang("schedule.next", time=dated_moment(lang, row.starts_at, row.zone)),
        lang("schedule.how", notice=lang.duration(pace.tempo.notice)),
    )


async def subscribe(call: Call) -> None:
    """A second tap takes it back."""
    row = await ScheduleRow.get_or_none(id=call.number(0), chat_id=call.chat.id)
    if row is None:
        raise Refusal("no_schedule")
    if await MemberRow.filter(**rows.followers(row), user_id=call.user_id).delete():
        call.toast(call.lang("schedule.unfollowed"), alert=True)
        return
    await MemberRow.create(None, **rows.followers(row), user_id=call.user_id)
    key = "schedule.followed" if call.person.reachable else "next_game.start_me"
    call.toast(call.lang(key, bot=call.bot), alert=True)
