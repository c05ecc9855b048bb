"""The `simulate` and `balance` commands: games among computer players, with no Telegram."""

import json
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context
from typing import Annotated, NamedTuple

import typer
from tqdm import tqdm

from game import simulation
from game.computer import players as computers
from game.lineups import (
    BOARDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    LineupError,
    board_sizes,
    default_lineup,
    wolves_in,
)
from game.lineups.strength import loners
from game.lineups.surprise import surprise_lineup
from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.model.state import VILLAGER, WOLVES
from game.rules.rulebook import CARDS, ROLES
from game.simulation import Match, Result, Tally, sides_in

# What a balanced table looks like, as shares of its games.
FAIR_FOR_WOLVES = (0.35, 0.65)
MOST_FOR_A_LONER = 0.25

USUAL_SIZE = 12
GAMES_PER_TASK = 20

Players = Annotated[str | None, typer.Option(help="A table size, or a range such as 5-35.")]
Seed = Annotated[int, typer.Option(help="The same seed plays the same games.")]
Preset = Annotated[
    str | None,
    typer.Option(help=f"House rules: {' or '.join(PRESETS)}. Classic, unless a board is named."),
]
Roles = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help="A line-up, a board's name or surprise, as /roles takes it."),
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="ID=VALUE", help="Change a house rule. May be repeated."),
]
Jobs = Annotated[int, typer.Option(help="Processes to play in.")]


class Setting(NamedTuple):
    """What is to be played."""

    cards: simulation.Cards
    sizes: Sequence[int]
    rules: HouseRules
    sides: Sequence[str]


def simulate(
    games: Annotated[int, typer.Option(help="Games in all; sizes take turns.")] = 100,
    players: Players = None,
    seed: Seed = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    preset: Preset = None,
    rule: Changes = None,
    random_village: Annotated[
        bool, typer.Option("--random-village", help="Everyone but the wolves plays at random.")
    ] = False,
    random_wolves: Annotated[
        bool, typer.Option("--random-wolves", help="The wolves play at random.")
    ] = False,
    jobs: Jobs = 1,
    roles: Roles = None,
) -> None:
    """Play games among computer players and count who wins. A table has 12 seats unless told."""
    with _bad_input_ends_the_command():
        _check_positive(games=games, jobs=jobs)
        cards, sizes, rules, sides = _setting(roles, players, preset, rule or (), [USUAL_SIZE])
    village = computers.random if random_village else computers.sensible
    wolves = computers.random if random_wolves else computers.sensible
    started = time.perf_counter()
    matches = simulation.matches(
        cards, games, sizes, rules, seed, simulation.BySide(village, wolves)
    )
    tally = simulation.tally(_play(matches, games, jobs))
    seconds = time.perf_counter() - started
    typer.echo(_json(tally, seconds, sides) if as_json else _summary(tally, seconds, sides))
    if tally.finished < tally.games:
        raise typer.Exit(1)


def balance(
    games: Annotated[int, typer.Option(help="Games for each row.")] = 400,
    players: Players = None,
    seed: Seed = 1,
    preset: Preset = None,
    rule: Changes = None,
    jobs: Jobs = 1,
    roles: Roles = None,
    boards: Annotated[
        bool, typer.Option("--boards", help="A row for each 狼人杀 board, not for each size.")
    ] = False,
) -> None:
    """Print who wins at each size of table, as a Markdown table."""
    with _bad_input_ends_the_command():
        _check_positive(games=games, jobs=jobs)
        if boards and (roles or players):
            raise ValueError(
                "--boards has its own roles and sizes: leave out --roles and --players."
            )
        every_size = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        settings = {
            text: _setting(text, players, preset, rule or (), every_size)
            for text in (BOARDS if boards else [roles])
        }
    sides = next(iter(settings.values())).sides
    about = ["Board", "Players"] if boards else ["Players", "Wolf cards", "Other roles"]
    columns = [*about, *(side.replace("_", " ").title() for side in sides), "Balanced"]
    columns += ["Name"] if boards else []
    typer.echo(_row(columns))
    typer.echo(_row(["---"] * len(columns)))
    for text, (cards, sizes, rules, _) in settings.items():
        for size in sizes:
            matches = list(simulation.matches(cards, games, [size], rules, seed))
            tally = simulation.tally(_play(matches, games, jobs))
            head = [text, size] if boards else [size, *_card_counts(matches)]
            shares = [f"{tally.share(side):.1%}" for side in sides]
            name = [_board_name(text)] if text and boards else []
            typer.echo(_row([*head, *shares, _verdict(tally), *name]))


