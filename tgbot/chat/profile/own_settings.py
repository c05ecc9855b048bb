"""A person's own language, time zone and sleep. In a group, `/timezone` sets the group's."""

from tgbot.chat.core.call import Call
from tgbot.chat.core.reading import read, read_span
from tgbot.chat.profile import pages
from tgbot.chat.settings.editing import editing
from tgbot.chat.settings.typed import read_languages
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.language.parsing import zones
from tgbot.session.core.hours import MINUTES_A_DAY
from tgbot.session.timing.reminders import HoursChanged


async def language(call: Call) -> None:
    codes = [call.value(0)] if call.pressed else read_languages(call.text)
    if not codes:
        call.send_only(pages.languages(call.lang, "profile.language"), "profile")
        return
    if codes[1:]:
        raise Refusal("one_language")
    if codes[0] not in catalog().by_code:
        raise Refusal("unknown_button")
    call.person_row.language = codes[0]
    await call.person_row.save(update_fields=["language"])
    await call.redraw(pages.languages(call.lang, "profile.language_set"))


async def timezone(call: Call) -> None:
    if call.pressed:
        found = [":".join(call.values)]
        read(zones.zone, found[0])
    else:
        found = read(zones.find_zones, call.text) if call.text else []
    if len(found) != 1:
        current = call.person.zone if call.in_private else None
        page = pages.zone_choice(await call.langs(), found, current, call.work.now)
        call.send_only(page, "zones")
    elif call.in_private:
        call.person_row.zone = found[0]
        await _save_hours(call)
    else:
        async with editing(call) as draft:
            draft.preferences.zone = found[0]
        await call.redraw(pages.group_zone(await call.langs(), found[0], call.work.now))


async def sleep(call: Call) -> None:
    person = call.person_row
    if call.pressed or call.text:
        span = (call.number(0), call.number(1)) if call.pressed else read_span(call.text)
        if max(span) >= MINUTES_A_DAY:
            raise Refusal("unknown_button")
        person.sleep_start, person.sleep_end = span
    if person.zone:
        await _save_hours(call)
        return
    # The hours are kept, and count as soon as the zone is known.
    await person.save(update_fields=["sleep_start", "sleep_end"])
    await call.redraw(pages.ask_local_time(call.lang, call.work.now))


async def _save_hours(call: Call) -> None:
    person = call.person_row
    assert person.zone is not None
    await person.save(update_fields=["zone", "sleep_start", "sleep_end"])
    for game_id in await call.lock_own_games():
        async with call.game(game_id) as game:
            game.run(HoursChanged())
    span = person.sleep_start, person.sleep_end
    await call.redraw(pages.hours(call.lang, person.zone, span, call.work.now))
