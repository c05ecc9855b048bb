"""Who may read and do what through the API."""

import aiohttp
import pytest
import pytest_asyncio

from game.model.questions import YES
from tests.tgbot.village import heard
from tests.tgbot.webapp.client import app_on, question
from tgbot.platform.store.models import GameRow, NoteRow, PersonRow
from tgbot.session.core.pace import Pace
from tgbot.webapp import gate, members
from tgbot.webapp.init_data import MAX_AGE

TABLE = "werewolf seer witch - -"
TIE = {"change": "rule", "rule": "tie", "value": "pk"}
READS = ("~", "~/notes", "~/setup", "~/reference", "~/replay")


async def stored(village, query):
    async def run():
        return await query()

    return await village.runtime.database.spawn(run())


async def no_such_game(app):
    return await app.call(app.village.people[0], f"games/{(await app.village.row()).id + 1}")


@pytest.mark.asyncio(loop_scope="class")
@pytest.mark.usefixtures("no_errors")
class TestWhoMayLook:
    """None of these changes the game, so they share one."""

    @pytest_asyncio.fixture(scope="class", loop_scope="class")
    @classmethod
    async def app(cls, tmp_path_factory):
        async with app_on(f"sqlite://{tmp_path_factory.mktemp('shared') / 'games'}") as app:
            await app.village.begin(TABLE, "day")
            yield app

    async def test_a_player_finds_their_game_and_role_but_no_replay_yet(self, app):
        ann, bo, *_ = app.village.people
        assert [game["id"] for game in await app.get(bo, "games")] == [(await app.village.row()).id]
        assert (await app.get(bo))["seat"]["role"]["term"] == "role.seer"
        assert (await app.call(ann, "~/replay")).json["error"] == "not_over"

    async def test_an_onlooker_sees_the_village_and_cannot_answer(self, app):
        onlooker = await app.get(app.village.admin)
        assert onlooker["seat"] is None
        assert onlooker["village"] == (await app.get(app.village.people[0]))["village"]
        assert (await app.answer(app.village.admin, "confirm", 101)).status == 403

    async def test_to_a_stranger_the_game_is_like_one_that_never_was(self, app):
        stranger = app.village.world.add_user("Eve")
        assert await app.get(stranger, "games") == []
        missing = await no_such_game(app)
        assert missing.status == 404
        for path in READS:
            assert await app.call(stranger, path) == missing
        assert await app.answer(stranger, "confirm", 101) == missing
        assert await app.call(stranger, "~/notes/1", {"text": "x"}, "PUT") == missing

    async def test_an_odd_address_is_not_found(self, app):
        for odd in ("games/0", f"games/{10**30}", "games/x", "games/-1", "nothing"):
            assert (await app.call(app.village.people[0], odd)).status == 404

    async def test_a_missing_forged_or_old_signature_opens_nothing(self, app):
        ann, stranger = app.village.people[0], app.village.world.add_user("Eve")
        old = ann.init_data(auth_date=app.village.clock.now() - MAX_AGE - 1)
        forged = stranger.init_data().replace(str(stranger.id), str(ann.id))
        for proof, why in (
            ("", "unsigned"),
            (f"tma {forged}", "unsigned"),
            (f"tma {old}", "expired"),
        ):
            for path in ("me", "games", "records", *READS):
                refused = await app.call(proof, path)
                assert (refused.status, refused.json["error"]) == (401, why)
            assert (await app.answer(proof, "confirm", 101)).status == 401


async def test_a_game_closes_to_whoever_leaves_and_to_all_once_it_is_unreadable(app):
    village = app.village
    ann, bo, *_ = await village.begin(TABLE, "day")
    missing = await no_such_game(app)
    await app.get(village.admin)
    village.admin.leave(village.group)
    await village.wait(members.REMEMBERED_FOR)
    assert await app.call(village.admin, "~") == missing
    await village.command(bo, "/leave")
    assert (await app.get(bo))["seat"] is None

    await stored(village, lambda: GameRow.all().update(snapshot="{"))
    assert (await app.get(ann, "games"), await app.call(ann, "~")) == ([], missing)


async def at_night(village):
    people = await village.begin(TABLE, "live", events="off", confess="on")
    await village.skip_to("night")
    await village.choose(people[1], "1 Ann")
    return people


