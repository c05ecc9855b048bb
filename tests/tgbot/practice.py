"""One person's practice game, as they see it in their private chat."""


async def alone(village, code="en", wish=""):
    """The rig's group is their private chat from here on."""
    person = village.world.add_user("Ann", code)
    village.people, village.group = [person], person.private
    await village.tell(person, f"/practice {wish}".strip())
    return person


def answers(person):
    """The answer buttons that are on the screen, by verb."""
    by_verb = {}
    for message in person.private.bot_messages:
        for button in message.buttons:
            if (button.data or "").startswith("1:a:"):
                by_verb.setdefault(button.data.split(":")[4], []).append((message, button))
    return by_verb


async def until_asked(village, verb):
    """Takes the first option of every other question on the way."""
    (person,) = village.people
    for _ in range(60):
        await village.wait(40)
        if verb in answers(person):
            return
        await answer_all(village)
    raise AssertionError(f"no {verb} was asked")


async def answer_all(village):
    (person,) = village.people
    for buttons in answers(person).values():
        taps = [*buttons[:2], buttons[-1]] if buttons[-1][1].data.endswith(":ok") else buttons[:1]
        for message, button in taps:
            if message in person.private.bot_messages and message.buttons:
                await village.forge(person, message, button.data)


async def play_out(village, after_death="⏭"):
    (person,) = village.people
    for _ in range(200):
        if (await village.row()).status == "over":
            return
        await village.wait(20)
        last = person.private.last
        if last.text.startswith("🪦") and last.buttons:
            await village.press(person, last, after_death)
        else:
            await answer_all(village)
    raise AssertionError("the game did not end")
