"""Whether anybody loses a turn in a slow game, and how long such a game takes.

Twelve people in up to three cities play whole games through the Bot API, under a frozen clock.
"""

import heapq
import random
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zoneinfo import ZoneInfo

import msgspec

from game import snapshot
from game.model.inputs import Input
from tests.bench.figures import Figure, at_most
from tests.bench.sleepers import Sleeper, often, thrice_a_day
from tests.bench.turns import Replay
from tests.faults.databases import select
from tests.tgbot.village import village_on
from tgbot.session.core.hours import Hours
from tgbot.session.core.pace import HOUR, Pace
from tgbot.session.core.preferences import Preferences
from tgbot.session.timing.forecast import Forecast

SLEEP = {
    city: Hours(zone, 23 * 60, 8 * 60)
    for city, zone in (
        ("Berlin", "Europe/Berlin"),
        ("Shanghai", "Asia/Shanghai"),
        ("San Francisco", "America/Los_Angeles"),
    )
}
_PLAYERS = 12
_GAMES = 20
_NINE_IN_BERLIN = datetime(2027, 1, 11, 8, tzinfo=UTC).timestamp()
_MOST_LOST = 0.02
_MOST_FORECAST_ERROR = 0.25

_read_input = msgspec.json.Decoder(Input | None).decode


class Row(NamedTuple):
    cities: tuple[str, ...]
    # The most that its median game may take.
    hours: int | None
    pace: Pace = Pace.DAY
    looks: Callable = often

    @property
    def seated(self):
        return self.cities * (_PLAYERS // len(self.cities))

    def forecast(self, now):
        return Forecast(now, self.pace, Preferences(), _PLAYERS, [SLEEP[c] for c in self.seated])

    def starts(self, games):
        if len(self.cities) > 2:
            return [_NINE_IN_BERLIN + 24 * HOUR * n / games for n in range(games)]
        # What a lobby that is opened at nine in Berlin suggests.
        suggested = self.forecast(_NINE_IN_BERLIN).better_start(_NINE_IN_BERLIN)
        return [suggested if suggested and self.cities[1:] else _NINE_IN_BERLIN] * games


ROWS = (
    Row(("Berlin",), 12),
    Row(("Berlin", "Shanghai"), 30),
    Row(("Berlin", "San Francisco"), 30),
    Row(("Shanghai", "San Francisco"), 30),
    Row(tuple(SLEEP), 56),
    Row(tuple(SLEEP), None, Pace.LONG, thrice_a_day),
)


async def fairness(_setup, scale):
    for row in ROWS:
        starts = row.starts(max(1, round(_GAMES * scale)))
        for figure in figures(row, [await play(row, t, seed) for seed, t in enumerate(starts)]):
            yield figure


def figures(row, games):
    first = datetime.fromtimestamp(games[0].start, ZoneInfo(SLEEP["Berlin"].zone))
    begins = "any hour" if len(row.cities) > 2 else f"{first:%H:%M} in Berlin"
    yield Figure(f"{', '.join(row.cities)}: {len(games)} {row.pace} games from {begins}", "")
    turns = [turn for game in games for turn in game.turns]
    for city in row.cities:
        lost = [turn.lost for turn in turns if row.seated[turn.seat - 1] == city]
        measure = f"  turns lost in {city}, {sum(lost)} of {len(lost)}"
        yield at_most(measure, sum(lost) / len(lost), _MOST_LOST, "{:.1%}")
    asked = Counter(turn.verb for turn in turns)
    for verb, lost in Counter(turn.verb for turn in turns if turn.lost).most_common():
        yield Figure(f"    {verb}", f"{lost} of {asked[verb]}")
    executions = [execution for game in games for execution in game.executions]
    unheard = sum(not SLEEP[row.seated[seat - 1]].between(*day) for seat, *day in executions)
    yield at_most(f"  executed unheard, of {len(executions)}", unheard, 0, "{}")
    yield at_most("  sounds in sleep", sum(game.woken for game in games), 0, "{}")
    lengths = [game.hours for game in games]
    if row.hours:
        yield at_most("  median game", median(lengths), row.hours, "{:.1f} h")
    else:
        yield Figure("  median game", f"{median(lengths):.1f} h")
    yield Figure("  shortest and longest", f"{min(lengths):.0f}-{max(lengths):.0f} h")
    told = median(row.forecast(game.start).finish(game.start) - game.start for game in games) / HOUR
    error = abs(told / median(lengths) - 1)
    measure = f"  the lobby's forecast, {told:.1f} h, is out by"
    yield at_most(measure, error, _MOST_FORECAST_ERROR, "{:.0%}")


async def play(row, start, seed):
    with TemporaryDirectory() as folder:
        async with village_on(f"sqlite://{Path(folder) / 'games'}", start - HOUR) as village:
            village.seed = seed
            game = Game(village, row, start)
            await game.play(random.Random(seed))
            return game


class Game:
    """Plays one game, and keeps its figures."""

    def __init__(self, village, row, start):
        self.start, self.hours, self.woken = start, 0, 0
        self.turns, self.executions = [], []
        people = village.gather(_PLAYERS)
        self.group, self.phase, self.favourites = village.group, None, {}
        self._village, self._row, self._stored = village, row, None
        self._sleep = {person: SLEEP[city] for person, city in zip(people, row.seated, strict=True)}
        self._heard, self._revisions = set(), {}

    async def play(self, rng):
        village = self._village
        for person, sleep in self._sleep.items():
            await village.tell(person, f"/timezone {sleep.zone}")
        await village.lobby(self._row.pace)
        village.clock.advance_to(self.start)
        # Until now people were setting up, whatever their hour.
        self._listen()
        self.woken = 0
        await village.command(village.people[0], "/begin")
        await self.deliver()
        dealt, since = await village.game(), (await village.table()).entries
        await self._play_on(rng)
        self.hours = (village.post("🏁").time - self.start) / HOUR
        query = f"SELECT at, input FROM journal WHERE number >= {since} ORDER BY number"
        entries = await select(village.settings.database_url, query)
        replay = Replay(dealt, self.start)
        replay.run((at, move) for at, stored in entries if (move := _read_input(stored)))
        if dealt.outcome != (await village.game()).outcome:
            raise RuntimeError("the replay is not the game that was played")
        self.turns, self.executions = replay.turns, replay.executions

    async def _play_on(self, rng):
        clock = self._village.clock

        def looks(seat, person):
            sleeper = Sleeper(self, person, seat, rng)
            moments = self._row.looks(self._sleep[person], self.start, random.Random(rng.random()))
            return ((moment, seat, sleeper) for moment in moments)

        for moment, _, sleeper in heapq.merge(*(looks(*p) for p in enumerate(self._sleep, 1))):
            while self._stored.status == "running" and self._stored.wake_at <= moment:
                clock.advance_to(max(self._stored.wake_at, clock.now()))
                await self.deliver()
            if self._stored.status != "running":
                return
            if sleeper.has_work:
                clock.advance_to(max(moment, clock.now()))
                await sleeper.look_in()

    async def deliver(self):
        await self._village.deliver()
        self._listen()
        self._stored = await self._village.row()
        self.phase = snapshot.loads(self._stored.snapshot).phase

    def _listen(self):
        for chat in (self.group, *(person.private for person in self._sleep)):
            if self._revisions.get(chat) == chat.revision:
                continue
            self._revisions[chat] = chat.revision
            hearers = self._sleep if chat is self.group else [chat.owner]
            for message in set(chat.bot_messages) - self._heard:
                self._heard.add(message)
                if not message.silent:
                    self.woken += sum(self._sleep[p].covers(message.time) for p in hearers)