async def test_an_answer_here_shows_in_the_chat_and_the_other_way_round(app):
    village = app.village
    ann, bo, *_ = await at_night(village)
    assert question(await app.get(bo), "see")["answer"] == [1]

    before = ann.private.last.html
    reply = await app.answer(ann, "bite", 4)
    await village.deliver()
    assert question(reply.json["game"], "bite")["answer"] == [4]
    assert ann.private.last.html != before
    assert "Di" in ann.private.last.text

    refusals = [await app.answer(bo, "bite", 4), await app.answer(bo, "see", 2)]
    assert [reply.json["error"] for reply in refusals] == ["not_asked", "self"]
    stale = await app.call(bo, "~/answers", {"phase": 1, "verb": "see", "picks": [3]})
    assert (stale.status, stale.json["error"]) == (409, "stale")


async def test_a_seer_reads_their_secret_and_tells_the_village(app):
    village = app.village
    _, bo, cy, *_ = await at_night(village)
    await village.skip_to("talk")
    assert "Werewolf" in (await app.get(bo))["seat"]["secrets"][0]
    await app.do(bo, "~/statements", {"says": "saw", "about": 1, "term": "seen.wolf"})
    await village.wait(30)
    said = (await app.get(cy))["history"]["periods"][-1]["events"][-1]
    assert said["sort"] == "statement" and "I checked #1 Ann" in said["text"]
    assert "💬 #2 Bo" in heard(village.group)


async def test_a_confirmed_confession_ends_the_game_and_opens_its_replay_and_records(app):
    village = app.village
    ann, bo, *_ = await at_night(village)
    await app.answer(ann, "bite", 4)
    await village.skip_to("talk")
    confess = question(await app.get(ann), "confess")
    assert confess["secret"] and confess["warning"]
    assert (await app.answer(ann, "confess", 101)).status == 409
    assert (await app.answer(ann, "confess", 101, confirmed=True)).status == 200
    await village.deliver()
    assert village.posts("🏁")
    night = (await app.get(village.admin, "~/replay"))[1]
    assert [1, 4, "kill", 1] in night["arrows"]
    assert [seat["dead"] for seat in night["seats"]] == [False, False, False, True, False]
    (record,) = await app.get(bo, "records")
    assert (record["played"], record["won"]) == (1, 1)


async def test_a_ranked_plan_outlives_its_first_choice(app):
    village = app.village
    _, bo, *_ = people = await village.begin("werewolf seer - - - -", "day", events="off")
    await village.skip_to("vote")
    assert question(await app.get(bo), "see", "plans")["ordered"]
    saved = await app.do(bo, "~/plans", {"verb": "see", "picks": [6, 1]})
    assert question(saved["game"], "see", "plans")["answer"] == [6, 1]
    await village.vote(people[:3], "6 Flo")
    await village.skip_to("night")
    assert question(await app.get(bo), "see")["answer"] == [1]
    (ballot,) = (await app.get(bo))["history"]["ballots"]
    assert ballot == {
        "title": "Day 1 · Ballot",
        "totals": [[6, 3]],
        "votes": [[n, 6, 1] for n in (1, 2, 3)],
    }


async def test_only_the_host_and_admins_set_up_the_table(app):
    village = app.village
    _, bo = village.gather(2)
    await village.lobby("day")
    assert not (await app.get(bo, "~/setup"))["editable"]
    assert (await app.get(village.admin, "~/setup"))["editable"]
    assert (await app.call(bo, "~/setup", TIE)).status == 403


async def test_the_table_is_set_up_without_a_menu_in_the_group(app):
    village = app.village
    ann, *_ = village.gather(4)
    await village.lobby("day")
    await app.do(village.admin, "~/setup", TIE)
    for change in (
        {"change": "role", "role": "hunter", "count": 1},
        {"change": "card", "card": "flood", "on": False},
        {"change": "dark_moon", "card": "executioner", "on": True},
        {"change": "pace", "pace": "long"},
        {"change": "tool", "tool": "add_computer"},
    ):
        await app.do(ann, "~/setup", change)
    wolfless = await app.call(ann, "~/setup", {"change": "role", "role": "werewolf", "count": 0})
    assert wolfless.json["message"] == "A line-up needs at least one wolf."
    assert "Hunter" in village.post("🐺").text
    assert village.group.bot_messages == village.posts("🐺")

    await app.do(ann, "~/setup", {"change": "tool", "tool": "begin"})
    game = await village.game()
    assert (game.rules.tie, game.rules.left_out) == ("pk", ("flood",))
    assert "hunter" in game.lineup and "executioner" in game.cards
    too_late = await app.call(ann, "~/setup", TIE | {"value": "nobody"})
    assert too_late.json["error"] == "rules_fixed"
    paused = await app.do(ann, "~/setup", {"change": "tool", "tool": "pause"})
    assert paused["game"]["village"]["paused"]


