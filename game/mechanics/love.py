"""Who loves whom. Love can be unreturned; "the lovers" are the pair whose love is mutual."""

from game.model.state import Game


def beloved(game: Game) -> dict[int, int]:
    return game.memory.linked("love")


def bind(game: Game, lover: int, loved: int) -> None:
    game.memory.links["love"] = beloved(game) | {lover: loved}


def dissolve(game: Game, seat: int) -> None:
    """End every bond that this seat is part of."""
    love = beloved(game)
    for pair in sorted({tuple(sorted(bond)) for bond in love.items() if seat in bond}):
        game.tell(pair, "bond_dissolved", pair)
    game.memory.links["love"] = {a: b for a, b in love.items() if seat not in (a, b)}


def lovers(game: Game) -> set[int]:
    love = beloved(game)
    return {lover for lover, loved in love.items() if love.get(loved) == lover}


def mixed_pair(game: Game) -> set[int]:
    """The lovers, dead or alive, if exactly one of them is a wolf."""
    pair = lovers(game)
    return pair if sum(game.is_wolf(seat) for seat in pair) == 1 else set()
