"""A trophy, an honour and a record each go to whoever earned it."""

import pytest

from tgbot.language.catalog import catalog
from tgbot.language.language import plain

CATALOGS = {"en": "en", "zh-hans": "zh_Hans"}


@pytest.fixture(params=CATALOGS)
def lang(request):
    return catalog().language(CATALOGS[request.param])


async def begin(village, lang, roles, **script):
    village.gather(len(roles.split()), (lang.code.lower().replace("_", "-"),))
    return await village.begin(roles, **{"events": "off"} | script)


async def execute(village, voters, label):
    await village.skip_to("vote")
    await village.vote(voters, label)
    await village.skip()


def earners(village, lang, key):
    lines = [line for line in village.post("📜").text.splitlines() if plain(lang(key)) in line]
    return [person.name for person in village.people if any(person.name in x for x in lines)]


def trophies(village):
    lines = [line for line in village.post("🏁").text.splitlines() if "🏆" in line]
    return [person.name for person in village.people if any(person.name in x for x in lines)]


@pytest.mark.parametrize("found_by", ["nobody", "seer", "hunter", "witch"])
@pytest.mark.slow
async def test_a_wolf_who_was_found_is_not_the_best_hidden(village, lang, found_by):
    roles = "werewolf werewolf seer hunter witch"
    ann, bo, seer, hunter, witch = await begin(village, lang, roles, win="all")
    await village.skip_to("night")
    if found_by == "seer":
        await village.choose(seer, "1 Ann")
    await village.skip_to("vote")
    # Bo draws a vote, and Ann none.
    await village.vote([ann, bo], "3 Cy")
    await village.vote([seer], "2 Bo")
    await village.skip_to("night")
    await village.choose(bo, "4 Di")
    await village.skip()
    if found_by == "witch":
        await village.choose(witch, "☠️ 1 Ann")
    await village.skip()
    if found_by == "hunter":
        await village.choose(hunter, "1 Ann")
    for _ in range(12):
        if village.posts("🏁"):
            break
        if (await village.game()).phase.kind == "night":
            await village.choose(bo, "5 Ed")
        await village.skip()
    best = "Ann" if found_by == "nobody" else "Bo"
    assert earners(village, lang, "honour.best_hidden") == [best]


async def test_a_wolf_who_shoots_a_wolf_earns_no_silver_bullet(village, lang):
    ann, _, *others = await begin(village, lang, "wolf_king werewolf - - - -")
    await execute(village, others, "1 Ann")
    await village.choose(ann, "2 Bo")
    assert earners(village, lang, "feat.first_win") == ["Cy", "Di", "Ed", "Flo"]
    assert earners(village, lang, "feat.silver_bullet") == []


async def test_an_angel_shares_neither_the_pipers_feat_nor_the_pity(village, lang):
    _, piper, _, *others = await begin(village, lang, "werewolf piper angel - -")
    await village.skip_to("night")
    await village.tell(piper, "charm 1 4")
    await execute(village, others, "3 Cy")
    await village.skip_to("night")
    await village.tell(piper, "charm 5")
    await village.skip()
    assert trophies(village) == ["Bo", "Cy"]
    assert earners(village, lang, "feat.encore") == ["Bo"]
    assert earners(village, lang, "honour.most_wronged") == []


@pytest.mark.parametrize("cursed", [False, True])
async def test_the_curse_takes_the_angels_win(village, lang, cursed):
    wolf, witch, *_ = await begin(village, lang, "werewolf witch elder angel -")
    await village.skip_to("small_hours")
    await village.choose(witch, "3 Cy" if cursed else "5 Ed")
    await execute(village, [wolf], "4 Di")
    await village.skip_to("night")
    await village.choose(wolf, "2 Bo")
    while not village.posts("🏁"):
        await village.skip()
    assert trophies(village) == (["Ann"] if cursed else ["Ann", "Di"])


async def test_leaving_erases_neither_a_loss_nor_a_win(village, lang):
    ann, bo, cy, di, *others = await begin(village, lang, "werewolf werewolf - - - - - -")
    await village.skip_to("night")
    await village.choose(ann, "3 Cy")
    await execute(village, others, "2 Bo")
    for person in (bo, cy):
        await village.command(person, "/leave")
    await village.skip_to("vote")
    await village.command(ann, "/leave")
    assert [player.vacancy for player in (await village.table()).players[:3]] == ["left"] * 3
    await village.vote(others, "1 Ann")
    await village.skip()
    assert "Cy" in trophies(village)
    standings = (await village.command(di, "/stats")).text
    for line in ("Cy · 🏆 1/1", "Bo · 🏆 0/1", "Ann · 🏆 0/1"):
        assert line in standings


@pytest.mark.parametrize(("forgotten", "apart"), [(1, False), (2, True)])
async def test_a_computer_in_a_dead_seat_makes_no_game_with_computers(
    village, lang, forgotten, apart
):
    people = await begin(village, lang, "werewolf - - - - -")
    await village.skip_to("night")
    await village.choose(people[0], "2 Bo")
    await village.skip_to("talk")
    question = await village.tell(people[forgotten], "/forgetme")
    await village.press(people[forgotten], question, question.buttons[0])
    await execute(village, people[3:], "1 Ann")
    career = await village.tell(people[3], "/stats")
    assert (plain(lang("stats.with_computers")) in career.text) == apart
