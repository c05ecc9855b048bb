"""The host's console. What is entered is a draft until it is confirmed, and holds no secret."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from game.model.inputs import Hands, Spoke, Timeout
from game.model.notices import Notice
from game.model.questions import Phase, Picks, Window
from game.round.hands import ballot_of
from game.rules.rulebook import CARDS
from game.views import knowledge, public_phase
from tgbot.errors import Refusal
from tgbot.session.computers import players
from tgbot.session.core.events import DeadlineMoved, Event, TableChanged
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Caller
from tgbot.session.core.session import Command, Session
from tgbot.session.hosting.authority import require_host
from tgbot.session.lobby import gathering
from tgbot.session.room.darkness import LAST_CALL
from tgbot.session.timing import windows

TIMERS = (30, 60, 180, 300)


class Entries(Part):
    key = "entries"
    per_window = True

    # In the lobby: the people who have been put in the order of their chairs.
    placed: list[int] = msgspec.field(default_factory=list)
    page: Literal["", "hands", "breach"] = ""
    # The seats that are ticked, as the vote's leaders or as having broken a card. [] is "nobody".
    ticked: list[int] | None = None
    # By voter, and the seat that hands are being counted against.
    hands: dict[int, int] = msgspec.field(default_factory=dict)
    candidate: int = 0


class ConsoleView(msgspec.Struct, frozen=True):
    entries: Entries
    # Those who can put a hand up, and those against whom. Empty unless hands can decide the phase.
    voters: Picks
    candidates: Picks
    # Those who can still lose their vote to a card that the room judges.
    judged: Picks


@dataclass(frozen=True)
class Entered(Event):
    pass


def view(session: Session) -> ConsoleView:
    entries, phase = Entries.of(session.table), session.phase
    if phase is None:
        return ConsoleView(entries, (), (), ())
    game, ballot = session.game, ballot_of(phase)
    is_judged = game.daylight and any(CARDS[card].listens for card in knowledge.face_up_cards(game))
    judged = (seat for seat in game.present if seat not in game.today.muted)
    return ConsoleView(
        entries,
        tuple(seat for seat in ballot if seat in session.table.people),
        tuple(sorted({option for question in ballot.values() for option in question.options})),
        tuple(seat for seat in judged if is_judged and public_phase(phase).is_public),
    )


@dataclass(frozen=True)
class Press(Command):
    """A key of the console, as it was in this phase. The lobby is phase 0."""

    by: Caller
    phase_id: int
    key: str
    value: int = 0
    # The game's notices, from which the computers vote first if they have yet to.
    history: Sequence[Notice] = ()

    def run(self, session: Session) -> None:
        phase = session.phase
        keys = _IN_PLAY if phase else _IN_THE_LOBBY
        require_host(session, self.by)
        if self.phase_id != (phase.id if phase else 0):
            raise Refusal("already_closed")
        if self.key not in keys or not session.table.tempo.in_room:
            raise Refusal("unknown_button")
        if session.table.pause:
            raise Refusal("resume_first")
        keys[self.key](session, self)
        session.emit(Entered())


def _place(session: Session, press: Press) -> None:
    """The value is a person, since the seats move up at every press."""
    table, entries = session.table, Entries.of(session.table)
    seat = table.seat_of(press.value)
    if seat is None:
        raise Refusal("not_at_table")
    placed = [who for who in entries.placed if table.seat_of(who)]
    if press.value not in placed:
        table.players.insert(len(placed), table.players.pop(seat - 1))
        entries.placed = [*placed, press.value]
        session.emit(TableChanged())


def _place_again(session: Session, _press: Press) -> None:
    Entries.of(session.table).placed = []


def _begin(session: Session, press: Press) -> None:
    gathering.Begin(press.by).run(session)


def _open_phase(session: Session) -> Phase:
    assert session.phase is not None
    return session.phase


def _start_timer(session: Session, press: Press) -> None:
    if _open_phase(session).window == Window.SMALL_HOURS:
        raise Refusal("secret_window")
    # It would count the phones, and throw away what the host has entered.
    if view(session).candidates:
        raise Refusal("not_now")
    windows.start_timer(session, _among(press.value, TIMERS))
    session.emit(DeadlineMoved())


def _move_on(session: Session, press: Press) -> None:
    """What is played in secret gets a last call, in which anybody can still answer."""
    phase = _open_phase(session)
    if public_phase(phase).is_public:
        _close(session, press, Timeout(phase.id))
    elif not session.table.is_timed:
        windows.start_timer(session, LAST_CALL)
        session.emit(DeadlineMoved())


def _close(session: Session, press: Press, move: Timeout | Hands) -> None:
    phase = session.phase
    players.play_all(session, press.history)
    if session.phase is phase:
        session.apply(move)


def _among(value: int, options: Sequence[int]) -> int:
    if value not in options:
        raise Refusal("not_an_option")
    return value


def _turn_to(page: Literal["", "hands", "breach"]) -> Callable[[Session, Press], None]:
    def turn(session: Session, _press: Press) -> None:
        entries = Entries.of(session.table)
        entries.page, entries.ticked, entries.candidate = page, None, 0

    return turn


def _tick(session: Session, press: Press) -> None:
    shown = view(session)
    entries, ticked = shown.entries, set(shown.entries.ticked or ())
    seat = _among(press.value, shown.judged if entries.page == "breach" else (0, *shown.candidates))
    entries.ticked = (sorted(ticked ^ {seat}) or None) if seat else []


def _count_against(session: Session, press: Press) -> None:
    Entries.of(session.table).candidate = _among(press.value, (0, *view(session).candidates))


def _raise_hand(session: Session, press: Press) -> None:
    entries, voter = Entries.of(session.table), _among(press.value, view(session).voters)
    _among(entries.candidate, ballot_of(_open_phase(session))[voter].options)
    if entries.hands.pop(voter, 0) != entries.candidate:
        entries.hands[voter] = entries.candidate


def _confirm(session: Session, press: Press) -> None:
    phase, shown = _open_phase(session), view(session)
    entries = shown.entries
    if entries.page == "hands" and entries.hands:
        # Somebody may have lost their vote, or left, since their hand was entered.
        votes = {
            v: t for v, t in entries.hands.items() if v in shown.voters and t in shown.candidates
        }
        _close(session, press, Hands(phase.id, votes))
    elif entries.ticked is None:
        raise Refusal("nothing_ticked")
    elif entries.page == "breach":
        for seat in (seat for seat in entries.ticked if seat in shown.judged):
            session.apply(Spoke(seat, says_me_or_wolf=True, shows_face=True))
        entries.page, entries.ticked = "", None
    else:
        _close(session, press, Hands(phase.id, leaders=tuple(entries.ticked)))


_IN_THE_LOBBY = {"place": _place, "again": _place_again, "begin": _begin}
_IN_PLAY = {
    "timer": _start_timer,
    "on": _move_on,
    "back": _turn_to(""),
    "hands": _turn_to("hands"),
    "breach": _turn_to("breach"),
    "tick": _tick,
    "against": _count_against,
    "hand": _raise_hand,
    "confirm": _confirm,
}
