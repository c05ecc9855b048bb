import pytest

from tgbot.language.parsing import Unreadable
from tgbot.language.parsing.lineup import parse_lineup

ALIASES = {
    "werewolf": "wolf,werewolf,狼,狼人",
    "villager": "villager,民,村民,平民",
    "seer": "seer,预,預,预言家",
    "witch": "witch,女,女巫",
    "hunter": "hunter,猎,獵,猎人",
    "defender": "guard,守",
    "little_girl": "little girl,小女孩",
    "idiot": "白",
    "white_wolf_king": "白狼王",
}
NAMES = {alias: role for role, aliases in ALIASES.items() for alias in aliases.split(",")}


@pytest.mark.parametrize(
    "text",
    [
        "3 wolves, seer, witch, hunter, 4 villagers",
        "3 Wolves and a Seer + witch & one hunter and four villagers.",
        "seer witch hunter 3 werewolves 4 villagers",
        "wolves 3 villagers 4 seers witches hunter",
        "wolf x3 seer witch hunter villagerx4",
        "3x wolf 4xvillager seer witch hunter",
        "wolves: 3\nseer: 1\nwitch\n\nhunter (1)\nvillagers - 4",
        "- 3 wolves\n- seer\n- witch\n- hunter\n- 4 villagers",
        "10 players: wolf wolf wolf seer witch hunter 4 villagers",
        "3狼 预女猎 4民",
        "3狼預女獵4民",
        "预女猎3狼4民",
        "狼3 民4 预女猎",
        "狼3民4预女猎",
        "三狼四民预女猎",
        "狼人×3、村民*4、预言家、女巫、猎人",
        "十人局：３个狼人，４名平民，一预一女一猎",
        "10人 狼人3个 村民4人 预言家和女巫和猎人",
        "狼3 预女猎 4民",
        "狼狼狼预女猎民民民民",
    ],
)
def test_one_lineup_written_in_many_ways(text):
    expected = {"werewolf": 3, "villager": 4, "seer": 1, "witch": 1, "hunter": 1}
    assert parse_lineup(text, NAMES) == expected


@pytest.mark.parametrize("text", ["little_girl", "Little  Girl", "littlegirls", "小女孩"])
def test_the_longest_name_wins(text):
    assert parse_lineup(text, NAMES) == {"little_girl": 1}


def test_the_idiot_may_stand_before_counted_wolves():
    assert parse_lineup("预白狼4", NAMES) == {"seer": 1, "idiot": 1, "werewolf": 4}


def test_a_count_of_zero_is_kept():
    assert dict(parse_lineup("wolf, 0 villagers", NAMES)) == {"werewolf": 1, "villager": 0}


def test_an_impossible_count_is_left_for_the_rules_to_refuse():
    assert parse_lineup("2 seers", NAMES) == {"seer": 2}


def test_the_style_elsewhere_settles_a_count_between_two_roles():
    assert parse_lineup("1预,狼3民", NAMES) == {"seer": 1, "werewolf": 1, "villager": 3}
    assert parse_lineup("预1,狼3民", NAMES) == {"seer": 1, "werewolf": 3, "villager": 1}


@pytest.mark.parametrize(
    ("text", "cause", "word"),
    [
        (" \u200b", "empty", ""),
        ("12人局，", "empty", ""),
        ("3 wolves, Wizard", "unknown_word", "wizard"),
        ("wolfgang", "unknown_word", "wolfgang"),
        ("3狼骑士预女", "unknown_word", "骑士"),
        ("3狼 白狼 预女", "unknown_word", "白狼"),
        ("白狼x1", "unknown_word", "白狼"),
        ("预女猎白狼", "unknown_word", "白狼"),
        ("狼狼 狼女 预", "unknown_word", "狼女"),
        ("3狼 猎魔人 预女", "unknown_word", "猎魔人"),
        ("3 wolves, wolf cub, seer", "unknown_word", "wolf cub"),
        ("-1 wolf", "unknown_word", "-1"),
        ("seer, 3", "dangling_number", "3"),
        ("3 wolves 4", "dangling_number", "4"),
        ("狼3民", "ambiguous_count", "狼3民"),
        ("1预,女1,wolf 3 villager", "ambiguous_count", "wolf 3 villager"),
        ("1.5 wolves", "bad_number", "1.5"),
        ("99999999 wolves", "bad_number", "99999999"),
        pytest.param("狼" * 2000, "too_long", "", id="flood"),
    ],
)
def test_a_refusal_names_its_cause(text, cause, word):
    with pytest.raises(Unreadable) as refusal:
        parse_lineup(text, NAMES)
    assert (refusal.value.cause, refusal.value.word) == (cause, word)
