"""Who may run a game: its host, the group's admins and, if the host is gone, most players."""

import msgspec

from tgbot.errors import Refusal
from tgbot.session.core.events import MajorityPending
from tgbot.session.core.pace import MINUTE
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Caller
from tgbot.session.core.session import Session
from tgbot.session.seating import absence
from tgbot.session.seating.absence import Attendance, Seating

_TIME_TO_ARRIVE = 5 * MINUTE


class Requests(Part):
    key = "requests"
    per_window = True

    # For a host's tool that players have asked for while the host is gone: who has asked.
    asking: dict[str, list[int]] = msgspec.field(default_factory=dict)


def is_in_charge(caller: Caller, host_id: int | None) -> bool:
    return caller.is_admin or caller.id == host_id


def require_host(session: Session, caller: Caller) -> None:
    if not is_in_charge(caller, session.table.host_id):
        raise Refusal("host_only")


def await_host(session: Session) -> None:
    """Somebody else has opened this lobby for its host, who counts as absent until they act."""
    Seating.of(session.table).host_missed = absence.ABSENCES_ALLOWED + 2


def _electors(session: Session) -> set[int]:
    """Those who decide in the host's place. Nobody, unless the host is gone."""
    table = session.table
    if not absence.host_is_gone(session):
        return set()
    awaited = not session.dealt and table.host_id is not None
    if awaited and session.now < table.window.opened + session.seconds(_TIME_TO_ARRIVE):
        return set()
    return {
        user_id
        for seat, user_id in table.people.items()
        if not Attendance.of(table.player(seat)).advertised
        and (not session.dealt or seat in session.game.living)
    }


def require_voice(session: Session, caller: Caller) -> None:
    if caller.id not in _electors(session):
        require_host(session, caller)


def is_granted(session: Session, caller: Caller, request: str) -> bool:
    """False while the players' request still lacks its majority."""
    table = session.table
    if is_in_charge(caller, table.host_id):
        return True
    require_voice(session, caller)
    electors = _electors(session)
    asking = electors & {caller.id, *Requests.of(table).asking.get(request, ())}
    needed = len(electors) // 2 + 1
    if len(asking) >= needed:
        Requests.of(table).asking.pop(request, None)
        return True
    Requests.of(table).asking[request] = sorted(asking)
    session.emit(MajorityPending(len(asking), needed))
    return False
