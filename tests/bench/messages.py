"""What a game sends: how much, how densely, and how soon."""

import asyncio
import random
from bisect import bisect_left
from collections import Counter
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import snapshot
from game.model.state import VILLAGER
from game.views import knowledge
from tests.bench.clones import populate
from tests.bench.figures import Figure, at_most
from tests.bench.people import Party
from tests.bench.rig import rigged
from tests.bench.screens import screens
from tests.bench.specimens import is_ballot, is_dusk, some_picks, specimen
from tests.bench.tempo import Frozen, SpedUp
from tests.faults.databases import select
from tests.tgbot.village import village_on

_PACES = ("live", "day")
# A new message, unlike an edit, can make a sound.
_MOST_LIVE_SENDS = 2.2
_PATIENCE = 900
# Both the bot and the server's limits run this much faster than life.
_LIVE_SPEED = 30
_SLOW_SPEED = 400


class Played(NamedTuple):
    party: Party
    calls: list  # to its group and its people
    rounds: int


async def messages(_setup, scale):
    """Under a frozen clock. A bot that is behind merges edits, so it can only send fewer."""
    for pace in _PACES:
        games = [await play_frozen(pace, seed) for seed in range(max(1, round(40 * scale)))]
        for figure in _traffic(pace, games):
            yield figure


async def play_frozen(pace, seed):
    with TemporaryDirectory() as folder:
        async with village_on(f"sqlite://{Path(folder) / 'games'}") as village:
            tempo = Frozen(village)
            party = Party(village.world, 12, pace, tempo, random.Random(seed))
            village.seed, village.group = seed, party.group
            await tempo.run(party.play())
            return _played(party, village.world, await village.game())


async def live_games(setup, scale):
    sizes = [12] * max(1, round(20 * scale)) + [35]
    *usual, largest = await _play(setup, "live", sizes, _LIVE_SPEED)
    for figure in _traffic("live", usual):
        yield figure
    for size, games in ((12, usual), (35, [largest])):
        densest = max(map(_most_in_a_minute, games))
        yield at_most(f"Group writes in any 60 s, {size} players", densest, 20, "{}")
        refused = sum(call.status == 429 for game in games for call in game.calls)
        yield at_most("  429s", refused, 0, "{}")


async def slow_games(setup, scale):
    games = await _play(setup, "day", [12] * max(1, round(20 * scale)), _SLOW_SPEED)
    for figure in _traffic("day", games):
        yield figure


async def _play(setup, pace, sizes, speed):
    async with rigged(setup, speed) as rig:
        await rig.start(speed)
        parties = [
            Party(rig.world, size, pace, SpedUp(speed), random.Random(number))
            for number, size in enumerate(sizes)
        ]
        async with asyncio.timeout(_PATIENCE):
            await asyncio.gather(*(party.play() for party in parties))
        await rig.until_zero("SELECT count(*) FROM outbox")
        stored = dict(await select(rig.database_url, "SELECT chat_id, snapshot FROM game"))
    return [_played(party, rig.world, snapshot.loads(stored[party.group.id])) for party in parties]


def _played(party, world, game):
    chats = {chat.id for chat in party.chats}
    return Played(party, [call for call in world.calls if call.chat_id in chats], game.round)


def _traffic(pace, games):
    calls = [call for game in games for call in game.calls]
    writes = [call for call in calls if call.is_write]
    rounds = sum(game.rounds for game in games)
    seat_rounds = 12 * rounds
    sends = sum(call.method.startswith("send") for call in writes) / seat_rounds
    measure = f"New messages per seat per round, {len(games)} {pace} games of 12"
    if pace == "live":
        yield at_most(measure, sends, _MOST_LIVE_SENDS, "{:.2f}")
    else:
        yield Figure(measure, f"{sends:.2f}")
    kinds = Counter(
        ("private" if call.chat_id > 0 else "group", call.method[:4]) for call in writes
    )
    for (where, verb), count in sorted(kinds.items()):
        yield Figure(f"  {where} {verb}s", f"{count / seat_rounds:.2f}")
    deleted = sum(call.method.startswith("deleteMessage") for call in calls)
    yield Figure("  calls that delete", f"{deleted / seat_rounds:.2f}")
    scrolled = sum(screens(game.party.group) for game in games)
    yield Figure("  phone screens of the group's posts, a round", f"{scrolled / rounds:.2f}")
    yield Figure("  in a whole game", f"{len(writes) / len(games):.0f}")
    yield Figure("  rounds in a game", f"{rounds / len(games):.1f}")
    minutes = fmean(game.party.minutes for game in games)
    yield Figure("  minutes in a game", f"{minutes:.0f}")
    for label, count in (
        ("with every edit", len(writes) + deleted),
        ("by sends", sends * seat_rounds),
    ):
        at_once = 30 * 60 * minutes * len(games) / count
        yield Figure(f"  such games at 30 calls a second, {label}", f"{at_once:,.0f}")


def _most_in_a_minute(game):
    group = game.party.group.id
    times = [call.time for call in game.calls if call.chat_id == group and call.is_write]
    minute = 60 / _LIVE_SPEED
    return max(bisect_left(times, at + minute) - first for first, at in enumerate(times))


def _leads_to_night(game):
    return is_ballot(game) and "devils_pact" not in knowledge.face_up_cards(game)


async def prompts(setup, scale):
    """In real time: the press that ends a dusk or a ballot, and the night's prompts after it."""
    kinds = [
        await specimen("live", is_dusk, in_round=0),
        await specimen("live", _leads_to_night, in_round=1),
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
        phase = snapshot.loads(stored[0][0]).phase.kind
        raise RuntimeError(f"{len(prompted)} players were prompted, and the phase is {phase}")
    return max(prompted) - last.time
