"""A monkey that presses any button ever shown and types any command, as anybody.

`python -m tests.tgbot.monkey FIRST_SEED COUNT` lets it loose for longer than `make test` does.
"""

import asyncio
import logging
import re
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import snapshot
from game.rules.rulebook import CARDS
from tests.tgbot.village import ALL_RIGHTS, ROUTES, village_on
from tgbot.chat.core.pages.buttons import Action, read_press
from tgbot.platform.store.models import GameRow
from tgbot.repository import saved
from tgbot.session.seating.absence import Attendance

ARGUMENTS = ("", "", "", "1", "2", "3", "Bo", "on", "off", "now", "day", "20:00", "night 5m", "<b>")
LINES = ("hello", "I think 2 is a wolf", "投3", "vote 2", "过", "kill 4", "3", "自爆", "😀", "票型")
LINEUPS = (
    "werewolf seer witch hunter cupid -",
    "werewolf werewolf little_girl defender thief - -",
    "wolf_king knight magician judge wild_child -",
)
_COUNTDOWN = re.compile(r'<tg-time unix="(\d+)" format="r">')


async def looking_open(village, chats=None):
    """The messages on any screen that still offer something that is over."""

    async def load():
        return await GameRow.filter(status__in=("lobby", "running"))

    rows = await village.runtime.database.spawn(load())
    tables = {row.id: saved.loads(row.state).table for row in rows}
    games = {row.id: snapshot.loads(row.snapshot) for row in rows if row.snapshot}
    now = village.clock.now()

    def is_over(button):
        action, values = read_press(button.data or "")
        if action in (Action.ANSWER, Action.ANSWER_IN_DOSSIER):
            game = games.get(int(values[0]))
            return game is None or game.phase.id != int(values[1])
        if action == Action.BEGIN:
            return int(values[0]) not in tables.keys() - games.keys()
        if offer := re.search(r"start=seat_(\d+)_(\d+)", button.url or ""):
            game_id, seat = map(int, offer.groups())
            is_alive = game_id in games and seat in games[game_id].living
            return not (is_alive and Attendance.of(tables[game_id].player(seat)).advertised)
        return False

    def counts_down_to_nothing(message):
        """It names a time to come, and was last written before any open window began."""
        written = message.edited or message.time
        pending = any(int(when) > now for when in _COUNTDOWN.findall(message.html))
        began = [table.window.fairness.since or table.window.opened for table in tables.values()]
        return pending and written < min(began, default=now) - 1

    chats = chats or [village.group, *(person.private for person in village.people)]
    return [
        message
        for chat in chats
        for message in chat.bot_messages
        if any(map(is_over, message.buttons)) or counts_down_to_nothing(message)
    ]


class Monkey:
    def __init__(self, village, seed):
        self.village, self.rng = village, Random(seed)
        self.seed = seed
        self.deeds = []
        self._shown = {}
        # No edit reaches a chat that has blocked the bot, or that it has been told to forget.
        self._cut_off = set()

    async def play(self, steps):
        village, rng = self.village, self.rng
        roles = LINEUPS[self.seed % len(LINEUPS)]
        village.gather(len(roles.split()), ("en", "zh-hans", "zh-hant"))
        self.everybody = [*village.people, village.admin]
        pace, cards = ("live", "day", "long")[self.seed // 3 % 3], rng.sample(list(CARDS), 6)
        spare = "seer villager" if "thief" in roles else ""
        await village.begin(roles, pace, cards=" ".join(cards), spare=spare, sheriff="day1")
        village._script = None
        acts = {
            self.press_anything: 25,
            self.press_something_new: 35,
            self.type_a_command: 20,
            self.chat: 6,
            self.let_time_pass: 9,
            self.block: 1,
            self.quit_the_group: 1,
            self.kick_the_bot: 1.5,
            self.restart: 1.5,
        }
        for _ in range(steps):
            self._look()
            (act,) = rng.choices(list(acts), list(acts.values()))
            self.deeds.append(act.__name__)
            await act(rng.choice(self.everybody))
            await village.deliver()
            await self._check()
        await self._see_it_end()

    def _chats(self):
        return [self.village.group, *(person.private for person in self.everybody)]

    def _look(self):
        for chat in self._chats():
            for message in chat.bot_messages:
                self._shown |= {(message, button): None for button in message.buttons}

    async def _check(self):
        village = self.village
        assert (await village.row()) is None or (await village.row()).status != "aside", self.deeds
        stale = await looking_open(village, [c for c in self._chats() if c not in self._cut_off])
        assert not stale, (stale, self.deeds[-6:])

    async def _see_it_end(self):
        """Left alone, every game ends."""
        for _ in range(200):
            row = await self.village.row()
            if row is None or row.status == "over":
                await self._check()
                return
            assert row.wake_at, self.deeds
            await self.village.skip()
        raise AssertionError(f"the game is stuck after {self.deeds}")

    def _press(self, person, message, button):
        person = getattr(message.chat, "owner", person)
        self.deeds.append((person.name, button.data or button.url))
        if button.data:
            if button.data.endswith(f":{Action.FORGET}"):
                self._cut_off.add(person.private)
            person.press_data(message, button.data)
        elif "?start=" in (button.url or ""):
            person.open_link(button.url)

    async def press_anything(self, person):
        self._press(person, *self.rng.choice(list(self._shown)))

    async def press_something_new(self, person):
        chat = self.rng.choice([self.village.group, person.private])
        if messages := [message for message in chat.bot_messages if message.buttons][-2:]:
            message = self.rng.choice(messages)
            self._press(person, message, self.rng.choice(message.buttons))

    async def type_a_command(self, person):
        village, rng = self.village, self.rng
        chat, names = rng.choice(
            [(village.group, [*ROUTES.group]), (person.private, [*ROUTES.private])]
        )
        text = f"/{rng.choice(list(names))}@{village.world.bot.username} {rng.choice(ARGUMENTS)}"
        self.deeds.append((person.name, text))
        person.say(chat, text.strip())

    async def chat(self, person):
        line = self.rng.choice(LINES)
        self.deeds.append((person.name, line))
        person.say(self.rng.choice([self.village.group, person.private]), line)

    async def let_time_pass(self, _):
        await self.village.skip()

    async def block(self, person):
        self._cut_off.add(person.private)
        person.block()
        await self.village.skip()
        person.unblock()

    async def quit_the_group(self, person):
        if person is not self.village.admin:
            person.leave(self.village.group)
            await self.village.deliver()
            person.join(self.village.group)

    async def kick_the_bot(self, person):
        village = self.village
        village.admin.remove_bot(village.group)
        await village.deliver()
        await self.press_something_new(person)
        await village.wait(60)
        village.admin.add_bot(village.group)
        village.admin.promote_bot(village.group, ALL_RIGHTS)
        await village.wait(150)

    async def restart(self, _):
        await self.village.stop()
        self.village.clock.advance(self.rng.choice((1, 100)))
        await self.village.start()


async def main(first, count):
    errors = logging.Handler(logging.ERROR)
    errors.emit = lambda record: print(f"seed {seed}: {errors.format(record)}")
    logging.getLogger().addHandler(errors)
    for seed in range(first, first + count):
        with TemporaryDirectory() as folder:
            async with village_on(f"sqlite://{Path(folder) / 'games'}") as village:
                try:
                    await Monkey(village, seed).play(200)
                except AssertionError as fault:
                    print(f"seed {seed}: {fault}")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
