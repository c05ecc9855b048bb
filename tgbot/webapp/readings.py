"""One revision of a game, and what each person may be sent of it.

This is the only module here that holds a game's secrets. It hands the documents a `TableView`, the
reader's own `SeatView` and the notices that reach the reader. A part's version is a digest of that
part as it is sent, so it changes only when its reader could tell anyway.
"""

from collections.abc import Callable, Hashable
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

import msgspec
from markupsafe import Markup
from msgspec.structs import replace

from game.mechanics.statements import Statement, public_record
from game.model.notices import Notice
from game.views import knowledge
from tgbot.errors import Refusal
from tgbot.language.language import Language, plain
from tgbot.repository.games import LoadedGame
from tgbot.session.computers.playing_out import Audience, is_for_computers
from tgbot.session.room import console as room
from tgbot.session.room.admission import Admission
from tgbot.session.views import own_deadline, seat_view, table_view
from tgbot.webapp.documents import history, replay, seat, stage, talk, village
from tgbot.webapp.documents.common import Json
from tgbot.wording import club, console, narration, panels
from tgbot.wording.panels import Panel
from tgbot.wording.scene import Scene


def _markup_as_text(value: object) -> str:
    if not isinstance(value, Markup):
        raise NotImplementedError(f"cannot send a {type(value).__name__}")
    return str(value)


encode = msgspec.json.Encoder(enc_hook=_markup_as_text).encode


_NO_CUES = {"owes": False, "beckons": False}


class _Part(NamedTuple):
    # What it was drawn from. While that stays equal, later revisions reuse it.
    source: object
    json: msgspec.Raw
    version: str


