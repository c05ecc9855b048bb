"""No turn depends on looking in during a short window.

At a slow pace every question gives each person who owes it a share of their own waking time, and
closes as soon as all have answered. A plan stands in for somebody who is asleep. Only the small
hours wait for nobody, since few are asked in them.
"""

from collections.abc import Iterable, Mapping

from game import engine
from game.model.questions import Phase, Question, Window
from game.model.verbs import READY
from game.views import owed
from tgbot.session.core.events import Answered, DeadlineMoved, PhaseOpened, of_kind
from tgbot.session.core.hours import Waking
from tgbot.session.core.pace import FAIR_SHARE, MINUTE, PACK_CONFERS
from tgbot.session.core.session import Session
from tgbot.session.timing import rest

_SECOND_THOUGHTS = 5 * MINUTE


def is_fair(session: Session) -> bool:
    """Whether the open window minds who is asleep."""
    table, phase = session.table, session.phase
    minds = table.tempo.minds_sleep and table.preferences.fair_windows
    return minds and phase is not None and phase.window != Window.SMALL_HOURS


def answering_time(session: Session, seat: int) -> Waking:
    return rest.answering_time(session, seat, session.table.window.fairness.since)


def share_ends(session: Session, seat: int) -> float:
    fairness = session.table.window.fairness
    return answering_time(session, seat).after(fairness.since, fairness.share)


def _deadlines(session: Session, seats: Iterable[int]) -> dict[int, float]:
    fairness, usual = session.table.window.fairness, session.table.usual_deadline
    if not is_fair(session):
        return dict.fromkeys(seats, usual)
    earliest = max(usual, fairness.held_until)
    deadlines: dict[int, float] = {}
    for alike in rest.resting_alike(session, seats):
        deadline = max(earliest, min(share_ends(session, alike[0]), fairness.latest))
        deadlines |= dict.fromkeys(alike, deadline)
    return deadlines


def deadline_of(session: Session, seat: int) -> float:
    """A person's own. The window may stay open longer, for somebody else."""
    return _deadlines(session, [seat])[seat]


def unanswered(phase: Phase, seat: int) -> list[Question]:
    """What a seat owes as far as the table can tell, which cannot see the rules answer for it."""
    asked = phase.asked_of(seat)
    if any(question.verb == READY and question.answer for question in asked):
        return []
    return owed(phase, asked) + [q for q in asked if q.locked and not q.planned]


def awaited(session: Session) -> list[int]:
    """The people whose answer the open window is waiting for. At night this is a secret."""
    phase = session.phase
    if phase is None:
        return []
    idle = session.game.idle
    return [seat for seat in session.playing if seat not in idle and unanswered(phase, seat)]


def waits(session: Session) -> dict[int, float]:
    """For each person whom the window is waiting for, until when."""
    return _deadlines(session, awaited(session))


def update(session: Session, waits: Mapping[int, float]) -> None:
    """Work out when the open window closes, and what the table may be told of that."""
    table, phase = session.table, session.phase
    if phase is None or table.pause or phase.window == Window.SMALL_HOURS:
        return
    fairness, usual, told = table.window.fairness, table.usual_deadline, table.announced_deadline
    answers = (each for each in of_kind(session.events, Answered) if not each.is_change)
    if any(each.question.team or (phase.talk and each.question.public) for each in answers):
        fairness.picked_at = session.now
    ends = [*waits.values(), *_others_wait_until(session, phase, waits)]
    closes, latest = max(ends, default=usual), max(waits.values(), default=usual)
    if any(q.hushed or (q.needed and not q.public) for q in phase.questions):
        # A deadline that followed the answers, or the plans, would show who has still to give one.
        asked = session.game.living if phase.window == Window.NIGHT else _asked(phase)
        latest = max([usual, *_deadlines(session, session.playing.keys() & asked).values()])
    if phase.window == Window.NIGHT:
        closes = _end_of_night(session, phase, closes, latest, is_owed=bool(waits))
    fairness.closes = max(closes, fairness.held_until, session.now)
    fairness.announced = max(latest, fairness.held_until)
    moved = abs(told - table.announced_deadline) > session.seconds(60)
    if moved and table.deadline > session.now and not of_kind(session.events, PhaseOpened):
        session.emit(DeadlineMoved())


def _asked(phase: Phase) -> set[int]:
    return {question.seat for question in phase.questions if not question.offer}


def _others_wait_until(session: Session, phase: Phase, waits: Mapping[int, float]) -> list[float]:
    """For each seat that owes nothing but has not finished: a computer, a talker or a planner."""
    table, now, ends = session.table, session.now, []
    # A late riser's first vote does not close the day on them.
    usual = table.usual_deadline
    grace = table.window.fairness.picked_at + session.seconds(_SECOND_THOUGHTS)
    for seat in _asked(phase) - waits.keys() - set(session.game.idle):
        asked = phase.asked_of(seat)
        talks = any(question.needed and question.answer is None for question in asked)
        if any(question.planned for question in asked):
            # Whoever is awake has time to change what their plan has answered.
            to_change = table.after(table.window.fairness.since, session.seconds(FAIR_SHARE))
            bedtime, _ = answering_time(session, seat).rest(now)
            ends.append(min(usual, bedtime, *[to_change] * (not talks)))
        elif talks:
            is_late = grace > usual and seat in session.playing
            ends.append(min(deadline_of(session, seat), grace) if is_late else usual)
    return ends


def _time_to_confer(session: Session) -> float:
    return min(session.seconds(PACK_CONFERS), session.table.window.fairness.share / 2)


def conferring_ends(session: Session, phase: Phase, latest: float) -> float:
    """For a pack that has split, in a night whose last answer is due at `latest`."""
    fairness = session.table.window.fairness
    pack = {seat for question in phase.questions for seat in question.team}
    is_up = any(not answering_time(session, seat).is_resting(session.now) for seat in pack)
    return min(max(fairness.picked_at, fairness.since), latest) + _time_to_confer(session) * is_up


def _end_of_night(
    session: Session, phase: Phase, closes: float, latest: float, *, is_owed: bool
) -> float:
    """A pack that splits has time to confer.

    A night that lacks an answer runs on for as long, or a late end would show that a wolf was late.
    """
    conferred = conferring_ends(session, phase, latest) if engine.is_split(phase) else 0
    if is_owed:
        return max(closes + _time_to_confer(session), conferred)
    if not conferred:
        return closes
    others = _others_wait_until(session, phase, {})
    return max([conferred, *others])
