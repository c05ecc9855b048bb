"""What the app says is true for whoever reads it, and what is done in it shows nowhere else."""

import re

import pytest

from game.model.questions import YES
from tests.tgbot.webapp.client import question
from tgbot.language.catalog import catalog


@pytest.fixture(params=["en", "zh-hans"])
def code(request):
    return request.param


@pytest.fixture
def say(code):
    return catalog().language(catalog().match(code)).label


async def begin(app, code, roles, pace="day", **script):
    app.village.gather(len(roles.split()), (code,))
    return await app.village.begin(roles, pace, **script)


async def bite_the_last(app, people):
    await app.village.skip_to("night")
    await app.answer(people[0], "bite", len(people))


async def cues(app, people):
    """Of each person, the same in their game and in their list of games."""
    found = []
    for person in people:
        seat, (listed,) = (await app.get(person))["seat"], await app.get(person, "games")
        assert (seat["owes"], seat["beckons"]) == (listed["owes"], listed["beckons"])
        found.append((seat["owes"], seat["beckons"]))
    return found


async def test_an_answer_leaves_the_unread_prompt_under_its_spoiler(app, code):
    village = app.village
    wolf, mate, witch, *_ = await begin(app, code, "werewolf werewolf witch - - - -", events="off")
    await village.skip_to("night")
    await app.answer(wolf, "bite", 4)
    await village.choose(mate, "4 Di")
    await village.wait(60)
    assert "Di" in wolf.private.last.html.partition("<tg-spoiler>")[2]
    assert "<tg-spoiler>" not in mate.private.last.html

    await village.skip_to("small_hours")
    before = [button.text for button in witch.private.last.buttons]
    await app.answer(witch, "poison", 5)
    await village.wait(10)
    outside, _, inside = witch.private.last.html.partition("<tg-spoiler>")
    assert "Ed" in inside and "☠️" not in outside
    assert [button.text for button in witch.private.last.buttons] == before


async def test_nor_does_a_later_press_in_the_group_lift_it(app, code, say):
    village = app.village
    ann, *_ = await begin(app, code, "werewolf - - - -", cards="great_distrust")
    await village.skip_to("friends")
    await app.answer(ann, "friends", 3, 4)
    await village.vote([ann], say("yes.ready"))
    await village.wait(10)
    assert "Cy" in ann.private.last.html.partition("<tg-spoiler>")[2]


@pytest.mark.parametrize(
    ("card", "kind", "verb", "picks"),
    [
        ("great_distrust", "friends", "friends", (2, 3)),
        ("nightmare", "forethought", "accuse", (2,)),
    ],
)
async def test_a_secret_question_for_all_calls_everyone(app, code, card, kind, verb, picks):
    people = await begin(app, code, "werewolf seer - - - -", cards=card)
    await bite_the_last(app, people)
    await app.village.skip_to(kind)
    assert await cues(app, people) == [(True, True)] * 5 + [(False, False)]
    await app.answer(people[0], verb, *picks)
    assert await cues(app, people[:2]) == [(False, False), (True, True)]


async def test_those_whose_turn_is_to_come_are_shown_their_plan(app, code):
    people = await begin(app, code, "werewolf seer - - - -", "live", cards="nightmare")
    await bite_the_last(app, people)
    await app.village.skip_to("accuse_turn")
    assert sorted(await cues(app, people[:5])) == [(False, True)] * 4 + [(True, False)]


async def test_the_small_hours_beckon_all_the_living_whatever_the_witch_has_done(app, code):
    people = await begin(app, code, "werewolf witch - - -", events="off")
    await app.village.skip_to("small_hours")
    assert await cues(app, people) == [(False, True)] * 5
    await app.answer(people[1], "poison")
    assert await cues(app, people) == [(False, True)] * 5


async def test_a_lover_whose_vote_the_rules_cast_has_everyones_cue(app, code):
    people = await begin(app, code, "werewolf cupid witch - - -", cards="april_fools")
    await app.answer(people[1], "pair", 4, 5)
    await app.village.skip_to("vote")
    assert (await app.village.game()).phase.question(4, "vote").locked
    assert await cues(app, people) == [(True, False)] * 6


