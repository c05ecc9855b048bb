import pytest

from tests.sandbox.conftest import browser  # noqa: F401 - a fixture
from tests.tgbot.play.test_club import hang_the_wolf, top
from tests.tgbot.play.test_records import play
from tests.tgbot.webapp.phone import phone_on


async def test_the_app_s_club_agrees_with_the_chat_and_is_for_members(app):
    village = app.village
    for _ in range(2):
        ann, *_ = await hang_the_wolf(village)
    club = await app.get(ann, "~/club")
    shown = await top(village)
    assert {p["name"]: p["rating"] for p in club["season"]["places"]} == {
        n: r[0] for n, r in shown.items()
    }
    assert [game["winner"] for game in club["games"]] == ["Village won"] * 2
    first, second = (await app.get(ann, f"~/club/{ann.id}"))["curve"]
    assert 1000 > first > second == shown["Ann"][0]
    stranger = village.world.add_user("Zed")
    assert (await app.call(stranger, "~/club")).status == 404
    assert (await app.call(ann, f"~/club/{stranger.id}")).status == 404
    assert (await app.call(ann, "~/club?season=x")).status == 400


@pytest.mark.slow
async def test_a_member_s_curve_and_an_old_game_from_the_club(browser, app):  # noqa: F811
    village = app.village
    ann, *_ = await play(village)
    for _ in range(3):
        await play(village)
    async with phone_on(browser, app) as phone:
        page = phone.page
        await phone.open(ann, f"?game={(await village.row()).id}")
        await phone.tab("club")
        await phone.sees(page.locator(".season"), "Season 1")
        assert await phone.overflow() <= 0
        await page.locator(".place", has_text="Flo").click()
        await phone.sees(phone.sheet.locator("svg.curve"))
        await phone.sees(phone.sheet, "4 of 4 votes found a wolf")
        await page.keyboard.press("Escape")
        await page.locator("button.game").last.click()
        await phone.sees(page.locator("nav [data-tab=replay][aria-current]"))
