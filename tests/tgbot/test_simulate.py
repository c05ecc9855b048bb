import json

import pytest
import typer
from typer.testing import CliRunner

from game import simulation
from game.lineups import BOARDS
from game.rules.rulebook import ROLES
from tgbot.cli.simulate import balance, simulate

app = typer.Typer()
app.command()(simulate)
app.command()(balance)


def run(line):
    return CliRunner().invoke(app, line.split())


def counts(options):
    report = json.loads(run(f"simulate --games 6 --players 7 --json {options}").stdout)
    return report["wins"], report["cards"]


def test_json_is_all_that_is_printed():
    result = run("simulate --games 4 --players 8 --seed 3 --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert list(report) == ["games", "finished", "seconds", "wins", "cards"]
    assert list(report["wins"]) == ["village", "wolves", "lovers", "piper", "nobody"]
    assert report["games"] == report["finished"] == sum(report["wins"].values()) == 4
    assert report["cards"]


def test_a_range_may_be_typed_in_full_width():
    assert run("simulate --games 3 --players ５－７").stdout.startswith("Finished 3 of 3 in ")


def test_several_processes_play_the_same_games():
    assert counts("--jobs 2") == counts("")


@pytest.mark.parametrize("option", ["--random-village", "--random-wolves", "--seed -4"])
def test_options_change_the_games(option):
    assert counts(option) != counts("")


def test_a_rule_overrides_the_preset():
    assert not counts("--preset langrensha")[1]
    assert counts("--preset Langrensha --rule EVENTS=on")[1]


def test_an_unfinished_game_fails_the_command(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_INPUTS", 10)
    result = run("simulate --games 2 --json")
    assert (result.exit_code, json.loads(result.stdout)["finished"]) == (1, 0)


@pytest.mark.parametrize("command", ["simulate", "balance"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--games 0", "--games must be at least 1"),
        ("--jobs -1", "--jobs must be at least 1"),
        ("--players 4", "from 5 to 35"),
        ("--players 30-36", "from 5 to 35"),
        ("--players many", "a number or a range"),
        ("--players 5-", "a number or a range"),
        ("--preset modern", "classic or langrensha"),
        ("--rule moon=on", "No house rule is called 'moon'"),
        ("--rule events", "events must be on or off"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, options, cause):
    result = run(f"{command} {options}")
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert (result.exit_code, result.stdout) == (2, "")


def test_balance_prints_a_row_for_each_size():
    _, _, *rows = run("balance --games 1 --players 6-7").stdout.splitlines()
    cells = [row.strip("| ").split(" | ") for row in rows]
    assert [row[:3] for row in cells] == [["6", "2", "3"], ["7", "2", "2"]]
    # One game is won by one side, which is never a balance.
    assert [(row.count("100.0%"), row[-1]) for row in cells] == [(1, "no"), (1, "no")]


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        ("预女猎白", ["--preset", "langrensha"]),
        ("2 wolves, seer, hunter, 3 villagers", ["--players", "7"]),
    ],
)
def test_roles_are_typed_as_in_a_chat(typed, same):
    def report(*options):
        result = CliRunner().invoke(app, ["simulate", "--games", "4", "--json", *options])
        return json.loads(result.stdout) | {"seconds": 0}

    assert report("--roles", typed) == report(*same)


def test_surprise_line_ups_count_every_side():
    wins, _ = counts("--roles surprise")
    assert sum(wins.values()) == 6
    assert wins.keys() >= {role.camp for role in ROLES.values()}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("simulate --roles dragon", "“dragon”"),
        ("simulate --roles 3wolves --players 6", "Too many wolves"),
        ("simulate --roles 预女猎白 --players 5", "more cards than 5 seats"),
        ("balance --boards --players 9", "leave out"),
    ],
)
def test_roles_that_cannot_be_played_get_one_line_that_names_the_cause(options, cause):
    result = run(options)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, cause in line) == (2, True)


def test_balance_prints_a_row_for_each_board():
    _, _, *rows = run("balance --boards --games 1").stdout.splitlines()
    assert {row.split(" | ")[0].removeprefix("| ") for row in rows} == BOARDS.keys()
    assert any(row.endswith("| 狼王守卫 / Wolf King and Defender |") for row in rows)
