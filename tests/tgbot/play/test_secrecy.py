"""Two games that differ only in hidden facts look the same to the group."""

import math
from itertools import zip_longest

import pytest

from game.rules.rulebook import ROLES
from tests.tgbot.village import heard, village_on
from tgbot.language.catalog import catalog
from tgbot.sandbox import Fault
from tgbot.sandbox.errors import too_many_requests

pytestmark = pytest.mark.usefixtures("no_errors")


class Camera:
    """Every state that each of the group's messages was ever in, and when."""

    def __init__(self, village):
        self.village, self.frames = village, []

    def click(self):
        self.frames.append(
            [
                (m.id, round(m.time), m.html, m.silent, m.photo and m.photo.data, m.buttons)
                for m in self.village.group.bot_messages
            ]
        )

    async def skip(self):
        await self.village.command(self.village.people[0], "/status")
        self.click()
        await self.village.skip()
        self.click()


async def film(tmp_path, name, roles, pace, story, **script):
    async with village_on(f"sqlite://{tmp_path / name}") as village:
        village.gather(len(roles.split()), ("en", "zh-hans"))
        await village.begin(roles, pace, **script)
        camera = Camera(village)
        await story(village, camera, dict(zip(roles.split(), village.people, strict=True)))
        return camera.frames, village


def quietly(person, number):
    """Presses a seat's button without moving the clock, which would show when the bot answered."""
    message = [m for m in person.private.bot_messages if m.buttons][-1]
    person.press(message, next(b for b in message.buttons if f"{number} " in b.text))


async def same_films(tmp_path, pace, story, *games):
    (first, village), (second, _) = [
        await film(tmp_path, str(n), roles, pace, story, **script)
        for n, (roles, script) in enumerate(games)
    ]
    for ours, theirs in zip(first, second, strict=True):
        for one, other in zip_longest(ours, theirs):
            assert one == other, (one, other)
    return village


async def a_round_and_a_night(village, camera, cast):
    """Seat 8 is bitten and seat 7 executed. Those with powers use them; the rest sleep."""
    for person in village.people:
        await village.choose(person, person.private.last.buttons[0])
    quietly(cast["werewolf"], 8)
    quietly(cast["seer"], 7)
    await village.runtime.settle()
    while (await village.game()).phase.kind != "vote":
        await camera.skip()
    await village.vote(village.people[:2], "7 Gus")
    while (await village.game()).round < 3:
        await camera.skip()
    if (await village.game()).slow:
        # Far enough into the night for its reminders.
        await village.wait(50 * 60)
        camera.click()


@pytest.mark.parametrize("pace", ["live", "day"])
async def test_who_holds_which_role_and_which_card_lies_face_down(tmp_path, pace):
    village = await same_films(
        tmp_path,
        pace,
        a_round_and_a_night,
        ("werewolf seer witch elder defender piper - -", {"cards": "specter backfire"}),
        ("piper elder defender werewolf witch seer - -", {"cards": "enthusiasm specter"}),
    )
    assert heard(village.group).count("lies face down") == 2
    if pace == "day":
        assert any("💤" in m.text for person in village.people for m in person.private.bot_messages)
        assert any("⏰" in m.text for person in village.people for m in person.private.bot_messages)


async def test_whether_the_dead_were_the_witch_and_the_hunter(tmp_path):
    # A Witch who could cure herself would, and that is an outcome.
    rules = {"reveal": "off", "confess": "on", "self_cure": "never"}
    await same_films(
        tmp_path,
        "day",
        a_round_and_a_night,
        ("werewolf seer - - - - hunter witch", rules),
        ("witch hunter seer - werewolf - - -", rules),
    )


async def test_whose_night_choices_had_power_and_who_is_in_love(tmp_path):
    async def story(village, camera, cast):
        cast["cupid"].press(cast["cupid"].private.last, "Got it")
        await village.settle()
        quietly(cast["cupid"], 1 if cast["cupid"].name == "Cy" else 4)
        quietly(cast["cupid"], 2 if cast["cupid"].name == "Cy" else 5)
        cast["cupid"].press(cast["cupid"].private.last, cast["cupid"].private.last.buttons[-2])
        await village.runtime.settle()
        for _ in range(6):
            await camera.skip()
            if (await village.game()).phase.kind == "night":
                quietly(village.people[1], 6)
                quietly(village.people[3], 6)
                await village.runtime.settle()

    village = await same_films(
        tmp_path,
        "day",
        story,
        ("werewolf seer cupid - - -", {"events": "off"}),
        ("cupid - - seer werewolf -", {"events": "off"}),
    )
    assert village.posts("🪑")


