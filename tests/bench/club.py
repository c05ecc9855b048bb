"""What `/top` and `/history` cost as a group's past grows. The bot runs in this process."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.figures import Figure, at_most
from tests.faults.databases import empty_database
from tests.tgbot.village import village_on
from tgbot.platform.store.models import GameRow, OutcomeRow, ResultRow, SeasonRow, StandingRow

_GAMES_A_SEASON = 13
_ASKED = 60


async def _copy(model, rows, **changed):
    await model.bulk_create(
        [model(**{k: v for k, v in row.items() if k != "id"} | changed) for row in rows]
    )


async def _grow_to(games):
    """Copies the first game's rows, and the first season's."""
    game, season = await GameRow.filter(id=1).values(), await SeasonRow.filter(number=1).values()
    outcome, results = [await model.filter(game_id=1).values() for model in (OutcomeRow, ResultRow)]
    standings = await StandingRow.filter(season=1).values()
    for number in range(await GameRow.all().count() + 1, games + 1):
        await _copy(GameRow, game, id=number)
        await _copy(OutcomeRow, outcome, game_id=number)
        await _copy(ResultRow, results, game_id=number)
        if number % _GAMES_A_SEASON == 0:
            await SeasonRow.all().update(is_open=False)
            await _copy(SeasonRow, season, number=number // _GAMES_A_SEASON + 1, is_open=True)
            await _copy(StandingRow, standings, season=number // _GAMES_A_SEASON + 1)


async def _cost(village, command, opening):
    """Milliseconds from the command to its answer."""
    costs = []
    for turn in range(_ASKED):
        await village.wait(30)
        began = time.perf_counter()
        answer = await village.command(village.people[turn % len(village.people)], command)
        costs.append(1000 * (time.perf_counter() - began))
        if not answer.text.startswith(opening):
            raise RuntimeError(f"{command} was answered with {answer.text!r}")
    return median(costs)


async def club(setup, scale):
    few, many, commands = 100, round(1000 * max(scale, 0.2)), {"/top": "🏆", "/history": "📚"}
    with TemporaryDirectory(prefix="werewolf-bench-") as name:
        async with empty_database(setup.database, Path(name)) as url, village_on(url) as village:
            await village.begin("werewolf werewolf werewolf seer witch hunter - - - - - -")
            await village.play_on()
            costs = {}
            for games in (few, many):
                await village.query(lambda games=games: _grow_to(games))
                costs[games] = {c: await _cost(village, c, mark) for c, mark in commands.items()}
    for command in commands:
        before, after = costs[few][command], costs[many][command]
        yield at_most(f"{command} with {many:,} games, against {few}", after / before, 2, "{:.2f}×")
        yield Figure("  from the command to its answer", f"{after:.1f} ms")
