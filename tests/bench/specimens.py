"""Games that were really played up to some phase, kept so that they can be cloned."""

import random
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from game.model.questions import Window
from game.model.state import Game
from tests.tgbot.village import village_on
from tgbot.chat.core.pages.buttons import CONFIRM, PASS, Action, press
from tgbot.platform.store import models
from tgbot.sandbox import Chat

LANGUAGES = ("en", "zh-hans")  # so that every group post is written twice
NAMES = (
    *("Alexandra", "王小明", "Bo", "怡君", "Jean-Baptiste Moreau", "阿狸🦊"),
    *("Zoë Miller", "Kevin 陈", "Sam", "欧阳娜娜", "Priya Natarajan", "老张"),
)

_MODELS = (
    models.GameRow,
    models.JournalRow,
    models.AttendanceRow,
    models.PersonRow,
    models.GroupRow,
    models.SlotRow,
)
_SEEDS = 20
_kept = {}


@dataclass
class Specimen:
    game: Game
    rows: dict[str, list[dict]]  # by table
    group: Chat
    people: list  # in seat order


def is_dusk(game):
    return game.phase.window == Window.DUSK


def is_night(game):
    return game.phase.window == Window.NIGHT


def is_small_hours(game):
    return game.phase.window == Window.SMALL_HOURS


def is_ballot(game):
    """An ordinary one: some cards send half the table away, which makes a cheaper ballot."""
    voters = sum(question.verb == "vote" for question in game.phase.questions)
    return voters >= len(game.living) - 1


async def specimen(pace, wanted, players=12, in_round=2):
    """A game with the default rules and cards, at the start of the first such phase."""
    key = pace, wanted, players, in_round
    for seed in range(_SEEDS):
        if found := _kept.get(key) or await _play(seed, *key):
            return _kept.setdefault(key, found)
    raise LookupError(f"no game of {players} reached {wanted.__name__} in round {in_round}")


async def _play(seed, pace, wanted, players, in_round):
    with TemporaryDirectory() as folder:
        async with village_on(f"sqlite://{folder}/games") as village:
            village.seed, rng = seed, random.Random(seed)
            village.gather(players, LANGUAGES, NAMES)
            await village.lobby(pace)
            await village.command(village.people[0], "/begin")
            while (game := await village.game()).phase and game.round <= in_round:
                if game.round == in_round and wanted(game):
                    rows = await village.runtime.database.spawn(_rows())
                    return Specimen(game, rows, village.group, village.people)
                await _finish_phase(village, game.phase, rng)
    return None


async def _finish_phase(village, phase, rng):
    row = await village.row()
    for question in phase.questions:
        if question.needed:
            person = village.people[question.seat - 1]
            for data in presses_for(row.id, phase, question, some_picks(question, rng)):
                person.press_data(person.private.last, data)
    await village.deliver()
    if (still := (await village.game()).phase) and still.id == phase.id:
        await village.skip()


def some_picks(question, rng):
    return rng.sample(question.legal, min(max(question.least, 1), len(question.legal)))


def presses_for(game_id, phase, question, picks):
    """The callback data that gives this answer."""
    options = [*picks, *[CONFIRM] * (question.most > 1)] if picks else [PASS]
    return [press("", Action.ANSWER, game_id, phase.id, question.verb, o).data for o in options]


async def _rows():
    return {model._meta.db_table: await model.all().values() for model in _MODELS}
