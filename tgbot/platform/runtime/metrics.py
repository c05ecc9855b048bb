"""Prometheus metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from tortoise.functions import Count, Min

from tgbot.platform.store.models import GameRow, OutboxRow


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self.floods = Counter("werewolf_floods", "429 answers from Telegram", registry=registry)
        self.failures = Counter("werewolf_failed_jobs", "Jobs given up on", registry=registry)
        self.leading = Gauge("werewolf_leader", "1 in the leading process", registry=registry)
        self.lateness = Histogram(
            "werewolf_timer_lateness_seconds", "From a deadline to its job", registry=registry
        )
        self._games = Gauge("werewolf_games", "Stored games", ["status"], registry=registry)
        self._depth = Gauge("werewolf_outbox_depth", "Rows in the outbox", registry=registry)
        self._age = Gauge("werewolf_outbox_age_seconds", "Of the oldest row", registry=registry)

    async def render(self, now: float) -> bytes:
        games = GameRow.annotate(n=Count("id")).group_by("status").values_list("status", "n")
        counts = dict.fromkeys(("lobby", "running", "over", "aside"), 0) | dict(await games)
        for status, count in counts.items():
            self._games.labels(status).set(count)
        outbox = OutboxRow.annotate(n=Count("id"), oldest=Min("created_at"))
        ((depth, oldest),) = await outbox.values_list("n", "oldest")
        self._depth.set(depth)
        self._age.set(now - oldest if depth else 0)
        return generate_latest(self._registry)
