"""Sending part of the village away, by costume."""

from typing import Literal

from game.model.state import Game


def women(game: Game) -> list[int]:
    return [seat for seat in game.living if game.seats[seat].costume.woman]


def men(game: Game) -> list[int]:
    return [seat for seat in game.living if not game.seats[seat].costume.woman]


def youngest_first(game: Game) -> list[int]:
    return sorted(game.living, key=lambda seat: game.seats[seat].costume.age)


def half(seats: list[int]) -> list[int]:
    return seats[: len(seats) // 2]


def send_away(game: Game, seats: list[int], until: Literal["dusk", "dawn"]) -> None:
    game.away |= dict.fromkeys(seats, until)
    game.announce(f"away_until_{until}", sorted(seats))
