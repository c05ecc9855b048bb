"""The API's endpoints. Each returns its document, or raises `Refusal`."""

from functools import lru_cache

import msgspec
from msgspec.json import Decoder

from game.model.house_rules import HouseRules
from tgbot.errors import Refusal
from tgbot.language.language import Language
from tgbot.language.parsing import zones
from tgbot.language.parsing.errors import Unreadable
from tgbot.platform.delivery.work import Transact, Work
from tgbot.platform.store.models import AttendanceRow, PersonRow
from tgbot.records import lookup
from tgbot.repository import people, practice
from tgbot.repository.games import Games
from tgbot.session.answering.answers import ReadyWithoutAnswer
from tgbot.session.core.events import of_kind
from tgbot.session.core.people import Caller
from tgbot.session.practice.dealing import Wish
from tgbot.session.timing.reminders import HoursChanged
from tgbot.webapp import club, moves, notes
from tgbot.webapp.documents import reference, setup
from tgbot.webapp.gate import Call
from tgbot.webapp.live import LiveGames
from tgbot.webapp.members import Members
from tgbot.webapp.readings import Reading, encode
from tgbot.wording.answers import ready_warning

_MOST_LISTED = 20


class _Zone(msgspec.Struct):
    zone: moves.Name


class _Practice(msgspec.Struct):
    # The game to play again.
    like: moves.Number = 0


_ANSWER, _PLAN, _STATEMENT = Decoder(moves.Answer), Decoder(moves.Plan), Decoder(moves.Statement)
_MISHEARD, _KEY, _PRACTICE = Decoder(moves.Misheard), Decoder(moves.Key), Decoder(_Practice)
_SETUP_CHANGE: Decoder[moves.Move] = Decoder(moves.SetupChange)
_NOTE, _ZONE = Decoder(notes.Edit), Decoder(_Zone)


@lru_cache(maxsize=16)
def _reference(lang: Language, rules: HouseRules, slow: bool) -> msgspec.Raw:
    return msgspec.Raw(encode(reference.reference(lang, rules, slow=slow)))


def _query(call: Call, name: str) -> int | None:
    try:
        return msgspec.convert(call.request.query.get(name), moves.Number | None, strict=False)
    except msgspec.ValidationError:
        raise Refusal("bad_request") from None


