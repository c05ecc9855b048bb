"""Two games that differ only in what a person may not know look the same to them in the app."""

from contextlib import asynccontextmanager

import pytest

from tests.tgbot.webapp.client import app_on, hold_ballot, question, to_the_night

pytestmark = pytest.mark.usefixtures("no_errors")

# Seat 8 dies in the night, seat 7 by the verdict, and seat 6 lives. All three are Villagers.
WITNESSES = {"player": 6, "executed": 7, "bitten": 8}


def flattened(value, path=""):
    """Each leaf by its path, so that a failure names the field."""
    if not isinstance(value, dict | list | tuple) or not value:
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {p: leaf for key, item in items for p, leaf in flattened(item, f"{path}/{key}").items()}


class Camera:
    """Every distinct answer that each witness gets, versions included, and when."""

    def __init__(self, app, witch):
        self.app, self.village = app, app.village
        people = self.village.people
        self.witnesses = {name: people[seat - 1] for name, seat in WITNESSES.items()}
        self.witnesses |= {"onlooker": self.village.admin, "witch": witch}
        self.films = {name: [] for name in self.witnesses}

    async def click(self, paths=("~",)):
        await self.village.deliver()
        for name, person in self.witnesses.items():
            frame = [await self.app.call(person, path) for path in paths]
            if frame not in self.films[name][-1:]:
                self.films[name].append(frame)


async def film(folder, name, roles, busy, **script):
    """In a `busy` game the hidden roles make their moves one by one, and change their minds."""
    async with app_on(f"sqlite://{folder / name}", flood_limits=False) as app:
        village = app.village
        village.gather(8, ("en", "zh-hans"))
        people = await village.begin(roles, "day", reveal="off", **script)
        cast = dict(zip(roles.split(), people, strict=True))
        camera = Camera(app, cast["witch"])

        async def move(role, verb, *picks):
            assert (await app.answer(cast[role], verb, *picks)).status == 200
            await camera.click()

        await camera.click()
        await move("cupid", "pair", *((1, 2) if busy else (3, 4)))
        while (game := await village.game()).round < 2 or game.phase.kind != "small_hours":
            stage = game.round, game.phase.kind
            if stage == (1, "night"):
                for victim in (6, 8) if busy else (8,):
                    await move("werewolf", "bite", victim)
                if busy:
                    await move("seer", "see", 6)
            elif stage == (1, "small_hours") and busy:
                await move("witch", "poison")
            elif stage == (1, "vote"):
                if busy:
                    await app.do(cast["seer"], "~/plans", {"verb": "see", "picks": [6, 7]})
                    await camera.click()
                # The ballot is sealed: only the last choice is ever known.
                for target in (6, 7) if busy else (7,):
                    assert (await app.answer(people[0], "vote", target)).status == 200
                    await camera.click()
            await village.skip()
            await camera.click()
        await camera.click(("~", "games", "~/setup", "~/notes", "~/replay", "records"))
        return camera.films


async def test_who_holds_which_role_who_acted_and_which_card_lies_face_down(tmp_path):
    ours = await film(tmp_path, "a", "werewolf seer witch cupid elder - - -", True, cards="specter")
    theirs = await film(
        tmp_path, "b", "elder cupid werewolf witch seer - - -", False, cards="backfire"
    )
    # The comparison can fail: the Witch's move in the small hours shows to her.
    assert len(ours.pop("witch")) > len(theirs.pop("witch"))
    assert_alike(ours, theirs)
    last = {name: frames[-1][0].json for name, frames in ours.items()}
    assert [seat["number"] for seat in last["onlooker"]["village"]["seats"] if seat["dead"]] == [
        7,
        8,
    ]
    assert last["onlooker"]["village"]["face_down"]


def assert_alike(ours, theirs):
    for name in ours:
        for one, other in zip(ours[name], theirs[name], strict=True):
            assert flattened(one) == flattened(other), name


@asynccontextmanager
async def twin(folder, name, roles, sleeper=None, **script):
    """A day game at dusk. For the `sleeper`'s seat it is midnight."""
    async with app_on(f"sqlite://{folder / name}", flood_limits=False) as app:
        people = app.village.gather(8, ("en", "zh-hans"))
        if sleeper:
            await app.village.tell(people[sleeper - 1], "/timezone UTC-8")
        await app.village.begin(roles, "day", reveal="off", events="off", **script)
        yield app, people, Camera(app, people[roles.split().index("witch")])


