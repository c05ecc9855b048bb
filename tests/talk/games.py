"""How often a computer, put in a real Villager's seat, votes for a wolf."""

from collections import Counter, defaultdict

from game.computer import Recollection, sensible, view_of
from game.mechanics import statements
from game.model.chance import Chance
from game.model.house_rules import HouseRules
from game.model.inputs import Answer
from game.model.notices import EVERYONE, Notice, Vote
from game.model.questions import Phase, Purpose, Question, Window
from game.rules.rulebook import ROLES
from game.setup import seat_players
from tgbot.language import vocabulary

SEEDS = 20


def table_for(real, seed=0):
    """The real game's cards, in an order that says nothing of who held them."""
    rules = HouseRules(events="off", sheriff="off", reveal="on" if real["reveal"] else "off")
    return seat_players(sorted(real["roles"]), rules, Chance(seed), slow=False, hears_chat=True)


def deaths(real, number, seats, kind):
    for seat in seats:
        yield Notice(kind, EVERYONE, number, (seat,))
        if real["reveal"]:
            role = f"role.{real['roles'][seat - 1]}"
            yield Notice("shown", EVERYONE, number, (seat,), terms=(role,))


def before_the_ballot(real, number, day):
    yield Notice("nightfall", EVERYONE, number)
    yield Notice("dawn", EVERYONE, number)
    yield from deaths(real, number, day["night_dead"], "died")
    game = table_for(real)
    game.round, game.living = number, day["living"]
    reader = vocabulary.talk_reader(tuple(enumerate(real["names"], 1)), frozenset(real["roles"]))
    for line, (seat, text) in enumerate(day["lines"], 1):
        yield from statements.heard(game, seat, line, reader.read(text, seat))


def from_the_ballot_on(real, number, day):
    for ballot in day["ballots"]:
        votes = tuple(Vote(int(voter), target) for voter, target in ballot.items())
        yield Notice("tally", EVERYONE, number, votes=votes)
    yield from deaths(real, number, filter(None, [day["executed"]]), "died.verdict")
    yield from deaths(real, number, day["others_dead"], "died.shot")


def computer_votes(real, history, living, voters, seed):
    game = table_for(real, seed)
    game.living = living
    questions = [
        Question("vote", seat, tuple(game.others(seat)), purpose=Purpose.CONDEMN, may_pass=False)
        for seat in voters
    ]
    game.phase = Phase("vote", Window.TABLE, questions)
    recollection = Recollection(game)
    recollection.hear(history)
    recollection.look_round(living)
    for seat in voters:
        moves = sensible(view_of(game, seat, recollection))
        (answer,) = [move for move in moves if isinstance(move, Answer)]
        yield answer.picks[0]


def villagers_votes(real, day):
    """Those that people who were plain Villagers cast for somebody else in the first ballot."""
    first = {int(seat): target for seat, target in next(iter(day["ballots"]), {}).items()}
    return {
        seat: target
        for seat, target in first.items()
        if real["roles"][seat - 1] == "villager" and seat not in real["machines"]
        if seat in day["living"] and target in day["living"] and target != seat
    }


def score(real):
    """The votes that count, and how many of them fall on a wolf."""
    count, history = Counter(), []
    for number, day in enumerate(real["days"], 1):
        history += before_the_ballot(real, number, day)
        living, votes = day["living"], villagers_votes(real, day)
        wolves = {seat for seat in living if ROLES[real["roles"][seat - 1]].wolf}
        if wolves and votes:
            count["votes"] += len(votes)
            count["chance"] += len(votes) * len(wolves) / (len(living) - 1)
            count["people"] += sum(target in wolves for target in votes.values())
            for seed in range(SEEDS):
                targets = computer_votes(real, history, living, votes, seed)
                count["computer"] += sum(target in wolves for target in targets) / SEEDS
        history += from_the_ballot_on(real, number, day)
    return count


def measure(games):
    counts = defaultdict(Counter)
    for real in games:
        counts[real["source"]].update(score(real))
    for source, count in counts.items():
        shares = {
            voter: round(count[voter] / max(count["votes"], 1), 3)
            for voter in ("chance", "people", "computer")
        }
        yield {"source": source, "votes": count["votes"], **shares}
