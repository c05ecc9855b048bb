"""A private menu stays for as long as it is true, and no longer."""

import pytest

from tgbot.language.catalog import catalog

CATALOGS = {"en": "en", "zh-hans": "zh_Hans"}


@pytest.fixture(params=CATALOGS)
def lang(request, village):
    village.gather(6, (request.param,))
    return catalog().language(CATALOGS[request.param])


def is_up(person, page):
    return page in person.private.bot_messages and bool(page.buttons)


async def test_the_guess_goes_with_the_game_and_a_receipt_stays(village, lang):
    ann, bo, *others = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    await village.choose(ann, "2 Bo")
    await village.skip_to("vote")
    guess = village.post("🗳").button(lang.label("button.guess"))
    unused = await village.follow(village.admin, guess)
    first, second = [await village.follow(bo, guess) for _ in range(2)]
    await village.press(bo, second, "1 Ann")
    assert not is_up(bo, first)
    await village.skip_to("night")
    await village.skip_to("vote")
    assert is_up(village.admin, unused)
    await village.vote(others, "1 Ann")
    await village.skip()
    assert not is_up(village.admin, unused)
    assert second in bo.private.bot_messages


@pytest.mark.parametrize("pace", ["live", "day"])
async def test_statements_go_when_the_day_ends(village, lang, pace):
    ann, bo, *_ = await village.begin("werewolf - - - - -", pace, events="off")
    await village.skip_to("talk" if pace == "live" else "vote")
    untouched, turned = [await village.tell(person, "/say") for person in (ann, bo)]
    await village.press(bo, turned, lang.label("claim.trust"))
    await village.press(bo, turned, "3 Cy")
    assert is_up(ann, untouched)
    assert is_up(bo, turned)
    await village.skip_to("night")
    assert not is_up(ann, untouched)
    assert not is_up(bo, turned)


@pytest.mark.parametrize("command", ["/orders", "/plan"])
async def test_a_plan_stays_while_it_can_be_left(village, lang, command):
    ann, hunter, witch, *_ = await village.begin("werewolf hunter witch - - -", events="off")
    await village.skip_to("night")
    shot, potions = [await village.tell(person, command) for person in (hunter, witch)]
    await village.choose(ann, "2 Bo")
    assert is_up(witch, potions)
    await village.skip_to("small_hours")
    assert is_up(witch, potions)
    assert is_up(hunter, shot)
    await village.skip()
    assert not is_up(hunter, shot)


async def test_a_plan_goes_once_it_is_used_and_an_empty_one_stays(village, lang):
    ann, bo, cy, *_ = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("vote")
    used, empty = [await village.tell(person, "/plan") for person in (ann, bo)]
    turned = await village.tell(cy, "/orders")
    await village.press(cy, turned, lang.label("button.open"))
    for person, page in ((ann, used), (cy, turned)):
        await village.press(person, page, "🌙 6 Flo")
    await village.skip()
    assert is_up(ann, used)
    assert is_up(cy, turned)
    await village.skip_to("vote")
    assert "Flo" in village.post("🌅").text
    assert not is_up(ann, used)
    assert not is_up(cy, turned)
    assert is_up(bo, empty)


async def test_a_plan_goes_when_a_vote_by_hand_overrules_it(village, lang):
    _, bo, *_ = await village.begin("werewolf - - - - -", "day", events="off")
    await village.skip_to("night")
    page = await village.tell(bo, "/plan")
    await village.press(bo, page, "🗳 6 Flo")
    await village.skip_to("vote")
    assert is_up(bo, page)
    await village.vote([bo], "1 Ann")
    assert not is_up(bo, page)


async def test_every_menu_goes_when_the_game_is_called_off_or_left(village, lang):
    ann, bo, *_ = await village.begin("werewolf hunter - - - -", "day", events="off")
    await village.skip_to("vote")
    for person, ending in ((bo, "/leave"), (ann, "/cancel")):
        pages = [await village.tell(person, command) for command in ("/say", "/plan")]
        assert all(is_up(person, page) for page in pages)
        await village.command(person, ending)
        assert not any(is_up(person, page) for page in pages)
