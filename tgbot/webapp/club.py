"""A group's season, past games and schedule, and one member's record there."""

from tgbot.errors import Refusal
from tgbot.language.language import Language, plain
from tgbot.platform.store.models import PersonRow, ScheduleRow, SeasonRow
from tgbot.records import lookup, rating, seasons
from tgbot.records.tallies import PastGame
from tgbot.webapp.documents import reference
from tgbot.webapp.documents.common import Json, caption, cast
from tgbot.wording import club

_GAMES_A_PAGE = 10


async def overview(
    lang: Language, chat_id: int, zone: str | None, number: int | None, before: int | None
) -> Json:
    last = await seasons.latest(chat_id)
    season = await SeasonRow.get_or_none(chat_id=chat_id, number=number) if number else last
    games = await lookup.games_in(chat_id, _GAMES_A_PAGE + 1, before)
    row = await ScheduleRow.filter(chat_id=chat_id, weekdays__not="").first()
    return {
        "schedule": row and club.recurrence(lang, row.weekdays, row.minutes, row.zone),
        "seasons": last.number if last else 0,
        "season": season and await _season(lang, season, zone),
        "games": [_game(lang, game, zone) for game in games[:_GAMES_A_PAGE]],
        "has_older": len(games) > _GAMES_A_PAGE,
        "before": before,
    }


async def _season(lang: Language, row: SeasonRow, zone: str | None) -> Json:
    season = await seasons.table(row)
    return {
        "number": season.number,
        "span": club.span(lang, season, zone),
        "champion": club.champion(lang, season),
        "places": [place._asdict() for place in season.places],
        "too_few": caption(lang, "season.too_few", seasons.QUALIFYING),
    }


def _game(lang: Language, game: PastGame, zone: str | None) -> Json:
    return {
        "id": game.id,
        "date": club.date_of(lang, game, zone),
        "winner": plain(club.winner(lang, game.side)),
        "lineup": cast(lang, game.lineup),
    }


async def member(lang: Language, chat_id: int, user_id: int) -> Json:
    standing = await seasons.last_standing(chat_id, user_id)
    person = await PersonRow.get_or_none(id=user_id)
    if standing is None or person is None:
        raise Refusal("no_such_game")
    careers = {
        apart: await lookup.career(user_id, with_computers=apart, chat_id=chat_id)
        for apart in (False, True)
    }
    return seasons.place(standing, person.name)._asdict() | {
        "average": rating.AVERAGE,
        "curve": await lookup.curve(chat_id, user_id),
        "careers": [
            reference.career(lang, career, with_computers=apart) | {"feats": []}
            for apart, career in careers.items()
            if career.played
        ],
    }
