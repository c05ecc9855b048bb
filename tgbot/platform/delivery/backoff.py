"""When to try a failing chat again, and when to stop waiting for it. No IO."""

from dataclasses import dataclass

# Pauses of 1, 2, 4, 8 and 16 s come between these.
TRIES = 6
LONGEST_WAIT = 300
_LONGEST_ERRORS = 60  # for calls that hang before they fail
_SHORTEST_RETRY = 15
_LONGEST_RETRY = 120
_RECHECK = 6


@dataclass(slots=True)
class Backoff:
    """One chat's unbroken run of failures.

    A chat is `stalled` once they no longer look brief. It is still tried, but nothing should
    wait for it.
    """

    since: float
    speed: float
    stalled: bool = False
    retry_at: float = 0.0
    # A stalled chat that gets a new message is tried sooner: someone may have let the bot back in.
    recheck_at: float = 0.0
    flood_ends_at: float = 0.0
    _errors: int = 0

    def after_error(self, now: float) -> None:
        self._errors += 1
        self.stalled |= self._errors >= TRIES or now - self.since > _LONGEST_ERRORS
        self._pause(now, 2 ** (min(self._errors, TRIES) - 1) / self.speed)

    def after_flood(self, now: float, seconds: float) -> None:
        self.flood_ends_at = now + seconds
        self._pause(now, seconds)

    def after_refusal(self, now: float) -> None:
        self.stalled = True
        self._pause(now, 0)

    def is_long(self, now: float) -> bool:
        return max(now, self.flood_ends_at) - self.since > LONGEST_WAIT

    def _pause(self, now: float, seconds: float) -> None:
        self.stalled |= self.is_long(now)
        if self.stalled:
            pause = min(max((now - self.since) / 10, _SHORTEST_RETRY), _LONGEST_RETRY)
            self.retry_at = max(now + pause / self.speed, self.flood_ends_at)
        else:
            self.retry_at = now + seconds
        self.recheck_at = now + _RECHECK / self.speed
