"""Questions about a finished game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.notices import Notice, Vote
from game.state import Game, Outcome

WOLF_SEEN = ("role.werewolf", "seen.wolf")


@dataclass
class Chronicle:
    game: Game
    outcome: Outcome
    notices: list[Notice]

    def of(self, *kinds: str) -> list[Notice]:
        return [notice for notice in self.notices if notice.kind in kinds]

    def actors(self, *kinds: str) -> set[int]:
        return {seat for notice in self.of(*kinds) for seat in notice.who}

    def against_wolves(self, *kinds: str) -> Counter[int]:
        """How often each seat did one of these things to a wolf."""
        return Counter(
            notice.who[0]
            for notice in self.of(*kinds)
            if (set(notice.terms) & set(WOLF_SEEN))
            or (not notice.terms and self.game.is_wolf(notice.whom[0]))
        )

    def votes(self) -> Iterator[Vote]:
        return (vote for notice in self.of("tally") for vote in notice.votes if vote.target)

    @property
    def winners(self) -> set[int]:
        return set(self.outcome.winners)

    @property
    def survivors(self) -> set[int]:
        return set(self.game.living)

    @property
    def wolves(self) -> set[int]:
        return {seat for seat in self.game.seats if self.game.is_wolf(seat)}

    def won_as(self, side: str) -> set[int]:
        return self.winners if self.outcome.side == side else set()

    def saviours(self) -> Counter[int]:
        """Witches who cured, and Defenders who guarded the very player that the pack went for."""
        hunted = {(notice.round, notice.whom) for notice in self.of("hunted")}
        helped = self.of("cured", "guarded")
        return Counter(n.who[0] for n in helped if (n.round, n.whom) in hunted)
