"""Writing down a finished game. Nothing is written sooner, as a rating would show a role."""

from contextlib import suppress
from dataclasses import dataclass

from game.lineups import strength
from game.model.state import VILLAGE, WOLVES
from tgbot.errors import BrokenGame
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import (
    AchievementRow,
    GameRow,
    MemberRow,
    OutcomeRow,
    ResultRow,
    StandingRow,
)
from tgbot.records import rating, seasons
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.chronicle import Chronicle
from tgbot.records.honours import best_player, honours
from tgbot.records.results import Result, results, votes_of
from tgbot.repository.games import Games, LoadedGame
from tgbot.session.core.events import Event, Finished, of_kind
from tgbot.session.core.table import Table
from tgbot.session.seating.absence import Seating

BEST = "best"


@dataclass(frozen=True)
class Recorded(Event):
    """Each title and each first achievement, with the seats that earned it."""

    honours: dict[str, list[int]]
    achievements: dict[str, list[int]]


async def chronicle_of(game: LoadedGame) -> Chronicle:
    played = game.session.game
    assert played.outcome is not None
    return Chronicle(played, played.outcome, await game.history())


def titles(table: Table, chronicle: Chronicle) -> dict[str, list[int]]:
    best = best_player(chronicle, table.people) if len(table.people) > 1 else None
    return ({BEST: [best]} if best else {}) | honours(chronicle)


async def keep(game: LoadedGame) -> None:
    """The listener that writes down a finished game."""
    if not of_kind(game.events, Finished):
        return
    table, chronicle = game.session.table, await chronicle_of(game)
    named, earned = titles(table, chronicle), {}
    if not table.tempo.alone:
        apart = bool(set(table.computers) - chronicle.handed_over_dead())
        await _record(game, chronicle, named.get(BEST, []), apart=apart)
        earned = await _award(table, chronicle, apart=apart)
        await _bar_from_next_game(game.row.chat_id, table, chronicle)
    Seating.of(table).quitters = {}
    game.events.append(Recorded(named, earned))


async def _bar_from_next_game(chat_id: int, table: Table, chronicle: Chronicle) -> None:
    """Only a played-out game lifts the old bars; a cancelled one would be too cheap."""
    await MemberRow.filter(chat_id=chat_id, kind="barred").delete()
    for seat in table.people.keys() & set(chronicle.outcome.sit_out) - chronicle.substitutes:
        await MemberRow.create(chat_id=chat_id, user_id=table.people[seat], kind="barred")


async def _record(game: LoadedGame, chronicle: Chronicle, best: list[int], *, apart: bool) -> None:
    session, played = game.session, chronicle.game
    where = {"game_id": session.id, "chat_id": game.row.chat_id, "with_computers": apart}
    side, lineup = chronicle.outcome.side, " ".join(sorted(played.lineup))
    await OutcomeRow.create(None, **where, ended_at=session.now, side=side, lineup=lineup)
    theirs = results(session.table, chronicle)
    season = await seasons.for_a_game(game.row.chat_id, session.now, session.table.preferences.zone)
    standings = await seasons.standings(season, [rating.EDGE, *(each.user_id for each in theirs)])
    _rate(session.table, chronicle, theirs, standings)
    for result in theirs:
        row, is_best = standings[result.user_id], result.seat in best and not result.quit
        row.games, row.wins, row.best = row.games + 1, row.wins + result.won, row.best + is_best
        await ResultRow.create(
            None,
            **where,
            **({} if result.quit else votes_of(chronicle, result.seat)),
            ended_at=session.now,
            user_id=result.user_id,
            role=played.role(result.seat),
            won=result.won,
            survived=result.seat in chronicle.survivors and not result.quit,
            best=is_best,
            rating=seasons.points(row),
        )
    for row in standings.values():
        await row.save()


def _rate(
    table: Table, chronicle: Chronicle, theirs: list[Result], standings: dict[int, StandingRow]
) -> None:
    """A game counts by the share of its seats that people held."""
    winner, sides = chronicle.outcome.side, {each.user_id: each.side for each in theirs}
    if winner not in rating.SIDES:
        return
    sides[rating.EDGE] = WOLVES
    teams = {
        side: {who: seasons.skill(standings[who], side) for who in sides if sides[who] == side}
        for side in rating.SIDES
    }
    odds = strength.chances(
        table.preferences.planned_cards(len(table.players)), chronicle.game.rules
    )
    chance = odds[WOLVES] / (odds[WOLVES] + odds[VILLAGE])
    share = len({each.seat for each in theirs}) / len(table.players)
    for who, skill in rating.rate(teams, winner, chance, share).items():
        seasons.set_skill(standings[who], sides[who] or "", skill)


async def _award(table: Table, chronicle: Chronicle, *, apart: bool) -> dict[str, list[int]]:
    """Returns the achievements that people have earned for the first time, with their seats."""
    people = table.people
    held = await AchievementRow.filter(user_id__in=list(people.values()), with_computers=apart)
    known = {(row.user_id, row.name) for row in held}
    earned: dict[str, list[int]] = {}
    for name, earners in ACHIEVEMENTS.items():
        for seat in sorted(earners(chronicle) & people.keys()):
            if (people[seat], name) not in known:
                earned.setdefault(name, []).append(seat)
                await AchievementRow.create(user_id=people[seat], name=name, with_computers=apart)
    return earned


async def date_old_game(games: Games, work: Work, game_id: int) -> None:
    """Gives the results of an earlier release their game and time. Call it for the newest first."""
    row, outcome = await GameRow.get(id=game_id), OutcomeRow.filter(game_id=game_id)
    await outcome.update(ended_at=row.updated_at)
    with suppress(BrokenGame):
        game = await games.load(work, row)
        if game.session.dealt is None or game.session.game.outcome is None:
            return
        chronicle = await chronicle_of(game)
        await outcome.update(lineup=" ".join(sorted(chronicle.game.lineup)))
        for seat, user_id in game.session.table.people.items():
            alike = {"role": chronicle.game.role(seat), "won": seat in chronicle.winners}
            loose = ResultRow.filter(chat_id=row.chat_id, user_id=user_id, game_id=None, **alike)
            if result := await loose.order_by("-id").first():
                dated = {"game_id": game_id, "ended_at": row.updated_at}
                await result.update_from_dict(dated | votes_of(chronicle, seat)).save()
