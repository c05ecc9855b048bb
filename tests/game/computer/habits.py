"""Games in which computers talk as they do at a real table, and the habits that show in them."""

from collections import Counter, defaultdict

from game import engine
from game.computer import floor
from game.computer.mind import Mind
from game.computer.players import sensible
from game.computer.view import Recollection, view_of
from game.lineups import default_lineup
from game.mechanics.statements import REPLIES, SEEN_NOT_WOLF, SEEN_WOLF, stated_in
from game.model.house_rules import HouseRules
from game.model.inputs import Claim, Timeout
from game.setup import new_game

PEOPLE = (1, 2)
CASE = ("suspect", "vote")
MOST_TELLING = 1.5
# No habit, but what a denial answers. A sound table accuses wolves more, so they deny more.
ACCUSED = "is accused"


def talked_out(size, seed, **values):
    """The game and its notices. The people play as computers do, but answer nobody."""
    rules = HouseRules().with_values(**values)
    game = new_game(default_lineup(size, rules), rules, seed, slow=seed % 2 == 1)
    history, recollection = [], Recollection(game)

    def give(moves):
        phase = game.phase
        for move in moves:
            if game.phase is phase:
                hear(engine.apply(game, move))
        return bool(moves)

    def hear(news):
        history.extend(news)
        recollection.hear(news)

    def view(seat):
        return view_of(game, seat, recollection, () if seat in PEOPLE else PEOPLE)

    hear(engine.advance(game))
    while phase := game.phase:
        computers = [seat for seat in phase.floor or game.living if seat not in PEOPLE]
        while utterance := floor.most_pressing([Mind(view(seat)) for seat in computers]):
            give(utterance.claims)
        moved = False
        for seat in dict.fromkeys(question.seat for question in phase.questions):
            if game.phase is phase and give(moves := sensible(view(seat))):
                moved = True
                if isinstance(moves[0], Claim):
                    break
        if not moved:
            give([Timeout(phase.id)])
    return game, history


def _accuses(statement):
    return statement.says in CASE or statement.term in (SEEN_WOLF, "role.werewolf")


def habits(history):
    """For each day and each computer who voted on it, what anybody could have seen it do."""
    said, voters, vain = defaultdict(list), defaultdict(set), set()
    said_by_all = defaultdict(list)
    for notice in history:
        said_by_all[notice.round] += stated_in(notice)
        said[notice.round] += [each for each in stated_in(notice) if each.seat not in PEOPLE]
        if notice.kind == "tally":
            voters[notice.round] |= {vote.voter for vote in notice.votes}
        elif notice.kind == "election":
            vain |= {(notice.round, v.voter) for v in notice.votes if v.voter == v.target}
    for day, seats in voters.items():
        votes = [each for each in said[day] if each.says == "vote"]
        for seat in seats.difference(PEOPLE):
            own = [each for each in said[day] if each.seat == seat]
            against = [each for each in said_by_all[day] if each.about == seat and _accuses(each)]
            unasked = [each for each in own if each.cue not in (*REPLIES, "recall")]
            cases = [each for each in own if each.says in CASE and each.cue in ("", "changed")]
            shown = {
                "votes for itself": (day, seat) in vain,
                "speaks first": bool(own) and own[0] is said[day][0],
                "names a vote first": bool(votes) and votes[0].seat == seat,
                "names a vote last": bool(votes) and votes[-1].seat == seat,
                "opens a suspicion": any(each.says == "suspect" for each in own),
                "vouches": any(each.says == "trust" for each in own),
                "asks": any(each.says == "ask" for each in own),
                "denies": any(each.says == "am" and each.term == SEEN_NOT_WOLF for each in own),
                "has a hunch": any(not each.reason for each in cases),
                "gives a reason": any(each.reason for each in cases),
                "agrees": any(each.cue == "agree" for each in own),
                "changes its mind": len({each.about for each in own if each.says == "vote"}) > 1,
                "keeps all but silent": all(each.cue == "brief" for each in own),
                "says one line": len(unasked) == 1,
                "says three lines or more": len(unasked) > 2,
                ACCUSED: bool(against),
            }
            yield day, seat, [habit for habit, has in shown.items() if has]


def tells(games, seen_at_least):
    """How many times as likely each habit makes a wolf, against the others there on that day.

    A denial is judged against the others who were accused.
    """
    seen, wolves, expected = Counter(), Counter(), Counter()
    for game, history in games:
        days = defaultdict(dict)
        for day, seat, shown in habits(history):
            days[day][seat] = shown
        for table in days.values():
            share = sum(map(game.is_wolf, table)) / len(table)
            for seat, shown in table.items():
                for habit in shown:
                    seen[habit] += 1
                    wolves[habit] += game.is_wolf(seat)
                    expected[habit] += share
    times = {habit: wolves[habit] / expected[habit] for habit in seen}
    if "denies" in times:
        times["denies"] /= times[ACCUSED]
    return {h: t for h, t in times.items() if seen[h] >= seen_at_least and h != ACCUSED}
