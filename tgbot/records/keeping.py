"""Writing down a finished game, and adding the results up."""

from collections import Counter
from dataclasses import dataclass

from tortoise.expressions import Q
from tortoise.functions import Count

from tgbot.platform.store.models import AchievementRow, MemberRow, OutcomeRow, PersonRow, ResultRow
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.chronicle import Chronicle
from tgbot.records.honours import honours
from tgbot.records.tallies import Career, Standings
from tgbot.repository.games import LoadedGame
from tgbot.session.core.events import Event, Finished, of_kind
from tgbot.session.core.table import Table

LEADERS = 10


@dataclass(frozen=True)
class Recorded(Event):
    """Each title and each first achievement, with the seats that earned it."""

    honours: dict[str, list[int]]
    achievements: dict[str, list[int]]


async def keep(game: LoadedGame) -> None:
    """The listener that writes down a finished game."""
    session, chat_id = game.session, game.row.chat_id
    for finished in of_kind(game.events, Finished):
        chronicle = Chronicle(session.game, finished.outcome, await game.history())
        earned = {}
        if not session.table.tempo.alone:
            earned = await _record(session.id, chat_id, session.table, chronicle)
            await _bar_from_next_game(chat_id, session.table, chronicle)
        game.events.append(Recorded(honours(chronicle), earned))


async def _bar_from_next_game(chat_id: int, table: Table, chronicle: Chronicle) -> None:
    """Only a played-out game lifts the old bars; a cancelled one would be too cheap."""
    await MemberRow.filter(chat_id=chat_id, kind="barred").delete()
    for seat in table.people.keys() & set(chronicle.outcome.sit_out) - chronicle.substitutes:
        await MemberRow.create(chat_id=chat_id, user_id=table.people[seat], kind="barred")


async def _record(
    game_id: int, chat_id: int, table: Table, chronicle: Chronicle
) -> dict[str, list[int]]:
    """Returns the achievements that people have earned for the first time, with their seats.

    A result goes to whoever is named in the seat, as the trophy does, even if they have left.
    """
    people = table.people
    apart = bool(table.names.keys() - people.keys() - chronicle.handed_over_dead())
    await OutcomeRow.create(
        game_id=game_id, chat_id=chat_id, side=chronicle.outcome.side, with_computers=apart
    )
    for seat, user_id in people.items():
        await ResultRow.create(
            chat_id=chat_id,
            user_id=user_id,
            role=chronicle.game.role(seat),
            won=seat in chronicle.winners,
            survived=seat in chronicle.survivors,
            with_computers=apart,
        )
    held = await AchievementRow.filter(user_id__in=list(people.values()), with_computers=apart)
    known = {(row.user_id, row.name) for row in held}
    earned: dict[str, list[int]] = {}
    for name, earners in ACHIEVEMENTS.items():
        for seat in sorted(earners(chronicle) & people.keys()):
            if (people[seat], name) not in known:
                earned.setdefault(name, []).append(seat)
                await AchievementRow.create(user_id=people[seat], name=name, with_computers=apart)
    return earned


async def career(user_id: int, *, with_computers: bool) -> Career:
    results = await ResultRow.filter(user_id=user_id, with_computers=with_computers)
    held = await AchievementRow.filter(user_id=user_id, with_computers=with_computers)
    return Career(
        Counter(result.role for result in results),
        Counter(result.role for result in results if result.won),
        sum(result.survived for result in results),
        [name for name in ACHIEVEMENTS if any(row.name == name for row in held)],
    )


async def standings(chat_id: int, *, with_computers: bool) -> Standings:
    here = Q(chat_id=chat_id, with_computers=with_computers)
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
