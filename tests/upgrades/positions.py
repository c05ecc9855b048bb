"""Games paused at every kind of question."""

from random import Random

from game import engine, snapshot
from game.model.house_rules import CHOICES, HouseRules
from game.setup import new_game
from tests.catalogs import read
from tests.game.chaos import SPECIAL_ROLES, lineup_of, outcome_of, sensible_input
from tgbot.language.catalog import LOCALES

MOST_GAMES = 3000


def _wanted():
    keys = {key for path in LOCALES.rglob("en.po") for key in read(path)[0]}
    asking = (kind for kind in snapshot.step_kinds() if hasattr(kind, "open"))
    return {
        *(key.split(".")[1] for key in keys if key.startswith("ask.") and "@" not in key),
        *(f"step {kind.__struct_config__.tag}" for kind in asking),
        *(f"role {role}" for role in SPECIAL_ROLES),
    }


def _met(game):
    # A role is kept in mid-game, when it has a state of its own to lose.
    alive = game.living if game.round > 1 else ()
    return {
        *(question.verb for question in game.phase.questions),
        f"step {game.agenda[0].__struct_config__.tag}",
        *(f"role {game.seats[seat].role}" for seat in alive),
    }


def _random_game(seed, rng):
    rules = HouseRules().with_values(
        **{rule: rng.choice(values) for rule, values in CHOICES.items() if rng.random() < 0.4}
    )
    lineup = lineup_of(9, 2, rng.sample(SPECIAL_ROLES, 6))
    game = new_game(lineup, rules, seed, slow=rng.random() < 0.5)
    game.in_room = not game.slow and rng.random() < 0.3
    return game


def snapshots():
    """Plays games until it has met every verb, every step that asks and every role."""
    wanted, kept = _wanted(), {}
    for seed in range(MOST_GAMES):
        rng = Random(seed)
        game = _random_game(seed, rng)
        engine.advance(game)
        while game.phase:
            if met := _met(game) & wanted:
                kept[" + ".join(sorted(met))] = snapshot.dumps(game)
                wanted -= met
            outcome_of(game, sensible_input(game, rng))
        if not wanted:
            return kept
    raise SystemExit(f"never met: {sorted(wanted)}")
