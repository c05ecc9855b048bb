import sqlite3

from tests.tgbot.village import heard

DAY = 86400


async def play(village):
    """The Seer finds one wolf, who is executed. The Witch poisons the other."""
    roles = "werewolf werewolf seer witch - - -"
    ann, bo, seer, witch, _, flo, _ = await village.begin(roles, cards="burial", ballot="secret")
    await village.skip()
    await village.choose(ann, "5 Ed")
    await village.choose(seer, "1 Ann")
    await village.choose(flo, "1 Ann")
    await village.skip()
    await village.choose(witch, "🧪 5 Ed")
    await village.skip_to("vote")
    await village.vote([seer, flo], "1 Ann")
    await village.vote([bo], "7 Gus")
    await village.skip()
    assert "↳" not in village.post("⚖️").text
    await village.skip()
    await village.choose(witch, "2 Bo")
    await village.skip()
    return village.people


async def test_the_recap_tells_the_story_and_gives_honours(village):
    await play(village)
    recap = village.post("📜")
    for line in (
        "Suspicions, by seat: 6→1",
        "🐺 #1 Ann went for #5 Ed.",
        "#4 Di cured #5 Ed.",
        "#3 Cy checked #1 Ann: Werewolf.",
        "🌑 Burial",
        "#1 Ann — 2 votes\n↳ #3 Cy, #6 Flo",
        "#2 Bo died of poison.",
        "Sharpest suspicion: #6 Flo",
        "Lifesaver: #4 Di",
        "Most wronged: #7 Gus",
        "Wolfsbane: #4 Di",
    ):
        assert recap.text.count(line) == 1, line
    assert recap.html.count("<blockquote expandable>") == 3


async def test_stats_add_up_and_an_achievement_is_earned_once(any_village):
    village = any_village
    village.gather(7)
    assert "No finished games" in (await village.command(village.admin, "/stats")).text
    await play(village)
    ann, _, _, witch, *_ = await play(village)
    assert heard(village.group).count("Wolfsbane") == 1
    own = (await village.tell(witch, "/stats")).text
    assert "2 games · won 2 · survived 2\nVillage: won 2 of 2" in own
    assert "Witch: won 2 of 2" in own
    assert "🏅 Wolfsbane" in own
    assert "Wolves: won 0 of 2" in (await village.tell(ann, "/stats")).text
    table = (await village.command(ann, "/stats")).text
    assert "2 games · Village: 100%" in table
    assert table.index("1. Cy · 🏆 2/2") < table.index("Ann · 🏆 0/2")


def stored(sqlite_url):
    with sqlite3.connect(sqlite_url.removeprefix("sqlite://")) as database:
        return "\n".join(database.iterdump())


async def test_forgetme_erases_a_person_from_old_and_running_games(village, sqlite_url):
    _, _, seer, *_ = village.gather(
        7, names=("Ann", "Bo", "Cy Zebrafish", "Di", "Ed", "Flo", "Gus")
    )
    await play(village)
    await village.begin("werewolf - seer - - - -", "day")
    await village.command(seer, "/nextgame")
    assert "Zebrafish" in stored(sqlite_url)
    await village.press(seer, await village.tell(seer, "/forgetme"), "Erase")
    assert "erased" in seer.private.last.text
    assert "Zebrafish" not in stored(sqlite_url)
    assert str(seer.id) not in stored(sqlite_url)
    assert "3 🤖" in village.group.pinned.text


async def test_a_game_that_was_played_out_is_kept_and_one_that_was_called_off_expires(village):
    ann, *_ = await play(village)
    kept = (await village.row()).id
    await village.command(ann, "/newgame")
    await village.command(ann, "/cancel")
    await village.wait(29 * DAY)
    assert (await village.row()).id != kept
    await village.wait(2 * DAY)
    assert (await village.row()).id == kept
    assert "1 game" in (await village.tell(ann, "/stats")).text


async def test_the_recap_tells_a_card_that_struck_from_one_that_did_not(village):
    village.gather(6, ("zh-hans",))
    _, bo, cy, *_ = await village.begin(
        "werewolf - - - - -", "day", cards="enthusiasm little_rascal specter"
    )
    for _ in range(3):
        await village.skip_to("night")
        await village.tell(bo, "/me")
        await village.skip_to("vote")
    await village.vote([bo, cy], "1 Ann")
    await village.skip()
    recap = village.post("📜").text
    assert "淘气鬼 触发" in recap
    assert "抽到 🌒 群情振奋，先盖着" in recap
    assert "群情振奋 触发" not in recap
    assert "2号 Bo、3号 Cy" in recap
