"""The saved form of a game: versioned JSON of its state.

It is never a replay of inputs, which a release that corrects a rule would play out differently.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import Any

import msgspec

from game import setup, upgrades
from game.kernel.rule import RULES
from game.model.state import Game, Step

VERSION = 3

# UPGRADES[n] turns the decoded JSON of a version n game into version n + 1.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: upgrades.from_v1,
    2: upgrades.from_v2,
}


class UnreadableSnapshotError(ValueError):
    pass


class _Envelope(msgspec.Struct):
    version: int
    game: msgspec.Raw


def dumps(game: Game) -> str:
    return msgspec.json.encode({"version": VERSION, "game": game}).decode()


def loads(text: str) -> Game:
    try:
        envelope = msgspec.json.decode(text, type=_Envelope)
        saved = _decoder(tuple(RULES)).decode(_upgraded(envelope))
    except msgspec.DecodeError as error:
        raise UnreadableSnapshotError("the snapshot is damaged") from error
    return Game(**msgspec.structs.asdict(saved))


def _upgraded(envelope: _Envelope) -> msgspec.Raw | bytes:
    if envelope.version == VERSION:
        return envelope.game
    if envelope.version not in UPGRADES:
        raise UnreadableSnapshotError(f"this release cannot read snapshots of v{envelope.version}")
    data = msgspec.json.decode(envelope.game)
    for version in range(envelope.version, VERSION):
        data = UPGRADES[version](data)
    return msgspec.json.encode(data)


def step_kinds(base: type[Step] = Step) -> Iterator[type[Step]]:
    """Every step that can stand on an agenda. Those with no tag of their own are only bases."""
    for kind in base.__subclasses__():
        if kind.__struct_config__.tag != kind.__name__:
            yield kind
        yield from step_kinds(kind)


@lru_cache(maxsize=1)
def _decoder(_rules: tuple[str, ...]) -> msgspec.json.Decoder[Game]:
    # Rules bring their own steps, so the agenda's type depends on which are loaded.
    any_step: Any = reduce(or_, {setup.Opening, *step_kinds()})
    saved = msgspec.defstruct("Saved", [("agenda", list[any_step])], bases=(Game,), kw_only=True)
    return msgspec.json.Decoder(saved)
