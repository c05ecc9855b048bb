"""Replays a game's journal, and notes every turn that was taken or lost, and every execution."""

from typing import NamedTuple
from unittest.mock import patch

from game import engine
from game.model.inputs import Answer, Plan
from game.model.questions import Purpose, Window
from game.model.verbs import DEPART, ELECT, READY, VOTE
from game.round import plans

_RANKINGS = {Purpose.CONDEMN: VOTE, Purpose.ELECT: ELECT}
_EXECUTED = "died.verdict"
# Its answers become plans for a vote that goes round the table.
_BEFORE_TURNS = "forethought"


class Turn(NamedTuple):
    seat: int
    verb: str
    lost: bool
    window: str
    opened: float
    closed: float


class Execution(NamedTuple):
    seat: int
    talk_opened: float
    at: float


class Replay:
    """A turn is taken only by what its player chose, by hand or ahead. A default is a loss."""

    def __init__(self, game, start):
        self.turns, self.executions = [], []
        self._game, self._opened, self._now = game, start, start
        self._by_hand, self._ahead = set(), set()
        # By round. A card can leave a day without talk, and then all of the day counts.
        self._talks, self._dawns = {}, {}

    def run(self, timed_inputs):
        use_up = plans.use_up

        def closing(game, phase):
            # The engine also looks ahead, in copies.
            if game is self._game:
                self._count(phase)
            use_up(game, phase)
            if game is self._game and phase.kind != _BEFORE_TURNS:
                self._forget_used_plans(phase)

        with patch.object(plans, "use_up", closing):
            for self._now, move in timed_inputs:
                self._note(move)
                for notice in engine.apply(self._game, move):
                    if notice.kind == _EXECUTED:
                        since = self._talks.get(notice.round) or self._dawns[notice.round]
                        self.executions += [Execution(s, since, self._now) for s in notice.who]

    def _note(self, move):
        if isinstance(move, Answer):
            self._by_hand.add((move.phase, move.seat, move.verb))
            phase = self._game.phase
            if phase.kind == _BEFORE_TURNS or phase.question(move.seat, move.verb).is_plan:
                self._ahead.add((move.seat, move.verb))
        elif isinstance(move, Plan):
            self._ahead.add((move.seat, move.verb))

    def _count(self, phase):
        if self._game.daylight:
            self._dawns.setdefault(self._game.round, self._opened)
        if phase.talk:
            self._talks.setdefault(self._game.round, self._opened)
        for question in filter(_is_a_turn, phase.questions):
            lost = not self._was_decided(phase, question)
            when = phase.kind, self._opened, self._now
            self.turns.append(Turn(question.seat, question.verb, lost, *when))
        self._opened = self._now

    def _was_decided(self, phase, question):
        seat, verb = question.seat, question.verb
        if (phase.id, seat, verb) in self._by_hand:
            return True
        if verb == "cure" and (seat, verb) in self._ahead:
            # Her list is a decision about those who are not on it, too.
            return True
        verbs = verb, VOTE if verb == DEPART else _RANKINGS.get(question.purpose)
        return question.answer is not None and any((seat, v) in self._ahead for v in verbs)

    def _forget_used_plans(self, phase):
        seats = self._game.seats
        self._ahead = {(seat, verb) for seat, verb in self._ahead if verb in seats[seat].plan}
        if phase.window == Window.SMALL_HOURS:
            self._ahead -= {(seat, "poison") for seat in seats}


def _is_a_turn(question):
    """The potions are asked twice, and count once: in the small hours, where they take effect."""
    has_choice = question.legal and not question.locked
    return has_choice and not (question.offer or question.is_plan or question.verb == READY)
