import pytest

from game.model.house_rules import CHOICES, PRESETS
from game.rules.rulebook import CARDS


async def open_lobby(village, count=9, languages=("en",)):
    host, *_ = village.gather(count, languages)
    return host, await village.lobby("day")


async def test_typed_line_ups(village):
    host, lobby = await open_lobby(village, 12)
    for typed, cast in [
        ("3 wolves, seer, witch", "Werewolf ×3, Seer, Witch, Villager ×7"),
        ("3狼 预女猎 4民", "Werewolf ×3, Seer, Witch, Hunter, Villager ×6"),
        ("預女獵守", "Werewolf ×4, Seer, Witch, Hunter, Defender, Villager ×4"),
        ("２ WOLVES，先知、白痴；guard", "Werewolf ×2, Seer, Defender, Village Idiot, Villager ×7"),
        ("兩狼 小偷 小女孩 三平民", "Werewolf ×2, Little Girl, Thief, Villager ×8"),
    ]:
        await village.command(host, f"/roles {typed}")
        assert f"🎭 {cast}\n" in lobby.text
    for typed, cause in [
        ("2 wolves, dragon", "don't know the role “dragon”"),
        ("wolf, 2 seers", "only one Seer"),
        ("5 villagers", "at least one wolf"),
        ("18 wolves", "Too many wolves"),
        ("2 wolves 40 villagers", "more than 35"),
    ]:
        assert cause in (await village.command(host, f"/roles {typed}")).text
        assert "Little Girl" in lobby.text
    await village.command(host, "/roles 5 wolves")
    assert "lopsided. Likely winner: Wolves" in lobby.text
    await village.command(host, "/roles 6 wolves")
    assert "1 more player needed" in lobby.text
    assert "Too many wolves" in (await village.command(host, "/begin")).text
    await village.command(host, "/roles default")
    assert "lopsided" not in lobby.text


async def test_the_line_up_editor(village):
    host, lobby = await open_lobby(village)
    await village.press(host, lobby, "Line-up")
    editor = village.group.last
    for label in (
        *("Boards", "3 wolves, Seer, Witch, Hunter", "Switch to", "➖"),
        *("Classic village", "✅ Hunter", "Back", "Aims of their own", "Piper", "Back"),
    ):
        await village.press(host, editor, label)
    assert "Werewolf ×2, Seer, Witch, Piper, Villager ×4" in lobby.text
    assert "A tie: PK" in lobby.text
    assert "The number of Werewolves is fixed" in editor.text
    assert "Only the host" in await village.press(village.people[1], editor, "➕")
    await village.press(host, editor, "➖")
    assert "at least one wolf" in await village.press(host, editor, "➖")


async def test_a_tap_in_an_empty_lobby_s_editor_fixes_nothing_else(village):
    host, *_ = village.gather(1)
    lobby = await village.command(host, "/newgame")
    first = await village.command(host, "/roles")
    editor = await village.command(host, "/roles")
    assert first not in village.group.bot_messages
    for label in ("Aims of their own", "Piper"):
        await village.press(host, editor, label)
    assert "Werewolf, Seer, Piper, Villager ×2" in lobby.text
    cards = (await village.table()).preferences.cards(12)
    assert {"piper", "witch", "hunter"} < set(cards)
    assert cards.count("werewolf") == 4


async def test_rules_switches_and_lengths_can_be_typed(village):
    host, *_ = village.gather(1)
    await village.command(host, "/newgame live")
    for typed in ("屠城 狼人杀", "fair windows OFF", "图片 关"):
        await village.command(host, f"/settings {typed}")
    assert "turn: 2 min" in (await village.command(host, "/length 发言 2分钟")).text
    assert "small hours: 1 min" in (await village.command(host, "/length witch 1m")).text
    assert "talk: 3 hr" in (await village.command(host, "/length day talk 3h")).text
    assert "all through talk" in (await village.command(host, "/length long vote 3h")).text
    chosen = (await village.table()).preferences
    assert chosen.rules == PRESETS["langrensha"].with_values(win="all")
    assert (chosen.fair_windows, chosen.pictures) == (False, False)
    assert chosen.lengths == {"live": {"turn": 120, "small_hours": 60}, "day": {"talk": 10800}}


async def test_every_value_of_every_house_rule_can_be_reached_by_buttons(village):
    village.gather(1)
    admin, reached = village.admin, set()
    menu = await village.command(admin, "/settings")
    for section in menu.buttons[3:7]:
        await village.press(admin, menu, section)
        for rule in [b for b in menu.buttons if b.data.split(":")[2] in CHOICES]:
            await village.press(admin, menu, rule)
            reached |= {tuple(b.data.split(":")[3:]) for b in menu.buttons[:-1]}
            last = menu.buttons[-2]
            await village.press(admin, menu, last)
            assert menu.buttons[-2].text == f"✅ {last.text}"
    assert reached == {(rule, value) for rule, values in CHOICES.items() for value in values}


