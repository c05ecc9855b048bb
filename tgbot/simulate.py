"""The `simulate` and `balance` commands: games among computer players, with no Telegram."""

import json
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context
from typing import Annotated

import typer
from tqdm import tqdm

from game import simulation
from game.computer import players as computers
from game.house_rules import CHOICES, PRESETS, HouseRules
from game.lineups import MAX_PLAYERS, MIN_PLAYERS, default_lineup
from game.rulebook import CARDS
from game.simulation import SIDES, Match, Result, Tally
from game.state import VILLAGER, WEREWOLF

# What a balanced table looks like, as shares of its games.
FAIR_FOR_WOLVES = (0.4, 0.6)
MOST_FOR_PIPER = 0.25

GAMES_PER_ERRAND = 20

Players = Annotated[str, typer.Option(help="A table size, or a range such as 5-35.")]
Seed = Annotated[int, typer.Option(help="The same seed plays the same games.")]
Preset = Annotated[str, typer.Option(help=f"House rules: {' or '.join(PRESETS)}.")]
Changes = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="ID=VALUE", help="Change a house rule. May be repeated."),
]
Jobs = Annotated[int, typer.Option(help="Processes to play in.")]


def simulate(
    games: Annotated[int, typer.Option(help="Games in all; sizes take turns.")] = 100,
    players: Players = "12",
    seed: Seed = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    preset: Preset = "classic",
    rule: Changes = None,
    random_village: Annotated[
        bool, typer.Option("--random-village", help="Everyone but the wolves plays at random.")
    ] = False,
    random_wolves: Annotated[
        bool, typer.Option("--random-wolves", help="The wolves play at random.")
    ] = False,
    jobs: Jobs = 1,
) -> None:
    """Play games among computer players and count who wins."""
    with _bad_input_ends_the_command():
        _check_positive(games=games, jobs=jobs)
        sizes, rules = _sizes(players), _house_rules(preset, rule or ())
    village = computers.random if random_village else computers.sensible
    wolves = computers.random if random_wolves else computers.sensible
    started = time.perf_counter()
    matches = simulation.default_matches(games, sizes, rules, seed, village, wolves)
    tally = simulation.tally(_play(matches, games, jobs))
    seconds = time.perf_counter() - started
    typer.echo(_json(tally, seconds) if as_json else _summary(tally, seconds))
    if tally.finished < tally.games:
        raise typer.Exit(1)


def balance(
    games: Annotated[int, typer.Option(help="Games for each size.")] = 400,
    players: Players = f"{MIN_PLAYERS}-{MAX_PLAYERS}",
    seed: Seed = 1,
    preset: Preset = "classic",
    rule: Changes = None,
    jobs: Jobs = 1,
) -> None:
    """Print who wins with each default line-up, as a Markdown table."""
    with _bad_input_ends_the_command():
        _check_positive(games=games, jobs=jobs)
        sizes, rules = _sizes(players), _house_rules(preset, rule or ())
    columns = ["Players", "Wolf cards", "Other roles", *(s.title() for s in SIDES), "Balanced"]
    typer.echo(_row(columns))
    typer.echo(_row(["---"] * len(columns)))
    for size in sizes:
        matches = simulation.default_matches(games, [size], rules, seed)
        tally = simulation.tally(_play(matches, games, jobs))
        lineup = default_lineup(size, rules)
        specials = sum(role not in (WEREWOLF, VILLAGER) for role in lineup)
        shares = [f"{tally.share(side):.1%}" for side in SIDES]
        typer.echo(_row([size, lineup.count(WEREWOLF), specials, *shares, _verdict(tally)]))


def _play(matches: Iterable[Match], count: int, jobs: int) -> Iterator[Result]:
    with ExitStack() as stack:
        results: Iterable[Result] = map(simulation.play, matches)
        if jobs > 1:
            pool = stack.enter_context(get_context("spawn").Pool(min(jobs, count)))
            results = pool.imap_unordered(simulation.play, matches, GAMES_PER_ERRAND)
        yield from tqdm(
            results, total=count, unit="game", leave=False, disable=not sys.stderr.isatty()
        )


@contextmanager
def _bad_input_ends_the_command() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(2) from None


def _check_positive(**numbers: int) -> None:
    for option, number in numbers.items():
        if number < 1:
            raise ValueError(f"--{option} must be at least 1, not {number}.")


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().lower()


def _sizes(typed: str) -> range:
    ends = [end.strip() for end in _plain(typed).replace("–", "-").split("-", 1)]
    if not all(end.isdecimal() for end in ends):
        raise ValueError(f"--players must be a number or a range such as 5-35, not {typed!r}.")
    low, high = sorted((int(ends[0]), int(ends[-1])))
    if low < MIN_PLAYERS or high > MAX_PLAYERS:
        raise ValueError(f"--players must be from {MIN_PLAYERS} to {MAX_PLAYERS}, not {typed!r}.")
    return range(low, high + 1)


def _house_rules(preset: str, changes: Sequence[str]) -> HouseRules:
    rules = PRESETS.get(_plain(preset))
    if rules is None:
        raise ValueError(f"--preset must be {' or '.join(PRESETS)}, not {preset!r}.")
    for change in changes:
        name, _, value = (part.strip() for part in _plain(change).partition("="))
        if name not in CHOICES:
            raise ValueError(f"No house rule is called {name!r}. They are: {', '.join(CHOICES)}.")
        if value not in CHOICES[name]:
            raise ValueError(f"--rule {name} must be {' or '.join(CHOICES[name])}, not {value!r}.")
        rules = rules.with_values(**{name: value})
    return rules


def _json(tally: Tally, seconds: float) -> str:
    return json.dumps(
        {
            "games": tally.games,
            "finished": tally.finished,
            "seconds": round(seconds, 3),
            "wins": {side: tally.wins[side] for side in SIDES},
            "cards": dict(sorted(tally.cards.items())),
        }
    )


def _summary(tally: Tally, seconds: float) -> str:
    return "\n".join(
        [
            f"Finished {tally.finished} of {tally.games} in {seconds:.1f} s.",
            *(f"{side:<8}{tally.wins[side]:>7}{tally.share(side):>8.1%}" for side in SIDES),
            f"Event cards seen: {len(tally.cards)} of {len(CARDS)}.",
        ]
    )


def _verdict(tally: Tally) -> str:
    least, most = FAIR_FOR_WOLVES
    fair = least <= tally.share("wolves") <= most and tally.share("piper") <= MOST_FOR_PIPER
    return "yes" if fair else "no"


def _row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"
