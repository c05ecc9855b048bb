import gc
import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

from game.rules.rulebook import ROLES
from tgbot.pictures import Figure, circle_key, draw, finale, has
from tgbot.pictures.canvas import Canvas
from tgbot.pictures.emblems import EMBLEMS, ROLE_EMBLEMS
from tgbot.pictures.palette import GOLD
from tgbot.pictures.seating import WEARABLES, read_circle_key

steady = settings(derandomize=True, database=None, deadline=None, max_examples=50)
figures = st.builds(
    Figure,
    number=st.integers(1, 35),
    woman=st.booleans(),
    age=st.integers(0, 120),
    wears=st.frozensets(st.sampled_from(WEARABLES)),
    dead=st.booleans(),
    away=st.booleans(),
    sheriff=st.booleans(),
    shown_role=st.sampled_from([None, "wizard", *ROLE_EMBLEMS]),
)


def table(size, **facts):
    return [Figure(number, number % 2 == 0, 20 + number, **facts) for number in range(1, size + 1)]


def opened(key):
    return Image.open(BytesIO(draw(key)))


def test_each_emblem_is_its_own_wide_picture():
    assert all(map(has, ["role-little_girl", "sheriff", "moon-full", "moon-new", "moon-dark"]))
    assert opened("role-wolf_king").size == (800, 420)
    pictures = set()
    for emblem in EMBLEMS.values():
        canvas = Canvas(Image.new("RGB", (100, 100)), oversampling=1)
        emblem.art(canvas.pen.at(0, 0, 0.5))
        pictures.add(canvas.finish().tobytes())
    assert len(pictures) == len(EMBLEMS) >= 41 + 1 + 3


def test_every_role_emblem_bears_the_id_of_a_role():
    assert ROLE_EMBLEMS.keys() <= ROLES.keys()


@pytest.mark.parametrize(
    "key", ["", "role-wizard", "circle:", "circle:狼", "circle:AAAA", "circle:________", "ARQAAA=="]
)
def test_an_unknown_key_has_no_picture(key):
    assert not has(key)
    with pytest.raises(KeyError):
        draw(key)


@steady
@given(st.lists(figures, min_size=1, max_size=35))
def test_a_key_holds_the_whole_circle(seats):
    key = circle_key(seats)
    assert read_circle_key(key) == seats
    assert has(key)
    assert len(key.split()[0]) < 200


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (table(36), "seats"),
        (table(5, wears={"hat"}), "hat"),
    ],
)
def test_what_cannot_be_drawn_gets_no_key(seats, cause):
    with pytest.raises(ValueError, match=cause):
        circle_key(seats)


@pytest.mark.parametrize(
    "seats", [table(1), table(5, dead=True), table(35, wears=set(WEARABLES), shown_role="idiot")]
)
def test_the_emptiest_and_fullest_circles_are_drawn(seats):
    assert opened(circle_key(seats)).size == (1280, 1280)


def test_a_key_saved_by_the_first_release_still_names_its_roles():
    seats = read_circle_key("circle:ARQ0AgIeBAE=")
    assert [(seat.number, seat.shown_role) for seat in seats] == [(1, "piper"), (2, "werewolf")]


def test_every_public_fact_changes_the_picture():
    first, *others = table(5)
    changes = [
        {},
        {"woman": True},
        {"age": 22},
        {"away": True},
        {"sheriff": True},
        {"shown_role": "idiot"},
        {"dead": True},
        {"dead": True, "shown_role": "role_with_no_emblem"},
        {"dead": True, "shown_role": "seer"},
        *({"wears": {item}} for item in WEARABLES),
    ]
    pictures = {draw(circle_key([replace(first, **change), *others])) for change in changes}
    assert len(pictures) == len(changes)


def test_the_link_between_neighbours_runs_past_the_dead():
    def gold_above_the_village(seats):
        picture, gold = opened(circle_key(seats)), ImageColor.getrgb(GOLD)
        column = (picture.getpixel((640, y)) for y in range(345, 420))
        return any(pixel == pytest.approx(gold, abs=25) for pixel in column)

    first, *others = table(5)
    assert not gold_above_the_village([first, *others])
    assert gold_above_the_village([replace(first, dead=True), *others])


def test_pillow_is_not_loaded_until_something_is_drawn():
    script = "import sys, tgbot.pictures as p; p.has('sheriff'); print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_picture_s_pixels_are_freed_without_a_collection():
    key = finale.Finale("villager", True, [finale.Seat("seer", True, False)] * 5).key
    gc.collect()
    gc.disable()
    try:
        for each in (key, "role-seer"):
            draw(each)
        assert not [each for each in gc.get_objects() if isinstance(each, Canvas)]
    finally:
        gc.enable()
