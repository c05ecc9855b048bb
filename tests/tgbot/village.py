"""A group of people and the real bot, talking over HTTP under a frozen clock."""

import random
from contextlib import AsyncExitStack, asynccontextmanager

from game import snapshot
from game.model.chance import Chance
from game.setup import new_game, seat_players
from tests.migrated import copy_tables
from tgbot import app, pictures
from tgbot.chat.core.router import Routes
from tgbot.cli.demo import FastForward
from tgbot.platform.clock import FrozenClock
from tgbot.platform.settings import Settings
from tgbot.platform.store.models import GameRow
from tgbot.repository import saved
from tgbot.sandbox import World, serve

ROUTES = Routes(app.FEATURES)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu")
ALL_RIGHTS = ("can_pin_messages", "can_delete_messages")


def sketch(key):
    """Stands in for a picture, which takes far longer to draw than a phase does to play."""
    assert pictures.has(key)
    return b"\xff\xd8\xff" + key.encode()


class Village:
    def __init__(self, clock, world, api_url, database_url, **settings):
        self.clock, self.world = clock, world
        self.settings = Settings(
            bot_token=world.token, bot_api_url=api_url, database_url=database_url, **settings
        )
        self.seed = 0
        self.group, self.people, self.runtime, self._stage = None, [], None, None
        self._script = None
        self._running = AsyncExitStack()

    # The bot

    async def start(self):
        self.runtime = app.build(self.settings, self.clock, self._deal, sketch)
        self._stage = FastForward(self.runtime, self.clock, self.world)
        await self._running.enter_async_context(self.runtime)
        await self.deliver()

    async def stop(self):
        await self._running.aclose()

    def _deal(self, cards, table):
        rules, how = table.preferences.rules, {"slow": not table.pace.tempo.watched}
        if self._script is None:
            return new_game(cards, rules, self.seed, hears_chat=table.hears_chat, **how)
        roles, values, deck, spare, luck = self._script
        shares_windows = values.get("shares_windows", False)
        rules = rules.with_values(**{k: v for k, v in values.items() if k != "shares_windows"})
        chance = Chance(self.seed, forced=luck)
        game = seat_players(roles, rules, chance, hears_chat=table.hears_chat, **how)
        game.deck, game.spare, game.shares_windows = deck, spare, shares_windows
        game.lineup += spare
        return game

    # Time

    async def settle(self):
        """All that the bot can do without the clock moving."""
        await self._stage.settle()

    async def deliver(self):
        await self._stage.deliver()

    async def skip(self, group=None):
        """On to the next phase."""
        await self._stage.skip((group or self.group).id)

    async def skip_to(self, kind):
        for _ in range(60):
            if (await self.game()).phase.kind == kind:
                return
            await self.skip()
        raise AssertionError(f"no {kind} phase came")

    async def wait(self, seconds):
        """Lets time pass, stopping at every timer on the way."""
        until = self.clock.now() + seconds
        while self.clock.now() < until:
            row = await self._stage.open_game(self.group.id)
            self.clock.advance_to(min(until, row.wake_at if row else until))
            await self.deliver()

    # Setting the scene

    def gather(self, count, languages=("en",), names=NAMES, **group_options):
        """A new group. Its first member will be the host; `admin` is a member who does not play."""
        self.people = [
            self.world.add_user(names[n % len(names)], languages[n % len(languages)])
            for n in range(count)
        ]
        self.admin = self.world.add_user("Admin")
        group_options.setdefault("bot_rights", ALL_RIGHTS)
        self.group = self.world.add_group("Village", self.people, [self.admin], **group_options)
        return self.people

    async def lobby(self, pace="live", **where):
        await self.command(self.people[0], f"/newgame {pace}", **where)
        lobby = self.post("🐺")
        for person in self.people:
            person.open_link(lobby.buttons[0].url)
            await self.settle()
        await self.deliver()
        return lobby

    def script(self, roles, *, cards="", spare="", luck=None, **rules):
        """The next deal seats exactly these roles ("-" is a Villager). No Sheriff, unless asked."""
        roles = [role if role != "-" else "villager" for role in roles.split()]
        self._script = roles, {"sheriff": "off"} | rules, cards.split(), spare.split(), luck or {}

    async def begin(self, roles, pace="live", **script):
        """Gathers people if there are none yet, and stops at dusk."""
        if self.group is None:
            self.gather(len(roles.split()))
        self.script(roles, **script)
        await self.lobby(pace)
        await self.command(self.people[0], "/begin")
        return self.people

    async def begin_alone(self, roles, pace="day", **script):
        """One person in seat 1, and computer players in the others."""
        (host,) = self.gather(1)
        self.script(roles, **script)
        lobby = await self.lobby(pace)
        for _ in roles.split()[1:]:
            await self.press(host, lobby, "➕")
        await self.press(host, lobby, "Begin")
        return host

    # Doing and looking

    async def say(self, person, text, chat=None, **how):
        message = person.say(chat or self.group, text, **how)
        await self.deliver()
        return message

    async def command(self, person, text, **how):
        """Sends a command to the group. Returns the group's last message."""
        name, _, rest = text.partition(" ")
        await self.say(person, f"{name}@{self.world.bot.username} {rest}".strip(), **how)
        return self.group.last

    async def tell(self, person, text, **how):
        """Writes to the bot in private. Returns that chat's last message."""
        await self.say(person, text, person.private, **how)
        return person.private.last

    async def follow(self, person, button):
        person.open_link(button.url)
        await self.deliver()
        return person.private.last

    async def press(self, person, message, button):
        """Returns the toast."""
        press = person.press(message, button)
        await self.deliver()
        return press.toast

    async def forge(self, person, message, data):
        press = person.press_data(message, data)
        await self.deliver()
        return press.toast

    async def choose(self, person, *labels):
        """Presses buttons of the person's latest private keyboard. Returns the last toast."""
        message = [m for m in person.private.bot_messages if m.buttons][-1]
        if opener := next((b for b in message.buttons if ":open:" in (b.data or "")), None):
            await self.press(person, message, opener)
        return [await self.press(person, message, label) for label in labels][-1]

    async def vote(self, voters, label, emoji="🗳"):
        ballot = self.post(emoji)
        return [await self.press(voter, ballot, label) for voter in voters][-1]

    def post(self, emoji):
        """The group's latest post of a kind."""
        return self.posts(emoji)[-1]

    def posts(self, emoji):
        return [m for m in self.group.bot_messages if m.text.startswith(emoji)]

    async def query(self, ask):
        """In a task of the database's own, since the test's has no connection."""

        async def answer():
            return await ask()

        return await self.runtime.database.spawn(answer())

    async def row(self):
        return await self.query(
            lambda: GameRow.filter(chat_id=self.group.id).order_by("-id").first()
        )

    async def game(self):
        return snapshot.loads((await self.row()).snapshot)

    async def table(self):
        return saved.loads((await self.row()).state).table

    def refused_calls(self):
        return [call for call in self.world.calls if call.status != 200]

    # Playing

    async def play_on(self, seed=0, phases=400):
        """Everyone presses answer buttons at random, until the game's last post."""
        rng, seen, ended = random.Random(seed), set(), len(self.posts("🏁"))
        for _ in range(phases):
            if len(self.posts("🏁")) > ended:
                return
            window = (await self.table()).window.number
            fresh = [m for m in self.group.bot_messages if m not in seen]
            seen.update(fresh)
            for person in self.people:
                private = [m for m in person.private.bot_messages if m not in seen]
                seen.update(private)
                for message in fresh[-1:] + private[-1:]:
                    for button in random_answer(message, rng):
                        person.press(message, button)
            await self.deliver()
            if (await self.table()).window.number == window:
                await self.skip()
        raise AssertionError("the game did not end")


def random_answer(message, rng):
    """For each question on a keyboard, the buttons of one answer."""
    by_verb = {}
    for button in message.buttons:
        if (button.data or "").startswith("1:a:"):
            by_verb.setdefault(button.data.split(":")[4], []).append(button)
    for buttons in by_verb.values():
        seats = [button for button in buttons if button.data.split(":")[5].isdigit()]
        if buttons[-1].data.endswith(":ok"):
            yield from [*rng.sample(seats, min(2, len(seats))), buttons[-1]]
        else:
            yield rng.choice(seats)


def heard(chat):
    """All that the bot has written in a chat."""
    return "\n".join(message.text for message in chat.bot_messages)


@asynccontextmanager
async def village_on(database_url, start=1_800_000_000.0, settings=None, **world_options):
    await copy_tables(database_url)
    clock = FrozenClock(start)
    world = World(now=clock.now, **world_options)
    async with serve(world) as url:
        village = Village(clock, world, url, database_url, **settings or {})
        await village.start()
        try:
            yield village
        finally:
            await village.stop()
