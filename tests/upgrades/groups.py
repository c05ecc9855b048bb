"""The groups of a populated database, and how each came to be where it is."""

from tests.tgbot import room
from tests.tgbot.village import village_on
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.database import Database
from tgbot.session.talk.side_talk import Graveyard
from tgbot.webapp import notes

GROUPS = 5
NOTE = notes.Note("wolf", "Too quiet, 太安静")
HELD_LINE = "it was Ann"


def gather_groups(village):
    """The same people and groups each time, so that their ids fit the stored ones."""
    return [(village.gather(6, ("en", "zh-hans")), village.group) for _ in range(GROUPS)]


async def populate(url):
    """Returns the facts that a test needs besides the database."""
    async with village_on(url) as village:
        finished, lobby, paused, live, waiting = gather_groups(village)
        village.people, village.group = finished
        await _finish_with_a_debt(village)
        await village.command(village.people[0], "/timezone berlin")
        await village.command(village.people[0], "/schedule every friday 8pm live 2 wolves, fox")
        await village.press(village.people[1], village.group.last, "🔔")
        await village.command(village.people[2], "/top")
        village.people, village.group = paused
        ballot = await _pause_at_a_ballot(village)
        village.people, village.group = lobby
        await village.lobby("long")
        await village.command(village.people[0], "/settings langrensha")
        village.people, village.group = waiting
        await _wait_for_a_hunter(village)
        await _start_the_games_with_no_clock(village)
        village.people, village.group = live
        await village.begin("werewolf witch cupid - - -", "live")
        village.clock.advance(70)
        # Stopped with the night's messages still in the outbox.
        await village.runtime.settle()
    calls = await _leave_unsent(url, village)
    return {"stopped_at": village.clock.now(), "ballot": ballot, "unsent": calls}


def gather_others(village):
    """After the groups: a room's people with their group, and somebody who practises."""
    return (village.gather(5), village.group), village.world.add_user("Pat")


async def _start_the_games_with_no_clock(village):
    (people, _), learner = gather_others(village)
    village.script("werewolf - - - -", events="off")
    await village.command(people[0], "/newgame table")
    for person in people:
        await room.scan(village, person)
    await room.lead(village, f"place {people[0].id}", "begin")
    await room.through_the_dark(village)
    await village.say(people[1], "I think Ann is a wolf")
    village.script("seer werewolf - - - - -", events="off")
    await village.tell(learner, "/practice")


async def _finish_with_a_debt(village):
    _, bo, cy, *_ = await village.begin("werewolf - - - - -", "day", cards="devils_pact")
    await village.skip_to("vote")
    await village.vote([cy], "2 Bo")
    await village.skip()
    await village.choose(bo, "签")
    await village.skip_to("vote")
    await village.vote([bo, cy], "1 Ann")
    await village.skip()
    assert village.posts("🏁")


async def _pause_at_a_ballot(village):
    """Returns the ballot's buttons."""
    host, hunter, *_ = await village.begin("werewolf hunter seer - - -", "long", cards="burial")
    await village.tell(host, "/timezone berlin")
    await village.command(host, "/quiet 1-7")
    await village.tell(hunter, "/shoot 1")
    await village.skip_to("vote")
    await village.vote([host], "2 Bo")
    ballot = {button.text: button.data for button in village.post("🗳").buttons if button.data}
    await village.command(host, "/pause")
    return ballot


async def _wait_for_a_hunter(village):
    """The window waits for him. Meanwhile: a held line, a plan, a note and a latecomer."""
    ann, seer, hunter, di, *_ = await village.begin(
        "werewolf seer hunter - - -", "day", events="off"
    )
    await village.skip_to("night")
    await village.tell(ann, "kill 2")
    await village.skip_to("vote")
    await village.say(di, "vote 3")
    await village.skip_to("shot")
    await village.tell(hunter, "/away 6h")
    await village.tell(seer, HELD_LINE)
    await village.tell(di, "/vote 1")
    await village.command(village.admin, "/join")
    game_id = (await village.row()).id
    await village.runtime.transact(
        lambda work: notes.keep(work, game_id, di.id, 1, notes.Edit(NOTE.mark, NOTE.text))
    )
    table = await village.table()
    assert table.window.fairness.closes
    assert Graveyard.of(table).held
    assert (await village.game()).seats[4].plan


async def _leave_unsent(url, village):
    """Operations that a running bot makes at once. Returns the methods that they will call."""
    chat_id, message_id = village.group.id, village.group.last.id

    async def queue():
        work = Work(village.clock.now())
        work.react(chat_id, message_id, "👌")
        work.tag(chat_id, village.people[0].id, "#1")
        work.delete(chat_id, message_id)
        await work.flush()

    async with Database(url) as database:
        await database.transact(queue)
    return ["deleteMessage", "setChatMemberTag", "setMessageReaction"]
