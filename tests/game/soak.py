"""`python -m tests.game.soak GAMES`: random games over every role, card, variant and house rule.

Each is played by random answers, saved and reloaded on the way, and must end.
"""

import argparse
import sys
import traceback
from collections import Counter
from contextlib import suppress
from multiprocessing import Pool
from random import Random

from game import engine, snapshot
from game.model.house_rules import CHOICES, HouseRules
from game.model.inputs import Answer, Timeout
from game.model.questions import RefusedError
from game.rules.rulebook import CARDS, ROLES
from game.setup import new_game
from tests.game.chaos import SPECIAL_ROLES, Witness, legal_picks, lineup_of

DARK_MOONS = [card.id for card in CARDS.values() if card.moon == "dark"]
RELOAD_CHANCE = 0.15


def random_game(rng):
    size = rng.randint(5, 35) if rng.random() < 0.03 else rng.randint(5, 12)
    specials = rng.sample(SPECIAL_ROLES, rng.randint(size // 2, size))
    lineup = lineup_of(size, rng.randint(1, size // 4), specials)
    if rng.random() < 0.2:
        # Sometimes the whole pack is made of special wolves.
        with_no_plain_wolf = [role if role != "werewolf" else "villager" for role in lineup]
        lineup = with_no_plain_wolf if any(ROLES[r].in_pack for r in with_no_plain_wolf) else lineup
    values = {rule: rng.choice(values) for rule, values in CHOICES.items() if rng.random() < 0.5}
    moons = rng.sample(DARK_MOONS, rng.choice((0, 0, 1, 2)))
    rules = HouseRules(**values, dark_moons=tuple(moons))
    return new_game(lineup, rules, rng.getrandbits(32), slow=rng.random() < 0.5)


def _answer_phase(game, rng):
    phase, tried = game.phase, set()
    # One answer can open another question.
    while fresh := [q for q in phase.questions if (q.seat, q.verb) not in tried]:
        for question in fresh:
            tried.add((question.seat, question.verb))
            chance = 0.1 if question.decisive else 0.9 if question.verb != "ready" else 0
            if rng.random() < chance:
                picks = legal_picks(question, rng)
                with suppress(RefusedError):
                    engine.submit(game, Answer(phase.id, question.seat, question.verb, picks))
    if not phase.ended:
        engine.submit(game, Timeout(phase.id))


def play_at_random(seed):
    rng = Random(seed)
    witness = Witness(random_game(rng))
    while not witness.game.outcome:
        _answer_phase(witness.game, rng)
        if rng.random() < RELOAD_CHANCE or witness.game.phase.id == 2:
            reloaded = snapshot.loads(snapshot.dumps(witness.game))
            assert reloaded == witness.game, "the snapshot lost something"
            witness.game = reloaded
        witness.see(engine.advance(witness.game))
    assert [notice.kind for notice in witness.notices].count("ended") == 1
    return witness.game


def _side_or_fault(seed):
    try:
        return play_at_random(seed).outcome.side
    except Exception:
        print(f"seed {seed} failed:", traceback.format_exc(limit=-4), file=sys.stderr)
        return "FAILED"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    args = parser.parse_args()
    with Pool(args.jobs) as pool:
        seeds = range(args.first, args.first + args.games)
        sides = Counter(pool.imap_unordered(_side_or_fault, seeds, chunksize=100))
    failed = sides.pop("FAILED", 0)
    print(f"{sides.total()} ended, {failed} failed:", dict(sides.most_common()))
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
