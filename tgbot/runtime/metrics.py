"""Prometheus metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from tgbot.store.sql import query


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
        games = await query("SELECT status, count(*) AS n FROM game GROUP BY status")
        counts = dict.fromkeys(("lobby", "running", "over", "aside"), 0)
        for status, count in (counts | {row["status"]: row["n"] for row in games}).items():
            self._games.labels(status).set(count)
        (outbox,) = await query("SELECT count(*) AS n, min(created_at) AS oldest FROM outbox")
        self._depth.set(outbox["n"])
        self._age.set(now - outbox["oldest"] if outbox["n"] else 0)
        return generate_latest(self._registry)