async def test_rules_are_shown_remembered_and_fixed_once_the_game_starts(any_village):
    village = any_village
    host, lobby = await open_lobby(village)
    menu = await village.command(host, "/settings")
    await village.press(host, menu, "Langrensha")
    assert "▫️ A tie: PK" in lobby.text
    assert "Werewolf ×3, Seer, Witch, Hunter, Villager ×3" in lobby.text
    await village.command(host, "/begin")
    assert "fixed until this game ends" in await village.press(host, menu, "Classic")
    assert await village.press(host, menu, "Pictures") == "Saved."
    await village.command(host, "/cancel")
    assert "Only an admin" in await village.press(village.people[1], menu, "Classic")
    await village.command(host, "/newgame")
    preferences = (await village.table()).preferences
    assert (preferences.rules, preferences.pictures) == (PRESETS["langrensha"], False)


async def test_cards_are_left_out_and_dark_moons_start_in_force(village):
    host, lobby = await open_lobby(village, 5)
    menu = await village.command(host, "/settings")
    for label in (
        "Cards",
        "Cards left out",
        "Flood",
        "◀️ Back",
        "Dark moons",
        "Burial",
        "Executioner",
    ):
        await village.press(host, menu, label)
    assert "At most 2" in await village.press(host, menu, "Somnambulism")
    assert "Cards left out: Flood" in lobby.text
    await village.command(host, "/begin")
    assert "In force: 🌑 Burial · 🌑 Executioner" in village.group.pinned.text
    assert set(CARDS) - set((await village.game()).deck) == {"flood", "burial", "executioner"}


async def test_a_group_without_pictures_gets_none(village):
    village.gather(5)
    await village.press(
        village.admin, await village.command(village.admin, "/settings"), "Pictures"
    )
    await village.begin("werewolf - - - -", cards="burial")
    await village.skip_to("talk")
    assert "Burial" in village.post("🌅").text
    assert "sendPhoto" not in [call.method for call in village.world.calls]


async def test_languages_follow_the_players_until_somebody_chooses(village):
    host, lobby = await open_lobby(village, 3, ("en", "zh-TW", "zh-TW"))
    assert "Werewolf" in lobby.text
    assert "狼人殺" in lobby.text
    await village.command(host, "/lang 简体")
    assert "狼人杀" in lobby.text
    assert "Werewolf" not in lobby.text
    await village.command(host, "/lang EN, zh-Hant")
    assert lobby.buttons[0].text == "Join / 加入"
    assert "klingon" in (await village.command(host, "/lang Klingon")).text

    bo = village.people[1]
    assert "私訊" in (await village.tell(bo, "/help")).text
    await village.press(bo, await village.tell(bo, "/lang"), "English")
    assert "In this chat" in (await village.tell(bo, "/help")).text
    host.language_code = "zh-hans"
    assert "私聊" in (await village.tell(host, "/help")).text


@pytest.mark.parametrize(
    ("asked", "title"),
    [
        ("WITCH", "Witch"),
        ("女巫", "Witch"),
        ("先知", "Seer"),
        ("白癡", "Village Idiot"),
        ("the little  girl", "Little Girl"),
        ("april fool's", "April Fools"),
        ("滿月升起", "Full Moon Rising"),
        ("自爆", "Confessing"),
    ],
)
async def test_rules_finds_a_term_by_any_name(village, asked, title):
    (ann,) = village.gather(1)
    assert (await village.command(ann, f"/rules {asked}")).text.splitlines()[0][2:] == title


async def test_rules_speaks_the_askers_language_and_knows_the_groups_rules(village):
    host, _ = await open_lobby(village, 2, ("en", "zh-hans"))
    await village.command(host, "/settings self_cure=never")
    assert "Curing herself: never" in (await village.command(host, "/rules witch")).text
    assert "女巫自救：不可以" in (await village.tell(village.people[1], "/rules witch")).text
    assert len((await village.command(host, "/rules 通灵")).buttons) == 5
    assert "called “<b>zzz”" in (await village.command(host, "/rules <b>zzz")).text
    await village.press(host, await village.command(host, "/rules"), "Roles")
    await village.press(host, village.group.last, "Piper")
    assert "charm two players" in village.group.last.text


async def test_a_wrong_value_is_answered_with_the_right_ones(village):
    host, _ = await open_lobby(village, 1, ("zh-hans",))
    assert "存活 / 出局" in (await village.command(host, "/settings 同守同救 复活")).text
    assert "同守同救：出局" in (await village.command(host, "/settings 同守同救 出局")).text


async def test_a_board_brings_its_rules_and_a_surprise_is_drawn_anew(village):
    host, *_ = village.gather(1)
    lobby = await village.command(host, "/newgame 快速 12人狼王守卫局")
    assert "Werewolf ×3, Wolf King, Seer, Witch, Hunter, Defender, Villager ×4" in lobby.text
    assert "12 more players needed" in lobby.text
    assert (await village.table()).preferences.rules == PRESETS["langrensha"]
    assert "don't know the role “白狼”" in (await village.command(host, "/roles 3狼 白狼 预")).text
    await village.command(host, "/roles surprise")
    drawn = (await village.table()).preferences.cards(12)
    await village.command(host, "/cancel")
    await village.command(host, "/newgame")
    assert (await village.table()).preferences.cards(12) != drawn
