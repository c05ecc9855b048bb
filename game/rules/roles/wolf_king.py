from game.computer.tactics import Mind, Record, Tactics
from game.kernel.rule import Role
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.model.state import BITE, SHOT, VERDICT, WOLVES, Game, Harm
from game.rules.customs.confession import Confession


class WolfKing(Role):
    id = "wolf_king"
    camp = WOLVES
    position = 0
    armed = True
    strength = -0.02
    verbs = Confession.verbs

    def shoots(self, game: Game, death: Harm) -> bool:
        return death.cause in (VERDICT, SHOT, BITE) and bool(game.wolves)

    def hides_shooters(self, game: Game) -> bool:
        return game.rules.reveal == "off"


class WolfKingTactics(Tactics):
    role = WolfKing.id

    def answer_confess(self, mind: Mind, question: Question) -> Picks:
        """Never: a verdict gives him a shot."""
        return ()

    def hear_shot(self, record: Record, notice: Notice) -> None:
        """A shooter who is not shown is as likely he as the Hunter, unless the pack bit him."""
        (shooter,) = notice.who
        if self.role in record.lineup and shooter not in {*record.shown, *record.died_at_night}:
            record.odds[shooter] *= 3
