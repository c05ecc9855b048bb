"""People who play a slow game between other things, and sleep at night.

They answer each question that they find in their chats, at random, and never press Ready. Four in
five complete the page that they are offered before bed. Nobody opens anything else.
"""

from collections import defaultdict
from itertools import count

from game.model.questions import FIRST_WORD
from game.model.verbs import READY
from tgbot.chat.core.pages.buttons import CONFIRM, PASS, Action, read_press
from tgbot.chat.questions.pages.keyboards import OPEN
from tgbot.session.core.pace import HOUR, MINUTE

_BETWEEN_LOOKS = (20 * MINUTE, 60 * MINUTE)
# In hours after waking: over breakfast, around lunch, and in the evening.
_THREE_LOOKS = ((0, 2), (4, 7), (11, 15))
_LEAVES_PLANS = 0.8
_FOLLOWS_THE_OTHERS = 0.7
_KEEPS_THE_POISON = 0.75
_RANKS = 3
_MARKS = "✅①②③④⑤⑥⑦⑧⑨⑩"
_MESSAGES_READ = 8


def often(sleep, start, rng):
    moment = start - 3 * HOUR
    while True:
        moment += rng.uniform(*_BETWEEN_LOOKS)
        if moment > start and not sleep.covers(moment):
            yield moment


def thrice_a_day(sleep, start, rng):
    morning = sleep.ends(sleep.next_start(start - 48 * HOUR))
    for day in count():
        for hours in _THREE_LOOKS:
            if (moment := morning + (24 * day + rng.uniform(*hours)) * HOUR) > start:
                yield moment


class Sleeper:
    """`table` has the group, the open phase, the table's favourites and `deliver`.

    The phase only spares them taps that would be refused. Every button comes from a chat.
    """

    def __init__(self, table, person, seat, rng):
        self._table, self._person, self._seat, self._rng = table, person, seat, rng
        self._plans = rng.random() < _LEAVES_PLANS
        self._seen = set()

    @property
    def has_work(self):
        return bool(self._next_question() or self._new_page())

    async def look_in(self):
        while asked := self._next_question():
            await self._answer(*asked)
        if page := self._new_page():
            self._seen.add(page)
            await self._complete(page)

    def _new_page(self):
        messages = self._person.private.bot_messages if self._plans else ()
        return next((m for m in messages if m.text.startswith("📝") and m not in self._seen), None)

    def _question(self, phase_id, verb):
        """If it is still theirs to answer."""
        phase = self._table.phase
        question = phase and phase.id == phase_id and phase.question(self._seat, verb)
        is_open = question and not question.locked and (question.answer is None or question.planned)
        return question if is_open else None

    def _next_question(self):
        phase = self._table.phase
        if not phase or not any(
            self._question(phase.id, q.verb) for q in phase.asked_of(self._seat)
        ):
            return None
        for chat in (self._person.private, self._table.group):
            for message in reversed(chat.bot_messages[-_MESSAGES_READ:]):
                for (phase_id, verb), buttons in _lists(message, Action.ANSWER).items():
                    if int(phase_id) != phase.id or (message, verb) in self._seen:
                        continue
                    if verb == OPEN or (verb != READY and self._question(phase.id, verb)):
                        return message, phase.id, verb, buttons
        return None

    async def _answer(self, message, phase_id, verb, buttons):
        self._seen.add((message, verb))
        options = self._preferred(verb, buttons)
        favourite = self._table.favourites.setdefault((phase_id, verb), options[0])
        if self._rng.random() < _FOLLOWS_THE_OTHERS:
            options.sort(key=lambda option: option != favourite)
        if CONFIRM in buttons:
            wanted = max(self._question(phase_id, verb).least, 2) - _marks(buttons)
            ticks = [buttons[o] for o in options if o != PASS and not _is_marked(buttons[o])]
            await self._tap(message, *ticks[: max(wanted, 0)], buttons[CONFIRM])
            return
        for option in options:
            await self._tap(message, buttons[option])
            if not self._question(phase_id, verb):
                return

    async def _complete(self, page):
        """Three names in each ranking and one answer to the rest, as the lists appear."""
        tried = set()
        while taps := [*self._missing_from(page, tried)]:
            tried.update(button.data for button in taps)
            await self._tap(page, *taps)
        for button in page.buttons:
            if read_press(button.data or "")[0] == Action.ORDER_FORM:
                raise RuntimeError(f"a list did not fit on the page: {button.text}")

    def _missing_from(self, page, tried):
        for (verb,), buttons in (_lists(page, Action.PLAN) | _lists(page, Action.ORDER)).items():
            options = [o for o in self._preferred(verb, buttons) if buttons[o].data not in tried]
            is_single = verb == "poison" or any(
                o.isdigit() and int(o) >= FIRST_WORD for o in buttons
            )
            if any("✅" in button.text for button in buttons.values()):
                continue
            if not is_single:
                options = [option for option in options if option != PASS]
            unmarked = [buttons[o] for o in options if not _is_marked(buttons[o])]
            yield from unmarked[: max((1 if is_single else _RANKS) - _marks(buttons), 0)]

    def _preferred(self, verb, buttons):
        options = [option for option in buttons if option not in (PASS, CONFIRM)]
        self._rng.shuffle(options)
        if PASS in buttons:
            keeps = verb == "poison" and self._rng.random() < _KEEPS_THE_POISON
            options.insert(0 if keeps else len(options), PASS)
        return options

    async def _tap(self, message, *buttons):
        for button in buttons:
            self._person.press_data(message, button.data)
        await self._table.deliver()


def _is_marked(button):
    return any(mark in button.text for mark in _MARKS)


def _marks(buttons):
    return sum(_is_marked(button) for option, button in buttons.items() if option != CONFIRM)


def _lists(message, action):
    """For each question that the message asks with this kind of button, its buttons by option."""
    found = defaultdict(dict)
    for button in message.buttons:
        pressed, values = read_press(button.data or "")
        if pressed == action and len(values) > 2:
            found[tuple(values[1:-1])][values[-1]] = button
    return found
