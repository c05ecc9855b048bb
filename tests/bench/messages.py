"""What a game sends: how much, how densely, and how soon."""

import asyncio
import random
from bisect import bisect_left
from collections import Counter
from statistics import fmean

from game import snapshot
from game.state import VILLAGER
from tests.bench.clones import populate
from tests.bench.figures import Figure, at_most
from tests.bench.people import Party
from tests.bench.rig import rigged
from tests.bench.screens import screens
from tests.bench.specimens import is_ballot, is_dusk, some_picks, specimen
from tests.faults.databases import select

_PATIENCE = 900
# Both the bot and the server's limits run this much faster than life.
_LIVE_SPEED = 30
_SLOW_SPEED = 400


async def live_games(setup, scale):
    sizes = [12] * max(1, round(20 * scale)) + [35]
    parties, calls, rounds = await _play(setup, "live", sizes, _LIVE_SPEED)
    *usual, largest = parties
    for figure in _traffic("live", usual, calls, rounds, limit=3.0):
        yield figure
    for size, some in ((12, usual), (35, [largest])):
        densest = max(_most_in_a_minute(calls, party.group) for party in some)
        yield at_most(f"Group writes in any 60 s, {size} players", densest, 20, "{}")
        refused = sum(call.status == 429 for party in some for call in _calls_to(party, calls))
        yield at_most("  429s", refused, 0, "{}")


async def slow_games(setup, scale):
    parties, calls, rounds = await _play(
        setup, "day", [12] * max(1, round(20 * scale)), _SLOW_SPEED
    )
    for figure in _traffic("day", parties, calls, rounds, limit=4.0):
        yield figure


async def _play(setup, pace, sizes, speed):
    async with rigged(setup, speed) as rig:
        await rig.start(speed)
        parties = [
            Party(rig.world, size, pace, speed, random.Random(number))
            for number, size in enumerate(sizes)
        ]
        async with asyncio.timeout(_PATIENCE):
            await asyncio.gather(*(party.play() for party in parties))
        await rig.until_zero("SELECT count(*) FROM outbox")
        games = await select(rig.database_url, "SELECT chat_id, snapshot FROM game")
    return parties, rig.world.calls, {chat: snapshot.loads(text).round for chat, text in games}


def _calls_to(party, calls):
    chats = {chat.id for chat in party.chats}
    return [call for call in calls if call.chat_id in chats]


def _traffic(pace, parties, calls, rounds, limit):
    writes = [call for party in parties for call in _calls_to(party, calls) if call.is_write]
    played = sum(rounds[party.group.id] for party in parties)
    seat_rounds, games = 12 * played, len(parties)
    measure = f"Sends and edits per seat per round, {games} {pace} games of 12"
    each = len(writes) / seat_rounds
    yield at_most(measure, each, limit, "{:.2f}")
    kinds = Counter(
        ("private" if call.chat_id > 0 else "group", call.method[:4]) for call in writes
    )
    for (where, verb), count in sorted(kinds.items()):
        yield Figure(f"  {where} {verb}s", f"{count / seat_rounds:.2f}")
    deleted = [c for p in parties for c in _calls_to(p, calls) if c.method == "deleteMessage"]
    yield Figure("  deletions, which the limit leaves out", f"{len(deleted) / seat_rounds:.2f}")
    scrolled = sum(screens(party.group) for party in parties)
    yield Figure("  phone screens of the group's posts, a round", f"{scrolled / played:.2f}")
    yield Figure("  in a whole game", f"{len(writes) / games:.0f}")
    yield Figure("  rounds in a game", f"{played / games:.1f}")
    yield Figure("  minutes in a game", f"{fmean(party.minutes for party in parties):.0f}")


def _most_in_a_minute(calls, group):
    times = [call.time for call in calls if call.chat_id == group.id and call.is_write]
    minute = 60 / _LIVE_SPEED
    return max(bisect_left(times, at + minute) - first for first, at in enumerate(times))


async def prompts(setup, scale):
    """In real time: the press that ends a dusk or a ballot, and the night's prompts after it."""
    kinds = [
        await specimen("live", is_dusk, in_round=0),
        await specimen("live", is_ballot, in_round=1),
    ]
    delays = []
    async with rigged(setup) as rig:
        await rig.start()
        for kind in kinds * max(1, round(2 * scale)):
            (clone,) = await populate(rig, [kind])
            delays.append(await _until_the_last_prompt(rig, clone))
    yield at_most("Phase's end to the last private prompt, worst", max(delays), 2, "{:.2f} s")


async def _until_the_last_prompt(rig, clone):
    """Everybody answers at once, so the edits that confirm it still use up the flood limits."""
    clone.furnish()
    game, rng = clone.game, random.Random(0)
    # A tie or a last shot would come between the ballot and the night.
    victim = next(seat for seat in game.with_role(VILLAGER) if seat not in game.offices.values())
    for question in game.phase.questions:
        if question.needed:
            agrees = question.verb == "vote" and victim in question.legal
            for last in clone.answer(question, [victim] if agrees else some_picks(question, rng)):
                await last
    await rig.until_zero("SELECT count(*) FROM outbox WHERE opens_window = 1")
    prompted = [
        message.time
        for person in clone.people
        for message in person.private.bot_messages
        if message.time > last.time and message.text.startswith("🌙")
    ]
    stored = await select(rig.database_url, f"SELECT snapshot FROM game WHERE id = {clone.id}")
    if len(prompted) != len(snapshot.loads(stored[0][0]).present):
        raise RuntimeError(f"{len(prompted)} players were prompted, which is not all of them")
    return max(prompted) - last.time