async def test_notes_are_private_and_go_with_their_writer_and_with_their_game(app):
    village = app.village
    ann, bo, *_ = await village.begin(TABLE, "day")
    note = {"mark": "role.seer", "text": "<b>too quiet</b> 🐺'; --"}
    for person in (ann, bo, village.admin):
        await app.do(person, "~/notes/3", note | {"text": f"{note['text']}\0"}, "PUT")
    await app.do(bo, "~/notes/4", {"mark": "wolf"}, "PUT")
    await app.do(bo, "~/notes/3", {}, "PUT")
    assert await app.get(ann, "~/notes") == {"3": note}
    assert await app.get(bo, "~/notes") == {"4": {"mark": "wolf", "text": ""}}
    for seat, bad in ((3, {"text": "x" * 501}), (3, {"mark": "role.x"}), (6, note), (0, note)):
        assert (await app.call(ann, f"~/notes/{seat}", bad, "PUT")).status == 409
    assert await app.get(ann, "~/notes") == {"3": note}

    def writers():
        return stored(
            village, lambda: NoteRow.all().order_by("id").values_list("user_id", flat=True)
        )

    await village.press(village.admin, await village.tell(village.admin, "/forgetme"), "Erase")
    assert await writers() == [ann.id, bo.id]
    await village.command(ann, "/cancel")
    await village.wait(Pace.DAY.tempo.undo_cancel + 1)
    await village.press(ann, await village.tell(ann, "/forgetme"), "Erase")
    assert await writers() == []
    erased = await app.get(bo)
    assert (erased["village"]["seats"], erased["history"]["periods"]) == ([], [])


async def test_it_speaks_each_persons_language_and_offers_a_zone_once(app):
    village = app.village
    ann, bo, *_ = village.gather(5, ("en", "zh-hant"))
    await village.begin(TABLE, "day")
    await village.tell(ann, "/lang 简体")
    periods = [(await app.get(person))["village"]["period"] for person in (ann, bo)]
    assert periods == ["黄昏", "黃昏"]

    assert (await app.get(bo, "me"))["lacks_zone"]
    assert not (await app.get(village.admin, "me"))["lacks_zone"]
    for bad in ("Mars/Olympus", "../../etc/passwd", "", "Europe"):
        assert (await app.call(bo, "me/zone", {"zone": bad}, "PUT")).status == 409
    assert not (await app.do(bo, "me/zone", {"zone": "Asia/Taipei"}, "PUT"))["lacks_zone"]
    assert (await stored(village, lambda: PersonRow.get(id=bo.id))).zone == "Asia/Taipei"


async def test_bad_bodies_and_floods_are_refused_and_harm_nobody_else(app):
    village = app.village
    ann, bo, *_ = await village.begin(TABLE, "day")
    revision = (await village.row()).revision
    sound = {"phase": 1, "verb": "confirm", "picks": [101]}
    for body in ([], {}, sound | {"seat": 2}, sound | {"picks": [10**30]}, sound | {"verb": 5}):
        assert (await app.call(ann, "~/answers", body)).status == 400
    for data in (b"\xff{", b"[" * 5000, b'{"verb": "\\ud800"}'):
        assert (await app.call(ann, "~/answers", method="POST", data=data)).status == 400

    async def endless():
        for _ in range(4):
            yield b" " * gate.BODY_LIMIT

    async with aiohttp.ClientSession() as once:
        flood = await type(app)(village, once).call(ann, "~/answers", method="POST", data=endless())
    assert flood.status == 413
    assert (await village.row()).revision == revision

    replies = [await app.call(ann, "me/zone", {}, "PUT") for _ in range(gate.WRITES_A_MINUTE)]
    assert (replies[0].status, replies[-1].status) == (400, 429)
    assert (await app.answer(bo, "confirm", 101)).status == 200
    await village.wait(60)
    assert (await app.answer(ann, "confirm", 101)).status == 200


async def test_ready_with_no_vote_is_warned_as_in_the_chat(app):
    village = app.village
    first, *others, last = await village.begin("werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    counted = await app.answer(first, "ready", YES)
    assert counted.status == 200
    assert "haven't voted yet" in counted.json["message"]
    await village.vote(others, "Abstain")
    await village.vote(others, "Ready")

    warned = await app.answer(last, "ready", YES)
    assert (warned.status, (await village.game()).phase.kind) == (409, "vote")
    assert "Tap Ready again" in warned.json["message"]
    assert (await app.answer(last, "ready", YES)).status == 200
    assert (await village.game()).phase.kind == "night"
