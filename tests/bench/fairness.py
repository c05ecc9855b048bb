"""Whether a day game is fair to every clock, and how long that makes it.

Twelve people in up to three cities play whole games through the Bot API, under a frozen clock.
They sleep from 23:00 to 08:00, look in every 20 to 45 minutes while awake, and know only what
their chats show. They never press Ready, so every day's talk runs its full length.
"""

import heapq
import random
from collections import Counter, defaultdict
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from game import snapshot
from game.model.questions import Purpose
from tests.bench.figures import Figure, at_least, at_most
from tests.tgbot.village import village_on
from tgbot.chat.core.pages.buttons import CLEAR, CONFIRM, PASS, Action, read_press
from tgbot.repository import journal, saved
from tgbot.session.core.hours import Hours
from tgbot.session.core.pace import HOUR, MINUTE, Pace
from tgbot.session.core.preferences import Preferences
from tgbot.session.timing.forecast import Forecast

CITIES = {
    "Berlin": "Europe/Berlin",
    "Shanghai": "Asia/Shanghai",
    "San Francisco": "America/Los_Angeles",
}
_PLAYERS = 12
_GAMES = 20
_NINE_IN_BERLIN = datetime(2027, 1, 11, 8, tzinfo=UTC).timestamp()
_BEDTIME, _MORNING = 23, 8
_BETWEEN_LOOKS = (20 * MINUTE, 45 * MINUTE)
_LEAVES_A_PLAN = 0.8
_RANKS = 3
_FOLLOWS_THE_OTHERS = 0.7

# The cities of each row, and the most hours that its median game may take.
ROWS = (
    (("Berlin",), 10),
    (("Berlin", "Shanghai"), 24),
    (("Berlin", "San Francisco"), 24),
    (("Shanghai", "San Francisco"), 24),
    (("Berlin", "Shanghai", "San Francisco"), 48),
)


async def fairness(setup, scale):
    for cities, hours in ROWS:
        async for figure in row(cities, hours, max(1, round(_GAMES * scale))):
            yield figure


async def row(cities, hours, games):
    starts = _starts(cities, games)
    played = [await play(cities, start, seed) for seed, start in enumerate(starts)]
    begins = "any hour" if len(cities) > 2 else f"{_local('Berlin', starts[0]):%H:%M} in Berlin"
    lengths = [game.hours for game in played]
    yield Figure(f"{', '.join(cities)}: {games} games from {begins}", "")
    yield at_most("  median game", median(lengths), hours, "{:.1f} h")
    yield Figure("  shortest and longest", f"{min(lengths):.0f}-{max(lengths):.0f} h")
    asked, cast = (sum((getattr(g, n) for g in played), Counter()) for n in ("asked", "cast"))
    for city in cities:
        share = cast[city] / asked[city]
        yield at_least(f"  day votes cast, {city}, of {asked[city]}", share, 0.85, "{:.0%}")
    yield at_most("  sounds during sleep", sum(game.woken for game in played), 0, "{}")
    writes, rounds = (sum(getattr(game, n) for game in played) for n in ("writes", "rounds"))
    yield Figure("  sends and edits per seat per round", f"{writes / rounds / _PLAYERS:.1f}")


def _starts(cities, games):
    if len(cities) > 2:
        return [_NINE_IN_BERLIN + 24 * HOUR * n / games for n in range(games)]
    # What a lobby that is opened at nine in Berlin suggests.
    sleep = [Hours(CITIES[city], _BEDTIME * 60, _MORNING * 60) for city in _seated(cities)]
    forecast = Forecast(_NINE_IN_BERLIN, Pace.DAY, Preferences(), _PLAYERS, sleep)
    suggested = forecast.better_start(_NINE_IN_BERLIN) if len(cities) == 2 else None
    return [suggested or _NINE_IN_BERLIN] * games


