"""Finds the messages that a chat got twice, and what caused each."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tgbot.sandbox import World

_LOOK_BACK = 3
_IN_TRANSIT = 1  # seconds in which the server may still read a dead process's last request
_DOWNTIME = "🔧"
_ONE_PER_GAME = ("🐺", "📋")


class Sent(NamedTuple):
    time: float
    gist: object
    cut_off: bool  # delivered, but the connection was dropped before the bot heard so


class WatchedWorld(World):
    """Remembers each message as it was sent, since edits change it later."""

    def __init__(self, **options):
        super().__init__(**options)
        self._gists = defaultdict(list)

    def post(self, chat, sender, content, **details):
        message = super().post(chat, sender, content, **details)
        if sender is self.bot and not message.is_service:
            self._gists[chat.id].append(_gist(message))
        return message

    def sent(self):
        """By chat."""
        calls = defaultdict(list)
        for call in self.calls:
            if call.is_write and call.method.startswith("send"):
                calls[call.chat_id].append(call)
        return {
            chat_id: [
                Sent(call.time, gist, bool(call.error))
                for call, gist in zip(calls[chat_id], gists, strict=True)
            ]
            for chat_id, gists in self._gists.items()
        }


def _gist(message):
    """What stays the same when a letter is brought up to date between two tries."""
    if message.chat.id < 0 and message.text.startswith(_ONE_PER_GAME):
        return message.text[0]
    if message.text.startswith(_DOWNTIME):
        return message.id  # two outages of one length read the same, so these cannot be compared
    if data := tuple(button.data for button in message.buttons if button.data):
        return message.text.partition("\n")[0], data
    return tuple(line for line in message.text.splitlines() if not line.startswith("⏳"))


@dataclass
class Repeats:
    forced: int = 0
    by_crash: Counter = field(default_factory=Counter)  # for each chat and kill
    unexplained: list = field(default_factory=list)


def find_repeats(sent, kills):
    repeats = Repeats()
    for chat_id, messages in sent.items():
        for number, message in enumerate(messages):
            recent = reversed(messages[max(0, number - _LOOK_BACK) : number])
            if not (first := next((each for each in recent if each.gist == message.gist), None)):
                continue
            if first.cut_off:
                repeats.forced += 1
            elif (kill := _kill_between(first.time, message.time, kills)) is not None:
                repeats.by_crash[chat_id, kill] += 1
            else:
                repeats.unexplained.append((chat_id, message.gist))
    return repeats


def _kill_between(start, end, kills):
    after = bisect_left(kills, start)
    if after < len(kills) and kills[after] <= end:
        return after
    return after - 1 if after and kills[after - 1] > start - _IN_TRANSIT else None
