"""`/forgetme` leaves nothing of one person, and costs the others nothing."""

import re
import sqlite3

import pytest

from tgbot.language.catalog import catalog

NAMES = ("Ann", "Bo", "Zebrafish", "Di", "Ed", "Flo")

CATALOGS = {"en": "en", "zh-hans": "zh_Hans"}


@pytest.fixture(params=CATALOGS)
def lang(request, village):
    village.gather(6, (request.param,), names=NAMES)
    return catalog().language(CATALOGS[request.param])


def traces(sqlite_url, person, *words):
    with sqlite3.connect(sqlite_url.removeprefix("sqlite://")) as database:
        sought = "|".join((rf"(?<!\w){person.id}(?!\w)", person.name, *words))
        return [row for row in database.iterdump() if re.search(sought, row)]


async def forget(village, person):
    question = await village.tell(person, "/forgetme")
    await village.press(person, question, question.buttons[0])


@pytest.mark.parametrize("who", [0, 2], ids=["host", "player"])
async def test_a_cancelled_game_can_still_be_undone(village, lang, sqlite_url, who):
    ann, bo, *_ = await village.begin("werewolf - seer - - -", "day", events="off")
    await village.skip_to("night")
    await village.choose(bo, "3 Zebrafish")
    phase = (await village.game()).phase.id
    called_off = await village.command(ann, "/cancel")
    await forget(village, village.people[who])
    assert traces(sqlite_url, village.people[who]) == []
    assert village.group.last is called_off

    await village.press(ann if who else bo, called_off, called_off.buttons[0])
    assert f"{who + 1} 🤖" in village.group.pinned.text
    assert (await village.game()).phase.id == phase
    await village.skip_to("vote")
    assert traces(sqlite_url, village.people[who]) == []


async def test_a_cancelled_lobby_comes_back_without_them(village, lang, sqlite_url):
    ann, _, cy, *_ = village.people
    await village.lobby("day")
    await village.command(ann, "/cancel")
    called_off = next(m for m in village.group.bot_messages if "undo" in str(m.buttons))
    await forget(village, cy)
    assert traces(sqlite_url, cy) == []
    await village.press(ann, called_off, called_off.buttons[0])
    assert (await village.row()).status == "lobby"
    assert list((await village.table()).names.values()) == ["Ann", "Bo", "Di", "Ed", "Flo"]


@pytest.mark.parametrize("cancelled", [False, True])
async def test_guesses_go_too(village, lang, sqlite_url, cancelled):
    ann, _, cy, *_ = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    await village.choose(ann, "3 Zebrafish")
    await village.skip_to("vote")
    guess = village.post("🗳").button(lang.label("button.guess"))
    for person in (village.admin, cy):
        await village.press(person, await village.follow(person, guess), "1 Ann")
    if cancelled:
        await village.command(ann, "/cancel")
    for person in (village.admin, cy):
        assert traces(sqlite_url, person)
        await forget(village, person)
        assert traces(sqlite_url, person) == []


async def test_a_line_held_for_the_graveyard_goes_too(village, lang, sqlite_url):
    cards = "gloomy_monday sunny_sunday miracle"
    ann, _, cy, di, *_ = await village.begin("werewolf - - - - -", "day", cards=cards)
    await village.skip_to("night")
    await village.choose(ann, "2 Bo")
    await village.skip_to("vote")
    await village.vote([di], "3 Zebrafish")
    await village.skip_to("night")
    # Bo may yet be brought back, so the line waits.
    await village.tell(cy, "quokka")
    assert "quokka" in (await village.row()).state
    await forget(village, cy)
    assert traces(sqlite_url, cy, "quokka") == []


async def test_the_others_requests_stand(village, lang, sqlite_url):
    ann, bo, cy, di, ed, _ = await village.begin("werewolf - - - - -", "day", events="off")
    await village.command(ann, "/leave")
    for person in (bo, cy):
        await village.command(person, "/pause")
    await forget(village, cy)
    assert traces(sqlite_url, cy) == []
    await village.command(di, "/pause")
    assert not village.posts("⏸")
    await village.command(ed, "/pause")
    assert village.posts("⏸")


async def test_the_last_to_answer_leaves_the_answer_to_the_computer(village, lang):
    _, _, cy, *_ = people = await village.begin("- - werewolf - - -", "day", events="off")
    await village.skip_to("night")
    for person in people:
        if person is not cy:
            await village.choose(person, "3 Zebrafish")
    await forget(village, cy)
    await village.skip_to("vote")
    assert "💀" in village.post("🌅").text
