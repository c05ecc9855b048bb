"""People round a real table, whose host leads from the console."""

from tgbot.session.room.admission import Admission


async def seated(village, roles="", languages=("en",), count=8, **script):
    """The host is seat 1. With no roles, the deal is the default one."""
    people = village.gather(len(roles.split()) or count, languages)
    if roles:
        village.script(roles, **script)
    await village.command(people[0], "/newgame table")
    for person in people:
        await scan(village, person)
    return people


async def scan(village, person, code=None):
    code = code or Admission.of(await village.table()).code
    return await village.tell(person, f"/start room_{(await village.row()).id}_{code}")


def console(village):
    (shown,) = [m for m in village.people[0].private.bot_messages if m.text.startswith("🎛")]
    return shown


def card(person):
    return [m for m in person.private.bot_messages if not m.text.startswith("🎛")][-1]


async def lead(village, *keys):
    """Presses keys of the console, each given as its name and value. Returns the last toast."""
    for key in keys:
        name, _, value = key.partition(" ")
        shown = console(village)
        (button,) = [b for b in shown.buttons if (b.data or "").endswith(f":{name}:{value or 0}")]
        toast = await village.press(village.people[0], shown, button)
    return toast


def _buttons(message, verb):
    return [b for b in message.buttons if (b.data or "").split(":")[4:5] == [verb]]


async def tap(village, person, seat=None):
    """Answers all that their card asks, with this seat or else a pass. Returns how many taps."""
    taps = [*_buttons(card(person), "open")[:1]]
    if taps:
        await village.press(person, card(person), taps[0])
    game, table = await village.game(), await village.table()
    for question in game.phase.asked_of(table.seat_of(person.id)):
        if question.answer is not None or question.offer or question.locked:
            continue
        if not (buttons := _buttons(card(person), question.verb)):
            continue
        by_value = {button.data.split(":")[5]: button for button in buttons}
        passes = seat not in question.legal and question.may_pass and question.most == 1
        picks = [seat] if seat in question.legal and question.most == 1 else []
        picks = ["-"] if passes else picks or question.legal[: question.least]
        for value in (*picks, *["ok"] * (question.most > 1)):
            taps.append(by_value[str(value)])
            await village.forge(person, card(person), taps[-1].data)
    return len(taps)


async def through_the_dark(village, victim=None):
    """Everybody taps, until it is light. The pack bites the victim."""
    for _ in range(3):
        phase = (await village.game()).phase
        if phase is None or phase.kind not in ("dusk", "night", "small_hours"):
            return
        for seat, person in enumerate(village.people, 1):
            bites = phase.question(seat, "bite")
            await tap(village, person, (victim or bites.legal[-1]) if bites else None)
        await run_out(village, phase)


async def run_out(village, phase):
    """The rig waits for every edit, which may have taken the phase's last seconds already."""
    if (now := (await village.game()).phase) and now.id == phase.id:
        assert (await village.table()).is_timed
        await village.skip()


async def play_out(village):
    """The host enters the last candidate as each vote's result."""
    for _ in range(200):
        if (await village.row()).status == "over":
            return
        phase = (await village.game()).phase
        ticks = [b.data for b in console(village).buttons if ":tick:" in (b.data or "")]
        if ticks:
            await lead(village, f"tick {ticks[-2].rpartition(':')[2]}", "confirm")
        elif phase.kind in ("dusk", "night", "small_hours"):
            await through_the_dark(village)
        elif phase.talk:
            await lead(village, "on")
        else:
            for person in village.people:
                if (now := (await village.game()).phase) and now.id == phase.id:
                    await tap(village, person)
    raise AssertionError("the game did not end")
