"""Beginning a game now, or setting the time at which it begins."""

from datetime import datetime, time, timedelta

from tgbot.chat.core.call import Call, Say
from tgbot.chat.core.pages.buttons import Action, Page
from tgbot.chat.core.reading import minutes, read
from tgbot.chat.lobby.pages import AS_SHOWN, cast_mark
from tgbot.chat.lobby.post import bring_up_to_date
from tgbot.chat.profile import pages as profile_pages
from tgbot.chat.settings.editing import editing
from tgbot.errors import Refusal
from tgbot.language.parsing import zones
from tgbot.language.parsing.times import LocalTime, means_off, parse_start
from tgbot.repository.games import LoadedGame
from tgbot.session.core.hours import MINUTES_A_DAY, next_time
from tgbot.session.core.people import Caller
from tgbot.session.hosting.authority import require_host, require_voice
from tgbot.session.lobby import gathering

_NO_DAY = "-"
# Added to the minutes that a button carries.
_EITHER_HALF = MINUTES_A_DAY


async def begin(call: Call) -> None:
    """`/begin` deals now; `/begin 20:00` sets the time, and `/begin off` takes it back."""
    async with call.game(await call.game_id()) as game:
        table = game.session.table
        gathering.require_lobby(game.session)
        require_voice(game.session, call.caller)
        if call.values[1:2] not in ([], [AS_SHOWN]):
            game.run(gathering.ScheduleStart(call.caller, call.number(1)))
        elif call.pressed and call.values[1:] != cast_mark(table.preferences, len(table.players)):
            bring_up_to_date(call.output(game))
            call.toast(call.lang("lobby.cast_changed"), alert=True)
            return
        elif means_off(call.text):
            game.run(gathering.ScheduleStart(call.caller, None))
        elif not (start := read(parse_start, call.text) if call.text else 0):
            await call.request(game, gathering.Begin(call.caller))
            return
        elif not schedule(call, game, call.caller, start):
            return
        # The question about the zone may still be up.
        call.output(game).take_down("tools")
        await call.reply(_start_told(call, game))


def schedule(call: Call, game: LoadedGame, by: Caller, start: LocalTime | int) -> bool:
    """False if a time of day has to wait for a time zone, which is then asked for."""
    session = game.session
    require_host(session, by)
    zone = session.table.preferences.zone or call.person.zone
    if isinstance(start, int):
        game.run(gathering.ScheduleStart(by, session.now + session.seconds(start)))
    elif zone:
        game.run(gathering.ScheduleStart(by, _moment_of(start, zone, session.now)))
    else:
        days = (_NO_DAY if day is None else day for day in (start.days_ahead, start.weekday))
        at = minutes(start.at) + _EITHER_HALF * start.either_half
        out, values = call.output(game), (session.id, at, *days)
        rows = profile_pages.clocks(out.scene.langs, session.now, Action.START_ZONE, *values)
        text = out.scene.langs("lobby.which_zone", time=start.at.strftime("%H:%M"))
        call.send_only(Page(text, rows), out.slot("tools"))
        return False
    return True


def _moment_of(start: LocalTime, zone: str, now: float) -> float:
    today = datetime.fromtimestamp(now, zones.zone(zone))
    days = start.days_ahead if start.weekday is None else (start.weekday - today.weekday()) % 7
    if days is None:
        evening = [start.at.replace(hour=(start.at.hour + 12) % 24)] * start.either_half
        return min(next_time(zone, at, now) for at in (start.at, *evening))
    midnight = datetime.combine(today.date() + timedelta(days), time(), today.tzinfo)
    when = next_time(zone, start.at, midnight.timestamp() - 1)
    # Today's weekday, at an hour that has passed, is next week's.
    return when if when > now else _moment_of(LocalTime(start.at, days_ahead=7), zone, now)


async def schedule_in_zone(call: Call) -> None:
    """The answer to that question sets the group's zone, and with it the start."""
    days_ahead, weekday = (None if call.value(i) == _NO_DAY else call.number(i) % 7 for i in (2, 3))
    at = time(*divmod(call.number(1) % MINUTES_A_DAY, 60))
    start = LocalTime(at, days_ahead, weekday, call.number(1) >= _EITHER_HALF)
    zone = ":".join(call.values[4:])
    read(zones.zone, zone)
    row = await call.open_game()
    if row is None or row.id != call.number(0) or row.status != "lobby":
        raise Refusal("unknown_button")
    async with editing(call) as draft:
        draft.preferences.zone = zone
    async with call.game(row.id) as game:
        schedule(call, game, call.caller, start)
        await call.redraw(Page(call.scene(game).langs.each(_start_told(call, game))))


def _start_told(call: Call, game: LoadedGame) -> Say:
    scene, table = call.scene(game), game.session.table
    key = "lobby.starts_at" if table.window.scheduled else "lobby.starts_by"
    zone = table.preferences.zone or call.person.zone
    return lambda lang: lang(key, time=scene.moment(lang, table.deadline, zone))
