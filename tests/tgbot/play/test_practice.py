"""A game against computer players, in the private chat."""

import pytest

from game.rules.rulebook import ROLES
from tests.tgbot.practice import alone, answer_all, answers, play_out, until_asked
from tests.tgbot.village import heard
from tgbot.language.catalog import catalog
from tgbot.platform.store.models import GameRow, OutcomeRow, ResultRow

pytestmark = pytest.mark.usefixtures("no_errors")

DAY = 86400


def count(village, model, **where):
    async def query():
        return await model.filter(**where).count()

    return village.runtime.database.spawn(query())


def tips(person):
    return [message for message in person.private.bot_messages if message.text.startswith("💡")]


@pytest.mark.parametrize("code", ["en", "zh-hans", "zh-hant"])
async def test_a_first_game_is_coached_to_its_end_and_counts_for_nothing(village, code):
    say = catalog().language(catalog().match(code)).label
    ann = await alone(village, code)
    assert len((await village.game()).seats) == 7
    await play_out(village)
    assert len(village.posts("🏁")) == 1
    assert len(tips(ann)) == len({tip.text for tip in tips(ann)}) >= 4
    last = ann.private.last
    assert last.text.startswith(say("giveaway.title"))
    assert len(last.text.splitlines()) == 3
    assert (last.buttons[0].text, last.buttons[-2].text) == (
        say("button.play_again"),
        say("button.add_to_group"),
    )
    assert "&admin=pin_messages+delete_messages" in last.buttons[-2].url
    assert all(message.silent for message in ann.private.bot_messages)
    assert not answers(ann)
    assert await count(village, ResultRow) == await count(village, OutcomeRow) == 0

    given, again = len(tips(ann)), last.buttons[0]
    await village.press(ann, last, again)
    await village.press(ann, last, again)
    assert await count(village, GameRow) == 2
    assert (len(tips(ann)), (await village.game()).rules.events) == (given, "on")
    assert not village.refused_calls()


async def test_start_offers_it_and_a_group_command_points_to_it(village):
    ann = village.world.add_user("Ann")
    assert "/practice" in (await village.tell(ann, "/newgame")).text
    await village.press(ann, await village.tell(ann, "/start"), "Play now")
    assert "Your role" in ann.private.last.text


async def test_it_waits_for_days_and_is_put_away_after_two_weeks(village):
    ann = await alone(village)
    for verb in ("confirm", "ready", "vote"):
        await until_asked(village, verb)
        phase = (await village.game()).phase.id
        await village.wait(13 * DAY)
        assert (await village.game()).phase.id == phase
    assert "⏳" not in heard(ann.private)
    await village.wait(2 * DAY)
    assert "two weeks" in ann.private.last.text
    assert not answers(ann)


@pytest.mark.parametrize(
    ("wish", "role", "size", "cards"),
    [
        ("witch", "witch", 7, {"witch", "seer"}),
        ("狼人", "werewolf", 7, {"hunter"}),
        ("１２", None, 12, {"cupid"}),
        ("3 wolves, seer, fox", None, 7, {"fox"}),
        ("2 wolves, seer, 2 villagers", None, 5, {"seer"}),
        ("狼王守卫", None, 12, {"wolf_king", "defender"}),
    ],
)
async def test_a_role_a_size_a_line_up_or_a_board_can_be_typed(village, wish, role, size, cards):
    await alone(village, wish=wish)
    game = await village.game()
    assert len(game.seats) == size
    assert cards <= set(game.lineup)
    assert role in (None, game.role(1))
    assert (game.rules.win == "side") == ("wolf_king" in cards)


async def test_every_role_can_be_chosen_by_button(village):
    ann = await alone(village)
    for role in ROLES:
        village.clock.advance_to(village.clock.now() + 60)
        await village.forge(ann, ann.private.last, f"1:try:role:{(await village.row()).id}:{role}")
        assert (await village.game()).seats[1].first_role == role
    assert await count(village, GameRow, status="running") == 1


async def test_a_wish_that_cannot_be_met_leaves_the_open_game_alone(village):
    ann = await alone(village)
    first = (await village.row()).id
    assert "banana" in (await village.tell(ann, "/practice banana")).text
    assert "5 to 35" in (await village.tell(ann, "/practice 3")).text
    assert "Got it" in (await village.tell(ann, "/practice")).buttons[0].text
    assert ((await village.row()).id, (await village.row()).status) == (first, "running")
    await village.tell(ann, "/practice off")
    assert (await village.row()).status == "over"


