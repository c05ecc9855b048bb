"""A glimpse: two names, one of which is the figure that was really seen."""

from collections.abc import Iterable

from game.model.state import Game


def glimpse(game: Game, kind: str, watcher: int, figure: int, innocents: Iterable[int]) -> None:
    decoys = [seat for seat in innocents if seat not in (watcher, figure)]
    names = [figure, game.chance.pick("decoy", decoys)] if decoys else [figure]
    game.tell((watcher,), kind, [watcher], sorted(names), at_dawn=True)