def _seated(cities):
    return cities * (_PLAYERS // len(cities))


def _local(city, moment):
    return datetime.fromtimestamp(moment, ZoneInfo(CITIES[city]))


def _is_asleep(city, moment):
    return not _MORNING <= _local(city, moment).hour < _BEDTIME


async def play(cities, start, seed):
    with TemporaryDirectory() as folder:
        async with village_on(f"sqlite://{Path(folder) / 'games'}", start - HOUR) as village:
            village.seed = seed
            game = Game(village, _seated(cities), random.Random(seed))
            await game.play(start)
            return game


class Game:
    """Plays one game, and keeps its figures."""

    def __init__(self, village, cities, rng):
        self.hours = self.woken = self.writes = self.rounds = 0
        # Votes to condemn, run-offs and second ballots included, by city.
        self.asked, self.cast = Counter(), Counter()
        self._village, self._rng = village, rng
        self._cities = dict(zip(village.gather(_PLAYERS), cities, strict=True))
        self._favourites, self._handled = {}, set()
        self._heard, self._revisions = set(), {}
        # For each ballot: the journal's length as it opened, and the seats that had a vote.
        self._ballots, self._window = [], None

    async def play(self, start):
        village, clock = self._village, self._village.clock
        for person, city in self._cities.items():
            await village.tell(person, f"/timezone {CITIES[city]}")
        await village.lobby("day")
        clock.advance_to(start)
        self._listen(count=False)
        calls = len(village.world.calls)
        await village.command(village.people[0], "/begin")
        looks = [(start + self._rng.uniform(0, _BETWEEN_LOOKS[1]), n) for n in range(_PLAYERS)]
        heapq.heapify(looks)
        row = await self._observe()
        while row.status == "running":
            when, number = looks[0]
            person = village.people[number]
            if row.wake_at <= when:
                clock.advance_to(max(row.wake_at, clock.now()))
                await village.deliver()
            else:
                heapq.heapreplace(looks, (when + self._rng.uniform(*_BETWEEN_LOOKS), number))
                clock.advance_to(max(when, clock.now()))
                if _is_asleep(self._cities[person], when) or not await self._look_in(person):
                    continue
            row = await self._observe()
        self.hours = (village.post("🏁").time - start) / HOUR
        self.writes = sum(call.is_write for call in village.world.calls[calls:])
        self.rounds = snapshot.loads(row.snapshot).round
        await self._count_votes(row.id)

    # What the people do

    async def _look_in(self, person):
        """Whether they did anything."""
        before = len(self._handled)
        # The dead are asked in private, if at all.
        board = self._village.group.pinned.text.splitlines()
        dead = f"💀 {self._village.people.index(person) + 1} "
        group = [] if any(line.startswith(dead) for line in board) else [self._village.group]
        while asked := self._next_question(person, [person.private, *group]):
            await self._answer(person, *asked)
        offer = next((m for m in person.private.bot_messages if m.text.startswith("📝")), None)
        if offer and offer not in self._handled:
            self._handled.add(offer)
            if self._rng.random() < _LEAVES_A_PLAN:
                await self._plan(person, offer)
        return len(self._handled) > before

    def _next_question(self, person, chats):
        for message in (message for chat in chats for message in chat.bot_messages[-4:]):
            for (phase, verb), buttons in _options(message, Action.ANSWER).items():
                if verb != "ready" and (person, phase, verb) not in self._handled:
                    self._handled.add((person, phase, verb))
                    return message, (phase, verb), buttons
        return None

    async def _answer(self, person, message, question, buttons):
        options = self._shuffled(buttons)
        favourite = self._favourites.setdefault(question, options[0])
        if self._rng.random() < _FOLLOWS_THE_OTHERS:
            options.sort(key=lambda option: option != favourite)
        if CONFIRM in buttons:
            for option in [*options[:2], CONFIRM]:
                await self._press(person, message, buttons[option])
            return
        for option in options[:4]:
            toast = await self._press(person, message, buttons[option])
            if not toast or toast.startswith("Your choice"):
                return

    async def _plan(self, person, message):
        for buttons in _options(message, Action.PLAN).values():
            for option in self._shuffled(buttons)[:_RANKS]:
                person.press_data(message, buttons[option].data)
        await self._press(person, message, message.button("Other orders"))
        orders = [button for button in message.buttons if f":{Action.ORDER_FORM}:" in button.data]
        # Poison is too final to be left to a whim.
        for order in (button for button in orders if not button.data.endswith(":poison")):
            await self._press(person, message, order)
            for buttons in _options(message, Action.ORDER).values():
                await self._press(person, message, buttons[self._shuffled(buttons)[0]])
                if CONFIRM in buttons:
                    await self._press(person, message, buttons[CONFIRM])

    def _shuffled(self, buttons):
        options = [option for option in buttons if option not in (PASS, CONFIRM, CLEAR)]
        return self._rng.sample(options, len(options))

    async def _press(self, person, message, button):
        press = person.press_data(message, button.data)
        await self._village.deliver()
        self._listen()
        return press.toast or ""

    # What is measured

    def _listen(self, count=True):
        group = self._village.group
        for chat in (group, *(person.private for person in self._cities)):
            if self._revisions.get(chat) == chat.revision:
                continue
            self._revisions[chat] = chat.revision
            hearers = self._cities if chat is group else [chat.owner]
            for message in set(chat.bot_messages) - self._heard:
                self._heard.add(message)
                if count and not message.silent:
                    self.woken += sum(_is_asleep(self._cities[p], message.time) for p in hearers)

    async def _observe(self):
        self._listen()
        row = await self._village.row()
        table = saved.loads(row.state).table
        if table.window.number != self._window and (phase := snapshot.loads(row.snapshot).phase):
            self._window = table.window.number
            voters = [q.seat for q in phase.questions if q.public and q.purpose == Purpose.CONDEMN]
            if voters and not phase.in_turn:
                self._ballots.append((table.entries, voters))
        return row

    async def _count_votes(self, game_id):
        entries = await self._village.runtime.database.spawn(journal.stored(game_id))
        cities = dict(enumerate(self._cities.values(), 1))
        for since, voters in self._ballots:
            tally = next(n for n in journal.notices(entries, since) if n.kind == "tally")
            self.asked.update(cities[seat] for seat in voters)
            self.cast.update(cities[vote.voter] for vote in tally.votes if vote.voter in voters)


def _options(message, action):
    """For each question that the message asks with this kind of button, its buttons by option."""
    found = defaultdict(dict)
    for button in message.buttons:
        pressed, values = read_press(button.data or "")
        if pressed == action and len(values) > 2:
            found[tuple(values[1:-1])][values[-1]] = button
    return found
