"""Scripted people. All that they know of a game is what their chats show."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from game.model.questions import ANYONE
from tests.faults.presses import PLAN, Choice
from tests.faults.processes import PATIENCE, eventually
from tgbot.chat.core.pages.buttons import CONFIRM, PASS, Action, read_press, ticked
from tgbot.chat.questions.pages.keyboards import OPEN

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
_WAIT_FOR_TOAST = 2
_IN_THE_APP = 0.2
_TYPING = 0.4
_TALKING = 0.5
_TRIES = 20
_TICK = ticked("", True).strip()
# Cupid's question takes several picks.
_LINE_UP = "1 werewolf, seer, cupid"
_SLOW_WINDOWS = ("dusk 5m", "night 5m", "small hours 1m", "talk 5m", "table 1m", "solo 1m")


class Question(NamedTuple):
    game_id: int
    phase: int
    verb: str


@dataclass
class Receipt:
    """Stands in for a press, where the answer comes another way."""

    toast: str | None = None

    async def wait(self, _seconds):
        return self.toast


class TypedReceipt:
    def __init__(self, person):
        self._chat = person.private

    @property
    def toast(self):
        noted = any(": noted." in message.text for message in self._chat.bot_messages)
        return "Your choice" if noted else None


class Party:
    """A group that plays one game. Its people leave plans if the pace is slow."""

    def __init__(self, world, host, rng, pace="live"):
        self.people = [world.add_user(name) for name in NAMES[: rng.choice((5, 5, 6))]]
        rights = ("can_pin_messages",)
        self.group = world.add_group("Village", self.people, bot_rights=rights)
        self.choices = []
        self.lost_ticks = []
        self.lines_said = 0
        self._world, self._host, self._rng, self._pace = world, host, rng, pace
        self._has_typed = set()

    @property
    def finished(self):
        return any(message.text.startswith("🏁") for message in self.group.bot_messages)

    async def play(self):
        """Returns when the game has ended, or has shown no sign of life for a long time."""
        with suppress(TimeoutError):
            slow = self._pace != "live"
            await self.begin(f"roles {_LINE_UP}", *(f"length {w}" for w in _SLOW_WINDOWS if slow))
            await self.play_on()

    async def command(self, text):
        name, _, rest = text.partition(" ")
        self.people[0].say(self.group, f"/{name}@{self._world.bot.username} {rest}".strip())
        # Webhook calls can overtake each other.
        *_, mine = self._world.updates.waiting()
        await eventually(lambda: mine not in self._world.updates.waiting())

    async def open_lobby(self):
        await self.command(f"newgame {self._pace}")

    async def begin(self, *commands):
        def lobby():
            return next((m for m in self.group.bot_messages if m.text.startswith("🐺")), None)

        await self.open_lobby()
        link = (await eventually(lobby)).buttons[0].url
        known = [len(person.private.bot_messages) for person in self.people]
        for person in self.people:
            person.open_link(link)
        await eventually(
            lambda: all(p.private.bot_messages[n:] for p, n in zip(self.people, known, strict=True))
        )
        for text in (*commands, "begin"):
            await self.command(text)

    async def play_on(self):
        seen, asked, last_news = {}, set(), time.time()
        async with asyncio.TaskGroup() as hands:
            for person in self._rng.sample(self.people, 2) if self._pace != "live" else ():
                hands.create_task(self._plan(person))
            while time.time() - last_news < PATIENCE:
                await asyncio.sleep(0.1)
                for chat in (self.group, *(person.private for person in self.people)):
                    if seen.get(chat) == chat.revision:
                        continue
                    seen[chat], last_news = chat.revision, time.time()
                    if self.finished:
                        return
                    readers = self.people if chat is self.group else [chat.owner]
                    for message, question, options in _questions(chat):
                        for person in readers:
                            if (person, question) not in asked:
                                asked.add((person, question))
                                hands.create_task(self._answer(person, message, question, options))

    async def _answer(self, person, message, question, options):
        await asyncio.sleep(self._rng.random() * 0.3 + (question.verb == "ready"))
        if question.verb == "ready" and self._rng.random() < _TALKING:
            others = [seat for seat, name in enumerate(NAMES[:5], 1) if name != person.name]
            # "I" or "wolf" would cost them their vote under one of the cards.
            person.say(self.group, f"{self._rng.choice(others)} is suspicious")
            self.lines_said += 1
        if question.verb == OPEN:
            person.press(message, next(iter(options.values())))
        elif CONFIRM in options:
            await self._tick(person, message, question, options)
        else:
            await self._choose(person, message, question, options)

    async def _choose(self, person, message, question, options):
        rng, last = self._rng, None
        untried = rng.sample(sorted(options.keys() - {PASS}), len(options.keys() - {PASS}))
        if PASS in options and rng.random() < 0.1:
            untried.append(PASS)
        # Changes of mind matter: the same answer applied twice in a row would leave no trace.
        wanted, hasty = rng.choice((1, 2, 2, 3)), rng.random() < 0.6
        for option in reversed(untried[-3:]):
            picks = () if option == PASS else (int(option),)
            if picks and wanted == 1 and question.verb == "vote" and self._will_type(person):
                person.say(person.private, f"vote {option}")
                self._note(person, question, picks, TypedReceipt(person), "typed")
                return
            replaces = last if last and last.confirmed else None
            # The app confirms a cure that the Witch's list has settled, and stores nothing.
            if rng.random() < _IN_THE_APP and question.verb != "cure":
                way, receipt = "app", await self._post(person, question, picks)
            else:
                way, receipt = "button", person.press(message, options[option])
            last = self._note(person, question, picks, receipt, way, replaces)
            if not hasty or wanted == 1:
                await _toast(receipt)
            wanted -= not last.refused
            if not wanted:
                return

    def _will_type(self, person):
        """Once a game, since a receipt does not say which move it is for."""
        if person in self._has_typed or self._rng.random() > _TYPING:
            return False
        self._has_typed.add(person)
        return True

    async def _post(self, person, question, picks):
        body = {"phase": question.phase, "verb": question.verb, "picks": picks}
        status = await self._host.post_as(person, f"games/{question.game_id}/answers", body)
        return Receipt({200: "Your choice", 403: "Refused", 409: "Refused"}.get(status))

    async def _tick(self, person, message, question, options):
        """A tick is a toggle, so one that is lost or doubled shows in the next one's toast."""
        buttons = {option: options[option] for option in sorted(options) if option.isdigit()}
        # The Witch's list starts with her own seat on it.
        ticks = [int(seat) for seat, button in buttons.items() if button.text.startswith(_TICK)]
        seats = [seat for seat in buttons if int(seat) not in (*ticks, ANYONE)]
        for option in self._rng.sample(seats, min(2, len(seats))):
            toast = await _toast(person.press(message, options[option]))
            # Complete ticks count when time runs out, and these may be complete.
            self._note(person, question, (*ticks, int(option)), Receipt(), "tick")
            if not (toast or "").startswith("Ticked"):
                return
            ticks.append(int(option))
            self.lost_ticks += [(question, t) for t in ticks if f"#{t} " not in toast]
        self.choices[:] = [
            c for c in self.choices if c.as_stored != _stored(person, question, ticks)
        ]
        self._note(
            person, question, ticks, person.press(message, options[CONFIRM]), "several picks"
        )

    async def _plan(self, person):
        def page():
            return next((m for m in person.private.bot_messages if _ranks(m)), None)

        person.say(person.private, "/plan")
        with suppress(TimeoutError):
            ranks = _ranks(message := await eventually(page, 20))
            for seat in self._rng.sample(sorted(ranks), 2):
                press = person.press(message, self._rng.choice(ranks[seat]))
                self._note(person, Question(0, 0, PLAN), (seat,), press, "plan")
                await _toast(press)

    def _note(self, person, question, picks, receipt, way, replaces=None):
        self.choices.append(Choice(*_stored(person, question, picks), receipt, replaces, way))
        return self.choices[-1]


