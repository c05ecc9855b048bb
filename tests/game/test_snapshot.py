import json

import pytest

from game import snapshot
from game.model.chance import Chance
from game.snapshot import UnreadableSnapshotError
from tests.game.scripted import A, B, ScriptedGame


@pytest.fixture
def game():
    table = ScriptedGame("A=werewolf B=hunter C D E", cards="burial")
    table.bite(A, B)
    return table.until("shot").game


def test_a_game_comes_back_as_it_was_however_long_its_seed(game):
    game.chance = Chance(2**127 + 1)
    assert snapshot.loads(snapshot.dumps(game)) == game


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: "[]",
        lambda text: text[:-20],
        lambda text: text.replace('"last_shot"', '"no_such_step"'),
        lambda text: text.replace('"seats"', '"chairs"'),
        lambda text: text.replace('"round":1', '"round":"one"'),
    ],
)
def test_a_damaged_snapshot_is_refused(game, damage):
    with pytest.raises(UnreadableSnapshotError, match="damaged"):
        snapshot.loads(damage(snapshot.dumps(game)))


def test_a_snapshot_from_a_newer_release_is_refused_by_its_version(game):
    newer = json.loads(snapshot.dumps(game)) | {"version": snapshot.VERSION + 1}
    with pytest.raises(UnreadableSnapshotError, match=f"v{snapshot.VERSION + 1}"):
        snapshot.loads(json.dumps(newer))


def test_an_older_snapshot_goes_through_each_upgrade_in_turn(game, monkeypatch):
    saved, version = snapshot.dumps(game), snapshot.VERSION
    upgrades = {
        version: lambda data: data | {"round": data["round"] + 1},
        version + 1: lambda data: data | {"round": data["round"] * 10},
    }
    monkeypatch.setattr(snapshot, "VERSION", version + 2)
    monkeypatch.setattr(snapshot, "UPGRADES", upgrades)
    assert snapshot.loads(saved).round == 20


def test_no_two_steps_are_saved_under_one_name():
    tags = [kind.__struct_config__.tag for kind in snapshot.step_kinds()]
    assert len(tags) == len(set(tags)) > 0


def test_the_orders_of_a_second_version_snapshot_become_plans():
    table = ScriptedGame("A=werewolf B=hunter C D E F", pace="day")
    table.plan(B, "vote", A)
    saved = json.loads(snapshot.dumps(table.game))
    saved["version"] = 2
    saved["game"]["seats"][str(B)]["orders"] = {"shoot": [A]}
    assert snapshot.loads(json.dumps(saved)).seats[B].plan == {"vote": (A,), "shoot": (A,)}
