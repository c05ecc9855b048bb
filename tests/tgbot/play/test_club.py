import re
from collections import Counter
from datetime import datetime

import pytest

from game import snapshot
from tests.tgbot.play.test_records import play
from tests.tgbot.play.test_schedule import BERLIN, DAY, MINUTE, berlin, join, schedule, until
from tests.tgbot.village import heard
from tgbot.platform.store.models import GameRow, JournalRow, ResultRow, SeasonRow, StandingRow
from tgbot.repository import journal, saved

_PLACE = re.compile(r"(\w+) · (\d+) · 🏘(\d+) 🐺(\d+) · 🏆(\d+)/(\d+)")


def places(post):
    """By name: rating, as village, as wolf, wins and games."""
    return {name: tuple(map(int, numbers)) for name, *numbers in _PLACE.findall(post.text)}


async def top(village, words=""):
    return places(await village.command(village.people[0], f"/top {words}"))


async def hang_the_wolf(village, before=None):
    """Ann is the wolf, and the village wins on the first day."""
    people = await village.begin("werewolf - - - - -", "day", events="off")
    voters = (await before(people) if before else None) or people[1:]
    await village.skip_to("vote")
    await village.vote(voters, "1 ")
    await village.skip()
    assert (await village.row()).status == "over"
    return people


async def journalled(village):
    """Each game that was dealt, with its row and table. Its journal names the same winners."""
    games = []
    for row in await village.query(lambda: GameRow.filter(snapshot__isnull=False).order_by("id")):
        game = snapshot.loads(row.snapshot)
        notices = journal.notices(await village.query(lambda row=row: journal.stored(row.id)))
        (ended,) = [notice for notice in notices if notice.kind == "ended"]
        assert (ended.terms, ended.who) == (
            (f"side.{game.outcome.side}",),
            (*game.outcome.winners,),
        )
        games.append((row, saved.loads(row.state).table, game))
    return games


@pytest.mark.slow
async def test_thirteen_weeks_of_a_club(any_village):
    village = any_village
    await schedule(village)
    for week in range(13):
        start = datetime.fromtimestamp(berlin(1, 16, 12) + week * 7 * DAY, BERLIN).replace(hour=20)
        if week in (4, 11):
            await village.stop()
            village.clock.advance_to(start.timestamp() - 3 * DAY)
            await village.start()
        await until(village, start.timestamp() - 25 * MINUTE)
        village.seed = week
        await join(village, village.people[: 5 + week % 2])
        assert (await village.table()).deadline == start.timestamp()
        await village.skip()
        await village.play_on(week)

    games = await journalled(village)
    assert len(games) == 13
    for number, season in enumerate((games[:11], games[11:]), 1):
        played, won = Counter(), Counter()
        for _, table, game in season:
            played.update(player.name for player in table.players)
            won.update(table.players[seat - 1].name for seat in game.outcome.winners)
        shown = await top(village, number)
        assert {name: row[3:] for name, row in shown.items()} == {
            n: (won[n], played[n]) for n in played
        }
        if number == 1:
            assert f"Champion: {next(iter(shown))}" in village.posts("🏆 Season 1 is over")[0].text
            assert [row[0] for row in shown.values()] == sorted(
                (r[0] for r in shown.values()), reverse=True
            )
    results = await village.query(ResultRow.all)
    assert {(r.game_id, r.user_id, r.role, r.won) for r in results} == {
        (row.id, user_id, game.role(seat), seat in game.outcome.winners)
        for row, table, game in games
        for seat, user_id in table.people.items()
    }
    assert Counter(r.game_id for r in results if r.best) == Counter(row.id for row, *_ in games)

    ann, listed = village.people[0], []
    page = await village.command(ann, "/history")
    for _ in range(3):
        listed += re.findall(r"· (?:The )?(\w+) won", page.text)
        if "Older" in page.buttons[-1].text:
            await village.press(ann, page, "Older")
    assert [side.lower() for side in listed] == [game.outcome.side for *_, game in reversed(games)]
    await village.press(ann, page, "📜 1")
    await village.press(ann, village.post("📜"), "Every vote")
    assert "Day 1" in village.group.last.text


async def test_a_win_raises_the_side_that_it_was_won_on(village):
    await hang_the_wolf(village)
    shown = await top(village)
    assert shown["Ann"][1] == shown["Bo"][2] == 1000
    assert shown["Ann"][2] < 1000 < shown["Bo"][1]


async def test_no_table_changes_while_a_game_runs(village):
    await hang_the_wolf(village)

    async def tables():
        ann = village.people[0]
        asked = ("/top", "/stats", "/stats Bo", "/history")
        return [(await village.command(ann, words)).text for words in asked]

    before = await tables()
    _, _, *others = await village.begin("werewolf werewolf - - - -", "day", events="off")
    await village.skip_to("vote")
    await village.vote(others, "2 Bo")
    await village.skip()
    assert await tables() == before


