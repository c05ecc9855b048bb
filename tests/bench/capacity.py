"""How many live games one token carries while every question still goes out promptly."""

import asyncio
import math
import random
import time
from statistics import fmean, median

from tests.bench.figures import Figure, at_least, at_most, percentile
from tests.bench.people import Party
from tests.bench.rig import rigged
from tests.bench.tempo import SpedUp
from tests.faults.databases import select

_LEAST = 200
# A few are between games at any moment.
_TABLES = 207
# The bot and the server's limits run this much faster than life, so any time spent computing
# counts this many times over.
_SPEED = 2
# In seconds of the games' time. Tables open one by one for as long as a game lasts.
_RAMP, _MEASURED = 16 * 60, 8 * 60
_GLANCE = 0.5
_TRIAL = 0.2
# Longer than the small hours, so a prompt that has not opened by then never did.
_PATIENCE = 60

# The sender removes a row once Telegram has taken it. In a live game, priority 0 is a question and
# 1 is news.
_NOW = "(julianday('now') - 2440587.5) * 86400"
_LOGGING = (
    "CREATE TABLE waited (action TEXT, priority INT, chat_id INT, since REAL, until REAL)",
    f"""CREATE TRIGGER logging AFTER DELETE ON outbox BEGIN INSERT INTO waited VALUES (
        OLD.action, OLD.priority, OLD.chat_id, max(OLD.created_at, OLD.not_before), {_NOW}
    ); END""",
)


class _TimedParty(Party):
    """Some roles get their buttons only by a tap, so their question is timed on their screen."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.openings = []  # when each tap was made, and how long it took

    async def open_prompt(self, person, message, button):
        tapped = time.time()
        if await person.press(message, button):
            return  # only a tap that came too late gets a toast
        while button in message.buttons and _SPEED * (time.time() - tapped) < _PATIENCE:
            await self._tempo.sleep(0.1)
        self.openings.append((tapped, time.time() - tapped))


async def capacity(setup, scale):
    # A run that is cut short sees only the start of its games, so only a trial is.
    count, span = max(2, round(_TABLES * scale)), 1 if scale > _TRIAL else scale
    tempo, parties, open_games = SpedUp(_SPEED, _GLANCE), [], []

    async def keep_a_table_busy(number):
        await tempo.sleep(_RAMP * span * number / count)
        while True:
            rng = random.Random(len(parties))
            parties.append(party := _TimedParty(rig.world, 12, "live", tempo, rng))
            await party.play(at_once=True)

    async with rigged(setup, _SPEED) as rig:
        for statement in _LOGGING:
            await rig.execute(statement)
        await rig.start(_SPEED)
        async with asyncio.TaskGroup() as group:
            tables = [group.create_task(keep_a_table_busy(number)) for number in range(count)]
            await tempo.sleep(_RAMP * span)
            began, cpu = time.time(), rig.cpu_seconds
            for _ in range(20):
                await tempo.sleep(_MEASURED * span / 20)
                open_games.append(
                    await rig.number("SELECT count(*) FROM game WHERE status != 'over'")
                )
            ended, cpu, megabytes = time.time(), rig.cpu_seconds - cpu, rig.megabytes
            for table in tables:
                table.cancel()
        await rig.until_zero(f"SELECT count(*) FROM outbox WHERE created_at < {ended}")
        sql = "SELECT action, priority, until - since FROM waited WHERE since BETWEEN {} AND {}"
        rows = await select(rig.database_url, sql.format(began, ended))
    questions = [_SPEED * wait for _, priority, wait in rows if priority == 0]
    taps = [tap for party in parties for tap in party.openings]
    openings = [_SPEED * wait for tapped, wait in taps if began <= tapped <= ended]
    news = [_SPEED * wait for *kind, wait in rows if kind == ["send", 1]]
    edits = [_SPEED * wait for action, priority, wait in rows if action == "edit" and priority]
    yield at_least("Live games of 12 open at once, on average", fmean(open_games), _LEAST, "{:.0f}")
    yield at_most(f"  the slowest of {len(questions):,} questions", max(questions), 5, "{:.1f} s")
    yield Figure(
        "    p99, and median", f"{percentile(questions, 0.99):.1f}, {median(questions):.1f} s"
    )
    yield Figure("    over 5 s", f"{sum(wait > 5 for wait in questions):,}")
    yield at_most(
        f"  from a tap to a prompt's own buttons, the slowest of {len(openings)}",
        max(openings, default=math.inf),
        5,
        "{:.1f} s",
    )
    yield Figure("    over 5 s", f"{sum(wait > 5 for wait in openings):,}")
    yield Figure("  news: p99, and median", f"{percentile(news, 0.99):.0f}, {median(news):.1f} s")
    yield Figure(
        "  a screen's lag: p99, and median", f"{percentile(edits, 0.99):.0f}, {median(edits):.1f} s"
    )
    yield Figure(
        "  the bot's share of a core, at the pace of life", f"{cpu / (ended - began) / _SPEED:.0%}"
    )
    yield Figure("  memory", f"{megabytes:.0f} MB")
    yield at_most("  429s", sum(call.status == 429 for call in rig.world.calls), 0, "{}")
