"""A group that plays a game as people do. They know only what their chats show."""

import asyncio
from collections import defaultdict

from tests.bench.specimens import LANGUAGES, NAMES
from tests.tgbot.village import ALL_RIGHTS
from tgbot.chat.core.pages.buttons import CONFIRM, PASS, Action, read_press
from tgbot.chat.questions.pages.keyboards import OPEN
from tgbot.language.catalog import catalog

# In seconds of the game's time.
_JOINING = {"live": (0, 120), "day": (0, 1800)}
_THINKING = {"live": (3, 25), "day": (20, 840)}
_TALKING = {"live": (45, 150), "day": (900, 3000)}
_NEXT_TAP = (1, 3)

_FOLLOWS_THE_OTHERS = 0.7
_CHANGES_THEIR_MIND = 0.1


class Party:
    def __init__(self, world, size, pace, tempo, rng):
        self.people = [
            world.add_user(NAMES[number % len(NAMES)], LANGUAGES[number % len(LANGUAGES)])
            for number in range(size)
        ]
        self.group = world.add_group("Village", self.people, bot_rights=ALL_RIGHTS)
        self.chats = [self.group, *(person.private for person in self.people)]
        self.minutes = None  # from the lobby to the end
        self._world, self._pace, self._tempo, self._rng = world, pace, tempo, rng
        self._favourites, self._victims = {}, {}

    async def play(self, at_once=False):
        host, bot = self.people[0], self._world.bot.username
        if not at_once:
            await self._pause(*_JOINING[self._pace])
        host.say(self.group, f"/newgame@{bot} {self._pace}")
        lobby, began = await self._first_message(self.group), self._tempo.now()
        await asyncio.gather(*(self._join(person, lobby.buttons[0]) for person in self.people))
        await self._pause(*_THINKING[self._pace])
        host.say(self.group, f"/begin@{bot}")
        async with asyncio.TaskGroup() as hands:
            async for asked in self._questions():
                hands.create_task(self._answer(*asked))
            self.minutes = (self._tempo.now() - began) / 60

    async def _pause(self, least, most):
        await self._tempo.sleep(self._rng.uniform(least, most))

    async def _first_message(self, chat):
        while not chat.bot_messages:
            await self._tempo.glance()
        return chat.bot_messages[0]

    async def _join(self, person, button):
        await self._pause(*_JOINING[self._pace])
        person.open_link(button.url)
        await self._first_message(person.private)

    async def _questions(self):
        """Each question once for each person who can see it, until the game's last post."""
        revisions, asked = {}, set()
        while True:
            await self._tempo.glance()
            for chat in self.chats:
                if revisions.get(chat) == chat.revision:
                    continue
                revisions[chat] = chat.revision
                # A large game's recap pushes its result many messages up.
                if any(message.text.startswith("🏁") for message in chat.bot_messages):
                    return
                for message in chat.bot_messages[-4:]:
                    for question, buttons in _keyboards(message).items():
                        for person in self.people if chat is self.group else [chat.owner]:
                            if (person, question) not in asked:
                                asked.add((person, question))
                                yield person, message, question, buttons

    async def _answer(self, person, message, question, buttons):
        rng = self._rng
        options = [option for option in buttons if option not in (PASS, CONFIRM)]
        rng.shuffle(options)
        favourite = self._favourites.setdefault(question, options[0] if options else None)
        if rng.random() < _FOLLOWS_THE_OTHERS:
            options.sort(key=lambda option: option != favourite)
        await self._pause(*(_TALKING if question[1] == "ready" else _THINKING)[self._pace])
        if CONFIRM in buttons:
            for option in [*options[:2], CONFIRM]:
                await person.press(message, buttons[option])
                await self._pause(*_NEXT_TAP)
            return
        if question[1] == OPEN:
            await self.open_prompt(person, message, buttons[options[0]])
            return
        if question[1] == "bite":
            await self._agree(person, message, question, buttons, options)
            return
        for option in options:
            toast = await person.press(message, buttons[option])
            if _confirms(person, toast) and rng.random() > _CHANGES_THEIR_MIND:
                return
            await self._pause(*_NEXT_TAP)

    async def open_prompt(self, person, message, button):
        await person.press(message, button)

    async def _agree(self, person, message, question, buttons, options):
        """A wolf follows the first pick that the pack has seen, since a split holds the night."""
        for option in self._victims.get(question) or options:
            if _confirms(person, await person.press(message, buttons[option])):
                self._victims[question] = [option]
                return


def _keyboards(message):
    """For each phase and verb that the message asks, its buttons by option."""
    found = defaultdict(dict)
    for button in message.buttons:
        action, values = read_press(button.data or "")
        if action == Action.ANSWER:
            _, phase, verb, option = values
            found[phase, verb][option] = button
    return found


def _confirms(person, toast):
    lang = catalog().language(catalog().match(person.language_code))
    return toast.startswith(lang.label("your_choice", choice="|").partition("|")[0])
