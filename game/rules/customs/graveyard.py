"""Which of the dead may hear the other dead: only those who can no longer act or return."""

from game.kernel.rule import Rule
from game.model.facts import Died, Fact
from game.model.state import Game, Rank

_DIED_AT = "died_at"


def _half_round(game: Game) -> int:
    """Even for a night and its dawn, odd for a day."""
    return 2 * game.round + game.daylight


class Graveyard(Rule):
    id = "graveyard"

    def react(self, game: Game, fact: Fact) -> None:
        if isinstance(fact, Died):
            now = {death.seat: _half_round(game) for death in fact.deaths}
            game.memory.links[_DIED_AT] = game.memory.linked(_DIED_AT) | now


def still_in_play(game: Game) -> set[int]:
    """The dead who must hear nothing yet.

    Those who died together are held together, so that being held betrays no role or cause.
    """
    if game.outcome or not game.deaths:
        return set()
    # A game saved before this was noted has its dead count as the latest.
    known = game.memory.linked(_DIED_AT)
    died_at = {d.seat: known.get(d.seat, _half_round(game)) for d in game.deaths}
    held = {question.seat for question in game.phase.questions} if game.phase else set()
    if any(step.rank < Rank.ROUTINE for step in game.agenda):
        held |= {seat for seat, at in died_at.items() if at == _half_round(game)}
    dead, may_return = list(died_at), []
    if "miracle" in game.deck and game.bite_victims:
        may_return = game.bite_victims[-1:]
        since = died_at[may_return[0]]
        held |= {seat for seat, at in died_at.items() if at >= since and at % 2 == 0}
    if "punishment" in game.deck or "influences" in (*game.deck, *game.cards):
        # After a Miracle, the one before is the last dead again.
        for last in {dead[-1], *[seat for seat in dead if seat not in may_return][-1:]}:
            held |= {seat for seat, at in died_at.items() if at == died_at[last]}
    return held & died_at.keys()