class Api:
    def __init__(self, games: Games, transact: Transact, live: LiveGames, members: Members) -> None:
        self._games = games
        self._transact = transact
        self._live = live
        self._members = members

    async def unknown(self, call: Call) -> object:
        raise Refusal("no_such_game")

    # A person

    async def me(self, call: Call) -> dict[str, object]:
        person = (await people.load([call.user_id])).get(call.user_id)
        return {
            "language": call.lang.code,
            # Nothing is stored of somebody who only looks on.
            "lacks_zone": person is not None and person.zone is None,
            "note_length": notes.MAX_LENGTH,
        }

    async def set_zone(self, call: Call) -> object:
        name = (await call.body(_ZONE)).zone
        try:
            zones.zone(name)
        except Unreadable:
            raise Refusal("typed.unknown_zone", word=name) from None

        async def store(work: Work) -> None:
            if not await PersonRow.filter(id=call.user_id).update(zone=name):
                raise Refusal("in_no_game")
            for game_id in await people.open_games_of(call.user_id):
                await self._games.run(work, game_id, HoursChanged())

        await self._transact(store)
        message = call.lang.label("screen.zone_set", zone=call.lang.place(name))
        return await self.me(call) | {"message": message}

    async def records(self, call: Call) -> object:
        careers = {b: await lookup.career(call.user_id, with_computers=b) for b in (False, True)}
        return [
            reference.career(call.lang, career, with_computers=with_computers)
            for with_computers, career in careers.items()
            if career.played
        ]

    async def default_reference(self, call: Call) -> object:
        return _reference(call.lang, HouseRules(), False)

    async def games(self, call: Call) -> object:
        attended = AttendanceRow.filter(user_id=call.user_id).order_by("-open", "-game_id")
        readings = []
        for row in await attended.limit(_MOST_LISTED):
            known = None if row.open else self._live.remembered(row.game_id)
            ended = known is not None and known.status == "finished"
            readings.append(known if ended else await self._live.current(row.game_id))
        return [
            reading.summary(call.user_id, call.lang)
            for reading in readings
            if reading and reading.includes(call.user_id)
        ]

    # Reading a game

    async def _admit(self, call: Call, reading: Reading | None) -> Reading:
        """A stranger is told the same as if there were no such game."""
        if reading and reading.includes(call.user_id):
            return reading
        if (
            reading
            and reading.has_group
            and await self._members.is_member(reading.chat_id, reading.scene.id, call.user_id)
        ):
            return reading
        raise Refusal("no_such_game")

    async def _read(self, call: Call) -> Reading:
        return await self._admit(call, await self._live.current(call.number("game")))

    async def game(self, call: Call) -> object:
        """With `?seen=VERSION` it waits for another version, and sends the parts that differ."""
        seen = call.request.query.get("seen", "")

        def has_news(reading: Reading) -> bool:
            return reading.version(call.user_id, call.lang) != seen

        # A remembered reading may be older than the caller's, so it is good only for waiting.
        reading = self._live.to_wait_on(call.number("game")) if seen else None
        if reading is None or has_news(reading):
            reading = await self._live.current(call.number("game"))
        reading = await self._admit(call, reading)
        if not has_news(reading):
            reading = await self._admit(
                call, await self._live.wait(reading, call.user_id, has_news)
            )
        return reading.document(call.user_id, call.lang, seen)

    async def replay(self, call: Call) -> object:
        return (await self._read(call)).replay(call.lang)

    async def reasons(self, call: Call) -> object:
        return (await self._read(call)).reasons(call.lang, call.number("seat"))

    async def reference(self, call: Call) -> object:
        table = (await self._read(call)).scene.table
        rules = table.game.rules if table.game else table.preferences.rules
        return _reference(call.lang, rules, not table.pace.tempo.watched)

    async def setup(self, call: Call) -> object:
        reading = await self._read(call)
        in_charge = reading.scene.table.host_id == call.user_id or (
            reading.has_group and await self._members.was_admin(reading.chat_id, call.user_id)
        )
        return setup.setup(reading.scene, call.lang, reading.status, in_charge=in_charge)

    async def club(self, call: Call) -> object:
        """Of the game's group. `?season=` and `?before=` choose a table and a page of games."""
        chat_id, zone = await self._group_of(call)
        season, before = (_query(call, name) for name in ("season", "before"))
        return await club.overview(call.lang, chat_id, zone, season, before)

    async def member(self, call: Call) -> object:
        chat_id, _ = await self._group_of(call)
        return await club.member(call.lang, chat_id, call.number("member"))

    async def _group_of(self, call: Call) -> tuple[int, str | None]:
        """Having played in one game does not show the later ones to somebody who has left."""
        reading = await self._read(call)
        if not reading.has_group:
            raise Refusal("no_such_game")
        if not await self._members.is_member(reading.chat_id, reading.scene.id, call.user_id):
            raise Refusal("not_a_member")
        return reading.chat_id, reading.scene.table.preferences.zone

    # Notes

    async def notes(self, call: Call) -> object:
        return await notes.of((await self._read(call)).scene.id, call.user_id)

    async def set_note(self, call: Call) -> object:
        edit, seat = await call.body(_NOTE), call.number("seat")
        scene = (await self._read(call)).scene
        # Seats are renumbered until the deal.
        if not scene.dealt:
            raise Refusal("not_begun")
        if seat not in scene.game.seats:
            raise Refusal("not_an_option")
        return await self._transact(
            lambda work: notes.keep(work, scene.id, call.user_id, seat, edit)
        )

    # Moves

    async def answer(self, call: Call) -> object:
        return await self._move(call, await call.body(_ANSWER))

    async def plan(self, call: Call) -> object:
        return await self._move(call, await call.body(_PLAN), "saved")

    async def statement(self, call: Call) -> object:
        return await self._move(call, await call.body(_STATEMENT), "claim.made")

    async def strike(self, call: Call) -> object:
        return await self._move(call, await call.body(_MISHEARD), "say.struck")

    async def press_key(self, call: Call) -> object:
        return await self._move(call, await call.body(_KEY))

    async def practise(self, call: Call) -> object:
        """Names their practice game, which is dealt if none is open."""
        like = (await call.body(_PRACTICE)).like

        async def deal(work: Work) -> int:
            if not await PersonRow.exists(id=call.user_id, reachable=True):
                raise Refusal("start_me_first")
            wish = Wish.of(await practice.table_of(call.user_id, like)) if like else Wish()
            return (await practice.deal(self._games, work, call.user_id, wish, instead_of=0))[0]

        return {"game": await self._transact(deal)}

    async def change_setup(self, call: Call) -> object:
        return await self._move(call, await call.body(_SETUP_CHANGE), as_host=True)

    async def _move(
        self, call: Call, move: moves.Move, receipt: str = "", *, as_host: bool = False
    ) -> object:
        reading, is_admin = await self._read(call), False
        if as_host and reading.scene.table.host_id != call.user_id:
            is_admin = reading.has_group and await self._members.is_admin(
                reading.chat_id, call.user_id
            )
            if not is_admin:
                raise Refusal("host_only")
        caller, game_id = Caller(call.user_id, is_admin), reading.scene.id
        events = await self._transact(
            lambda work: move.make(moves.Mover(self._games, work, game_id, caller))
        )
        message = call.lang.label(receipt) if receipt else None
        for ready in of_kind(events, ReadyWithoutAnswer):
            message = " ".join(map(call.lang.label, ready_warning(ready)))
            # Refused only now, since the game has to remember that the warning was given.
            if not ready.counted:
                raise Refusal("ready_again", warning=message)
        game = (await self._read(call)).document(call.user_id, call.lang)
        return {"message": message, "game": game}
