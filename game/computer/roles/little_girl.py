from game.computer.tactics import Mind, Record, Secrets, Tactics, yes_if
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.little_girl import LittleGirl


class LittleGirlTactics(Tactics):
    role = LittleGirl.id

    def answer_peek(self, mind: Mind, question: Question) -> Picks:
        return yes_if(question, not mind.pack and mind.view.happens("peek", 0.4))

    def learn_glimpse(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.clues.append(notice.whom)

    def learn_spy_caught(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.roles_seen[notice.who[0]] = self.role
