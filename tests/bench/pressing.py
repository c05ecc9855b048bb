"""Load: people who keep changing their answers, so that every press is accepted and stored."""

import asyncio
import itertools
import random
import time
from contextlib import asynccontextmanager

from tests.bench.clones import populate
from tests.bench.specimens import is_ballot, is_night, specimen

_IN_HAND = 200  # two full polls, so that the bot never waits for a press
_MOST_PLAYED = 1000


def load_seconds(scale):
    return min(max(3, 30 * scale), 30)


async def slow_games(rig, count):
    """Half are at night and half at the ballot. Returns presses for a spread of them."""
    kinds = [await specimen("long", is_night), await specimen("long", is_ballot)]
    clones = await populate(rig, [kinds[number % 2] for number in range(count)])
    return endless_presses(random.Random(0).sample(clones, min(count, _MOST_PLAYED)))


def endless_presses(clones):
    """Each `next` presses a button, in one game after another."""
    for clone in clones:
        clone.furnish()
    return map(next, itertools.cycle([_changes_of_mind(clone) for clone in clones]))


def _changes_of_mind(clone):
    questions = clone.game.phase.questions
    # One player never answers, which keeps the phase open.
    silent = next(question.seat for question in reversed(questions) if question.needed)
    changeable = [
        question
        for question in questions
        if question.seat != silent and question.most == 1 and len(question.legal) > 1
        if not (question.final or question.locked or question.decisive or question.excludes)
    ]
    random.Random(clone.id).shuffle(changeable)
    for turn in itertools.count():
        for question in changeable:
            yield from clone.answer(question, [question.legal[turn % len(question.legal)]])


async def wait_for_toast(press):
    await press
    return time.time() - press.time


async def flat_out(presses, seconds):
    """The wait of each press that the bot got through, and how long they took in all."""
    waits, began = [], time.time()

    async def hand():
        while time.time() < began + seconds:
            waits.append(await wait_for_toast(next(presses)))

    await asyncio.gather(*(hand() for _ in range(_IN_HAND)))
    return waits, time.time() - began


async def at_random(presses, per_second, seconds):
    """The wait of each press. They arrive independently, however far behind the bot is."""
    rng, waits, due = random.Random(0), [], time.time()
    for _ in range(round(per_second * seconds)):
        due += rng.expovariate(per_second)
        await asyncio.sleep(due - time.time())
        waits.append(asyncio.create_task(wait_for_toast(next(presses))))
    return await asyncio.gather(*waits)


@asynccontextmanager
async def all_stored(rig):
    """Voids the measurement unless each press made inside it is an answer in the journal."""
    last, calls = await rig.number("SELECT max(id) FROM journal"), len(rig.world.calls)
    yield
    made = sum(call.method == "answerCallbackQuery" for call in rig.world.calls[calls:])
    stored = await rig.number(
        f"""SELECT count(*) FROM journal WHERE id > {last} AND input LIKE '%"kind":"answer"%'"""
    )
    if stored != made or not made:
        raise RuntimeError(f"{made} presses were answered, but {stored} answers were stored")
