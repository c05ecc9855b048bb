"""`/top`, and the end of a season."""

from functools import partial

from tgbot.chat.club.pages import seasons as pages
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page, read_number
from tgbot.chat.core.place import Place
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.names import clean_name
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.delivery.work import Job, Work
from tgbot.platform.store.models import GameRow, GroupRow, SeasonRow
from tgbot.records import seasons
from tgbot.records.seasons import QUALIFYING
from tgbot.repository import saved
from tgbot.repository.people import languages_of, preferences_of


async def _season(call: Call, number: int | None) -> tuple[SeasonRow, int]:
    """That one, or the latest, and the latest's number."""
    last = await seasons.latest(call.chat.id)
    if last is None:
        raise Refusal("no_season")
    if number is None:
        return last, last.number
    if not 0 < number <= last.number:
        raise Refusal("top_usage", last.number, word=str(number))
    return await SeasonRow.get(chat_id=call.chat.id, number=number), last.number


async def _table(call: Call, number: int | None) -> Page:
    season, last = await _season(call, number)
    shown, langs = await seasons.table(season), await call.langs()
    zone = preferences_of(await GroupRow.get_or_none(id=call.chat.id) or GroupRow()).zone
    return pages.table(langs, shown, zone, last=last, least=QUALIFYING)


async def _to_end(call: Call, number: int | None) -> SeasonRow:
    season, _ = await _season(call, number)
    if not call.standing.is_admin:
        raise Refusal("season_admin_only")
    if not season.is_open:
        raise Refusal("season_over")
    return season


async def command(call: Call) -> None:
    """`/top`, `/top 2` for that season, or `/top end`."""
    typed = fold(call.text)
    if typed in catalog().aliases(["button.season.end"]):
        page = pages.are_you_sure(await call.langs(), (await _to_end(call, None)).number)
    elif not typed or read_number(typed) is not None:
        page = await _table(call, read_number(typed))
    else:
        raise Refusal("top_usage", (await _season(call, None))[1], word=clean_name(call.text))
    call.send_only(page, "top")


async def press(call: Call) -> None:
    what, number = call.value(0), call.number(1)
    if what == "show":
        await call.redraw(await _table(call, number))
        return
    season = await _to_end(call, number)
    if what == "ask":
        await call.redraw(pages.are_you_sure(await call.langs(), number))
    elif what == "end":
        call.work.delete_slot(call.chat.id, "top")
        await _end(season, call.thread_id, call.work)


async def _end(season: SeasonRow, thread_id: int | None, work: Work) -> None:
    """A quarter ends at midnight, so the news makes no sound."""
    if final := await seasons.close(season.id, work.now):
        group = await GroupRow.get_or_none(id=season.chat_id) or GroupRow()
        langs, zone = catalog().languages(languages_of(group)), preferences_of(group).zone
        html = str(pages.final(langs, final, zone, least=QUALIFYING).html)
        work.send(OutgoingMessage(season.chat_id, html, thread_id=thread_id, silent=True))


async def _run_out(season: SeasonRow, work: Work) -> None:
    """It is told in the topic of the latest game."""
    last = await GameRow.filter(chat_id=season.chat_id, status__not="aside").order_by("-id").first()
    await _end(season, Place.of(saved.loads(last.state).chat).thread_id if last else None, work)


async def seasons_that_end(now: float) -> list[Job]:
    ending = await SeasonRow.filter(is_open=True, ends_at__lte=now).limit(100)
    return [partial(_run_out, season) for season in ending]
