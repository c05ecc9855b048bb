"""Who has a vote, and how the votes add up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from game.kernel.rule import Rule, rules, shaped
from game.model.notices import CHRONICLE, EVERYONE, Notice, Vote
from game.model.questions import Answers, Picks, Purpose, Question
from game.model.state import Game
from game.model.verbs import READY


def excused(game: Game, purpose: Purpose = Purpose.CONDEMN) -> dict[int, str]:
    """The living who have no vote, each with the reason."""
    reasons: dict[int, str] = dict.fromkeys(game.away, "away") | game.today.muted
    for rule in rules(game, Rule.silences):
        reasons = rule.silences(game, purpose) | reasons
    return {seat: reasons[seat] for seat in game.living if seat in reasons}


def voters(game: Game, purpose: Purpose = Purpose.CONDEMN) -> list[int]:
    without = excused(game, purpose)
    return [seat for seat in game.living if seat not in without]


def vote_questions(
    game: Game,
    verb: str,
    seats: Iterable[int],
    candidates: Iterable[int],
    purpose: Purpose = Purpose.CONDEMN,
) -> list[Question]:
    allowed, standing = voters(game, purpose), tuple(candidates)
    questions = [
        Question(
            verb, seat, standing, purpose=purpose, public=True, open=game.rules.ballot == "open"
        )
        for seat in seats
        if seat in allowed
    ]
    if purpose == Purpose.CONDEMN:
        for question in questions:
            question.drop(question.seat)
    return shaped(game, questions)


def votes_in(answers: Answers, verb: str) -> list[Vote]:
    return [Vote(q.seat, q.answer[0] if q.answer else None, q.weight) for q in answers.given(verb)]


def lose_vote(game: Game, seat: int, reason: str) -> None:
    """Take away today's vote, even one already cast."""
    if not game.daylight or seat in game.today.muted:
        return
    game.today.muted[seat] = reason
    game.today.votes = [vote for vote in game.today.votes if vote.voter != seat]
    game.announce("lost_vote", [seat], terms=[f"refusal.{reason}"])
    if phase := game.phase:
        phase.excused[seat] = reason
        for question in phase.asked_of(seat):
            if question.purpose == Purpose.CONDEMN:
                phase.questions.remove(question)
            elif question.verb == READY:
                question.needed = False


def tally(
    game: Game,
    kind: str,
    votes: list[Vote],
    *,
    cast_openly: bool = False,
    extra: Mapping[int, float] | None = None,
    terms: tuple[str, ...] = (),
) -> Picks:
    """Announce the count, and return those who have the most votes. Nobody cast the `extra`."""
    if (declared := game.today.declared) is not None:
        game.today.declared = None
        game.announce(kind, terms=terms)
        return declared
    totals: defaultdict[int, float] = defaultdict(float, extra or {})
    for vote in votes:
        if vote.target is not None:
            totals[vote.target] += vote.weight
    ranked = tuple(sorted(totals.items(), key=lambda total: (-total[1], total[0])))
    secret = game.rules.ballot == "secret" and not cast_openly
    count = Notice(kind, EVERYONE, game.round, terms=terms, votes=tuple(votes), totals=ranked)
    game.news.append(replace(count, votes=()) if secret else count)
    if secret:
        game.news.append(replace(count, to=CHRONICLE))
    for seat, weight in (extra or {}).items():
        game.announce("extra_votes", whom=[seat], terms=[f"votes.{weight:g}"])
    return tuple(seat for seat, total in ranked if total == ranked[0][1])
