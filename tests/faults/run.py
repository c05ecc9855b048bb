"""One set-up's run: games side by side, a killer, and then the verdict."""

import asyncio
import random
import signal
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from tests.faults import presses
from tests.faults.databases import (
    empty_database,
    heard_lines,
    queued_texts,
    record_what_is_queued,
    select,
    stored_games,
)
from tests.faults.people import Club, Learner, Party
from tests.faults.processes import PATIENCE, Nursery, eventually, hosting
from tests.faults.repeats import WatchedWorld, find_repeats
from tgbot.wording.scene import ROBOT

# A life is measured in calls, so that the games move on however slow the machine is.
_CALLS_A_GAME = 180
_LONGEST_LIFE = 10
_KILLS_AT_START = 0.1
_KILLS_OF_FOLLOWERS = 0.15
_KINDS = (Party, partial(Party, pace="day"), Club, partial(Party, pace="day"), Learner)


@dataclass(frozen=True)
class Plan:
    database: str
    intake: str
    games: int
    kills: int
    tables: int
    seed: int
    fault_rate: float
    speed: float

    def __str__(self):
        return f"{self.database}-{self.intake}"


@dataclass
class Evidence:
    parties: list
    statuses: dict
    seats: dict
    typed: dict
    journals: dict
    sent: dict
    queued: dict
    kills: list
    calls: list
    unsent: int
    errors: list
    heard: Counter


async def run_all(plans, folder):
    async with Nursery() as nursery, asyncio.TaskGroup() as group:
        runs = [group.create_task(run(plan, nursery, folder / str(plan))) for plan in plans]
    return [each.result() for each in runs]


async def run(plan, nursery, folder):
    folder.mkdir(parents=True)
    world = WatchedWorld(speed=plan.speed, seed=plan.seed)
    world.faults.at_random(plan.fault_rate)
    how = {"webhook": plan.intake == "webhook", "speed": plan.speed}
    parties = []

    async def fill_a_table():
        while len(parties) < plan.games or (len(host.kills) < plan.kills and not killer.done()):
            rng = random.Random(f"{plan.seed} {len(parties)}")
            parties.append(
                party := _KINDS[(len(parties) + how["webhook"]) % len(_KINDS)](world, host, rng)
            )
            await party.play()

    async with (
        empty_database(plan.database, folder) as url,
        hosting(nursery, world, folder, url, **how) as host,
    ):
        await record_what_is_queued(url)
        for _ in range(2 if plan.database == "postgres" else 1):
            await host.start()
        async with asyncio.TaskGroup() as group:
            killer = group.create_task(_kill(host, world, plan))
            for _ in range(plan.tables):
                group.create_task(fill_a_table())
        unsent = await _let_the_bot_finish(url)
        stored = await stored_games(url)
        return Evidence(
            parties,
            *stored,
            world.sent(),
            await queued_texts(url),
            host.kills,
            world.calls,
            unsent,
            host.errors(),
            await heard_lines(url),
        )


async def _kill(host, world, plan):
    rng = random.Random(f"{plan.seed} {plan}")
    while len(host.kills) < plan.kills:
        if rng.random() < _KILLS_AT_START:
            victim = host.processes[-1]
            await asyncio.sleep(rng.random() * 0.3)
        else:
            victim = await eventually(lambda: next((p for p in host.processes if p.has_led), None))
            if rng.random() < _KILLS_OF_FOLLOWERS:
                victim = next((p for p in host.processes if p is not victim), victim)
            share = _CALLS_A_GAME * plan.games / plan.kills
            await _a_busy_moment(world, rng, rng.uniform(0, 2 * share))
        code = await host.end(victim)
        assert code == -signal.SIGKILL, f"a process ended by itself:\n{victim.log}"
        await host.start()


async def _a_busy_moment(world, rng, calls_from_now):
    """Within a few milliseconds of a call, while its neighbours are still in hand."""
    calls = len(world.calls) + calls_from_now
    with suppress(TimeoutError):
        await world.until(lambda: len(world.calls) > calls, _LONGEST_LIFE)
    await asyncio.sleep(rng.choice((0, rng.random() * 0.02)))


async def _let_the_bot_finish(url):
    """Returns how many messages and parked updates it never got rid of."""
    sql = "SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM parked)"
    give_up = time.time() + PATIENCE
    while (left := (await select(url, sql))[0][0]) and time.time() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.3)
    return left


def judge(evidence):
    """The run's figures, and its faults by kind."""
    faults = {
        "lost presses": [],
        "doubled presses": [],
        "lost ticks": [],
        "miscounted ballots": [],
        "stuck games": [],
    }
    choices, ballots = [], 0
    for party in evidence.parties:
        chat_id = party.group.id
        journal = evidence.journals[chat_id]
        presses.place_typed(party.choices, evidence.typed[chat_id])
        cast = presses.ballots(journal, evidence.seats)
        posts = [message.text.replace(ROBOT, "") for message in party.group.bot_messages]
        choices, ballots = choices + party.choices, ballots + len(cast)
        faults["lost presses"] += presses.lost(party.choices, journal)
        faults["doubled presses"] += presses.doubled(party.choices, journal)
        faults["lost ticks"] += party.lost_ticks
        faults["miscounted ballots"] += [(chat_id, v) for v in presses.miscounted(cast, posts)]
        if not party.finished or evidence.statuses[chat_id] != ["over"]:
            faults["stuck games"].append((chat_id, evidence.statuses[chat_id], posts[-1:]))
    choices = [choice for choice in choices if choice.way != "tick"]
    confirmed = Counter(choice.way for choice in choices if choice.confirmed)
    repeats = find_repeats(evidence.sent, evidence.kills, evidence.queued)
    faults |= {
        "crashes that repeated 2+ in a chat": [k for k, n in repeats.by_crash.items() if n > 1],
        "lines of talk heard twice": [line for line, times in evidence.heard.items() if times > 1],
        "repeats without a cause": repeats.unexplained,
        "left in the outbox or parked": ["a row"] * evidence.unsent,
        "errors logged": evidence.errors,
    }
    figures = {
        "games finished": sum(party.finished for party in evidence.parties),
        "  practice games": sum(isinstance(party, Learner) for party in evidence.parties),
        "  opened by a schedule": sum(isinstance(party, Club) for party in evidence.parties),
        "lines of talk": sum(party.lines_said for party in evidence.parties),
        "  heard": len(evidence.heard),
        "kills": len(evidence.kills),
        "calls": len(evidence.calls),
        "calls failed": sum(bool(call.error) for call in evidence.calls),
        "presses": len(choices),
        "presses confirmed": confirmed.total(),
        **{f"  {way}": confirmed[way] for way in ("several picks", "plan", "typed", "app")},
        "presses unanswered": sum(not choice.receipt.toast for choice in choices),
        "ballots": ballots,
        "messages": sum(map(len, evidence.sent.values())),
        "repeats after a dropped connection": repeats.forced,
        "repeats after a crash": repeats.by_crash.total(),
    }
    return figures, faults
