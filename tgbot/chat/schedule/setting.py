"""`/schedule`: setting a group's standing game, showing it, and stopping it."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import time

from markupsafe import Markup

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Action, Page, press
from tgbot.chat.core.reading import minutes, read
from tgbot.chat.lobby import opening
from tgbot.chat.schedule import rows, turns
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

# Saturday midnight and 周六晚上1点 fall on Sunday.
_NIGHT, _NIGHT_ENDS = re.compile("night|[晚夜]"), time(5)
_END_OF_HOUR = re.compile(r"([点點](?:半|[钟鐘整]|\w{1,3}?分)?+)(?![\d一二三四五十零])")


async def _standing(chat_id: int) -> ScheduleRow | None:
    return await ScheduleRow.filter(chat_id=chat_id, weekdays__not="").first()


def _split_time(text: str) -> tuple[time, str]:
    """The time of day at the start or the end of the text, and the rest."""
    words = _END_OF_HOUR.sub(r"\1 ", text).split()
    cuts = [(words[:n], words[n:]) for n in (4, 3, 2, 1)] + [
        (words[-n:], words[:-n]) for n in (3, 2, 1)
    ]
    for named, rest in cuts:
        with suppress(Unreadable):
            literal, *other = parse_times_of_day(typed := " ".join(named).strip(","))
            # The 3 of "3 wolves" is no time.
            if not (typed.isdecimal() and rest and not text.endswith(typed) and _is_lineup(text)):
                # A bare hour is in the evening, when games are played.
                is_bare = other and ":" not in typed and other[0] > literal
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
    if at < _NIGHT_ENDS and _NIGHT.search(text.lower()):
        days = {(day + 1) % 7 for day in days}
    try:
        lineup = [read_lineup(rest)] if rest else []
    except Unreadable:
        raise Refusal("schedule_rest", word=clean_name(rest)) from None
    return "".join(map(str, sorted(days))), at, [*choices, *lineup]


def _require_say(call: Call, row: ScheduleRow | None) -> None:
    """Anybody can start one, as anybody can open a lobby."""
    if row and not call.standing.is_admin and call.user_id != row.host_id:
        raise Refusal("schedule_not_yours")


async def command(call: Call) -> None:
    group = await lock_group(call.chat.id)
    row = await _standing(call.chat.id)
    if means_off(call.text):
        await _stop(call, row)
        return
    if call.text:
        _require_say(call, row)
        row = await _set(call, group, row or ScheduleRow(chat_id=call.chat.id))
    if row is None:
        raise Refusal("no_schedule")
    langs, preferences = await call.langs(), preferences_of(group)
    tell_me = press(langs.label("button.tell_me"), Action.SCHEDULE, row.id)
    lobby = await turns.open_lobby_of(call.games, call.work, row)
    start = lobby.session.table.deadline if lobby else row.starts_at
    text = langs.each(lambda v: _about(v, row, preferences, start))
    call.send_only(Page(text, [[tell_me]]), "schedule")


async def _stop(call: Call, row: ScheduleRow | None) -> None:
    """A lobby that has been put off goes too."""
    waiting = await ScheduleRow.filter(chat_id=call.chat.id)
    if not waiting:
        raise Refusal("no_schedule")
    _require_say(call, row or waiting[0])
    stays = row and await turns.open_lobby_of(call.games, call.work, row)
    for each in waiting:
        await rows.delete(each)
    keys = ["schedule.stopped", *(["schedule.lobby_stays"] if stays else [])]
    call.send_only(Page((await call.langs()).each(lambda v: lines(*map(v, keys)))), "schedule")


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
    await turns.move_lobby(call.games, call.work, row)
    if not group.spoken:
        group.spoken = call.person.language
        await group.save()
    return row


def _about(lang: Language, row: ScheduleRow, preferences: Preferences, start: float) -> Markup:
    pace, own = Pace(row.pace), rows.set_up(row.setup, preferences)
    cast = explain.cast(lang, list(Counter(own.lineup).elements()))
    return lines(
        club.recurrence(lang, row.weekdays, row.minutes, row.zone),
        lang(f"pace.{pace}"),
        lang("lobby.cast", cast=cast) if own.lineup else None,
        lang("schedule.next", time=dated_moment(lang, start, row.zone)),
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