async def test_tips_stop_when_told_to(village):
    ann = await alone(village)
    await village.press(ann, tips(ann)[0], "No more tips")
    await until_asked(village, "vote")
    assert not tips(ann)


async def test_by_night_a_line_goes_to_the_pack_and_by_day_to_the_table(village):
    village.script("werewolf werewolf - seer - - -", events="off")
    ann = await alone(village)
    await until_asked(village, "bite")
    assert "goes to your pack alone" in heard(ann.private)
    assert "to the pack" in (await village.tell(ann, "what about 5?")).text
    await village.tell(ann, "kill 5")
    await until_asked(village, "ready")
    assert "goes to the whole table" in ann.private.last.text
    for line, echo in (("I suspect 3", "suspects #3"), ("who is the wolf?", "whom they suspect")):
        before = len(ann.private.bot_messages)
        await village.tell(ann, line)
        await village.wait(30)
        answer = "\n".join(message.text for message in ann.private.bot_messages[before - 1 :])
        assert echo in answer
        assert "💬" in answer
        assert answers(ann)["ready"][0][0] is ann.private.last
    assert "is out of the game" in (await village.tell(ann, "5, what are you?")).text
    assert "didn't follow" in (await village.tell(ann, "nice weather")).text


async def test_the_small_hours_wait_for_a_witch_and_for_nobody_else(village):
    village.script("witch werewolf - - - - -", events="off")
    await alone(village)
    await until_asked(village, "cure")
    await village.wait(DAY)
    assert (await village.game()).phase.kind == "small_hours"
    await answer_all(village)
    await village.wait(5)
    assert (await village.game()).daylight


@pytest.mark.parametrize(("choice", "dawns"), [("Watch", True), ("Skip", False)])
async def test_the_dead_watch_the_rest_or_skip_it(village, choice, dawns):
    village.script("witch werewolf werewolf - - - - - -", events="off")
    ann = await alone(village, wish="9")
    await until_asked(village, "poison")
    for message, button in (answers(ann)["cure"][-1], answers(ann)["poison"][0]):
        await village.press(ann, message, button)
    await village.wait(DAY)
    assert (await village.game()).round == 1
    await village.press(ann, ann.private.last, choice)
    await village.wait(600)
    assert village.posts("🏁")
    assert ("⚖️ The count" in heard(ann.private)) == dawns
    assert not [m for m in ann.private.bot_messages if "Skip" in str(m.buttons)]


async def test_it_never_takes_a_move_that_may_be_for_a_real_game(village):
    ann, *_ = await village.begin("werewolf - - - -", "long", events="off")
    await village.skip_to("night")
    group = village.group
    village.script("werewolf - - - - - -", events="off")
    village.people, village.group = [ann], ann.private
    await village.tell(ann, "/practice")
    await village.choose(ann, "Got it")
    await village.wait(10)
    prompt = ann.private.last

    async def bite(chat):
        village.group = chat
        return (await village.game()).phase.question(1, "bite").answer

    # Seat 3 is in both games, and seat 7 only in the practice.
    for line in ("kill 3", "kill 7"):
        assert (await village.tell(ann, line)).buttons
        assert (await bite(group), await bite(ann.private)) == (None, None)
    await village.tell(ann, "kill 4", reply_to=prompt)
    assert await bite(group) is None
    village.group = ann.private
    await village.wait(10)
    assert 4 not in (await village.game()).living


async def test_blocking_the_bot_ends_it_and_forgetting_erases_it(village):
    ann = await alone(village)
    ann.block()
    await village.deliver()
    assert (await village.row()).status == "over"
    ann.unblock()
    await village.tell(ann, "/practice")
    await village.press(ann, await village.tell(ann, "/forgetme"), "Erase")
    assert await count(village, GameRow) == 0


@pytest.mark.parametrize(
    ("wish", "size", "role"),
    [
        ("12人 预言家", 12, "seer"),
        ("witch 9", 9, "witch"),
        ("狼王守卫 女巫", 12, "witch"),
        ("9 players fox", 9, "fox"),
    ],
)
async def test_a_size_or_a_board_goes_with_a_role(village, wish, size, role):
    ann = village.world.add_user("Ann")
    village.group = ann.private
    await village.tell(ann, f"/practice {wish}")
    game = await village.game()
    assert (len(game.seats), game.role(1)) == (size, role)


@pytest.mark.parametrize("words", ["/cancel", "/leave", "/practice stop", "/practice 结束"])
async def test_the_natural_ways_to_stop_work(village, words):
    ann = village.world.add_user("Ann")
    await village.tell(ann, "/practice")
    assert "practice game is over" in (await village.tell(ann, words)).text
