"""Playing one case. The game is saved and loaded again after every input."""

from msgspec.structs import replace

from game import engine, snapshot
from game.chance import Chance
from game.day import Daybreak, Round
from game.house_rules import HouseRules
from game.inputs import Timeout
from game.questions import RefusedError
from game.rulebook import CARDS, ROLES
from game.setup import seat_players
from tests.scenario.cases import CaseFailed
from tests.scenario.checks import CHECKS
from tests.scenario.moves import WHEN_TALK_OPENS, read_moves

SET_UP = ("seats", "rules", "cards", "spare", "wears", "luck", "pace")
FOLLOW_UPS = ("pair", "tempt")


def run_case(case):
    """Returns the finished Play, for tests that want to look further."""
    at = case.number
    try:
        play = Play([line for line in case.lines if line.word in SET_UP])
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


def _pairs(words):
    return dict(word.partition("=")[::2] for word in words)


class Play:
    def __init__(self, lines):
        given = {word: [] for word in SET_UP}
        for line in lines:
            given[line.word] += line.rest.split()
        seats = _pairs(given["seats"])
        self.names = {name: number for number, name in enumerate(seats, 1)}
        values = {"sheriff": "off"} | _pairs(given["rules"])
        if "dark_moons" in values:
            values["dark_moons"] = values["dark_moons"].split(",")
        game = seat_players(
            [ROLES[role or "villager"].id for role in seats.values()],
            HouseRules().with_values(**values),
            Chance(0, forced=_pairs(given["luck"])),
            slow=given["pace"] not in ([], ["live"]),
            hears_chat=True,
        )
        game.spare = [ROLES[role].id for role in given["spare"]]
        game.lineup += game.spare
        if game.rules.events == "on":
            game.deck = [CARDS[card].id for card in given["cards"]]
        for name, worn in _pairs(given["wears"]).items():
            seat = game.seats[self.names[name]]
            seat.costume = replace(seat.costume, wears=tuple(worn.split(",")))
        self.game = game
        self.next_part = "night"

    @property
    def notices(self):
        return self.game.news

    def run(self, part, text):
        if part != self.next_part:
            raise CaseFailed(f"expected `{self.next_part}` here")
        self.next_part, stop = ("day", Daybreak()) if part == "night" else ("night", Round())
        moves = read_moves(text, self.names)
        while not self.game.outcome and self.game.agenda[0] != stop:
            if self.game.phase:
                self._answer_phase(moves)
            engine.step(self.game)
        for move in moves:
            if not move.refused and not move.accepted:
                raise CaseFailed(f"`{move.text}` was never accepted")

    def _answer_phase(self, moves):
        self._try_refused(moves)
        wanted = [move for move in moves if not move.refused]
        for move in wanted:
            if move.verb in WHEN_TALK_OPENS:
                self._give(move, move.seats or self.game.present)
        # One answer can open another question, as when the Thief takes Cupid.
        while self._give_one_round([m for m in wanted if m.verb not in WHEN_TALK_OPENS]):
            self._try_refused([move for move in moves if move.verb in FOLLOW_UPS])
        if not self.game.phase.ended:
            self.game = self._after([Timeout(self.game.phase.id)])

    def _try_refused(self, moves):
        for move in moves:
            for seat in (move.seats or self.game.seats) if move.refused else ():
                if self._attempt(move, seat):
                    raise CaseFailed(f"`{move.text}` was accepted")

    def _give_one_round(self, moves):
        gave = False
        for move in sorted(moves, key=lambda move: move.seats is None):
            own = [m.seats[0] for m in moves if m.seats and not m.accepted and m.verb == move.verb]
            seats = move.seats or [seat for seat in self.game.seats if seat not in own]
            gave |= self._give(move, [seat for seat in seats if self._unanswered(move, seat)])
        return gave

    def _unanswered(self, move, seat):
        asked = self.game.phase.asked_of(seat)
        return any(q.verb in move.questions and q.answer is None for q in asked)

    def _give(self, move, seats):
        before = len(move.given_by)
        for seat in seats:
            if seat not in move.given_by and (game := self._attempt(move, seat)):
                self.game = game
                move.given_by.append(seat)
        return len(move.given_by) > before

    def _attempt(self, move, seat):
        inputs = move.inputs(self.game, seat, self.names)
        try:
            return self._after(inputs) if inputs else None
        except RefusedError:
            return None

    def _after(self, inputs):
        game = snapshot.loads(snapshot.dumps(self.game))
        for event in inputs:
            engine.submit(game, event)
            game = snapshot.loads(snapshot.dumps(game))
        return game