@pytest.mark.parametrize(
    "fault", [too_many_requests(20), too_many_requests(200), Fault.BAD_GATEWAY]
)
async def test_whose_chat_was_slow_to_take_a_message_in_the_small_hours(tmp_path, fault):
    refusals = []

    async def story(village, camera, cast):
        await village.skip_to("night")
        bo = village.people[1]
        village.world.faults.fail_next("sendMessage", fault, chat_id=bo.id, times=4)
        # From timer to timer, since `skip` would move the clock on to Bo's retries.
        while (await village.game()).phase.kind != "vote":
            due = min((await village.row()).wake_at, village.runtime.next_send_at() or math.inf)
            village.clock.advance_to(due)
            await village.settle()
        camera.click()
        refusals.append(len(village.refused_calls()))

    rules = {"events": "off", "reveal": "off"}
    games = ("werewolf witch - - -", rules), ("werewolf - witch - -", rules)
    await same_films(tmp_path, "live", story, *games)
    assert refusals[0] > refusals[1] == 0


async def test_what_sleepers_planned_and_what_a_stretched_night_waits_for(tmp_path):
    plan_pages = []

    async def story(village, camera, cast):
        """Seats 1 to 3 are asleep. Two have left a plan, so the night waits for the third."""
        for person in village.people[:3]:
            person.say(person.private, "/timezone UTC-9")
        await village.deliver()
        for person in village.people[:2]:
            person.say(person.private, "/plan")
        await village.deliver()
        for person in village.people[:2]:
            plan_pages.append([(b.text, b.data) for b in person.private.last.buttons])
            person.press(person.private.last, "🌙 6 Flo")
        await village.settle()
        for _ in range(3):
            await camera.skip()

    village = await same_films(
        tmp_path,
        "day",
        story,
        ("werewolf little_girl - seer witch -", {"events": "off"}),
        ("werewolf seer witch - little_girl -", {"events": "off"}),
    )
    assert plan_pages[:2] == plan_pages[2:]
    assert village.post("🌅").time - village.post("📋").time > 8 * 3600
    assert "6 Flo died" in village.post("🌅").text


async def test_what_the_page_holds_for_a_sleeper_beyond_its_cover(tmp_path):
    """Seat 1 sleeps on a plan, which holds potions in one game and a shot in the other."""

    async def story(village, camera, cast):
        ann = village.people[0]
        page = await village.tell(ann, "/plan")
        for label in ("🌙 4 Di", "🗳 4 Di", "🧪 4 Di" if cast["witch"] is ann else "🏹 4 Di"):
            ann.press(page, label)
            village.clock.advance(10)
            await village.settle()
        ann.say(ann.private, "/timezone UTC-8")
        quietly(cast["werewolf"], 6)
        village.clock.advance(10)
        await village.settle()
        for _ in range(3):
            await camera.skip()

    rules = {"events": "off", "shares_windows": True}
    games = ("witch hunter werewolf - - -", rules), ("hunter witch werewolf - - -", rules)
    village = await same_films(tmp_path, "day", story, *games)
    assert village.posts("⚖️")[0].time - village.post("📋").time < 8 * 3600


async def night_with_a_late_pick(village, camera, late, silent=None):
    """All pick seat 8 at once, but for one who picks seat 7 at the last minute."""
    for person in village.people:
        if person not in (late, silent):
            quietly(person, 7 if person.name == "Hal" else 8)
    await village.settle()
    await village.wait(59 * 60)
    quietly(late, 7)
    await village.settle()
    for _ in range(2):
        await camera.skip()


TWO_PACKS = [
    (roles, {"events": "off", "shares_windows": True})
    for roles in ("werewolf werewolf werewolf - - - - -", "werewolf - werewolf werewolf - - - -")
]


