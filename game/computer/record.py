"""What the whole table has heard, kept in the form that a player reasons from."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.computer.riddles import clue_from
from game.computer.traits import is_plain, is_wolf_card, traits
from game.mechanics.statements import SEEN_NOT_WOLF, SEEN_WOLF, Kind, Reason, Statement, stated_in
from game.model.house_rules import HouseRules
from game.model.notices import Notice
from game.model.state import VILLAGE, WOLVES, Costume
from game.rules.rulebook import ROLES
from game.views.reasons import EITHER_WAY, Conduct

# What each piece of evidence multiplies a seat's odds of being a wolf by.
ACCUSED_BY_THE_VICTIM = 1.2
DIED_AT_NIGHT = 0.1
# One of several may be a suspect who was poisoned.
DIED_IN_COMPANY = 0.5
CHANGED_THEIR_STORY = 1.5

# How hostile each kind of statement is. Friendly words come cheaper than hard ones.
HOSTILITY = {"suspect": 1.0, "vote": 1.0, "trust": -0.5}

# By the speaker and the seat spoken of. Only the latest word counts, so repeating it adds nothing.
Stances = dict[tuple[int, int], float]

# Cards that can turn somebody into a wolf, after which old proofs of innocence are worthless.
TURNING_CARDS = ("specter", "backfire")

# By the kind of notice, then by the role that brings the reader.
READERS: dict[str, dict[str, Callable[["Record", Notice], None]]] = {}


class Finding(NamedTuple):
    wolf: bool
    round: int


class Ballot(NamedTuple):
    # Those who voted for each seat, and under 0 those who did not vote.
    voters: dict[int, list[int]]
    is_election: bool


def bare(term: str) -> str:
    """A term without its family: "seer" for "role.seer"."""
    return term.partition(".")[2]


def names_a_wolf(term: str) -> bool:
    return term == SEEN_WOLF or (term.startswith("role.") and is_wolf_card(bare(term)))


class Record:
    def __init__(
        self,
        costumes: dict[int, Costume],
        lineup: Sequence[str],
        rules: HouseRules,
        conduct: Conduct,
    ) -> None:
        self.costumes = costumes
        self.lineup = lineup
        self.rules = rules
        # Kept up by its owner. It settles whether a reason is true.
        self._conduct = conduct
        self.roles = sorted(set(lineup))
        # The dead are not shown, so there is little to go on but what players say and do.
        self.in_the_dark = self.rules.reveal == "off"
        wolves = [role for role in lineup if is_wolf_card(role)]
        self.has_loners = any(ROLES[role].camp not in (VILLAGE, WOLVES) for role in self.roles)
        self.has_shield = any(traits(role).shields for role in self.roles)
        self.wolf_cards = len(wolves)
        self.converts = sum(traits(role).adds_wolf for role in self.roles)
        # The chance that a wolf was once looked at and taken for innocent.
        unseen = sum(traits(role).passes_looks for role in wolves) + self.converts / 2
        self.doubt = unseen / (len(wolves) + self.converts or 1)
        # The role whose reports the table builds its case on. The code calls its holder the Seer.
        finders = [role for role in self.roles if ROLES[role].sight]
        self.finder = max(finders, key=lambda role: ROLES[role].sight, default="")
        # A count, so that conclusions can be kept until there is more.
        self.evidence_read = 0
        self.round = 0
        self.daylight = False
        self.living = list(costumes)
        self.sheriff: int | None = None
        self.card_today = ""
        self.shown: dict[int, str] = {}
        self.proven: dict[int, Finding] = {}
        # Groups that hold at least one wolf.
        self.clues: list[Sequence[int]] = []
        self.odds = dict.fromkeys(costumes, 1.0)
        self.ballots: list[Ballot] = []
        self.died_at_night: set[int] = set()
        self.deaths_by_night: defaultdict[int, list[int]] = defaultdict(list)
        self.died_in: dict[int, int] = {}
        # As announced, in the order of the deaths. The night's have none.
        self.causes: dict[int, str] = {}
        # The role that each seat says it holds, and the round since which it has said so.
        self.claimed: dict[int, str] = {}
        self.claimed_in: dict[int, int] = {}
        # Those whose talk sounded like a Seer's report, but who have not said that they are she.
        self.taken_for_seers: set[int] = set()
        # What each seat says it has seen.
        self.visions: dict[int, dict[int, Finding]] = {}
        # Whom each Sheriff left the badge to.
        self.heirs: dict[int, int] = {}
        # After a campaign, a Sheriff's suspect is whom a Seer means to look at next (警徽流).
        self.next_looks: dict[int, int] = {}
        self.stances_today: Stances = {}
        # Those of today's stances that came with a good reason.
        self.argued_today: set[tuple[int, int]] = set()
        # Whom each seat has said that it will vote for today.
        self.intentions: dict[int, int] = {}
        # Those whom anybody has ever meant to vote for.
        self.threatened: set[int] = set()
        # Of earlier days, less those that a vote has since spoken for.
        self.stances: Stances = {}
        # For each seat, the latest hostility between it and each other, in word or vote.
        self.quarrels: dict[int, dict[int, float]] = {seat: {} for seat in costumes}
        # A count, like `evidence_read`, of what has changed today's stances.
        self.talk_read = 0
        # Who was against whom when night last fell.
        self._grudges: list[tuple[int, int]] = []
        self._votes_today: dict[int, list[int]] = {}
        # In the latest ballot, those who voted for each seat.
        self.last_votes: dict[int, list[int]] = {}
        # Votes that stand against a seat before anybody has voted.
        self.marked_today: dict[int, float] = {}
        # Where roles keep what they have heard, each under names of its own.
        self.notes: defaultdict[str, list[Notice]] = defaultdict(list)
        # The last round in which somebody may have become a wolf.
        self.turned = -1
        self._riddle: Notice | None = None

    def read(self, notice: Notice) -> None:
        self.round = notice.round
        kind, _, detail = notice.kind.partition(".")
        match kind:
            case "claim":
                for statement in stated_in(notice):
                    self._note_statement(statement)
            case "nightfall":
                self.marked_today = {}
                self.daylight = False
                self._close_the_day()
            case "dawn":
                self.daylight = True
                self.card_today = ""
            case "died":
                self._note_death(notice.who[0], detail)
            case "shown":
                self._note_role(notice.who[0], bare(notice.terms[0]))
            case "tally" | "election":
                self._note_ballot(notice)
            case "revived":
                self.living = sorted({*self.living, *notice.who})
                self.claimed.pop(notice.who[0], None)
                self.prove(notice.who[0], wolf=False)
            case "elected" | "heir" if notice.terms == ("office.sheriff",):
                self.sheriff = (notice.whom or notice.who)[0]
                if notice.whom:
                    self.heirs[notice.who[0]] = self.sheriff
                    self.evidence_read += 1
            case "dismissed":
                self.sheriff = None
            case "card":
                self.card_today = bare(notice.terms[0])
            case "struck" if bare(notice.terms[0]) in TURNING_CARDS:
                self.turned = self.round
                self.clues = []
                self.evidence_read += 1
            case "seance_asked":
                self._riddle = notice
            case "spirit_yes" | "spirit_no" if self._riddle:
                self._note_riddle(self._riddle, yes=kind == "spirit_yes")
        for reader in READERS.get(notice.kind.replace(".", "_"), {}).values():
            reader(self, notice)
            self.evidence_read += 1

    def holds(self, seat: int, finding: Finding) -> bool:
        return finding.wolf or finding.round >= self.turned or seat not in self.living

    def neighbours(self, seat: int, among: Sequence[int] | None = None) -> list[int]:
        seats = self.living if among is None else among
        around = [s for s in seats if s > seat] + [s for s in seats if s < seat]
        return sorted({*around[:1], *around[-1:]})

    def at_large(self, role: str) -> bool:
        return role in self.lineup and role not in self.shown.values()

    def claimants(self, role: str) -> list[int]:
        return [seat for seat, claimed in self.claimed.items() if claimed == role]

    def prove(self, seat: int, *, wolf: bool) -> None:
        self.proven[seat] = Finding(wolf, self.round)
        self.evidence_read += 1

    def swap_cards(self, one: int, other: int) -> None:
        """Whatever was known of either seat's card is now known of the other's."""
        traded = {one: other, other: one}
        self.odds = {traded.get(seat, seat): odds for seat, odds in self.odds.items()}
        self.shown = {traded.get(seat, seat): role for seat, role in self.shown.items()}
        self.proven = {traded.get(seat, seat): proof for seat, proof in self.proven.items()}
        self.claimed = {traded.get(seat, seat): role for seat, role in self.claimed.items()}
        self.claimed_in = {traded.get(seat, seat): day for seat, day in self.claimed_in.items()}
        self.visions = {
            traded.get(teller, teller): {traded.get(s, s): vision for s, vision in seen.items()}
            for teller, seen in self.visions.items()
        }
        self.evidence_read += 1

    def _note_statement(self, statement: Statement) -> None:
        seat = statement.seat
        if statement.says in HOSTILITY:
            self._note_stance(statement)
        if statement.says == "am":
            if statement.term != SEEN_NOT_WOLF:
                self._note_claim(seat, bare(statement.term))
        elif statement.says == "suspect":
            if seat == self.sheriff and self.rules.sheriff == "campaign":
                self.next_looks[seat] = statement.about
        elif statement.says == "saw":
            self._note_report(statement)

    def _note_report(self, statement: Statement) -> None:
        seat, about, wolf = statement.seat, statement.about, names_a_wolf(statement.term)
        if self.next_looks.get(seat) == about:
            del self.next_looks[seat]
        if seat not in self.claimed or is_plain(self.claimed[seat]):
            known = [seen[about].wolf for seen in self.visions.values() if about in seen]
            # In talk, people often repeat a report, or call a guess one.
            if statement.line and (wolf in known or not self.finder):
                says: Kind = "suspect" if wolf else "trust"
                self._note_stance(Statement(self.round, seat, says, about))
                return
            if self.finder:
                self._note_claim(seat, self.finder)
                if statement.line:
                    self.taken_for_seers.add(seat)
        self.visions.setdefault(seat, {})[about] = Finding(wolf, self.round)
        self.evidence_read += 1

    def _note_stance(self, statement: Statement) -> None:
        seat, about = pair = statement.seat, statement.about
        hostility = HOSTILITY[statement.says]
        if self.stances_today.get(pair) != hostility:
            self.argued_today.discard(pair)
        if statement.reason and self._is_a_case(statement):
            self.argued_today.add(pair)
        if statement.says == "vote":
            self.intentions[seat] = about
            self.threatened.add(about)
        elif hostility < 0 and self.intentions.get(seat) == about:
            del self.intentions[seat]
        self.stances.pop(pair, None)
        self.stances_today[pair] = hostility
        self.quarrels[seat][about] = self.quarrels[about][seat] = hostility
        self.talk_read += 1

    def _is_a_case(self, statement: Statement) -> bool:
        """Whether its reason is true, and could not as well be turned the other way."""
        reason = Reason.read(statement.reason)
        if reason.fact in EITHER_WAY:
            return False
        return reason in self._conduct.reasons(statement.says, statement.about)

    def _close_the_day(self) -> None:
        voted = {(seat, about) for about, seats in self._votes_today.items() for seat in seats}
        spoken = {pair: x for pair, x in self.stances_today.items() if pair not in voted}
        self._grudges = [*voted, *(pair for pair, x in spoken.items() if x > 0)]
        self.stances |= spoken
        self.stances_today, self.argued_today, self.intentions = {}, set(), {}
        self._votes_today = {}
        self.evidence_read += 1

    def _note_claim(self, seat: int, role: str) -> None:
        earlier = self.claimed.get(seat)
        if misheard := seat in self.taken_for_seers:
            self.taken_for_seers.remove(seat)
            self.evidence_read += 1
        if earlier == role:
            return
        if earlier:
            self.visions.pop(seat, None)
            # Anyone with a power may have hidden behind a plain card.
            self.odds[seat] *= 1 if is_plain(earlier) or misheard else CHANGED_THEIR_STORY
        self.claimed[seat], self.claimed_in[seat] = role, self.round
        self.evidence_read += 1

    def _note_death(self, seat: int, cause: str) -> None:
        self.living = [other for other in self.living if other != seat]
        self.evidence_read += 1
        self.died_in[seat], self.causes[seat] = self.round, cause
        if cause == "confession":
            self.prove(seat, wolf=True)
        elif not cause:
            self.died_at_night.add(seat)
            self.deaths_by_night[self.round].append(seat)
            for accuser, accused in self._grudges:
                if accuser == seat and accused:
                    self.odds[accused] *= ACCUSED_BY_THE_VICTIM

    def _note_role(self, seat: int, role: str) -> None:
        self.shown[seat] = role
        self.prove(seat, wolf=is_wolf_card(role))

    def _note_ballot(self, tally: Notice) -> None:
        voters: dict[int, list[int]] = {}
        for vote in tally.votes:
            if vote.target:
                voters.setdefault(vote.target, []).append(vote.voter)
        if voters and tally.kind == "tally":
            self._votes_today = self._votes_today or voters
            self.last_votes = dict(voters)
            # A promise is for one ballot.
            self.intentions = {}
            for target, seats in voters.items():
                for seat in seats:
                    self.quarrels[seat][target] = self.quarrels[target][seat] = HOSTILITY["vote"]
            cast = {vote.voter for vote in tally.votes if vote.target}
            if idle := [seat for seat in self.living if seat not in cast]:
                voters[0] = idle
        # A table that votes as one tells nothing of who is who.
        if len(voters) > 1:
            self.ballots.append(Ballot(voters, tally.kind == "election"))
            self.evidence_read += 1

    def _note_riddle(self, asked: Notice, *, yes: bool) -> None:
        subject = (asked.whom or asked.who)[0]
        living = {seat: self.costumes[seat] for seat in self.living}
        around = self.neighbours(subject)
        if clue := clue_from(asked.terms[0], yes, subject, around, self.sheriff, living):
            self.evidence_read += 1
            if clue.has_wolf:
                self.clues.append(clue.seats)
            else:
                self.proven |= dict.fromkeys(clue.seats, Finding(False, self.round))
