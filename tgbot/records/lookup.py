"""Results, looked up and added up."""

from collections import Counter

from tortoise.expressions import Q
from tortoise.functions import Count

from tgbot.platform.store.models import (
    AchievementRow,
    OutcomeRow,
    PersonRow,
    ResultRow,
)
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.tallies import Career, PastGame, Standings

LEADERS = 10
CURVE = 50


def _among(chat_id: int | None, since: float | None) -> Q:
    here = Q(chat_id=chat_id) if chat_id else Q()
    return here & Q(ended_at__gte=since) if since else here


async def career(
    user_id: int, *, with_computers: bool, chat_id: int | None = None, since: float | None = None
) -> Career:
    """In one group, or in all. Achievements belong to no group and no time."""
    theirs = Q(user_id=user_id, with_computers=with_computers)
    results = await ResultRow.filter(theirs & _among(chat_id, since))
    held = [] if chat_id or since else await AchievementRow.filter(theirs)
    return Career(
        Counter(result.role for result in results),
        Counter(result.role for result in results if result.won),
        sum(result.survived for result in results),
        [name for name in ACHIEVEMENTS if any(row.name == name for row in held)],
        sum(result.votes for result in results),
        sum(result.good_votes for result in results),
        sum(result.best for result in results),
    )


async def standings(chat_id: int, *, with_computers: bool, since: float | None = None) -> Standings:
    here = Q(with_computers=with_computers) & _among(chat_id, since)
    sides = OutcomeRow.filter(here).annotate(games=Count("game_id")).group_by("side")
    best = await (
        ResultRow.filter(here)
        .annotate(games=Count("id"), wins=Count("id", _filter=Q(won=True)))
        .group_by("user_id")
        .order_by("-wins", "games", "user_id")
        .limit(LEADERS)
        .values_list("user_id", "wins", "games")
    )
    names = {row.id: row.name for row in await PersonRow.filter(id__in=[row[0] for row in best])}
    return Standings(
        Counter(dict(await sides.values_list("side", "games"))),
        [(names.get(user_id, ""), wins, games) for user_id, wins, games in best],
    )


async def players_of(chat_id: int) -> list[PersonRow]:
    ids = await ResultRow.filter(chat_id=chat_id).distinct().values_list("user_id", flat=True)
    return await PersonRow.filter(id__in=ids).order_by("id")


async def curve(chat_id: int, user_id: int) -> list[int]:
    """Their rating after each of their latest games, oldest first."""
    rated = ResultRow.filter(chat_id=chat_id, user_id=user_id, rating__isnull=False)
    return [row.rating or 0 for row in reversed(await rated.order_by("-id").limit(CURVE))]


def _past(rows: list[OutcomeRow]) -> list[PastGame]:
    return [PastGame(row.game_id, row.side, row.ended_at, row.lineup.split()) for row in rows]


async def games_in(chat_id: int, most: int, before: int | None = None) -> list[PastGame]:
    """The newest first, from the game before that one."""
    earlier = Q(game_id__lt=before) if before else Q()
    return _past(await OutcomeRow.filter(earlier, chat_id=chat_id).order_by("-game_id").limit(most))


async def games_of(user_id: int, most: int, before: int | None = None) -> list[PastGame]:
    earlier = Q(game_id__lt=before) if before else Q(game_id__isnull=False)
    theirs = ResultRow.filter(earlier, user_id=user_id).order_by("-game_id").limit(most)
    ids = await theirs.values_list("game_id", flat=True)
    return _past(await OutcomeRow.filter(game_id__in=ids).order_by("-game_id"))