def _board_name(board: str) -> str:
    from tgbot.language.catalog import catalog

    languages = (catalog().language(catalog().match(code)) for code in ("zh-hans", "en"))
    return " / ".join(lang.label(f"board.{board}") for lang in languages)


def _card_counts(matches: Sequence[Match]) -> list[str]:
    """How many wolves a line-up has, and how many others besides Villagers, on average."""
    dealt = [card for match in matches for card in match.lineup]
    wolves = sum(ROLES[card].wolf for card in dealt)
    others = len(dealt) - wolves - dealt.count(VILLAGER)
    return [f"{round(count / len(matches), 1):g}" for count in (wolves, others)]


def _setting(
    roles: str | None,
    players: str | None,
    preset: str | None,
    changes: Sequence[str],
    usual_sizes: Sequence[int],
) -> Setting:
    """A board brings its own size and preset, and a line-up that names its Villagers its size."""
    kind, counts, board = ("default", {}, "") if roles is None else _read_roles(roles)
    if board:
        usual_sizes = board_sizes(board)
    elif VILLAGER in counts and wolves_in(counts):
        usual_sizes = [min(max(sum(counts.values()), MIN_PLAYERS), MAX_PLAYERS)]
    sizes = usual_sizes if players is None else _sizes(players)
    rules = _house_rules(preset or ("langrensha" if board else "classic"), changes)
    if kind == "surprise":
        return Setting(
            lambda size, seed: surprise_lineup(size, rules, seed), sizes, rules, sides_in(ROLES)
        )
    lineups = {n: _cards(counts, rules, n) if counts else default_lineup(n, rules) for n in sizes}
    sides = sides_in([*counts, *default_lineup(MAX_PLAYERS, HouseRules())])
    return Setting(lambda size, _: lineups[size], sizes, rules, sides)


# The catalogs take longer to load than a short run does to play, so only --roles imports them.
def _read_roles(text: str) -> tuple[str, dict[str, int], str]:
    from tgbot.language.parsing.errors import Unreadable
    from tgbot.wording.typed_lineup import read_lineup

    try:
        typed = read_lineup(text)
    except Unreadable as error:
        reason = _english(f"refusal.typed.{error.cause}", word=error.word)
        raise ValueError(f"--roles: {reason}") from None
    return typed.kind, typed.counts, typed.board


def _cards(counts: dict[str, int], rules: HouseRules, size: int) -> list[str]:
    from tgbot.session.core.preferences import Preferences

    try:
        return Preferences(rules=rules, lineup=counts).cards(size)
    except LineupError as error:
        if error.cause == "too_many_cards":
            raise ValueError(f"--roles names more cards than {size} seats.") from None
        role = _english(f"role.{error.role}") if error.role else ""
        most = MAX_PLAYERS if error.cause == "too_large" else size
        reason = _english(f"refusal.lineup.{error.cause}", most, role=role)
        raise ValueError(f"--roles: {reason}") from None


def _english(key: str, n: int = 1, **values: str) -> str:
    from tgbot.language.catalog import ENGLISH, catalog

    return catalog().language(ENGLISH).label(key, n, **values)


def _play(matches: Iterable[Match], count: int, jobs: int) -> Iterator[Result]:
    with ExitStack() as stack:
        results: Iterable[Result] = map(simulation.play, matches)
        if jobs > 1:
            pool = stack.enter_context(get_context("spawn").Pool(min(jobs, count)))
            results = pool.imap_unordered(simulation.play, matches, GAMES_PER_TASK)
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


def _json(tally: Tally, seconds: float, sides: Sequence[str]) -> str:
    return json.dumps(
        {
            "games": tally.games,
            "finished": tally.finished,
            "seconds": round(seconds, 3),
            "wins": {side: tally.wins[side] for side in sides},
            "cards": dict(sorted(tally.cards.items())),
        }
    )


def _summary(tally: Tally, seconds: float, sides: Sequence[str]) -> str:
    width = max(map(len, sides)) + 1
    return "\n".join(
        [
            f"Finished {tally.finished} of {tally.games} in {seconds:.1f} s.",
            *(f"{side:<{width}}{tally.wins[side]:>7}{tally.share(side):>8.1%}" for side in sides),
            f"Event cards seen: {len(tally.cards)} of {len(CARDS)}.",
        ]
    )


def _verdict(tally: Tally) -> str:
    least, most = FAIR_FOR_WOLVES
    alone = max(tally.share(ROLES[card].camp) for card in loners(list(ROLES)))
    fair = least <= tally.share(WOLVES) <= most and alone <= MOST_FOR_A_LONER
    return "yes" if fair else "no"


def _row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"
