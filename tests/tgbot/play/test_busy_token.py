"""While other games' screens use up the token, nobody waits for what their move needs."""

import pytest

from tests.tgbot.play.test_current_screens import within
from tests.tgbot.play.test_statements import labels
from tests.tgbot.room import card, console, lead, seated
from tests.tgbot.village import heard
from tgbot.platform.delivery.message import OutgoingMessage, Urgency

pytestmark = pytest.mark.usefixtures("no_errors")

# Twenty seconds of the token's limit.
SCREENS = 600


async def use_up_the_token(village):
    strangers = [village.world.add_user("Stranger", started=True) for _ in range(SCREENS)]

    async def queue(work):
        for stranger in strangers:
            work.send(OutgoingMessage(stranger.id, "tally", urgency=Urgency.STATUS, live=True))

    await village.query(lambda: village.runtime.transact(queue))
    await village.settle()


async def tap(village, person, label):
    person.press(person.private.last, label)
    await within(village, 2)


async def test_the_witch_gets_her_potions_while_a_tick_waits(village):
    wolf, witch, *_ = await village.begin("werewolf witch - - -", events="off")
    await village.skip_to("night")
    await village.choose(wolf, "3 Cy")
    await village.skip_to("small_hours")
    await use_up_the_token(village)
    await tap(village, witch, "Open")
    assert "☠️ 1 Ann" in labels(witch.private.last)
    await tap(village, witch, "☠️ 1 Ann")
    assert "☠️ 1 Ann" in labels(witch.private.last)


async def test_cupid_gets_his_list(village):
    _, cupid, *_ = await village.begin("werewolf cupid - - -", events="off")
    await use_up_the_token(village)
    await tap(village, cupid, "Got it")
    assert "3 Cy" in labels(cupid.private.last)


async def test_a_wolf_hears_from_his_pack_while_its_picks_wait(village):
    ann, bo, *_ = await village.begin("werewolf werewolf - - - - -", events="off")
    await village.skip_to("night")
    await use_up_the_token(village)
    await tap(village, ann, "5 Ed")
    await tap(village, bo, "6 Flo")
    assert "#1 Ann → #5 Ed" not in bo.private.last.text
    bo.say(bo.private, "Flo is too quiet")
    await within(village, 2)
    assert "Flo is too quiet" in heard(ann.private)


async def test_a_second_question_of_the_night_follows_the_first_answer(village):
    ann, *_ = await village.begin("big_bad_wolf werewolf - - - - -", events="off")
    await village.skip_to("night")
    cover = labels(ann.private.last)
    await use_up_the_token(village)
    await tap(village, ann, "5 Ed")
    assert len(labels(ann.private.last)) > len(cover)


async def test_a_knight_gets_through_his_duel(village):
    _, knight, *_ = await village.begin("werewolf knight werewolf - - - -", events="off")
    await village.skip_to("talk")
    await use_up_the_token(village)
    for label in ("Open", "1 Ann", "Yes"):
        await tap(village, knight, label)
    assert "#2 Bo challenges #1 Ann" in heard(village.group)


async def test_a_typed_vote_gets_its_reaction_and_a_command_its_answer(village):
    ann, bo, *_ = await village.begin("werewolf - - - -", events="off")
    await village.skip_to("vote")
    await village.wait(20)
    await use_up_the_token(village)
    vote = bo.say(village.group, "vote 1")
    ann.say(ann.private, "/me")
    await within(village, 2)
    assert list(vote.reactions.values()) == ["👌"]
    assert "Werewolf" in ann.private.last.text and ann.private.last.time >= vote.time


async def test_the_cards_round_a_table_turn_and_the_console_follows(village):
    people = await seated(village, "werewolf - - - -", events="off")
    await lead(village, "begin")
    for person in people:
        person.press(card(person), "Got it")
    await within(village, 3)
    village.clock.advance_to((await village.row()).wake_at - 1)
    await use_up_the_token(village)
    assert (await village.game()).phase.kind == "dusk"
    await within(village, 3)
    assert all("3 Cy" in labels(card(person)) for person in people)
    assert "Night 1" in console(village).text
