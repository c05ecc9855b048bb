"""Decides which chat is served next. No IO.

The most urgent chat goes first and equals take turns. Every tenth turn goes to whichever chat has
waited longest, so that a busy bot still gets round to its status edits.
"""

import heapq
import itertools
import math
from collections import OrderedDict, defaultdict
from dataclasses import dataclass, field

from tgbot.delivery.errands import Demand
from tgbot.delivery.pacing import ChatPace, OverallPace

_MOST_IN_FLIGHT = 16
_FAIR_TURN = 10


@dataclass(slots=True)
class Lane:
    chat_id: int
    pace: ChatPace
    wants: dict[tuple[int, bool], float] = field(default_factory=dict)  # see Demand
    busy: bool = False
    failures: int = 0
    ready_as: int | None = None  # its priority, while it may send
    look_at: float = math.inf  # when more of what it wants becomes possible


class Rota:
    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._overall = OverallPace(speed)
        self._lanes: dict[int, Lane] = {}
        self._ready: defaultdict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)
        self._later: list[tuple[float, int]] = []
        self._tickets = itertools.count()
        self._turns = itertools.count(1)
        self._in_flight = 0

    def want(self, demand: Demand, now: float) -> None:
        chat_id, priority, yields, not_before = demand
        if chat_id not in self._lanes:
            self._lanes[chat_id] = Lane(chat_id, ChatPace(chat_id, self._speed))
        lane = self._lanes[chat_id]
        if not_before < lane.wants.get((priority, yields), math.inf):
            lane.wants[priority, yields] = not_before
            self._place(lane, now)

    def take(self, now: float) -> Lane | None:
        """Starts a turn. Its holder reads the chat's rows, and says again what is still wanted."""
        while self._later and self._later[0][0] <= now:
            at, chat_id = heapq.heappop(self._later)
            if (lane := self._lanes.get(chat_id)) and lane.look_at == at:
                self._place(lane, now)
        queues = [queue for _, queue in sorted(self._ready.items()) if queue]
        if not queues or self._overall_free_at() > now:
            return None
        if next(self._turns) % _FAIR_TURN == 0:
            queues.sort(key=lambda queue: next(iter(queue.values())))
        lane = self._lanes[queues[0].popitem(last=False)[0]]
        lane.busy, lane.ready_as, lane.look_at = True, None, math.inf
        lane.wants.clear()
        self._in_flight += 1
        return lane

    def spend(self, lane: Lane, now: float, *, yields: bool) -> None:
        lane.pace.spend(now, yields=yields)
        self._overall.spend(now)

    def release(self, lane: Lane, now: float) -> None:
        lane.busy = False
        self._in_flight -= 1
        self._place(lane, now)

    def next_at(self) -> float | None:
        """When a turn can next start, unless that depends on one ending."""
        at = self._overall_free_at()
        if not any(self._ready.values()):
            while self._later and not self._is_current(*self._later[0]):
                heapq.heappop(self._later)
            at = max(at, self._later[0][0] if self._later else math.inf)
        return None if at == math.inf else at

    def forget_quiet_chats(self, now: float) -> None:
        self._lanes = {
            chat_id: lane
            for chat_id, lane in self._lanes.items()
            if lane.busy or lane.wants or not lane.pace.is_forgettable(now)
        }

    def _is_current(self, at: float, chat_id: int) -> bool:
        return chat_id in self._lanes and self._lanes[chat_id].look_at == at

    def _overall_free_at(self) -> float:
        if self._in_flight >= _MOST_IN_FLIGHT:
            return math.inf
        return self._overall.free_at(self._in_flight)

    def _place(self, lane: Lane, now: float) -> None:
        if lane.busy:
            return
        times = [
            (max(not_before, lane.pace.free_at(yields=yields)), priority)
            for (priority, yields), not_before in lane.wants.items()
        ]
        ready_as = min((priority for at, priority in times if at <= now), default=None)
        if ready_as != lane.ready_as:
            if lane.ready_as is not None:
                del self._ready[lane.ready_as][lane.chat_id]
            if ready_as is not None:
                self._ready[ready_as][lane.chat_id] = next(self._tickets)
            lane.ready_as = ready_as
        look_at = min((at for at, _ in times if at > now), default=math.inf)
        if look_at not in (lane.look_at, math.inf):
            heapq.heappush(self._later, (look_at, lane.chat_id))
        lane.look_at = look_at
