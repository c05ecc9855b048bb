from game.computer.tactics import Mind, Record, Tactics, yes_if
from game.kernel.rule import ROLES
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.servant import Servant


class ServantTactics(Tactics):
    role = Servant.id
    menace = 0.1

    def answer_serve(self, mind: Mind, question: Question) -> Picks:
        """When the table is about to condemn a player whose claim to a power she half believes."""
        record, doomed = mind.record, mind.front_runner()
        has_power = doomed in record.claimed and not ROLES[record.claimed[doomed]].plain
        return yes_if(question, has_power and mind.beliefs.wolf[doomed] < 0.7)

    def hear_served(self, record: Record, notice: Notice) -> None:
        record.notes["served"] = [notice]

    def hear_died_verdict(self, record: Record, notice: Notice) -> None:
        """By now she has been shown, with the card that she gives up."""
        for served in record.notes["served"]:
            if served.whom == notice.who:
                record.swap_cards(served.who[0], served.whom[0])
