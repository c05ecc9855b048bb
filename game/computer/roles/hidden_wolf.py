from game.computer.tactics import Record, Secrets, Tactics
from game.model.notices import Notice
from game.rules.roles.hidden_wolf import HiddenWolf


class HiddenWolfTactics(Tactics):
    role = HiddenWolf.id
    passes_looks = True

    def learn_pack_seen(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.pack = notice.whom
