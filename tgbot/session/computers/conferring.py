"""What computer players say in the private chats of the pack, the lovers and the family."""

from collections.abc import Sequence
from dataclasses import dataclass

from game import computer
from game.computer import Counsel
from game.model.inputs import Answer
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.views import knowledge
from tgbot.session.computers import players
from tgbot.session.core.events import Answered, Event, of_kind
from tgbot.session.core.session import Command, Session


@dataclass(frozen=True)
class Conferred(Event):
    chat: str
    seat: int
    readers: Picks
    # None if it did not understand, or has nobody to name.
    counsel: Counsel | None
    understood: bool = True
    # It is about tonight's victim, and not about the vote.
    hunting: bool = False


def spokesman(session: Session, members: Picks) -> int | None:
    """One computer speaks for all those in a chat."""
    able = (s for s in session.table.computers if s in members and s in session.game.living)
    return next(able, None)


def _bite(session: Session, seat: int) -> Question | None:
    asked = session.phase.asked_of(seat) if session.phase else ()
    return next((q for q in asked if q.team and not q.words), None)


def _peoples_picks(session: Session, bite: Question) -> list[Picks]:
    theirs = (_bite(session, seat) for seat in bite.team if seat in session.playing)
    return [question.answer for question in theirs if question and question.answer is not None]


def _counsel(session: Session, seat: int, history: Sequence[Notice], about: int) -> Counsel | None:
    heard = players.so_far(session, history)
    return computer.confer(session.game, seat, heard, session.table.people, about)


def explain_pick(session: Session, seat: int, history: Sequence[Notice]) -> None:
    """If this computer has just picked a victim, it tells the people in its pack."""
    bite = _bite(session, seat)
    if bite is None or not bite.answer or spokesman(session, bite.team) != seat:
        return
    if not any(answered.question is bite for answered in of_kind(session.events, Answered)):
        return
    chats = {} if session.table.tempo.in_room else dict(knowledge.chats(session.game, seat))
    if readers := tuple(member for member in chats.get("pack", ()) if member in session.playing):
        (victim,), theirs = bite.answer, _peoples_picks(session, bite)
        thought = _counsel(session, seat, history, victim)
        why = thought.why if thought and thought.about == victim else ""
        counsel = Counsel("propose", victim, why)
        if theirs:
            counsel = counsel._replace(says="accept" if bite.answer in theirs else "refuse")
        session.emit(Conferred("pack", seat, readers, counsel, hunting=True))


@dataclass(frozen=True)
class Consult(Command):
    """A person has written in a chat that a computer is in. The session gets none of the words."""

    chat: str
    # Everybody in it, the writer included.
    members: Picks
    history: Sequence[Notice]
    understood: bool = True
    proposed: int = 0
    # They agree with whatever it has proposed.
    agrees: bool = False

    def run(self, session: Session) -> None:
        seat = spokesman(session, self.members)
        if seat is None or session.phase is None:
            return
        readers = tuple(member for member in self.members if member in session.playing)
        hunting = session.game.in_pack(seat) and not session.game.daylight
        counsel = self._think(session, seat) if self.understood else None
        session.emit(Conferred(self.chat, seat, readers, counsel, self.understood, hunting))
        bite = _bite(session, seat)
        # Once a person has picked, the computers follow that pick.
        if counsel and bite and self.chat == "pack" and not _peoples_picks(session, bite):
            picks = (counsel.about,)
            players.make(session, [Answer(session.phase.id, seat, bite.verb, picks)])
            players.set_thinking(session, set(bite.team) - {seat})

    def _think(self, session: Session, seat: int) -> Counsel | None:
        bite, about = _bite(session, seat), self.proposed
        if not session.game.daylight and session.game.in_pack(seat) and bite is None:
            # The victim is settled.
            return None
        standing = bite.answer[0] if bite and bite.answer else 0
        counsel = _counsel(session, seat, self.history, about or standing)
        if counsel and not about:
            return counsel._replace(says="accept" if self.agrees else "propose")
        return counsel