async def test_leaving_dodges_no_loss_and_a_substitute_takes_no_blame(village):
    async def hand_over(people):
        await village.command(people[0], "/leave")
        await village.follow(village.admin, village.post("🪑").buttons[0])
        assert (await village.table()).seat_of(village.admin.id) == 1

    await hang_the_wolf(village, hand_over)
    shown = await top(village)
    assert shown["Ann"][2] < 1000
    assert shown["Ann"][3:] == (0, 1)
    assert shown["Admin"][:3] == (1000, 1000, 1000)


async def test_a_game_with_computers_counts_for_less(village):
    await hang_the_wolf(village)
    among_people = 1000 - (await top(village))["Ann"][2]
    host = await village.begin_alone("werewolf - - - - -", events="off")
    await village.press(host, await village.command(host, "/kick 1"), "💀")
    assert 0 < 1000 - (await top(village))["Ann"][2] < among_people / 2


@pytest.mark.slow
async def test_an_admin_ends_a_season_and_the_old_one_is_kept(village):
    for _ in range(3):
        _, bo, *_ = await hang_the_wolf(village)
    before = await top(village)
    assert "Only an admin" in (await village.command(bo, "/top end")).text
    sure = await village.command(village.admin, "/top 结束赛季")
    end = sure.button("End the season").data
    assert "Only an admin" in await village.press(bo, sure, "End the season")
    await village.press(village.admin, sure, "End the season")
    assert "Champion: Bo" in village.group.last.text
    assert "over already" in await village.forge(village.admin, village.group.last, end)
    await hang_the_wolf(village)
    now = await top(village)
    assert (now["Bo"][3:], now["Bo"][0] > before["Bo"][0]) == ((1, 1), True)
    assert await top(village, "1") == before
    assert "no season “9”" in (await village.command(bo, "/top 9")).text


async def test_stats_by_name_and_by_period(village):
    ann, *_ = await play(village)
    assert "Best player: #4 Di" in village.post("📜").text
    for words in ("Flo", "flo", "ＦＬＯ", "month flo", "Flo 本月"):
        page = await village.command(ann, f"/stats {words}")
        assert "1 of 1 vote found a wolf" in page.text
        assert "Villager: " in page.text
    assert "Nobody called “zed”" in (await village.command(ann, "/stats Zed")).text
    await village.wait(20 * DAY)
    assert "1 game" not in (await village.command(ann, "/stats month")).text
    assert "1 game" in (await village.command(ann, "/stats year")).text


async def test_votes_and_me_show_the_last_game_until_the_next_begins(village):
    ann, _, cy, *_ = await play(village)
    await village.command(ann, "/newgame")
    assert "#1 Ann — 2 votes" in (await village.command(ann, "/votes")).text
    page = await village.tell(cy, "/me")
    assert ("You won" in page.text, "Seer" in page.text) == (True, True)
    await village.command(ann, "/cancel")
    await village.begin("- werewolf - - - - -")
    assert "2 votes" not in (await village.command(ann, "/votes")).text
    assert "You won" not in (await village.tell(cy, "/me")).text


async def test_history_opens_only_for_the_group_and_its_players(village):
    ann, *_ = await play(village)
    recap = (await village.command(ann, "/history")).button("📜 1").data
    await village.press(ann, await village.tell(ann, "/history"), "📜 1")
    assert "#4 Di cured #5 Ed" in ann.private.last.text
    stranger, *_ = village.gather(1)
    for page in (await village.tell(stranger, "/help"), await village.command(stranger, "/help")):
        await village.forge(stranger, page, recap)
    assert "cured" not in heard(stranger.private) + heard(village.group)


async def test_forgetme_leaves_the_others_their_history(village):
    for _ in range(3):
        ann, bo, *_ = await hang_the_wolf(village)
    await village.press(village.admin, await village.command(village.admin, "/top end"), "End")
    before = await top(village)
    await village.press(bo, await village.tell(bo, "/forgetme"), "Erase")
    del before["Bo"]
    assert await top(village) == before
    since = len(village.group.bot_messages)
    await village.press(ann, await village.command(ann, "/history"), "📜 1")
    await village.press(ann, village.post("📜"), "Every vote")
    told = "\n".join(message.text for message in village.group.bot_messages[since:])
    assert ("#3 Cy" in told, "5 votes" in told, "Bo" in told) == (True, True, False)
    for model in (GameRow, JournalRow, ResultRow, SeasonRow, StandingRow):
        stored = str(await village.query(lambda model=model: model.all().values()))
        assert not re.search(rf"\b(Bo|{bo.id})\b", stored)


async def test_a_recap_that_is_asked_for_twice_stands_once(village):
    ann, *_ = await play(village)
    page = await village.command(ann, "/history")
    await village.press(ann, page, "📜 1")
    once = [message.text for message in village.group.bot_messages]
    await village.press(ann, page, "📜 1")
    assert [message.text for message in village.group.bot_messages] == once
