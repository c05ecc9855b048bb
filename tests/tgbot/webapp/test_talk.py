"""The argument in the app: who suspects whom, what each seat claims, and striking a misreading."""

import pytest

from tests.sandbox.conftest import browser  # noqa: F401 - a fixture
from tests.tgbot.village import heard
from tests.tgbot.webapp.phone import phone_on
from tgbot.webapp.documents import history, seat


@pytest.fixture
async def people(app):
    people = await app.village.begin("werewolf seer - - - -", "live", events="off", ballot="open")
    await app.village.skip_to("talk")
    return people


async def talk(app):
    return (await app.get(app.village.admin))["talk"]


async def test_a_seat_stands_by_its_latest_word_and_keeps_every_claim(app, people):
    ann, bo, *_ = people
    for line in ("I suspect Cy", "I trust Cy", "I'm voting Di", "I am the Seer"):
        await app.village.say(ann, line)
    await app.do(ann, "~/statements", {"says": "am", "term": "role.villager"})
    await app.do(bo, "~/statements", {"says": "suspect", "about": 1})
    shown = await talk(app)
    assert shown["stances"] == [
        [1, 3, "trusts", True],
        [1, 4, "suspects", True],
        [2, 1, "suspects", False],
    ]
    assert shown["roles"] == {"1": "💬 Villager"}
    assert [text for *_, text in shown["said"]] == [
        "👂 #1 Ann wants #4 Di voted out.",
        "👂 #1 Ann claims to be the Seer.",
        "💬 #1 Ann: “I'm a Villager.”",
    ]


async def test_an_edit_reaches_an_open_page_though_as_much_is_on_record(app, people):
    ann, bo, *_ = people
    line = await app.village.say(ann, "I suspect Cy")
    hers, his = await app.watch(ann), await app.watch(bo)
    ann.edit(line, "I suspect Di")
    await app.village.deliver()
    assert (await his).json["talk"]["stances"] == [[1, 4, "suspects", True]]
    assert [each["text"] for each in (await hers).json["seat"]["heard"]] == ["I suspect #4 Di"]


async def test_only_its_speaker_strikes_a_statement_and_then_in_every_line(app, people):
    ann, bo, *_ = people
    for line in ("I suspect Cy", "I trust Di", "I suspect Cy"):
        await app.village.say(ann, line)
    await app.do(ann, "~/statements", {"says": "trust", "about": 5})
    misheard, _ = (each["said"] for each in (await app.get(ann))["seat"]["heard"])
    assert (await app.call(bo, "~/strikes", misheard)).status == 409
    assert (await app.call(app.village.admin, "~/strikes", misheard)).status == 403
    assert (await app.call(ann, "~/strikes", {"says": "trust", "about": 5})).status == 409
    waiting = await app.watch(bo)
    await app.do(ann, "~/strikes", misheard)
    assert [about for _, about, *_ in (await waiting).json["talk"]["stances"]] == [4, 5]


async def test_talk_redraws_and_resends_neither_the_history_nor_other_seats(
    app, people, monkeypatch
):
    ann, bo, *_ = people
    await app.village.say(ann, "I trust Di")
    before = await app.get(bo)
    monkeypatch.delattr(history, "history")
    monkeypatch.delattr(seat, "seat")
    for line in ("I suspect Cy", "I trust Cy") * 5:
        await app.village.say(ann, line)
    news = await app.get(bo, f"~?seen={before['version']}")
    assert news.keys() == {"id", "version", "talk"}
    assert len(news["talk"]["stances"]) == 2


async def test_the_replay_leaves_out_what_was_heard(app, people):
    await app.village.say(people[1], "I suspect Ann")
    assert (await talk(app))["stances"]
    await app.village.play_on()
    assert "👂" not in str(await app.get(people[1], "~/replay"))


async def test_what_the_pack_says_is_not_shown(app):
    village = app.village
    ann, bo, *_ = await village.begin("werewolf werewolf - - - - - -", "live", events="off")
    await village.skip_to("night")
    await village.tell(ann, "I suspect Cy, and I trust Bo")
    await village.skip_to("talk")
    assert "I suspect Cy" in heard(bo.private)
    assert await talk(app) == {"stances": [], "roles": {}, "said": []}


async def test_a_statement_can_ask_and_give_a_true_reason(app, people):
    ann, bo, cy, *_ = people
    await app.village.say(bo, "I am the Seer")
    (reason,) = (await app.get(ann, "~/reasons/2"))["suspect"]
    assert reason["name"] == "claimed to be the Seer"
    # Ann is a wolf and Bo the Seer, and they are offered what an onlooker is.
    for about in (1, 2):
        offers = [await app.get(p, f"~/reasons/{about}") for p in (ann, bo, app.village.admin)]
        assert offers[0] == offers[1] == offers[2]
    untrue = await app.call(
        ann, "~/statements", {"says": "suspect", "about": 3, "reason": reason["id"]}
    )
    assert untrue.json["error"] == "untrue_reason"
    await app.do(ann, "~/statements", {"says": "suspect", "about": 2, "reason": reason["id"]})
    await app.do(cy, "~/statements", {"says": "ask", "about": 1, "term": "query.role"})
    await app.village.wait(30)
    for told in (heard(app.village.group), str((await talk(app))["said"])):
        assert "Reason: #2 Bo claimed to be the Seer" in told and "What is your role?" in told


@pytest.mark.slow
async def test_the_circle_shows_one_kind_of_arrow_and_follows_a_strike(browser, app, people):  # noqa: F811
    ann, bo, *_ = people
    await app.village.say(ann, "I suspect Bo. I trust Cy.")
    await app.village.say(bo, "I am the Seer")
    async with phone_on(browser, app) as phone:
        page, arrows = phone.page, phone.page.locator(".arrows g")
        await phone.open(ann)
        await phone.sees(phone.seat(2), "👎1")
        assert await arrows.get_attribute("data-kind") == "suspects"
        await phone.seat(1).click()
        await phone.send(phone.sheet.get_by_label("Strike: I suspect #2 Bo").click())
        await arrows.wait_for(state="detached")
        await page.keyboard.press("Escape")

        await phone.tab("seat")
        await page.get_by_text("Make a statement").click()
        await page.get_by_label("Your reason").select_option("reason.claimed.seer")
        await phone.send(page.locator(".fields .primary").click())
        assert "claimed to be" in (await talk(app))["said"][-1][-1]

        await app.village.skip_to("vote")
        await app.answer(bo, "vote", 1)
        await phone.tab("village")
        await phone.sees(page.locator(".badge.votes"))
        assert await arrows.get_attribute("data-kind") == "vote"
        await page.get_by_role("button", name="👍 Trust").click()
        await phone.sees(phone.seat(3), "👍1")
        assert await arrows.get_attribute("data-kind") == "trusts"
