"""A role is one class and its texts: two that nothing else has heard of are played by the bot."""

import pytest

from game.kernel.rule import Role, Stage, runs, unregister
from game.mechanics.powers import acting, choices
from game.mechanics.victory import Line
from game.model.questions import Question
from game.model.state import WOLVES, Outcome
from tests.tgbot.village import heard
from tgbot import pictures
from tgbot.language.catalog import catalog

TEXTS = {
    "role.howler": "Howler",
    "role.howler.rule": "Howls at a player each night.",
    "ask.howl": "📢 Whom do you howl at?",
    "notice.howled": "📢 A howl is heard at the door of {whom}.",
    "role.hermit": "Hermit",
    "role.hermit.rule": "Wants to be left alone.",
    "side.hermit": "Hermit",
    "aim.hermit": "You win if you see the third day.",
    "won.hermit": "🏁 <b>The Hermit wins!</b>",
    "won_by.patience": "Patience pays.",
}


@pytest.fixture
def throwaways(monkeypatch):
    class Howler(Role):
        id = "howler"
        camp = WOLVES

        def ask(self, game, stage):
            for wolf in acting(game, self.id) if stage == Stage.NIGHT else ():
                yield Question("howl", wolf, game.others(wolf))

        def resolve(self, game, stage, answers):
            for choice in choices(game, answers, "howl"):
                game.announce("howled", whom=[choice.target])

    class Hermit(Role):
        id = "hermit"
        camp = id

        @runs(Line.OWN_AIM)
        def judge(self, game, day_is_over):
            won = game.round == 3 and game.in_camp(self.camp)
            return Outcome(self.camp, "patience") if won else None

    for key, text in TEXTS.items():
        monkeypatch.setitem(catalog().language("en")._translations._catalog, key, text)
    yield
    unregister(Howler.id)
    unregister(Hermit.id)


async def test_a_new_wolf_and_a_new_loner(throwaways, village):
    people = village.gather(7)
    await village.lobby("day")
    await village.command(people[0], "/roles howler, hermit, seer, 4 villagers")
    assert "Howler" in village.post("🐺").text
    await village.command(people[0], "/roles")
    assert "Howls at a player" in (await village.tell(people[0], "/rules howler")).text
    await village.command(people[0], "/begin")
    game = await village.game()
    wolf, hermit, seer = (people[game.with_role(r)[0] - 1] for r in ("howler", "hermit", "seer"))
    victim = game.with_role("villager")[0]
    await village.skip_to("night")
    await village.choose(seer, f"{game.with_role('howler')[0]} ")
    page = await village.tell(wolf, "/me")
    for icon in "🐺📢":
        await village.press(wolf, wolf.private.last if icon == "📢" else page, f"{icon} {victim} ")
    await village.skip_to("vote")
    assert "A howl is heard" in heard(village.group)
    assert "Howler" in heard(seer.private)
    assert victim not in (await village.game()).living
    for command in ("/me", "/plan", "/rules"):
        await village.tell(hermit, command)
    assert "Wants to be left alone" in heard(hermit.private)
    for command in ("/status", "/players", "/rules"):
        await village.command(hermit, command)
    while not village.posts("🏁"):
        await village.skip()
    assert "The Hermit wins" in village.post("🏁").text
    assert "Hermit" in (await village.tell(hermit, "/stats")).text
    shown = [pictures.Figure(n, woman=False, age=30, shown_role=game.role(n)) for n in game.seats]
    assert pictures.draw(pictures.circle_key(shown)).startswith(b"\xff\xd8")
    assert village.refused_calls() == []
