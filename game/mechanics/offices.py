"""Offices, held beside a role: electing a holder, and naming an heir."""

from collections.abc import Iterable

from game.kernel.asking import Asking, solo
from game.kernel.rule import RULES, Rule
from game.mechanics.voters import excused, tally, vote_questions, votes_in
from game.model.facts import Died, Fact
from game.model.questions import Answers, Phase, Picks, Purpose, Question, Window, ranking
from game.model.state import Game, Rank
from game.model.verbs import ELECT


def election_questions(game: Game, candidates: Iterable[int]) -> list[Question]:
    return vote_questions(game, ELECT, game.living, candidates, Purpose.ELECT)


def appoint(game: Game, office: str, seat: int | None, *, by_lot: bool = False) -> None:
    if seat is None:
        game.announce("vacant", terms=[f"office.{office}"])
    else:
        game.offices[office] = seat
        game.announce("elected", [seat], terms=[f"office.{office}"], by_lot=by_lot)


def count_election(game: Game, office: str, answers: Answers) -> None:
    leaders = tally(game, "election", votes_in(answers, ELECT), terms=(f"office.{office}",))
    if len(leaders) > 1:
        game.announce("by_lot", leaders)
    winner = game.chance.pick("election", leaders) if leaders else None
    appoint(game, office, winner, by_lot=len(leaders) > 1)


class Election(Asking, frozen=True, tag="election"):
    office: str
    cannot_stand: Picks = ()

    def open(self, game: Game) -> Phase:
        candidates = [seat for seat in game.present if seat not in self.cannot_stand]
        return Phase(
            f"elect_{self.office}",
            Window.TABLE,
            election_questions(game, candidates),
            excused=excused(game, Purpose.ELECT),
        )

    def close(self, game: Game, answers: Answers) -> None:
        count_election(game, self.office, answers)


class Office(Rule):
    """Its id is the name of the office."""

    def may_end_with_holder(self, game: Game) -> bool:
        return False

    def heir_question(self, game: Game, holder: int) -> Question:
        may_pass = self.may_end_with_holder(game)
        return Question(f"heir_{self.id}", holder, game.others(holder), may_pass=may_pass)

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            for death in fact.deaths:
                self.pass_on(game, death.seat)

    def pass_on(self, game: Game, seat: int) -> None:
        if game.offices.get(self.id) == seat:
            del game.offices[self.id]
            game.follow(Succession(self.id, seat))

    def ahead(self, game: Game, seat: int) -> Iterable[Question]:
        if game.offices.get(self.id) == seat:
            yield ranking(self.heir_question(game, seat))


class Succession(Asking, frozen=True, tag="succession"):
    rank = Rank.OFFICES

    office: str
    holder: int

    def open(self, game: Game) -> Phase | None:
        office = RULES[self.office]
        assert isinstance(office, Office)
        question = office.heir_question(game, self.holder)
        return solo(game, question.verb, question) if question.options else None

    def close(self, game: Game, answers: Answers) -> None:
        (question,) = answers.asked(f"heir_{self.office}")
        terms = [f"office.{self.office}"]
        silence_tears = question.may_pass and game.edition > 1
        if question.answer == () or (question.answer is None and silence_tears):
            game.announce("torn", [self.holder], terms=terms)
            return
        heir = answers.target(question.verb) or game.chance.pick("heir", question.options)
        game.offices[self.office] = heir
        game.announce("heir", [self.holder], [heir], terms, by_lot=not question.answer)
