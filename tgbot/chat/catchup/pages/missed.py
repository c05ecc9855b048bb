"""What somebody has missed, as sections of a page. All but `secrets` is public."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from markupsafe import Markup

from game.mechanics.statements import SEEN_WOLF, Statement, positions
from game.model.notices import Notice
from game.model.questions import Purpose
from game.views import SeatView
from tgbot.chat.questions.pages import prompt
from tgbot.chat.voting.pages.standing import counters
from tgbot.language.language import Language, Languages, filled, lines
from tgbot.wording import narration, statements
from tgbot.wording.answers import question_key
from tgbot.wording.scene import Scene
from tgbot.wording.votes import count_title, time_of_death

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

_NAME_WIDTH = 12
_NAMES_A_LINE = 10
_MOST_SUSPECTED = 3
# `/me` has the older ones.
_MOST_SECRETS = 8
# What is said to a player, the most pressing first.
_PRESSING = ("saw", "ask", "vote", "suspect", "trust")
# In these `who` brings death on `whom`.
_BLOWS = ("shot", "drags", "duel", "denounced")


@dataclass(frozen=True, kw_only=True)
class Missed:
    # 0 for an onlooker.
    seat: int
    # What they have missed, oldest first.
    news: Sequence[Notice]
    said: Sequence[Statement]
    # Missed or not: all that has been said, what of it bears on the next count, and every count.
    record: Sequence[Statement]
    since_count: Sequence[Statement]
    counts: Sequence[Notice]
    links: dict[Statement, str]
    # They have missed nothing, so this is the round so far.
    nothing_new: bool = False


class Section(NamedTuple):
    title: Markup
    entries: list[Markup]
    # Where there is no room for all, the last entries are kept, and not the first.
    keeps_last: bool = False


def _grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    """The largest group first."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def _in_lines(said: list[Statement]) -> list[list[Statement]]:
    """So that at a large table some of them can be folded away."""
    return [said[i : i + _NAMES_A_LINE] for i in range(0, len(said), _NAMES_A_LINE)]


def _is_hostile(said: Statement) -> bool:
    return said.says in ("vote", "suspect") or (
        said.says == "saw" and said.term in (SEEN_WOLF, "role.werewolf")
    )


