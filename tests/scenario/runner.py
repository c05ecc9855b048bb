"""Playing one case. In every phase the game is saved and loaded again, answers and all."""

from game import engine, snapshot
from game.model.inputs import Timeout
from game.model.questions import RefusedError
from game.round.day import Daybreak, Round
from tests.scenario.cases import CaseFailed
from tests.scenario.checks import CHECKS
from tests.scenario.moves import WHEN_TALK_OPENS, read_moves
from tests.scenario.table import SET_UP, Table


def run_case(case):
    """Returns the finished Play, for tests that want to look further."""
    at = case.number
    try:
        table = Table()
        for word in SET_UP:
            for line in case.lines:
                if line.word == word:
                    at = line.number
                    getattr(table, word)(line.rest.split())
        at = case.number
        play = Play(table.game(), table.names)
        for line in case.lines:
            at = line.number
            if line.word in ("night", "day"):
                play.run(line.word, line.rest)
            elif line.word not in SET_UP:
                CHECKS[line.word](play, line.rest.split())
    except Exception as error:
        why = str(error) if isinstance(error, CaseFailed) else f"{type(error).__name__}: {error}"
        raise CaseFailed(f"{case.path}:{at}: {case.title}: {why}") from error
    return play


def _reloaded(game):
    return snapshot.loads(snapshot.dumps(game))


class Play:
    def __init__(self, game, names):
        self.game = game
        self.names = names
        self.notices = []
        # The phases of the latest `night` or `day`.
        self.phases = []
        self._next_part = "night"

    def run(self, part, text):
        if part != self._next_part:
            raise CaseFailed(f"expected `{self._next_part}` here")
        self._next_part, stop = ("day", Daybreak()) if part == "night" else ("night", Round())
        moves = read_moves(text, self.names)
        self.phases = []
        while not self.game.outcome and self.game.agenda[0] != stop:
            if self.game.phase:
                self._answer_phase(moves)
            engine.step(self.game)
            self.notices += self.game.news
            self.game.news = []
        for move in moves:
            if not move.refused and not move.given_by:
                ended = " (the game has ended)" if self.game.outcome else ""
                raise CaseFailed(f"`{move.text}` was never accepted{ended}")

    def _answer_phase(self, moves):
        self._talk([move for move in moves if move.verb in WHEN_TALK_OPENS])
        answers = [move for move in moves if move.verb not in WHEN_TALK_OPENS]
        seen = set()
        # One answer can open another question, as when the Thief takes Cupid.
        while fresh := {(q.seat, q.verb) for q in self.game.phase.questions} - seen:
            seen |= fresh
            mine = [
                (move, seat)
                for move in answers
                for seat in self._seats(move)
                if any((seat, verb) in fresh for verb in move.questions)
            ]
            for move, seat in sorted(mine, key=_precedence):
                question = move.question(self.game.phase, seat)
                if question and (move.refused or question.answer is None):
                    self._give(move, seat)
        self.game = _reloaded(self.game)
        self.phases.append(self.game.phase)
        if not self.game.phase.ended:
            engine.submit(self.game, Timeout(self.game.phase.id))

    def _talk(self, moves):
        for move in sorted(moves, key=lambda move: not move.refused):
            others = [m.seat for m in moves if m.verb == move.verb and not m.refused]
            for seat in self._seats(move) if not move.given_by else ():
                if move.seat or move.refused or seat not in others:
                    self._give(move, seat)

    def _seats(self, move):
        return [move.seat] if move.seat else list(self.game.seats)

    def _give(self, move, seat):
        inputs = move.inputs(self.game.phase, seat)
        # These take two inputs, and must leave no trace if the second is refused or missing.
        game = _reloaded(self.game) if move.verb in ("ask", "tempt") else self.game
        try:
            for event in inputs:
                engine.submit(game, event)
        except RefusedError:
            return
        about = game.phase.question(seat, "about")
        if not inputs or (about and about.answer is None):
            return
        if move.refused:
            raise CaseFailed(f"`{move.text}` was accepted")
        self.game = game
        move.given_by.add(seat)


def _precedence(candidate):
    """`!` first, a seat's own answer before `*`, a new one before one that it gave earlier."""
    move, seat = candidate
    return not move.refused, move.seat is None, seat in move.given_by
