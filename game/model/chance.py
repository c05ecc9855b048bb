"""Named draws from a seed.

Each name has its own counter, so a secret draw never shifts a public one. A hash stands in for
`random`, whose algorithms may change between Python releases while a game is running.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Chance(msgspec.Struct):
    seed: int
    counters: dict[str, int] = {}
    # For tests: a draw's name maps to the wanted option, or to "first" or "last".
    forced: dict[str, str] = {}

    def pick(self, name: str, options: Sequence[T]) -> T:
        if wanted := self.forced.get(name):
            named = {"first": options[0], "last": options[-1]} | {str(o): o for o in options}
            return named[wanted]
        count = self.counters[name] = self.counters.get(name, 0) + 1
        digest = blake2b(f"{self.seed}/{name}/{count}".encode(), digest_size=8).digest()
        return options[int.from_bytes(digest) % len(options)]

    def sample(self, name: str, options: Iterable[T], count: int) -> list[T]:
        left = list(options)
        return [left.pop(self.pick(name, range(len(left)))) for _ in range(count)]

    def shuffled(self, name: str, options: Sequence[T]) -> list[T]:
        return self.sample(name, options, len(options))