class Club(Party):
    """Its lobby is opened by a schedule, which must do so once."""

    async def open_lobby(self):
        soon = datetime.now(UTC) + timedelta(minutes=25)
        self.people[0].say(self.people[0].private, "/timezone UTC")
        await eventually(lambda: self.people[0].private.bot_messages)
        await self.command(f"schedule daily {soon:%H:%M} {self._pace}")


class Learner(Party):
    """One person, in a practice game."""

    def __init__(self, world, host, rng):
        super().__init__(world, host, rng)
        self.people = self.people[:1]
        self.group = self.people[0].private

    async def begin(self, *_commands):
        await self.command("practice 5")

    async def play_on(self):
        skipping = asyncio.create_task(self._skip_to_the_end())
        await super().play_on()
        skipping.cancel()

    async def _skip_to_the_end(self):
        while True:
            await asyncio.sleep(1)
            for message in self.group.bot_messages[-3:]:
                if any("Skip to the end" in button.text for button in message.buttons):
                    self.people[0].press(message, "Skip to the end")

    async def _answer(self, person, message, question, options):
        """No clock moves this game on, so an answer that got no toast is given again."""
        for _ in range(1 if question.verb == OPEN else _TRIES):
            await super()._answer(person, message, question, options)
            await asyncio.sleep(_WAIT_FOR_TOAST)
            given = (c for c in self.choices if (c.phase, c.verb) == question[1:])
            moved_on = any(later.phase > question.phase for _, later, _ in _questions(self.group))
            if self.finished or moved_on or any(choice.confirmed for choice in given):
                return

    def _will_type(self, person):
        return False


def _stored(person, question, picks):
    return person.id, question.phase, question.verb, tuple(sorted(picks))


async def _toast(press):
    with suppress(TimeoutError):
        await press.wait(_WAIT_FOR_TOAST)
    return press.toast


def _ranks(message):
    """The buttons of a plan's page, by seat."""
    found = defaultdict(list)
    for button in message.buttons:
        action, values = read_press(button.data or "")
        if action == Action.PLAN and len(values) == 3 and values[2].isdigit():
            found[int(values[2])].append(button)
    return found


def _questions(chat):
    """Those of the last few messages."""
    for message in chat.bot_messages[-4:]:
        found = defaultdict(dict)
        for button in message.buttons:
            action, values = read_press(button.data or "")
            if action == Action.ANSWER:
                game_id, phase, verb, option = values
                found[Question(int(game_id), int(phase), verb)][option] = button
        for question, options in found.items():
            yield message, question, options
