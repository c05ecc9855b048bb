"""Under April Fools the rules vote for the lovers, and nothing shows whom they vote for."""

import pytest

from tests.tgbot.village import heard, village_on
from tests.tgbot.webapp.client import app_on
from tgbot.session.seating.absence import Attendance

pytestmark = pytest.mark.usefixtures("no_errors")

ROLES = "werewolf cupid - - - -"
PAIRS = (("3 Cy", "4 Di"), ("5 Ed", "6 Flo"))


async def to_the_ballot(village, language, pair, pace="day", **rules):
    village.gather(6, (language,))
    _, cupid, *_ = await village.begin(ROLES, pace, cards="april_fools", **rules)
    await village.tell(cupid, f"pair {pair[0][0]} {pair[1][0]}")
    await village.skip_to("vote")
    assert sum(bool(q.locked) for q in (await village.game()).phase.questions) == 2


def screen(village):
    return [(m.html, m.buttons) for m in village.group.bot_messages]


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize(
    ("pace", "rules"),
    [("day", {"sheriff": "day1"}), ("day", {"ballot": "open"}), ("live", {"ballot": "open"})],
)
async def test_the_group_sees_the_same_whoever_the_lovers_are(tmp_path, language, pace, rules):
    films = []
    for pair in PAIRS:
        async with village_on(f"sqlite://{tmp_path / pair[0][0]}") as village:
            await to_the_ballot(village, language, pair, pace, **rules)
            assert "🤫" in heard(village.group)
            ann, *voters = village.people
            film = []
            for voter in voters:
                toast = await village.vote([voter], "1 Ann")
                assert "\n" not in toast
                film.append(screen(village))
            for command in ("/ping", "/status", "/votes"):
                await village.command(ann, command)
                film.append(screen(village))
            films.append(film)
    assert films[0] == films[1]


@pytest.mark.parametrize("language", ["en", "zh-hans"])
async def test_the_app_marks_and_counts_no_voter(tmp_path, language):
    seen = []
    for pair in PAIRS:
        async with app_on(f"sqlite://{tmp_path / pair[0][0]}") as app:
            await to_the_ballot(app.village, language, pair)
            ann, *voters = app.village.people
            await app.village.vote(voters, "1 Ann")
            document = await app.get(ann)
            seen.append({key: value for key, value in document.items() if key != "version"})
    assert seen[0] == seen[1]


async def test_a_lover_is_not_absent_for_a_vote_that_was_never_theirs(village):
    await to_the_ballot(village, "en", PAIRS[0])
    ann, bo, _, _, ed, flo = village.people
    await village.vote([bo, ed, flo], "1 Ann")
    await village.vote([ann], "2 Bo")
    await village.skip()
    assert village.posts("🏁")
    assert [Attendance.of(player).absences for player in (await village.table()).players] == [0] * 6


async def test_with_no_cupid_the_ballot_shows_its_progress(village):
    ann, *voters = await village.begin("werewolf - - - -", "day", cards="april_fools")
    await village.skip_to("vote")
    assert "4 of 5" in await village.vote(voters, "1 Ann")
    assert "Ann" in (await village.command(ann, "/ping")).text
