from game.computer import night, speech
from game.computer.tactics import NEVER, Mind, Record, Secrets, Tactics, best
from game.model.inputs import Claim
from game.model.notices import Notice
from game.model.questions import Picks, Question
from game.rules.roles.witch import Witch


class WitchTactics(Tactics):
    role = Witch.id
    menace = 1

    def answer_cure(self, mind: Mind, question: Question) -> Picks:
        """Herself, her lover or the Seer at once; others whom she trusts, more readily later."""
        record = mind.record
        choice = best(question, mind.trust | {mind.seat: -NEVER})
        for victim in choice:
            dear = victim == mind.seat or victim in mind.secrets.beloved
            if dear or (not mind.pack and mind.beliefs.seer.get(victim, 0) > 0.4):
                return choice
            # In the dark, one player whom she knows to be innocent is worth the potion.
            urgent = record.in_the_dark or len(record.living) <= night.LAST_CHANCE
            ready = urgent or mind.view.happens("cure", 0.2 + 0.2 * record.round)
            if ready and mind.conviction[victim] < night.SURE_ENOUGH_TO_POISON:
                return choice
        return ()

    def answer_poison(self, mind: Mind, question: Question) -> Picks:
        record = mind.record
        exposed = mind.seat in record.claimed or len(record.living) <= night.LAST_CHANCE
        desperate = (record.round > 1 and exposed) or mind.pack
        conviction = mind.conviction | dict.fromkeys(mind.secrets.victims, NEVER)
        choice = best(question, conviction)
        bar = night.SURE_ENOUGH_TO_POISON / (2 if desperate else 1)
        return choice if choice and conviction[choice[0]] >= bar else ()

    def learn_victims(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.victims = notice.who
        secrets.hints |= dict.fromkeys(notice.who, 0.05)

    def learn_no_victim(self, secrets: Secrets, notice: Notice, record: Record) -> None:
        secrets.victims = ()

    def speak(self, mind: Mind) -> list[Claim]:
        """Once she is out, or to save one of them, she vouches for those whom the pack bit."""
        bitten = [seat for seat in mind.secrets.hints if seat in mind.record.living]
        opening = speech.as_anyone(mind)
        if any(speech.is_cornered(mind, seat) for seat in bitten):
            opening = speech.come_out(mind)
        if opening or mind.seat in mind.record.claimed:
            return opening + speech.reports(mind, dict.fromkeys(bitten, False))
        return []
