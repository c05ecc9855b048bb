"""`/stats`, for a group or a person, of all time or of this week, month or year."""

from datetime import datetime, time, timedelta

from markupsafe import Markup

from tgbot.chat.club.dates import zone_of
from tgbot.chat.club.pages import stats
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.pages.paging import paginate
from tgbot.chat.moves import typed_line
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.language.language import filled, lines
from tgbot.language.parsing.folding import fold
from tgbot.language.parsing.names import clean_name
from tgbot.language.parsing.words import leading_name
from tgbot.language.parsing.zones import zone
from tgbot.platform.store.models import PersonRow
from tgbot.records import lookup, seasons

_PERIODS = ("stats.week", "stats.month", "stats.year")


def _start_of(period: str, now: float, zone_name: str | None) -> float:
    local = datetime.fromtimestamp(now, zone(zone_name or "UTC"))
    today = local.date()
    firsts = today - timedelta(today.weekday()), today.replace(day=1), today.replace(month=1, day=1)
    return datetime.combine(firsts[_PERIODS.index(period)], time(), local.tzinfo).timestamp()


def _split(text: str) -> tuple[str | None, str]:
    """The period that the text opens or closes with, and the rest."""
    names = catalog().aliases(_PERIODS)
    period, rest = leading_name(text, names)
    if period is None:
        endings = (name for name in names if rest.endswith(f" {name}" if name.isascii() else name))
        last = max(endings, key=len, default="")
        return names.get(last), rest.removesuffix(last).strip()
    return period, rest


async def _person_meant(call: Call, typed: str) -> PersonRow | None:
    """By name, mention or reply. None for the whole group, or in private for oneself."""
    message = call.message
    mentioned = [entity.user for entity in message.entities if entity.user] if message else []
    replied = typed_line.answered(message) if message else None
    if replied and replied.from_user and not replied.from_user.is_bot and not typed:
        mentioned.append(replied.from_user)
    if typed in catalog().aliases(["stats.me"]):
        return None if call.in_private else call.person_row
    if not (typed or mentioned):
        return None
    if call.in_private:
        raise Refusal("stats_usage", word=clean_name(typed))
    players = await lookup.players_of(call.chat.id)
    tests = (
        lambda row: any(row.id == user.id for user in mentioned),
        lambda row: typed in (fold(row.name), f"@{fold(row.username)}", fold(row.username)),
        lambda row: any(word.startswith(typed) for word in fold(row.name).split()),
    )
    found = next(
        (rows for fits in tests[: 3 if typed else 1] if (rows := [*filter(fits, players)])), []
    )
    if found[1:]:
        raise Refusal("stats_which", names=", ".join(clean_name(row.name) for row in found[:5]))
    if not found:
        raise Refusal("stats_nobody", word=clean_name(typed or mentioned[0].full_name))
    return found[0]


async def show(call: Call) -> None:
    langs, (period, rest) = await call.langs(), _split(call.text)
    since = _start_of(period, call.work.now, await zone_of(call)) if period else None
    person, blocks = await _person_meant(call, rest), list[Markup]()
    chat_id = None if call.in_private else call.chat.id
    for apart in (False, True):
        if person or call.in_private:
            user_id = person.id if person else call.user_id
            career = await lookup.career(
                user_id, with_computers=apart, chat_id=chat_id, since=since
            )
            feats = call.in_private and not period
            blocks += stats.career(call.lang, career, apart, feats=feats) if career.played else []
        else:
            standings = await lookup.standings(call.chat.id, with_computers=apart, since=since)
            blocks += stats.standings(langs, standings, apart) if standings.sides else []
    standing = await seasons.last_standing(call.chat.id, person.id) if person else None
    heading = lines(
        filled("👤 <b>{}</b>", person.name) if person else None,
        stats.rated(call.lang, seasons.place(standing, "")) if standing else None,
        filled("🗓 <b>{}</b>", langs.label(period)) if period else None,
    )
    call.send(*map(Page, paginate(heading, *blocks or [langs("stats.none")])))