async def test_whether_the_pack_has_split_in_a_night_that_lacks_an_answer(tmp_path):
    async def story(village, camera, cast):
        await night_with_a_late_pick(village, camera, village.people[1], village.people[4])

    village = await same_films(tmp_path, "day", story, *TWO_PACKS)
    assert "#8 Hal died" in village.post("🌅").text
    assert village.post("🌅").time - village.post("📋").time > 90 * 60


async def test_which_wolf_the_pack_confers_with(tmp_path):
    async def story(village, camera, cast):
        await night_with_a_late_pick(village, camera, cast["werewolf"])

    village = await same_films(tmp_path, "day", story, *TWO_PACKS)
    assert village.post("🌅").time - village.post("📋").time > 89 * 60


async def test_which_role_a_ballot_is_held_for(tmp_path):
    async def story(village, camera, cast):
        ann, bo, *others = village.people
        page = await village.tell(bo, "/plan")
        for label in ("🌙 6 Flo", "🗳 1 Ann"):
            bo.press(page, label)
        bo.say(bo.private, "/timezone UTC-8")
        await village.settle()
        quietly(ann, 6)
        await camera.skip()
        await village.skip_to("vote")
        await village.vote([ann, *others[:3]], "2 Bo")
        await village.wait(61 * 60)
        assert village.posts("💤")
        await camera.skip()

    rules = {"events": "off", "shares_windows": True, "reveal": "off"}
    games = ("werewolf werewolf seer - - - -", rules), ("werewolf seer werewolf - - - -", rules)
    village = await same_films(tmp_path, "day", story, *games)
    assert "#2 Bo is executed" in village.post("⚖️").text


async def test_what_is_typed_aloud_and_what_the_graveyard_hears(tmp_path):
    """Seat 2 is bitten and seat 3 executed. In one game seat 3 is the Hunter."""
    seen = []

    async def story(village, camera, cast):
        ann, bo, cy, di, *_ = village.people
        await village.skip_to("night")
        aloud = [await village.say(person, "kill 4") for person in (ann, di)]
        await village.tell(cast["werewolf"], "kill 2")
        await village.skip_to("vote")
        aloud += [await village.say(person, "vote 3") for person in (ann, di)]
        await village.skip_to("parting")
        await village.tell(bo, "shoot 1")
        await village.choose(bo, "💬 1")
        receipt = bo.private.last
        aloud.append(await village.say(cy, "shoot 1"))
        assert "shoot 1" not in heard(cy.private)
        await camera.skip()
        assert "shoot 1" in heard(cy.private)
        seen.append((receipt.html, [message.bot_reaction for message in aloud]))

    rules = {"events": "off", "reveal": "off"}
    games = ("werewolf - hunter - - -", rules), ("hunter - - werewolf - -", rules)
    await same_films(tmp_path, "live", story, *games)
    assert seen[0] == seen[1]


async def test_the_comparison_can_fail(tmp_path):
    with pytest.raises(AssertionError):
        await same_films(
            tmp_path,
            "day",
            a_round_and_a_night,
            ("werewolf seer - - - - - elder", {}),
            ("werewolf seer elder - - - - -", {}),
        )


@pytest.mark.parametrize("third", range(3))
async def test_no_notification_shows_a_role(village, third):
    roles = ["werewolf", *list(ROLES)[1:][third::3]]
    village.gather(len(roles), ("en", "zh-hans", "zh-hant"))
    await village.begin(" ".join(roles), "day", cards="april_fools", spare="villager villager")
    arrived = []
    for _ in range(7):
        for person in village.people:
            # The first is the welcome on joining, which is older than the deal.
            arrived += person.private.bot_messages[1:]
        await village.skip()
    words = {v.label(f"role.{role}") for v in catalog().by_code.values() for role in ROLES} | {"🐺"}
    secrets = [m for m in set(arrived) if any(word in m.text for word in words)]
    assert len(secrets) > 13
    for message in secrets:
        preview, veil, _ = message.html.partition("<tg-spoiler>")
        assert veil
        assert not any(word in preview or word in message.text[:80] for word in words)
        assert message.html.endswith("</tg-spoiler>")
