"""Round a table, two games that differ only in hidden facts look, sound and last the same."""

import pytest

from tests.tgbot.room import card, lead, run_out, seated, tap
from tests.tgbot.webapp.client import app_on

pytestmark = pytest.mark.usefixtures("no_errors")


async def glance(app, start):
    """The stage, the group's posts, and each phone as it looks from across the table."""
    village = app.village
    await village.wait(30 - (village.clock.now() - start) % 30)
    shown = await app.get(village.admin)
    phones = [
        [(round(m.time - start), m.silent) for m in person.private.bot_messages]
        for person in village.people
    ]
    covers = [[button.text for button in card(person).buttons] for person in village.people]
    posts = [(m.html, m.silent, m.buttons) for m in village.group.bot_messages if not m.photo]
    return shown["stage"], shown["village"], posts, phones, covers


async def film(tmp_path, name, roles, lovers):
    """Seat 8 is bitten, and seats 4 and 5 raise their hands against each other."""
    frames, taps = [], []
    async with app_on(f"sqlite://{tmp_path / name}") as app:
        village = app.village
        people = await seated(village, roles, events="off", reveal="off")
        await lead(village, "begin")
        start = village.clock.now()
        for kind in ("dusk", "night", "small_hours", "parting"):
            frames.append(await glance(app, start) if kind != "small_hours" else None)
            phase, opened = (await village.game()).phase, village.clock.now()
            assert phase.kind == kind
            taps.append([await answer(village, phase, person, lovers) for person in people])
            if kind != "parting":
                await run_out(village, phase)
            # Each tap takes the rig a moment, which a real table would not notice.
            village.clock.advance_to(max(village.clock.now(), opened + 25))
        frames.append(await glance(app, start))
        await lead(village, "on", "hands", "against 4", "hand 5", "against 0")
        await lead(village, "against 5", "hand 4", "against 0")
        await lead(village, "against 6", "hand 1", "hand 2", "hand 3", "confirm")
        frames.append(await glance(app, start))
    return frames, taps


async def answer(village, phase, person, lovers):
    seat = village.people.index(person) + 1
    if not phase.question(seat, "pair"):
        return await tap(village, person, 8 if phase.question(seat, "bite") else None)
    labels = ("Got it", *(f"{lover} " for lover in lovers), "Confirm")
    for label in labels:
        await village.press(person, card(person), label)
    return len(labels)


async def test_twin_games_differ_on_no_stage_and_on_no_phone(tmp_path):
    one, taps = await film(tmp_path, "one", "werewolf witch cupid seer - - - hunter", (4, 5))
    other, other_taps = await film(
        tmp_path, "other", "hunter cupid seer - witch - werewolf -", (1, 3)
    )
    for ours, theirs in zip(one, other, strict=True):
        assert ours == theirs
    assert any("Di</b> — 1 vote\n↳ #5 Ed" in html for html, *_ in one[-1][2])
    dusk, night, small_hours, parting = taps
    assert (set(dusk), set(night), parting[7]) == ({4}, {1}, other_taps[3][7])
    # The Witch may leave a potion unanswered, so two taps are enough for her too.
    assert sorted(small_hours) == [2] * 7 + [3]
