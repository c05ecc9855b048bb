"""Filling a lobby, and dealing the game."""

from dataclasses import dataclass

from game import lineups
from game.rules.customs.first_victim import seat_computers
from game.setup import hand_card
from tgbot.errors import Refusal
from tgbot.session.computers import names
from tgbot.session.core import ending
from tgbot.session.core.events import Dealt, TableChanged
from tgbot.session.core.pace import HOUR, MINUTE, Pace
from tgbot.session.core.people import Caller, Person
from tgbot.session.core.session import Command, Session
from tgbot.session.core.table import Table, digest
from tgbot.session.hosting.authority import is_granted, require_host, require_voice
from tgbot.session.hosting.draft import refusing_bad_lineups
from tgbot.session.seating import seats
from tgbot.session.seating.absence import Seating
from tgbot.session.seating.seats import require_welcome
from tgbot.session.timing import windows

_TIME_TO_JOIN = 10 * MINUTE
_MOST_DAYS_AHEAD = 14
PUT_OFF = "put_off"


def require_near(wait: float) -> None:
    if wait > _MOST_DAYS_AHEAD * 24 * HOUR:
        raise Refusal("start_too_far", _MOST_DAYS_AHEAD)


def require_lobby(session: Session) -> None:
    if session.dealt:
        raise Refusal("begun")


def _require_room(table: Table) -> None:
    if len(table.players) >= lineups.MAX_PLAYERS:
        raise Refusal("full", lineups.MAX_PLAYERS)


@dataclass(frozen=True)
class Join(Command):
    person: Person
    # They have to sit this game out.
    barred: bool = False

    def run(self, session: Session) -> None:
        table, person = session.table, self.person
        if table.seat_of(person.id):
            raise Refusal("already_joined")
        require_lobby(session)
        if self.barred:
            raise Refusal("barred")
        require_welcome(session, person.id)
        _require_room(table)
        table.players.append(seats.player_for(person, table.players))
        session.people[person.id] = person
        if table.host_id is None:
            table.host_id, table.host_name = person.id, table.players[-1].name
        session.emit(TableChanged())


@dataclass(frozen=True)
class AddComputer(Command):
    by: Caller

    def run(self, session: Session) -> None:
        require_lobby(session)
        require_host(session, self.by)
        _require_room(session.table)
        session.table.players.append(names.recruit(session.table))
        session.emit(TableChanged())


@dataclass(frozen=True)
class RemoveComputer(Command):
    by: Caller

    def run(self, session: Session) -> None:
        require_lobby(session)
        require_host(session, self.by)
        players = session.table.players
        if not session.table.has_computers:
            raise Refusal("no_computers")
        del players[max(i for i, player in enumerate(players) if player.is_computer)]
        session.emit(TableChanged())


@dataclass(frozen=True)
class SetPace(Command):
    by: Caller
    pace: Pace

    def run(self, session: Session) -> None:
        require_lobby(session)
        require_host(session, self.by)
        if not (self.pace.tempo.has_clock and session.table.tempo.has_clock):
            raise Refusal("pace_fixed")
        session.table.pace = self.pace
        if not session.table.window.scheduled:
            windows.open_window(session, self.pace.tempo.lobby)
        session.emit(TableChanged())


@dataclass(frozen=True)
class ScheduleStart(Command):
    by: Caller
    # None to go back to the lobby's usual time.
    when: float | None

    def run(self, session: Session) -> None:
        require_lobby(session)
        require_host(session, self.by)
        table = session.table
        if not table.tempo.has_clock:
            raise Refusal("no_clock")
        if self.when is None:
            windows.open_window(session, table.tempo.lobby)
        elif self.when <= session.now:
            raise Refusal("start_passed")
        else:
            wait = self.when - session.now
            require_near(wait)
            table.window.opened, table.window.length, table.window.scheduled = (
                session.now,
                wait,
                True,
            )
        session.emit(TableChanged())


@dataclass(frozen=True)
class GiveWay(Command):
    """Somebody wants to open a lobby. One that has stood empty for a while makes room.

    One that waits for a time is put off, if it is empty or that time is far off.
    """

    # A schedule puts off no lobby whose own time has nearly come.
    by_schedule: bool = False

    def run(self, session: Session) -> None:
        table = session.table
        if session.dealt:
            raise Refusal("game_exists")
        if table.window.scheduled:
            is_far_off = table.deadline - session.now > session.seconds(table.tempo.notice)
            if not is_far_off and (table.people or self.by_schedule):
                raise Refusal("game_exists")
            ending.call_off(session, PUT_OFF)
        elif table.people or session.now - table.window.opened < session.seconds(_TIME_TO_JOIN):
            raise Refusal("game_exists")
        else:
            ending.call_off(session, "replaced")


@dataclass(frozen=True)
class Begin(Command):
    by: Caller

    def run(self, session: Session) -> None:
        require_lobby(session)
        require_voice(session, self.by)
        table = session.table
        if table.locked_out:
            raise Refusal("locked_out")
        seated = len(table.players)
        if seated < lineups.MIN_PLAYERS:
            raise Refusal("too_few", lineups.MIN_PLAYERS, seated=seated)
        if not table.people:
            raise Refusal("no_people")
        with refusing_bad_lineups(seated):
            cards = table.preferences.cards(seated)
        if is_granted(session, self.by, "begin"):
            deal(session, cards, Dealt())


def expire(session: Session) -> None:
    """Those who came get their game if there are enough of them, whatever line-up was planned."""
    table = session.table
    seated = len(table.players)
    if seated < lineups.MIN_PLAYERS or not table.people:
        ending.call_off(session, "too_few")
        return
    try:
        cards, dealt = table.preferences.cards(seated), Dealt()
    except lineups.LineupError:
        cards = lineups.default_lineup(seated, table.preferences.rules)
        dealt = Dealt(with_default_lineup=True)
    deal(session, cards, dealt)


def deal(session: Session, cards: list[str], dealt: Dealt, first_role: str = "") -> None:
    """With a `first_role`, seat 1 gets that card."""
    table = session.table
    names.settle(table)
    session.dealt = session.config.deal(cards, table)
    session.game.in_room = table.tempo.in_room
    if first_role:
        hand_card(session.game, 1, first_role)
    seat_computers(session.game, table.computers)
    Seating.of(table).saw_secrets = [
        digest(session.id, user_id) for user_id in table.people.values()
    ]
    session.emit(dealt)
    session.apply(None)
