import asyncio
import sqlite3

from tests.tgbot.runtime.toy import texts
from tgbot.platform.delivery.message import OutgoingMessage
from tgbot.platform.store.models import GameRow, ParkedRow


def echo(chat_id, text):
    async def job(work):
        work.send(OutgoingMessage(chat_id, text))

    return job


async def test_every_press_of_a_crowd_counts_once_through_faults(rig):
    game_id = await rig.new_game()
    rig.world.faults.at_random(0.1)
    people = [rig.world.add_user(f"P{n}") for n in range(20)]
    presses = [person.press(rig.group.last, "+") for person in people * 3]
    await rig.flush()
    assert {press.toast for press in presses} == {f"Counted {n}" for n in range(1, 61)}
    assert (await GameRow.get(id=game_id)).state == "60"
    assert texts(rig.group) == ["Count: 60"]


async def test_a_redelivered_press_gets_its_toast_again_and_is_not_applied_twice(rig):
    game_id = await rig.new_game()
    press = rig.bob.press(rig.group.last, "+")
    (update,) = rig.world.updates.waiting()
    await rig.runtime.settle()
    press.toast, rig.world.unanswered[press.id] = None, press
    rig.world.updates.restart_ids(update.id)
    rig.world.updates.push(update.kind, update.payload)
    await rig.runtime.settle()
    assert press.toast == "Counted 1"
    assert (await GameRow.get(id=game_id)).state == "1"


async def test_a_press_that_is_redelivered_among_others_is_not_applied_twice(rig):
    games = [await rig.new_game() for _ in range(2)]
    await rig.flush()
    again = rig.bob.press_data(rig.group.last, str(games[0]))
    (update,) = rig.world.updates.waiting()
    await rig.runtime.settle()
    again.toast, rig.world.unanswered[again.id] = None, again
    rig.world.updates.restart_ids(update.id)
    rig.world.updates.push(update.kind, update.payload)
    other = rig.ann.press_data(rig.group.last, str(games[1]))
    await rig.runtime.settle()
    assert again.toast == other.toast == "Counted 1"
    assert await GameRow.filter(id__in=games).values_list("state", flat=True) == ["1", "1"]


async def test_update_ids_may_start_over(rig):
    await rig.new_game()
    for count in (1, 2):
        rig.world.updates.restart_ids(1)
        press = rig.bob.press(rig.group.last, "+")
        await rig.runtime.settle()
        assert press.toast == f"Counted {count}"


async def test_malformed_updates_and_forged_numbers_are_survived(rig):
    await rig.new_game()
    rig.world.updates.push("message", {"chat": 5})
    rig.world.updates.push("callback_query", ["what"])
    press = {"id": "1", "from": rig.bob.to_json(), "chat_instance": "1"}
    for odd in ({"date": 10**30}, {"date": 1, "reply_to_message": {"chat": 5}}):
        message = {"message_id": 1, "chat": {"id": 1, "type": "private"}} | odd
        rig.world.updates.push("callback_query", press | {"message": message})
    presses = [rig.bob.press_data(rig.group.last, data) for data in ("9" * 40, "\ud800")]
    await rig.runtime.settle()
    assert [(p.toast, p.alert) for p in presses] == [("No such game", True), ("", False)]
    assert rig.world.updates.all_confirmed


async def test_a_press_that_always_fails_sets_only_its_game_aside(rig):
    broken, sound = await rig.new_game(), await rig.new_game()
    rig.toy.broken.add(broken)
    presses = [rig.bob.press(board, "+") for board in rig.group.bot_messages]
    await rig.flush()
    assert [press.toast for press in presses] == ["", "Counted 1"]
    assert await GameRow.all().order_by("id").values_list("id", "status", "state") == [
        (broken, "aside", "0"),
        (sound, "running", "1"),
    ]
    assert "Set aside" in texts(rig.group)


async def test_a_full_database_is_nobodys_fault_and_counts_as_downtime(rig):
    game_id = await rig.new_game(window=1000)
    full = sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorcode = sqlite3.SQLITE_FULL
    failures = [full] * 4

    async def job(work):
        await rig.toy.count(work, game_id)
        if failures:
            rig.clock.advance(100)
            raise failures.pop()

    await rig.do(job)
    assert rig.toy.saw("resume") == [(game_id, "1", 300)]
    assert (await GameRow.get(id=game_id)).status == "running"


async def test_a_slow_update_holds_only_its_sender_and_outlives_a_restart(rig, monkeypatch):
    monkeypatch.setattr("tgbot.platform.runtime.runtime._FINISH_UPDATES", 0)
    rig.toy.gates["/slow"] = gate = asyncio.Event()
    for text in ("/slow", "/next", "other"):
        rig.toy.jobs[text] = echo(rig.group.id, text)
    rig.ann.say(rig.ann.private, "/slow")
    rig.ann.say(rig.ann.private, "/next")
    await rig.world.confirmed()
    rig.bob.say(rig.bob.private, "other")
    await rig.world.until(lambda: texts(rig.group) == ["other"])
    await rig.stop()
    gate.set()
    await rig.start()
    await rig.flush()
    assert texts(rig.group) == ["other", "/slow", "/next"]
    assert await ParkedRow.all().count() == 0


async def test_background_work_waits_for_a_press_but_not_for_ever(rig):
    rig.toy.gates["/slow"] = gate = asyncio.Event()
    rig.toy.jobs["/slow"] = echo(rig.group.id, "done")
    rig.ann.say(rig.ann.private, "/slow")
    await rig.world.confirmed()
    patient = asyncio.create_task(rig.runtime.make_way(3600))
    await rig.runtime.make_way(0.01)
    assert not patient.done()
    gate.set()
    await patient
