"""Decides which chat is served next. No IO.

The most urgent chat goes first and equals take turns. Every tenth turn goes to whichever chat has
waited longest, so that a busy bot still gets round to its chatter and its status edits.
Deletions get no such turn, and it is put off for a few seconds while a live game's questions or
news wait. A chat whose question stands behind its news keeps its place until all have gone, or it
would queue once for each.
"""

import heapq
import itertools
import math
from collections import OrderedDict, defaultdict
from dataclasses import dataclass, field

from tgbot.platform.delivery.backoff import Backoff
from tgbot.platform.delivery.operations import SPARE, Budget, Wakeup
from tgbot.platform.delivery.pacing import ChatPace, OverallPace

_MOST_IN_FLIGHT = 16
_FAIR_TURN = 10
_LONGEST_PUT_OFF = 300  # turns, which is about ten seconds
_LIVE_QUESTION, _LIVE_NEWS = 0, 1  # priorities

_Timetable = list[tuple[float, int]]  # a heap of times and chat ids, with stale entries


@dataclass(slots=True)
class ChatState:
    chat_id: int
    pace: ChatPace
    waiting: dict[tuple[int, Budget], float] = field(default_factory=dict)  # see Wakeup
    busy: bool = False
    backoff: Backoff | None = None
    has_news: bool = False  # something was queued since its last turn began
    ready_as: int | None = None  # its priority, while it may send
    keeps_place: bool = False
    look_at: float = math.inf  # when more of what waits becomes possible

    @property
    def is_dormant(self) -> bool:
        return bool(self.backoff and self.backoff.stalled and not self.has_news)

    def free_at(self, budget: Budget) -> float:
        at, backoff = self.pace.free_at(budget), self.backoff
        if backoff is None:
            return at
        return max(
            at, backoff.recheck_at if backoff.stalled and self.has_news else backoff.retry_at
        )


class Scheduler:
    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._overall = OverallPace(speed)
        self._chats: dict[int, ChatState] = {}
        self._ready: defaultdict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)
        self._later: _Timetable = []
        self._dormant: _Timetable = []
        self._tickets = itertools.count()
        self._urgent_turns = 0
        self._in_flight = 0

    def add(self, wakeup: Wakeup, now: float, *, is_news: bool = False) -> None:
        chat_id, priority, budget, not_before = wakeup
        if chat_id not in self._chats:
            self._chats[chat_id] = ChatState(chat_id, ChatPace(chat_id, self._speed))
        chat = self._chats[chat_id]
        rouses = is_news and chat.is_dormant
        chat.has_news |= is_news
        known = chat.waiting.get((priority, budget), math.inf)
        if rouses or not_before < known:
            chat.waiting[priority, budget] = min(not_before, known)
            if rouses:
                chat.look_at = math.inf
            self._place(chat, now)

    def take(self, now: float) -> ChatState | None:
        """Starts a turn. Its holder reads the chat's rows, and adds again what still waits."""
        for timetable in (self._later, self._dormant):
            while self._earliest(timetable) <= now:
                self._place(self._chats[heapq.heappop(timetable)[1]], now)
        queues = [queue for _, queue in sorted(self._ready.items()) if queue]
        if not queues or self._overall_free_at() > now:
            return None
        self._urgent_turns += 1
        live_waits = self._ready[_LIVE_QUESTION] or self._ready[_LIVE_NEWS]
        due_after = _LONGEST_PUT_OFF if live_waits else _FAIR_TURN
        if self._urgent_turns >= due_after:
            self._urgent_turns -= _FAIR_TURN  # those that were put off are made up
            spare = self._ready[SPARE]
            queues.sort(key=lambda queue: (queue is spare, next(iter(queue.values()))))
        chat = self._chats[queues[0].popitem(last=False)[0]]
        chat.keeps_place = chat.ready_as == _LIVE_QUESTION
        chat.busy, chat.has_news, chat.ready_as, chat.look_at = True, False, None, math.inf
        chat.waiting.clear()
        self._in_flight += 1
        return chat

    def spend(self, chat: ChatState, now: float, budget: Budget) -> None:
        chat.pace.spend(now, budget)
        self._overall.spend(now)

    def release(self, chat: ChatState, now: float) -> None:
        chat.busy = False
        chat.keeps_place &= any(priority == _LIVE_QUESTION for priority, _ in chat.waiting)
        self._in_flight -= 1
        self._place(chat, now)

    def next_at(self, *, with_dormant: bool) -> float | None:
        """When a turn can next start, unless that depends on one ending."""
        at = self._overall_free_at()
        if not any(self._ready.values()):
            retry_at = self._earliest(self._dormant) if with_dormant else math.inf
            at = max(at, min(self._earliest(self._later), retry_at))
        return None if at == math.inf else at

    def forget_times(self, now: float) -> None:
        """For a clock that was set back. The worst that can follow is one 429 in a chat."""
        self._overall = OverallPace(self._speed)
        for chat in self._chats.values():
            chat.pace, chat.backoff = ChatPace(chat.chat_id, self._speed), None
            chat.waiting = dict.fromkeys(chat.waiting, 0.0)
            self._place(chat, now)

    def forget_quiet_chats(self, now: float) -> None:
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if chat.busy or chat.waiting or not chat.pace.is_forgettable(now)
        }

    def _earliest(self, timetable: _Timetable) -> float:
        while timetable:
            at, chat_id = timetable[0]
            if chat_id in self._chats and self._chats[chat_id].look_at == at:
                return at
            heapq.heappop(timetable)
        return math.inf

    def _overall_free_at(self) -> float:
        if self._in_flight >= _MOST_IN_FLIGHT:
            return math.inf
        return self._overall.free_at(self._in_flight)

    def _place(self, chat: ChatState, now: float) -> None:
        if chat.busy:
            return
        times = [
            (max(not_before, chat.free_at(budget)), priority)
            for (priority, budget), not_before in chat.waiting.items()
        ]
        ready_as = min((priority for at, priority in times if at <= now), default=None)
        if ready_as != chat.ready_as:
            if chat.ready_as is not None:
                del self._ready[chat.ready_as][chat.chat_id]
            if ready_as is not None:
                self._ready[ready_as][chat.chat_id] = next(self._tickets)
                self._ready[ready_as].move_to_end(chat.chat_id, last=not chat.keeps_place)
            chat.ready_as = ready_as
        look_at = min((at for at, _ in times if at > now), default=math.inf)
        if look_at not in (chat.look_at, math.inf):
            timetable = self._dormant if chat.is_dormant else self._later
            heapq.heappush(timetable, (look_at, chat.chat_id))
        chat.look_at = look_at
