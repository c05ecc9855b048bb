"""What anybody may know of a session, and what one player may."""

from typing import NamedTuple

import msgspec

from game import views
from game.model.questions import Picks
from game.views import PublicView, SeatView
from tgbot.session.core.hours import Hours
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import Preferences
from tgbot.session.core.session import Session
from tgbot.session.core.table import Player, Vacancy
from tgbot.session.seating.absence import Attendance
from tgbot.session.talk.side_talk import allowed
from tgbot.session.timing import fairness
from tgbot.session.timing.hearing import Hearing


class PlayerView(msgspec.Struct, frozen=True):
    name: str
    # None for a computer player.
    user_id: int | None
    # Why the seat is on offer to a substitute, once the group has been told.
    vacancy: Vacancy | None
    has_left: bool = False
    # Only in the lobby, which shows it. None for somebody who counts as always awake.
    sleep: Hours | None = None


class TableView(msgspec.Struct, frozen=True, kw_only=True):
    id: int
    title: str
    pace: Pace
    speed: float
    app_url: str | None
    has_main_app: bool
    preferences: Preferences
    languages: tuple[str, ...]
    host_id: int | None
    host_name: str
    hears_chat: bool
    # In seat order.
    players: list[PlayerView]
    now: float
    opened: float
    # If not, the deadlines are only when a game that is left alone is closed.
    timed: bool
    # The latest that the window closes, and when it would if it waited for no sleeper.
    deadline: float
    usual_deadline: float
    # The ballot stays open until these seats have been heard.
    held_for: Picks
    # The lobby's deadline is a time that the host chose.
    scheduled: bool
    paused_until: float | None
    # None in the lobby.
    game: PublicView | None

    def player(self, seat: int) -> PlayerView:
        return self.players[seat - 1]

    @property
    def people(self) -> dict[int, int]:
        """The user in each seat that a person holds."""
        return {n: p.user_id for n, p in enumerate(self.players, 1) if p.user_id is not None}


class OwnClock(NamedTuple):
    zone: str | None
    deadline: float
    # For a wolf whose pack has split. It is a secret, unlike the deadline.
    confers_until: float | None = None


def own_deadline(session: Session, seat: int) -> float:
    """A window does not wait for a sleeper who has answered, and may close before they wake."""
    return min(fairness.deadline_of(session, seat), session.table.announced_deadline)


def own_clock(session: Session, seat: int) -> OwnClock:
    """Once a player's own time is up, what is left is the time that others are given."""
    own, person = own_deadline(session, seat), session.playing.get(seat)
    deadline = own if own > session.now else session.table.announced_deadline
    return OwnClock(person.zone if person else None, deadline, _confers_until(session, seat))


def _confers_until(session: Session, seat: int) -> float | None:
    phase = session.phase
    if phase is None or session.table.pause or not fairness.is_fair(session):
        return None
    picks = {q.answer for q in phase.questions if seat in q.team and not q.words} - {None}
    if len(picks) < 2:
        return None
    until = fairness.conferring_ends(session, phase, session.table.announced_deadline)
    return until if until > session.now else None


def _shown_vacancy(player: Player) -> Vacancy | None:
    # Somebody who comes back during the night is not shown to have until the morning.
    return (player.vacancy or "away") if Attendance.of(player).advertised else None


def table_view(session: Session) -> TableView:
    table, gathered = session.table, {} if session.dealt else session.playing
    return TableView(
        id=session.id,
        title=table.title,
        pace=table.pace,
        speed=session.config.speed,
        app_url=session.config.app_url,
        has_main_app=session.config.has_main_app,
        preferences=table.preferences,
        languages=table.languages,
        host_id=table.host_id,
        host_name=table.host_name,
        hears_chat=table.hears_chat,
        players=[
            PlayerView(
                player.name,
                player.user_id,
                _shown_vacancy(player),
                player.vacancy == "left",
                gathered[seat].sleep if seat in gathered else None,
            )
            for seat, player in enumerate(table.players, 1)
        ],
        now=session.now,
        opened=table.window.opened,
        timed=table.is_timed,
        deadline=table.announced_deadline,
        usual_deadline=table.usual_deadline,
        held_for=Hearing.of(table).accused if table.window.fairness.held_until else (),
        scheduled=table.window.scheduled,
        paused_until=table.pause.until if table.pause else None,
        game=views.public_view(session.dealt) if session.dealt else None,
    )


def seat_view(session: Session, seat: int, *, ahead: bool = True) -> SeatView:
    """Without `ahead`, it leaves out the plans on offer."""
    ticks = session.table.player(seat).ticks
    own = views.seat_view(session.game, seat, ticks, with_plans=ahead)
    return msgspec.structs.replace(own, chats=allowed(session, own.chats))