class Digest:
    def __init__(self, scene: Scene, lang: Language, missed: Missed) -> None:
        self._scene, self._lang, self._missed = scene, scene.speaking(lang), missed
        self._news = [notice for notice in missed.news if notice.public]

    def sections(self, *, with_vote: bool = True) -> list[Section]:
        is_over = self._scene.game.outcome is not None
        parts = [self._about_you(), self._happenings()]
        parts += [] if is_over else [self._claims()]
        parts += [self._vote()] if with_vote and not is_over else []
        return [section for section in parts if section.entries]

    def without_links(self) -> "Digest":
        return Digest(self._scene, self._lang, replace(self._missed, links={}))

    def caveat(self) -> Markup | None:
        missed = self._missed
        if not any(each.line for each in missed.record):
            return None
        return self._lang("catchup.reading.linked" if missed.links else "catchup.reading")

    def fate(self) -> Markup:
        """How the game, or the reader's part in it, has ended."""
        outcome, lang = self._scene.game.outcome, self._lang
        if outcome is None:
            return self._death()
        won = lang("catchup.won") if self._missed.seat in outcome.winners else None
        result = filled("{} {}", lang(f"won.{outcome.side}"), lang(f"won_by.{outcome.reason}"))
        return lines(result, won, self._death())

    def secrets(self, own: SeatView, told: Sequence[Notice] = ()) -> Markup:
        """Less what they are `told` elsewhere. An open question speaks for the plan's answer."""
        scene, lang = self._scene, self._lang
        asked = {(scene.game.round, (f"ask.{q.verb}",)) for q in prompt.own_questions(scene, own)}
        private = [
            notice
            for notice in self._missed.news
            if not (notice.public or notice in told or (notice.round, notice.terms) in asked)
        ]
        private = private[-_MOST_SECRETS:]
        is_dated = any(notice.round != scene.game.round for notice in private)
        return lines(
            *(
                lang("dossier.entry", round=n.round, text=text) if is_dated and n.round else text
                for n in private
                for text in [narration.sentence(scene, lang, n)]
            )
        )

    def choices(self, own: SeatView) -> Markup:
        """Their answers to the open questions, be they their plan's or their own."""
        scene, lang = self._scene, self._lang
        return lines(
            *(
                filled("{} {}", lang(question_key(q, scene.phase), q.most), choice)
                for q in prompt.own_questions(scene, own)
                if q.answer is not None and not q.locked and (q.may_pass or len(q.options) > 1)
                for choice in [prompt.own_choice(scene, lang, q)]
            )
        )

    def _name(self, seat: int) -> Markup:
        name = self._scene.name(self._lang, seat, _NAME_WIDTH)
        return name if seat in self._scene.game.living else name + "💀"

    def _linked(self, said: Statement, text: Markup) -> Markup:
        url = self._missed.links.get(said)
        return filled('<a href="{}">{}</a>', url, text) if url else text

    def _listed(self, parts: Iterable[Markup]) -> Markup:
        return self._lang("comma").join(parts)

    def _speakers(self, said: Iterable[Statement]) -> Markup:
        in_order = sorted(said, key=lambda each: each.seat)
        return self._listed(self._linked(each, self._name(each.seat)) for each in in_order)

    def _death(self) -> Markup:
        scene, lang, seat = self._scene, self._lang, self._missed.seat
        news = list(enumerate(self._news))
        deaths = [(i, n) for i, n in news if n.kind.startswith("died") and seat in n.who]
        if not deaths or seat in scene.game.living:
            return Markup()
        index, death = deaths[-1]
        before = [notice for notice in self._news[:index] if notice.round == death.round]
        when = time_of_death(lang, death.round, death.kind == "died")
        if death.kind == "died.verdict":
            count = next((notice for notice in reversed(before) if notice.totals), None)
            voters = [vote.voter for vote in count.votes if vote.target == seat] if count else []
            if voters:
                how = lang("catchup.against_you", who=scene.names(lang, voters))
                return lines(lang("catchup.died", when=when), how)
        blow = next((n for n in before if n.kind in _BLOWS and seat in n.whom), death)
        cause = narration.sentence(scene, lang, blow) if blow.kind != "died" else None
        return lines(lang("catchup.died", when=when), cause)

    def _about_you(self) -> Section:
        """Each speaker once, as they now stand. Those who say just the same share a line."""
        lang, missed = self._lang, self._missed
        said = [
            each
            for each in positions(missed.said)
            if missed.seat and each.about == missed.seat
            if each.says != "vote" or each in missed.since_count
        ]
        # To want somebody out, or to call them a wolf, is to suspect them, and ends all trust.
        harsh = {s.seat: i for i, s in enumerate(said) if _is_hostile(s) and s.says != "suspect"}
        said = [
            each
            for index, each in enumerate(said)
            if each.says != "suspect" or each.reason or each.seat not in harsh
            if each.says != "trust" or index > harsh.get(each.seat, -1)
        ]
        said.sort(key=lambda each: _PRESSING.index(each.says))
        alike: dict[Hashable, list[Statement]] = {}
        for each in said:
            has_more = sum(other.seat == each.seat for other in said) > 1
            key = each.seat if has_more else (each.says, each.term, each.reason)
            alike.setdefault(key, []).append(each)
        against = {each.seat for each in said if _is_hostile(each)}
        defending = {each.seat for each in said if each.says == "trust"} - against
        title = "catchup.about_you.sides" if len(against | defending) > 2 else "catchup.about_you"
        entries = [self._addressing(group) for same in alike.values() for group in _in_lines(same)]
        return Section(lang(title, against=len(against), defending=len(defending)), entries)

    def _addressing(self, said: list[Statement]) -> Markup:
        first = said[0]
        if any(each.seat != first.seat for each in said):
            who, says = self._speakers(said), self._to_you(first, len(said))
        else:
            who = self._name(first.seat)
            says = self._clauses(self._linked(each, self._to_you(each)) for each in said)
        return self._lang("catchup.speaker", who=who, says=says)

    def _clauses(self, clauses: Iterable[Markup]) -> Markup:
        first, *others = clauses
        return Markup().join([first, *(self._lang("heard.between", next=each) for each in others)])

    def _to_you(self, said: Statement, speakers: int = 1) -> Markup:
        lang = self._lang
        key = lang.first_of(f"to_you.{said.says}.{said.term}", f"to_you.{said.says}")
        text = lang(key, speakers, what=lang(said.term) if said.term else "")
        if not said.reason:
            return text
        reason = statements.why(self._scene, lang, said.reason)
        return lang("catchup.because", said=text, reason=reason)

    def _happenings(self) -> Section:
        """An entry is a dawn or a count, with all that followed from it."""
        chapters: list[list[Notice]] = []
        for notice in self._news:
            if not chapters or notice.kind == "dawn" or notice in self._missed.counts:
                chapters.append([])
            chapters[-1].append(notice)
        told = [self._chapter(chapter) for chapter in chapters]
        return Section(self._lang("catchup.news"), told, keeps_last=True)

    def _chapter(self, chapter: list[Notice]) -> Markup:
        scene, lang, counts, opening = self._scene, self._lang, self._missed.counts, chapter[0]
        if opening not in counts:
            return lines(*narration.sentences(scene, lang, chapter, with_rules=False))
        title = filled("⚖️ <b>{}</b>", count_title(lang, opening, counts[: counts.index(opening)]))
        count = narration.count(scene, Languages(lang), opening).replace("\n↳", " ←")
        return lines(title, count, *narration.sentences(scene, lang, chapter[1:], with_rules=False))

    def _claims(self) -> Section:
        """Old ones too, since a counter-claim means nothing without them."""
        lang, game = self._lang, self._scene.game
        standing = positions(self._missed.record)
        roles = _grouped((each for each in standing if each.says == "am"), lambda each: each.term)
        contested: list[Markup] = []
        others: list[Markup] = []
        plain: list[Markup] = []
        for role, claims in roles.items():
            who = self._speakers(claims)
            if len(claims) > game.lineup.count(role.removeprefix("role.")) > 0:
                contested.append(lang("catchup.contested", role=lang(role), who=who))
            else:
                among = plain if role == "role.villager" else others
                among.append(lang("pair", name=lang(role), value=who))
        seen = _grouped((each for each in standing if each.says == "saw"), lambda each: each.seat)
        sights = [
            lang("catchup.speaker", who=self._name(seat), says=self._clauses(map(self._sight, of)))
            for seat, of in seen.items()
        ]
        return Section(lang("catchup.claims"), [*contested, *others, *sights, *plain])

    def _sight(self, said: Statement) -> Markup:
        return self._linked(said, statements.clause(self._scene, self._lang, said))

    def _vote(self) -> Section:
        """Votes that were cast in the open, and what the others have declared."""
        lang, game, phase = self._lang, self._scene.game, self._scene.phase
        title, entries = lang("catchup.voting"), []
        if phase is None or not game.daylight:
            return Section(title, [])
        if any(q.purpose != Purpose.OTHER for q in phase.questions) and not phase.in_turn:
            entries.append(counters(lang, phase))
        cast = _grouped((v for v in game.open_votes if v.target), lambda vote: vote.target or 0)
        for target, votes in cast.items():
            who = self._listed(self._name(vote.voter) for vote in votes)
            entries.append(lang("catchup.voted", len(votes), whom=self._name(target), who=who))
        undecided = set(game.living) - {vote.voter for vote in game.open_votes}
        calls = [each for each in positions(self._missed.since_count) if each.says == "vote"]
        calls = [each for each in calls if each.seat in undecided and each.about in game.living]
        for target, said in _grouped(calls, lambda each: each.about).items():
            who = self._speakers(said)
            entries.append(lang("catchup.declared", len(said), whom=self._name(target), who=who))
        return Section(title, [entry for entry in (*entries, self._suspected()) if entry])

    def _suspected(self) -> Markup:
        lang, living = self._lang, self._scene.game.living
        doubts = [each for each in positions(self._missed.since_count) if each.says == "suspect"]
        doubted = _grouped((each for each in doubts if each.about in living), lambda s: s.about)
        named = [
            lang("catchup.suspected_by", len(said), whom=self._name(seat))
            for seat, said in list(doubted.items())[:_MOST_SUSPECTED]
        ]
        return lang("catchup.suspected", who=self._listed(named)) if named else Markup()
