from game.computer.tactics import Record, Secrets, Tactics
from game.model.notices import Notice
from game.rules.roles.cupid import Cupid


class CupidTactics(Tactics):
    """Nothing is known at dusk, so he pairs at random."""

    role = Cupid.id
    menace = 0.1
    side = "lovers"

    def learn_in_love(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.beloved = set(notice.whom)

    learn_secret_lover = learn_faithless = learn_in_love

    def learn_bond_dissolved(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.beloved -= set(notice.who)
