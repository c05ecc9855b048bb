from game.computer.tactics import Record, Tactics
from game.model.notices import Notice
from game.rules.roles.rusty_knight import RustyKnight


class RustyKnightTactics(Tactics):
    role = RustyKnight.id
    menace = -1

    def hear_died_rust(self, record: Record, notice: Notice) -> None:
        """The rust took the first wolf on the Knight's left, so those in between are none."""
        (wolf,) = notice.who
        record.prove(wolf, wolf=True)
        size = len(record.costumes)
        for knight, role in (record.claimed | record.shown).items():
            if role == self.role and knight in record.died_at_night:
                for seat in record.living:
                    if (seat - knight) % size < (wolf - knight) % size:
                        record.prove(seat, wolf=False)
