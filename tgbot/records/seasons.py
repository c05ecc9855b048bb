"""A group's seasons. One opens with a game, and closes with the quarter or when an admin says."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from tgbot.language.parsing.zones import zone
from tgbot.platform.store.models import PersonRow, SeasonRow, StandingRow
from tgbot.records import rating
from tgbot.records.rating import EDGE, Skill
from tgbot.records.tallies import Place, Season

# With fewer games in a season, a player stands below all who have that many.
QUALIFYING = 3


def quarter_ends(now: float, zone_name: str | None) -> float:
    today = datetime.fromtimestamp(now, zone(zone_name or "UTC"))
    years, month = divmod((today.month - 1) // 3 * 3 + 3, 12)
    return datetime(today.year + years, month + 1, 1, tzinfo=today.tzinfo).timestamp()


async def latest(chat_id: int) -> SeasonRow | None:
    return await SeasonRow.filter(chat_id=chat_id).order_by("-number").first()


async def for_a_game(chat_id: int, now: float, zone_name: str | None) -> SeasonRow:
    """The open one. One whose time is up takes games until it has been closed, within a minute."""
    last = await latest(chat_id)
    if last and await SeasonRow.select_for_update().filter(id=last.id, is_open=True):
        return last
    number, ends_at = last.number + 1 if last else 1, quarter_ends(now, zone_name)
    return await SeasonRow.create(chat_id=chat_id, number=number, began_at=now, ends_at=ends_at)


def skill(row: StandingRow, side: str) -> Skill:
    return Skill(getattr(row, f"{side}_mu"), getattr(row, f"{side}_sigma"))


def set_skill(row: StandingRow, side: str, new: Skill) -> None:
    setattr(row, f"{side}_mu", new.mu)
    setattr(row, f"{side}_sigma", new.sigma)


def points(row: StandingRow) -> int:
    return rating.overall(*(skill(row, side) for side in rating.SIDES))


async def last_standing(chat_id: int, user_id: int) -> StandingRow | None:
    return await StandingRow.filter(chat_id=chat_id, user_id=user_id).order_by("-season").first()


async def standings(season: SeasonRow, user_ids: Iterable[int]) -> dict[int, StandingRow]:
    """Those who are new to the season get a row that is not saved yet."""
    rows = {}
    for user_id in user_ids:
        row = last = await last_standing(season.chat_id, user_id)
        if row is None or row.season != season.number:
            row = StandingRow(chat_id=season.chat_id, season=season.number, user_id=user_id)
            for side in rating.SIDES:
                set_skill(row, side, skill(last, side) if last else rating.first_skill(user_id))
        rows[user_id] = row
    return rows


def _in_order(rows: Sequence[StandingRow]) -> list[StandingRow]:
    return sorted(
        rows, key=lambda row: (row.games < QUALIFYING, -points(row), -row.wins, -row.best, row.id)
    )


def place(row: StandingRow, name: str) -> Place:
    village, wolves = (skill(row, side).points for side in rating.SIDES)
    counts = row.games, row.wins, row.best
    return Place(row.user_id, name, points(row), village, wolves, *counts, row.games >= QUALIFYING)


async def table(season: SeasonRow) -> Season:
    rows = await StandingRow.filter(chat_id=season.chat_id, season=season.number, user_id__not=EDGE)
    people = await PersonRow.filter(id__in=[row.user_id for row in rows]).only("id", "name")
    names = {person.id: person.name for person in people}
    places = [place(row, names.get(row.user_id, "")) for row in _in_order(rows)]
    champion = names.get(season.champion_id or 0)
    return Season(season.number, season.began_at, season.ends_at, season.is_open, champion, places)


async def close(season_id: int, now: float) -> Season | None:
    """Its final table. None if it was closed already."""
    season = await SeasonRow.select_for_update().get_or_none(id=season_id, is_open=True)
    if season is None:
        return None
    leaders = (await table(season)).places[:1]
    season.champion_id = next((each.user_id for each in leaders if each.qualified), None)
    season.is_open, season.ends_at = False, min(season.ends_at, now)
    await season.save()
    return await table(season)
