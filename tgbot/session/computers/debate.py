"""When computer players speak in a day's free talk.

They take one turn at a time, spread over the window, and are ready once they have nothing left to
say. No pause here depends on who speaks or on what is said, only on whether a person waits for it.
"""

from collections.abc import Sequence
from random import Random

from game import computer
from game.model.inputs import Answer, Claim
from game.model.notices import Notice
from game.model.verbs import READY
from tgbot.session.computers import players
from tgbot.session.computers.players import Thinking
from tgbot.session.core.session import Session

# By this much of the window they have said and done everything.
_LAST_CALL = 0.85
# The turns that a day has beyond one for each computer, about.
_MORE_TURNS = 6
# Seconds. A group takes a line of chatter about this often.
_SHORTEST_GAP = 8
# Seconds between lines once the day waits only for the computers.
_HURRIED_GAP = 4


def take_turn(session: Session, history: Sequence[Notice]) -> None:
    phase = session.phase
    said = _utterance(session, history)
    if _are_people_ready(session) and any(map(players.is_a_question, said)):
        said = []
    players.make(session, said)
    if session.phase is not phase:
        return
    if not said or session.now >= _last_call(session):
        players.play_all(session, history)
        return
    for seat in dict.fromkeys(claim.seat for claim in said if claim.says == "vote"):
        _vote(session, seat, history)
    if session.phase is phase:
        is_awaited = any(claim.to in session.table.people for claim in _utterance(session, history))
        _speak_by(session, _reply_time(session) if is_awaited else _next_turn(session))


def hear_a_person(session: Session) -> None:
    if session.table.has_computers:
        _speak_by(session, _reply_time(session))


def keep_nobody_waiting(session: Session) -> None:
    """A day closes early when the people are ready, however much of it the talk was to take."""
    if Thinking.of(session.table).until and _are_people_ready(session):
        gap = min(_HURRIED_GAP, session.table.tempo.replying[1])
        _speak_by(session, session.now + session.seconds(gap))


def _are_people_ready(session: Session) -> bool:
    game, asked = session.game, session.phase.questions if session.phase else ()
    talking = session.playing.keys() - {*game.idle, *game.gone}
    return all(q.answer for q in asked if q.verb == READY and q.seat in talking)


def _utterance(session: Session, history: Sequence[Notice]) -> list[Claim]:
    heard = players.so_far(session, history)
    return computer.next_utterance(session.game, heard, session.table.people)


def _vote(session: Session, seat: int, history: Sequence[Notice]) -> None:
    """Where the ballot is open during talk, the vote follows the word."""
    wanted = players.moves(session, seat, history)
    answers = [move for move in wanted if isinstance(move, Answer)]
    if not any(isinstance(move, Claim) and move.says == "vote" for move in wanted):
        players.make(session, (answer for answer in answers if answer.verb != READY))


def _dice(session: Session) -> Random:
    return Random(f"{session.id}/{session.now}")


def _reply_time(session: Session) -> float:
    return session.now + session.seconds(_dice(session).uniform(*session.table.tempo.replying))


def _next_turn(session: Session) -> float:
    table = session.table
    if not table.is_timed:
        return session.now + session.seconds(_dice(session).uniform(*table.tempo.thinking))
    turns = sum(seat in session.game.living for seat in table.computers) + _MORE_TURNS
    share = table.window.length * _LAST_CALL / turns * _dice(session).uniform(0.7, 1.3)
    return table.after(session.now, max(share, session.seconds(_SHORTEST_GAP)))


def _last_call(session: Session) -> float:
    table = session.table
    whole = table.between(table.window.opened, table.usual_deadline)
    return table.after(table.window.opened, whole * _LAST_CALL)


def _speak_by(session: Session, when: float) -> None:
    thinking, last_call = Thinking.of(session.table), _last_call(session)
    when = min(when, last_call) if last_call > session.now else when
    thinking.until = min(thinking.until or when, when)
