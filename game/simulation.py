"""Whole games among computer players, with no clock."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import msgspec

from game import engine
from game.computer.players import Player, sensible
from game.computer.traits import traits
from game.computer.view import Recollection, View, view_of
from game.model.house_rules import HouseRules
from game.model.inputs import Claim, Input, Timeout
from game.model.notices import Notice
from game.model.questions import Phase
from game.model.state import VILLAGE, WOLVES, Game
from game.rules.rulebook import ROLES
from game.setup import new_game


def sides_in(cards: Iterable[str]) -> tuple[str, ...]:
    """Every side that can win with these cards."""
    held = set(cards)
    brought = (traits(role.id).side or role.camp for role in ROLES.values() if role.id in held)
    return tuple(dict.fromkeys((VILLAGE, WOLVES, *brought, "nobody")))


# Far more than the longest game needs, which is 35 players speaking in turn for a month.
MAX_INPUTS = 50_000

# What a player may say that can change everybody's mind.
_NEWS = ("am", "saw", "seen_wolf", "seen_good")

# The line-up for a number of seats and a seed.
Cards = Callable[[int, int], Sequence[str]]


class BySide(msgspec.Struct, frozen=True):
    """A player who plays one way as a wolf and another way otherwise."""

    village: Player
    wolves: Player

    def __call__(self, view: View) -> list[Input]:
        return (self.wolves if view.secrets.is_wolf else self.village)(view)


class Match(msgspec.Struct, frozen=True):
    """A game to be played. The same match always has the same result."""

    lineup: Sequence[str]
    rules: HouseRules
    seed: int
    # One for each seat, in seat order. The deal does not depend on them.
    players: Sequence[Player]

    def __post_init__(self) -> None:
        if len(self.players) != len(self.lineup):
            raise ValueError(f"{len(self.lineup)} seats cannot take {len(self.players)} players")


class SeatResult(msgspec.Struct, frozen=True):
    # The card that it ended with.
    role: str
    won: bool
    survived: bool


class Result(msgspec.Struct, frozen=True):
    # `None` for a game that did not end.
    side: str | None
    cards: list[str]
    # In seat order.
    seats: list[SeatResult]


class Tally(msgspec.Struct):
    games: int = 0
    wins: Counter[str] = msgspec.field(default_factory=Counter)
    cards: Counter[str] = msgspec.field(default_factory=Counter)

    @property
    def finished(self) -> int:
        return self.wins.total()

    def share(self, side: str) -> float:
        return self.wins[side] / self.games


def matches(
    cards: Cards,
    games: int,
    sizes: Sequence[int],
    rules: HouseRules,
    seed: int,
    player: Player = sensible,
) -> Iterator[Match]:
    """Games that take the sizes in turn, with this player in every seat. No two seeds share one."""
    for number in range(games):
        own_seed = (seed << 40) + number
        lineup = cards(sizes[number % len(sizes)], own_seed)
        yield Match(lineup, rules, own_seed, [player] * len(lineup))


def play(match: Match) -> Result:
    game = new_game(match.lineup, match.rules, match.seed)
    history = play_out(game, match.players)
    cards = [notice.terms[0].removeprefix("card.") for notice in history if notice.kind == "card"]
    side, winners = (game.outcome.side, game.outcome.winners) if game.outcome else (None, [])
    seats = [SeatResult(s.role, n in winners, n in game.living) for n, s in game.seats.items()]
    return Result(side, cards, seats)


def tally(results: Iterable[Result]) -> Tally:
    total = Tally()
    for result in results:
        total.games += 1
        total.cards.update(result.cards)
        if result.side:
            total.wins[result.side] += 1
    return total


def play_out(game: Game, players: Sequence[Player] = ()) -> list[Notice]:
    """Play a newly dealt game to its end, or until it has had MAX_INPUTS. Returns its notices."""
    seated = dict(zip(game.seats, players or [sensible] * len(game.seats), strict=True))
    history = engine.advance(game)
    recollection = Recollection(game)
    recollection.hear(history)
    recollection.look_round(game.living)
    given = 0
    while game.phase:
        for move in _inputs(game, game.phase, recollection, seated):
            if (given := given + 1) > MAX_INPUTS:
                return history
            if news := engine.apply(game, move):
                recollection.hear(news)
                history += news
    return history


def _inputs(
    game: Game, phase: Phase, recollection: Recollection, seated: Mapping[int, Player]
) -> Iterator[Input]:
    """Go round the table until the phase closes, and call time when nobody has more to do."""
    moved = True
    while moved:
        moved = False
        for seat in dict.fromkeys([question.seat for question in phase.questions]):
            view = view_of(game, seat, recollection)
            if view is None or view.phase != phase.id:
                return
            moves = seated[seat](view)
            moved = moved or bool(moves)
            if any(isinstance(move, Claim) and move.says in _NEWS for move in moves):
                # Those who are ready already get to reply, as they would while people talk.
                yield from (move for move in moves if isinstance(move, Claim))
                break
            yield from moves
    if game.phase is phase:
        yield Timeout(phase.id)
