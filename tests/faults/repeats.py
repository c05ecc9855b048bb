"""Finds the messages that a chat got twice, and what caused each."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tgbot.sandbox import World

_LOOK_BACK = 3
_IN_TRANSIT = 1  # seconds in which the server may still read a dead process's last request
_CUT_OFF = "cut off"
_DOWNTIME = "🔧"
_LENGTHS = "⏱ Time"
_ONE_PER_GAME = ("🐺", "📋")


class Sent(NamedTuple):
    time: float
    gist: object
    cut_off: bool  # delivered, but the connection was dropped before the bot heard so
    # The bot took it down, so it knew that it had been delivered, and a second one is no retry.
    deleted: bool = False


class WatchedWorld(World):
    """Remembers each message as it was sent, since edits change it later."""

    def __init__(self, **options):
        super().__init__(**options)
        self._gists = defaultdict(list)

    def post(self, chat, sender, content, **details):
        message = super().post(chat, sender, content, **details)
        if sender is self.bot and not message.is_service:
            self._gists[chat.id].append((_gist(message), message))
        return message

    def sent(self):
        """By chat."""
        calls = defaultdict(list)
        for call in self.calls:
            if call.is_write and call.method.startswith("send"):
                calls[call.chat_id].append(call)
        return {
            chat_id: [
                Sent(call.time, gist, bool(call.error), message.id not in message.chat.by_id)
                for call, (gist, message) in zip(calls[chat_id], gists, strict=True)
            ]
            for chat_id, gists in self._gists.items()
        }


def _gist(message):
    """What stays the same when a message is brought up to date between two tries."""
    if message.chat.id < 0 and message.text.startswith(_ONE_PER_GAME):
        return message.text[0]
    if message.text.startswith(_DOWNTIME):
        return message.text
    if message.text.startswith(_LENGTHS):  # each /length gets this page, with other figures
        return message.text, tuple(button.text for button in message.buttons)
    if data := tuple(button.data for button in message.buttons if button.data):
        return message.text.partition("\n")[0], data
    return tuple(line for line in message.text.splitlines() if not line.startswith("⏳"))


@dataclass
class Repeats:
    forced: int = 0
    by_crash: Counter = field(default_factory=Counter)  # for each chat and kill
    unexplained: list = field(default_factory=list)


def find_repeats(sent, kills, queued=None):
    """`queued` counts texts by chat. It tells two outages of one length from a repeated notice."""
    repeats = Repeats()
    for chat_id, messages in sent.items():
        after_kills = []
        for gist, pairs in _twins(messages).items():
            causes = sorted((_cause(*pair, kills) for pair in pairs), key=_likeliest_first)
            if meant := (queued or {}).get((chat_id, gist)):
                causes = causes[: max(0, sum(each.gist == gist for each in messages) - meant)]
            for cause in causes:
                if cause == _CUT_OFF:
                    repeats.forced += 1
                elif cause:
                    after_kills.append(cause)
                else:
                    repeats.unexplained.append((chat_id, gist))
        # Kills can come within a second, so a repeat takes the first that has not caused another.
        for suspects in sorted(after_kills, key=lambda numbers: numbers[-1]):
            free = (kill for kill in suspects if not repeats.by_crash[chat_id, kill])
            repeats.by_crash[chat_id, next(free, suspects[0])] += 1
    return repeats


def _twins(messages):
    pairs = defaultdict(list)
    for number, message in enumerate(messages):
        recent = reversed(messages[max(0, number - _LOOK_BACK) : number])
        first = next((each for each in recent if each.gist == message.gist), None)
        if first and not first.deleted:
            pairs[message.gist].append((first, message))
    return pairs


def _cause(first, second, kills):
    """A cut connection, or the numbers of the kills that can have come between the two."""
    if first.cut_off:
        return _CUT_OFF
    return range(bisect_left(kills, first.time - _IN_TRANSIT), bisect_right(kills, second.time))


def _likeliest_first(cause):
    return not cause, cause != _CUT_OFF
