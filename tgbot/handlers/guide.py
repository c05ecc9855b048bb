"""Help, the rules, and statistics."""

from difflib import get_close_matches

from tgbot.handlers.call import Call, Refusal, preferences_of
from tgbot.i18n.catalog import catalog
from tgbot.records import keeping
from tgbot.store.models import GameRow, GroupRow
from tgbot.table import state
from tgbot.table.preferences import Preferences
from tgbot.typed.folding import fold
from tgbot.typed.names import clean_name
from tgbot.views import explain, guide, stats
from tgbot.views.buttons import Page
from tgbot.views.paging import paginate


async def start(call: Call) -> None:
    if call.in_private:
        call.send(guide.tutorial(call.voice, call.venue.bot))
    elif not call.text:
        # With a payload it comes from the invitation link, and the bot has just said hello.
        call.send(guide.welcome(await call.chorus()))


async def help_(call: Call) -> None:
    call.send(
        guide.private_help(call.voice) if call.in_private else guide.help_(await call.chorus())
    )


async def _setting(call: Call) -> tuple[Preferences, bool]:
    """The preferences that the asker is playing by, and whether at a slow pace."""
    if call.in_private:
        row = await GameRow.filter(id__in=await call.own_games()).order_by("-id").first()
    else:
        row = await call.open_game()
    if row:
        table = state.loads(row.state)
        return table.preferences, table.pace.slow
    group = await GroupRow.get_or_none(id=call.chat.id)
    return preferences_of(group) if group else Preferences(), True


def _find(text: str) -> list[str]:
    """One term if the text names it, else those that it resembles."""
    aliases = {term.partition(".")[2].replace("_", " "): term for term in reversed(explain.TERMS)}
    aliases = {
        _bare(name): term for name, term in (aliases | catalog().aliases(explain.TERMS)).items()
    }
    wanted = _bare(fold(text)[:60])
    if wanted in aliases:
        return [aliases[wanted]]
    near = [name for name in aliases if len(wanted.encode()) > 2 and wanted in name]
    near = near or get_close_matches(wanted, aliases, cutoff=0.7)
    return list(dict.fromkeys(aliases[name] for name in near))[:8]


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.removeprefix("the ")))


async def rules(call: Call) -> None:
    """In the asker's own language, even in a group."""
    voice, wanted = call.voice, call.value(0) if call.pressed else ""
    found = [wanted] if wanted in explain.TERMS else _find(call.text) if call.text else []
    if len(found) == 1:
        preferences, slow = await _setting(call)
        call.send(guide.entry(voice, found[0], preferences, slow))
    elif found:
        call.send(guide.choices(voice, voice("rules.which"), found))
    elif call.text:
        raise Refusal("unknown_term", word=clean_name(call.text))
    elif wanted in guide.FAMILIES:
        call.send(guide.family(voice, wanted))
    else:
        call.send(guide.contents(voice))


async def statistics(call: Call) -> None:
    chorus, blocks = await call.chorus(), []
    for apart in (False, True):
        if call.in_private:
            career = await keeping.career(call.user_id, with_computers=apart)
            blocks += stats.career(call.voice, career, apart) if career.played else []
        else:
            standings = await keeping.standings(call.chat.id, with_computers=apart)
            blocks += stats.standings(chorus, standings, apart) if standings.sides else []
    call.send(*map(Page, paginate(*blocks or [chorus("stats.none")])))
