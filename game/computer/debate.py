"""Where the day's argument stands: who means to vote for whom, and who owes whom an answer."""

from collections import Counter, defaultdict
from collections.abc import Collection

from game.mechanics.statements import SEEN_NOT_WOLF, SEEN_WOLF, Statement
from game.model.notices import Notice
from game.views.reasons import Conduct

# What a reply is about: what the speaker is, whom it is against and why, or what was meant.
SELF, CASE, MEANING = "self", "case", "meaning"
_A_WOLF = (SEEN_WOLF, "role.werewolf")


def topic_raised(said: Statement) -> str:
    """What this calls on the seat that it names to speak of, if anything."""
    if said.says == "ask":
        return {"": MEANING, "query.role": SELF}.get(said.term, CASE)
    accuses = said.says in ("suspect", "vote") or said.term in _A_WOLF
    return SELF if accuses and said.about and said.cue != "recall" else ""


def _topic_settled(said: Statement) -> str:
    if said.cue == "puzzled":
        return MEANING
    if said.says == "am":
        return SELF
    return CASE if said.cue == "answer" or (said.says == "vote" and said.cue != "brief") else ""


class Debate:
    def __init__(self) -> None:
        self.conduct = Conduct()
        # Each seat's last word on the vote on an earlier day.
        self.past_intentions: dict[int, Statement] = {}
        # Who has been asked to explain what, in the whole game.
        self.held_to: set[tuple[int, str]] = set()
        self._begin_a_day()

    def _begin_a_day(self) -> None:
        self.today: list[Statement] = []
        self.intentions: dict[int, Statement] = {}
        # Who has heard nothing but opinions since naming their vote.
        self._up_to_date: set[int] = set()
        self.votes_against: Counter[int] = Counter()
        self.called_wolves: set[int] = set()
        self.changes: Counter[int] = Counter()
        # What has been put to each seat and not answered, oldest first.
        self.owed: defaultdict[int, list[Statement]] = defaultdict(list)
        self._raised: set[tuple[int | str, ...]] = set()

    def read(self, notice: Notice) -> None:
        if not notice.kind.startswith("claim."):
            self._up_to_date.clear()
        for statement in self.conduct.read(notice):
            self._note(statement)
        if notice.kind == "nightfall":
            self.past_intentions |= self.intentions
            self._begin_a_day()

    def has_news(self, seat: int, humans: Collection[int]) -> bool:
        """Whether a fact has come out, or a person has spoken, since this seat named its vote."""
        if seat not in self._up_to_date:
            return True
        if not humans:
            return False
        since = self.today[self.today.index(self.intentions[seat]) :]
        return any(said.seat in humans for said in since)

    def _note(self, said: Statement) -> None:
        self.today.append(said)
        seat, about = said.seat, said.about
        if said.says == "vote":
            if earlier := self.intentions.get(seat):
                self.changes[seat] += earlier.about != about
                self.votes_against[earlier.about] -= 1
            self.votes_against[about] += 1
            self.intentions[seat] = said
            self._up_to_date.add(seat)
        elif said.term in _A_WOLF and about:
            self.called_wolves.add(about)
        elif said.says == "ask" and said.reason:
            self.held_to.add((about, said.reason))
        if said.says == "saw" or (said.says == "am" and said.term != SEEN_NOT_WOLF):
            self._up_to_date.clear()
        if (owed := self.owed.get(seat)) and (settled := _topic_settled(said)):
            self.owed[seat] = [each for each in owed if topic_raised(each) != settled]
        if topic := topic_raised(said):
            # A question is a new one once the answer has changed, and a charge if its reason is.
            point = (
                seat,
                about,
                said.term,
                said.reason,
                topic,
                topic == CASE and self.changes[about],
            )
            if point not in self._raised:
                self._raised.add(point)
                self.owed[about].append(said)