async def test_no_text_takes_the_app_for_the_chat(app, code):
    village = app.village
    chat_only = re.compile("[Ww]rite here|our private chat|/me |在这里打字|私聊里")
    _, cupid, sister, *_ = await begin(
        app, code, "werewolf cupid sister sister - -", cards="great_distrust"
    )
    await app.answer(cupid, "pair", 3, 5)
    await village.skip_to("friends")
    document = await app.get(sister)
    assert sum("Ed" in line or "Di" in line for line in document["seat"]["secrets"]) == 2
    warning = (await app.answer(sister, "ready", YES)).json["message"]
    late = await app.call(sister, "~/answers", {"phase": 1, "verb": "confirm", "picks": [YES]})
    assert warning.startswith("⚠️") and late.json["error"] == "stale"
    assert not chat_only.search(f"{document}{warning}{late}")
    assert any(chat_only.search(message.text) for message in sister.private.bot_messages)


async def test_each_election_names_its_office(app, code, say):
    village = app.village
    ann, *_ = await begin(app, code, "werewolf - - - - -", sheriff="dusk", cards="executioner")
    offices = say("office.sheriff"), say("office.executioner")
    for office, kind in zip(offices, ("dusk", "elect_executioner"), strict=True):
        await village.skip_to(kind)
        document = (await app.answer(ann, "elect", 2)).json["game"]
        assert office in question(document, "elect")["text"]
        assert office in f"{document['village']['heading']}{document['village']['counts']}"
    await village.skip()
    history = (await app.get(ann))["history"]
    counts = [e for period in history["periods"] for e in period["events"] if "ballot" in e]
    for office, column, count in zip(offices, history["ballots"], counts, strict=True):
        assert office in column["title"] and office in count["text"]


async def test_the_replay_names_a_face_down_card_and_has_no_line_without_it(app, code, say):
    village = app.village
    people = await begin(app, code, "werewolf - - - -", cards="specter")
    await village.skip_to("vote")
    await village.vote(people[1:], "1 Ann")
    await village.skip()
    steps = await app.get(people[0], "~/replay")
    cards = [event for step in steps for event in step["events"] if event["sort"] == "card"]
    assert [say("card.specter") in event["text"] for event in cards] == [True]


async def test_an_edit_of_a_note_keeps_what_another_device_wrote(app):
    ann, *_ = await app.village.begin("werewolf - - - -", "day")

    async def edit(**body):
        note = await app.do(ann, "~/notes/3", body, "PUT")
        assert await app.get(ann, "~/notes") == {"3": note}
        return note["mark"], note["text"]

    assert await edit(text="quiet", was="") == ("", "quiet")
    assert await edit(mark="wolf", was="") == ("wolf", "quiet")
    assert await edit(text="太安静", was="") == ("wolf", "quiet\n太安静")
    # Sent again, because the answer was lost.
    assert await edit(text="太安静", was="") == ("wolf", "quiet\n太安静")
    assert await edit(text="loud", was="quiet") == ("wolf", "loud\n太安静")
    assert await edit(text="", was="loud\n太安静") == ("wolf", "")


async def test_ready_with_only_the_sheriff_vote_missing_says_so(app, code, say):
    village = app.village
    village.gather(6, (code,))
    await village.lobby("day")
    await app.do(village.people[0], "~/setup", {"change": "rule", "rule": "events", "value": "off"})
    await village.command(village.people[0], "/begin")
    await village.skip_to("vote")
    game = await village.game()
    voter = village.people[game.living[0] - 1]
    document = (await app.answer(voter, "vote")).json["game"]
    assert say("office.sheriff") in question(document, "elect")["text"]
    assert [say("office.sheriff") in count for count in document["village"]["counts"]].count(
        True
    ) == 1
    warning = (await app.answer(voter, "ready", YES)).json["message"]
    assert say("office.sheriff") in warning and say("not_voted") not in warning