class Reading:
    def __init__(
        self, game: LoadedGame, notices: list[Notice], bot: str, earlier: "Reading | None" = None
    ) -> None:
        self.chat_id: int = game.row.chat_id
        self.has_group = not game.session.table.tempo.alone
        self._changed_at = game.row.updated_at
        self._session = game.session
        # These only grow, so their number tells a change. What was heard can be struck.
        self._notices = [notice for notice in notices if not notice.line]
        self._public = [notice for notice in self._notices if notice.public]
        self._with_heard = [notice for notice in notices if notice.public]
        self._record: list[Statement] = (
            earlier._record
            if earlier and earlier._with_heard == self._with_heard
            else public_record(self._with_heard)
        )
        self.scene = Scene(table_view(game.session), bot)
        self.status = self._status()
        # Without the time of the reading, which would make every revision differ.
        self._table = self.status, replace(self.scene.table, now=0)
        self._known: dict[Hashable, _Part] = dict(earlier._known) if earlier else {}
        self._checked: set[Hashable] = set()
        self._sent: dict[tuple[int | None, bool, Language], dict[str, _Part]] = {}

    def _status(self) -> village.Status:
        game = self.scene.table.game
        if self._session.is_open:
            return "running" if game else "lobby"
        return "finished" if game and game.outcome else "closed"

    def seat_of(self, user_id: int) -> int | None:
        return self._session.table.seat_played_by(user_id)

    def includes(self, user_id: int) -> bool:
        return self.seat_of(user_id) is not None or self.scene.table.host_id == user_id

    def version(self, user_id: int, lang: Language) -> str:
        return ".".join(part.version for part in self._parts(user_id, lang).values())

    def document(self, user_id: int, lang: Language, seen: str = "") -> Json:
        """The parts that differ from the version `seen`; with none, all of them."""
        held = seen.split(".")
        parts = self._parts(user_id, lang)
        changed = {name: part.json for name, part in parts.items() if part.version not in held}
        return {"id": self.scene.id, "version": self.version(user_id, lang), **changed}

    def summary(self, user_id: int, lang: Language) -> Json:
        number = self._in_play(self.seat_of(user_id))
        return {
            "id": self.scene.id,
            "title": self.scene.table.title,
            "status": self.status,
            "practice": self.scene.table.pace.tempo.alone,
            "period": self._ending(lang) or village.period(self.scene, lang, self.status),
            "dark": self.status == "running" and self.scene.is_dark,
            **(seat.cues(self.scene, seat_view(self._session, number)) if number else _NO_CUES),
        }

    def _ending(self, lang: Language) -> str | None:
        game, zone = self.scene.table.game, self.scene.table.preferences.zone
        if game is None or game.outcome is None:
            return None
        winner = plain(club.winner(lang, game.outcome.side))
        return f"{club.day(lang, self._changed_at, zone)} · {winner}"

    def replay(self, lang: Language) -> msgspec.Raw:
        if self.status != "finished":
            raise Refusal("not_over")
        return self._part(
            ("replay", lang.code),
            lambda: self._table,
            lambda: replay.replay(self.scene, lang, self._notices),
        ).json

    def reasons(self, lang: Language, about: int) -> Json:
        return talk.reasons_about(self.scene, lang, self._with_heard, about)

    def _in_play(self, number: int | None) -> int | None:
        return number if self.status == "running" else None

    def _parts(self, user_id: int, lang: Language) -> dict[str, _Part]:
        reader = self.seat_of(user_id), self.scene.table.host_id == user_id, lang
        if reader not in self._sent:
            self._sent[reader] = self._gather(*reader)
        return self._sent[reader]

    def _gather(self, number: int | None, hosts: bool, lang: Language) -> dict[str, _Part]:
        scene = self.scene
        return {
            "viewer": self._part(("viewer", number), lambda: None, lambda: {"seat": number}),
            "village": self._part(
                ("village", lang.code),
                lambda: self._table,
                lambda: village.village(scene, lang, self.status),
            ),
            "history": self._part(
                ("history", lang.code),
                lambda: (len(self._public), scene.table.players),
                lambda: history.history(scene, lang, self._public),
            ),
            "talk": self._part(
                ("talk", lang.code),
                lambda: (self._record, scene.table.players, scene.dealt and scene.game.round),
                lambda: talk.talk(scene, lang, self._record),
            ),
            "seat": self._seat_part(self._in_play(number), lang),
            **({} if scene.table.pace.tempo.has_clock else self._clockless_parts(hosts, lang)),
        }

    def _clockless_parts(self, hosts: bool, lang: Language) -> dict[str, _Part]:
        scene, code = self.scene, Admission.of(self._session.table).code
        shown = self._panel(hosts, lang)
        phase_id = scene.phase.id if scene.phase else 0
        parts = {
            "panel": self._part(
                ("panel", hosts, lang.code),
                lambda: (shown, phase_id),
                # A version names a part by its content, so this must not pass for an empty seat.
                lambda: stage.panel(shown, phase_id) if shown else False,
            )
        }
        if scene.table.pace.tempo.in_room:
            parts["stage"] = self._part(
                ("stage", lang.code),
                lambda: (self._table, len(self._public)),
                lambda: stage.stage(scene, lang, self._public, code),
            )
        return parts

    def _panel(self, hosts: bool, lang: Language) -> Panel | None:
        session = self._session
        if not session.is_open:
            return None
        if session.table.tempo.in_room:
            return console.console(self.scene, lang, room.view(session)) if hosts else None
        watches = bool(Audience.of(session.table).watches)
        return panels.after_death(lang, watches=watches) if is_for_computers(session) else None

    def _seat_part(self, number: int | None, lang: Language) -> _Part:
        if number is None:
            return self._part(("seat", None), lambda: None, lambda: None)
        session = self._session

        def draw() -> Json:
            told = [n for n in self._notices if not n.public and n.reaches(number)]
            own, heard = seat_view(session, number), self._heard_from(number)
            return seat.seat(self.scene, lang, own, told, heard, self._deadline_of(number))

        return self._part(("seat", number, lang.code), lambda: self._seat_source(number), draw)

    def _heard_from(self, number: int) -> list[Statement]:
        return [each for each in self._record if each.seat == number and each.line]

    def _deadline_of(self, number: int) -> int | None:
        """None for a seat that, as everybody knows, only looks on.

        The page turns to the table's deadline once this one has passed. Done here, that would wait
        for the next revision, and so show the moment of somebody's secret move.
        """
        phase, shown = self._session.phase, self.scene.phase
        assert phase is not None and shown is not None
        is_asked = any(not question.offer for question in phase.asked_of(number))
        may_be_asked = not shown.is_public and number in self.scene.game.living
        return round(own_deadline(self._session, number)) if is_asked or may_be_asked else None

    def _seat_source(self, number: int) -> object:
        """Far cheaper than the seat's view. Most revisions differ only in one seat's answer."""
        game = self._session.game
        assert game.phase is not None
        return (
            self._all_but_answers,
            game.phase.asked_of(number),
            knowledge.team_answers(game, number),
            self._session.table.player(number).ticks,
            self._heard_from(number),
            self._deadline_of(number),
        )

    @cached_property
    def _all_but_answers(self) -> object:
        game, table = self._session.game, self.scene.table
        assert game.phase is not None
        unasked = replace(game, phase=replace(game.phase, questions=[]))
        told = len(narration.worth_telling(self._notices))
        return msgspec.json.encode(unasked), table.players, table.preferences, told

    def _part(
        self, key: Hashable, source: Callable[[], object], draw: Callable[[], object]
    ) -> _Part:
        if key not in self._checked:
            drawn_from, known = source(), self._known.get(key)
            if known is None or known.source != drawn_from:
                json = encode(draw())
                version = blake2b(json, digest_size=8).hexdigest()
                self._known[key] = _Part(drawn_from, msgspec.Raw(json), version)
            self._checked.add(key)
        return self._known[key]