async def test_a_plan_shows_only_to_its_maker(tmp_path):
    async def planning(name, roles, planned):
        async with twin(tmp_path, name, roles, sheriff="day1") as (app, people, camera):
            for kind in ("dusk", "night"):
                await app.village.skip_to(kind)
                await camera.click(("~", "games"))
                for person in people[:4] if planned else ():
                    for offer in (await app.get(person))["seat"]["plans"]:
                        picks = [offer["options"][-1 if kind == "dusk" else -2]["value"]]
                        await app.do(person, "~/plans", {"verb": offer["verb"], "picks": picks})
                    await camera.click(("~", "games"))
            return camera.films

    ours = await planning("a", "werewolf seer witch hunter - - - -", True)
    theirs = await planning("b", "hunter witch - werewolf seer - - -", False)
    assert len(ours.pop("witch")) > len(theirs.pop("witch"))
    assert_alike(ours, theirs)


async def test_a_night_looks_the_same_while_a_pack_confers_as_while_a_wolf_is_late(tmp_path):
    async def night(name, roles, second_pick):
        async with twin(tmp_path, name, roles) as (app, people, camera):
            village = app.village
            await village.skip_to("night")
            first, second = (
                p for p, role in zip(people, roles.split(), strict=True) if role == "werewolf"
            )
            for person in people:
                for form in (await app.get(person))["seat"]["questions"]:
                    if person is not second:
                        await app.answer(person, form["verb"], *[8] * (person is first))
            await camera.click()
            await village.wait(600)
            if second_pick:
                assert (await app.answer(second, "bite", second_pick)).status == 200
            await village.wait(25 * 60)
            await camera.click()
            assert (await village.game()).phase.kind == "night"
            # It was open for the split pack alone.
            await village.wait(6 * 60)
            assert ((await village.game()).phase.kind == "night") == (second_pick is None)
            del camera.films["witch"]
            return camera.films

    ours = await night("a", "werewolf werewolf witch - - - - -", 7)
    assert_alike(ours, await night("b", "witch - - werewolf werewolf - - -", None))


async def test_a_secret_move_after_the_usual_deadline_changes_nobody_elses_clock(tmp_path):
    async with twin(tmp_path, "a", "werewolf seer witch - - - - -", 1) as (app, people, camera):
        await to_the_night(app, people[0])
        await camera.click()
        shown = (await app.get(people[5]))["seat"]["deadline"]
        await app.village.wait(shown + 60 - app.village.clock.now())
        assert (await app.answer(people[1], "see", 1)).status == 200
        await camera.click()
        assert {len(film) for film in camera.films.values()} == {1}


async def test_a_held_ballot_looks_the_same_whatever_it_would_fall_on(tmp_path):
    async def ballot(name, roles):
        async with twin(tmp_path, name, roles, 1) as (app, people, camera):
            await hold_ballot(app, people[0])
            await camera.click()
            # The ballot is sealed, so it must not show whether it would still fall on them.
            if name == "a":
                for person in people[1:5]:
                    await app.answer(person, "vote", 8)
            await camera.click()
            assert (await app.get(app.village.admin))["village"]["held"]
            assert question(await app.get(people[5]), "vote")["closed"] is None
            del camera.films["witch"]
            return camera.films

    ours = await ballot("a", "werewolf seer witch - - - - -")
    assert_alike(ours, await ballot("b", "seer witch - werewolf - - - -"))


async def test_nothing_outside_the_cover_tells_a_role_or_a_lover(app):
    village = app.village
    ann, bo, cy, di, *_ = await village.begin("werewolf witch cupid - - -", "live", events="off")
    await app.answer(cy, "pair", 1, 4)

    async def uncovered(person):
        seat = (await app.get(person))["seat"]
        asked = [q for q in seat["questions"] if not q["secret"]]
        (listed,) = await app.get(person, "games")
        return seat["owes"], listed["owes"], [(q["verb"], len(q["options"])) for q in asked]

    for kind in ("night", "small_hours", "vote"):
        await village.skip_to(kind)
        assert await uncovered(ann) == await uncovered(bo) == await uncovered(di)
    assert (await app.answer(di, "vote", 1)).json["error"] == "lover"
