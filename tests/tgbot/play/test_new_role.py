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
    "role.growler": "Growler",
    "role.growler.rule": "Snarls at a player each night.",
    "ask.snarl": "📢 Whom do you snarl at?",
    "notice.snarled": "📢 A snarl is heard at the door of {whom}.",
    "role.hermit": "Hermit",
    "role.hermit.rule": "Wants to be left alone.",
    "side.hermit": "Hermit",
    "aim.hermit": "You win if you see the third day.",
    "won.hermit": "🏁 <b>The Hermit wins!</b>",
    "won_by.patience": "Patience pays.",
}


@pytest.fixture
def throwaways(monkeypatch):
    class Growler(Role):
        id = "growler"
        camp = WOLVES

        def ask(self, game, stage):
            for wolf in acting(game, self.id) if stage == Stage.NIGHT else ():
                yield Question("snarl", wolf, game.others(wolf))

        def resolve(self, game, stage, answers):
            for choice in choices(game, answers, "snarl"):
                game.announce("snarled", whom=[choice.target])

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
    unregister(Growler.id)
    unregister(Hermit.id)


@pytest.fixture
async def people(throwaways, village):
    people = village.gather(7)
    await village.lobby("day")
    await village.command(people[0], "/roles growler, hermit, seer, 4 villagers")
    await village.command(people[0], "/roles")
    yield people
    assert village.refused_calls() == []


@pytest.fixture
async def cast(people, village):
    """Who holds each role, once the game has begun."""
    await village.command(people[0], "/begin")
    game = await village.game()
    return {game.role(seat): people[seat - 1] for seat in game.seats}


async def test_a_new_role_can_be_chosen_and_looked_up(people, village):
    assert "Growler" in village.post("🐺").text
    assert "Snarls at a player" in (await village.tell(people[0], "/rules growler")).text


async def test_a_new_wolf_bites_uses_its_power_and_is_seen(cast, village):
    game, wolf = await village.game(), cast["growler"]
    victim = game.with_role("villager")[0]
    await village.skip_to("night")
    await village.choose(cast["seer"], f"{game.with_role('growler')[0]} ")
    page = await village.tell(wolf, "/me")
    for icon in "🐺📢":
        await village.press(wolf, wolf.private.last if icon == "📢" else page, f"{icon} {victim} ")
    await village.skip_to("vote")
    assert "A snarl is heard" in heard(village.group)
    assert "Growler" in heard(cast["seer"].private)
    assert victim not in (await village.game()).living


async def test_a_new_loner_has_its_pages_and_wins(cast, village):
    hermit = cast["hermit"]
    await village.skip_to("vote")
    for command in ("/me", "/plan", "/rules"):
        await village.tell(hermit, command)
    assert "Wants to be left alone" in heard(hermit.private)
    for command in ("/status", "/players", "/rules"):
        await village.command(hermit, command)
    while not village.posts("🏁"):
        await village.skip()
    assert "The Hermit wins" in village.post("🏁").text
    assert "Hermit" in (await village.tell(hermit, "/stats")).text


def test_roles_with_no_emblem_are_drawn(throwaways):
    roles = enumerate(["growler", "hermit", "seer"], 1)
    shown = [pictures.Figure(seat, woman=False, age=30, shown_role=role) for seat, role in roles]
    assert pictures.draw(pictures.circle_key(shown)).startswith(b"\xff\xd8")
