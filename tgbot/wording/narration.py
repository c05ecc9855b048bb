"""Notices in words. A notice of kind k is told by the catalog's `notice.k`."""

from collections.abc import Iterable

from markupsafe import Markup

from game.mechanics.statements import stated_in
from game.model.notices import Notice
from tgbot.language.language import Language, Languages, filled, lines
from tgbot.wording import explain, statements
from tgbot.wording.answers import pass_key
from tgbot.wording.scene import Scene
from tgbot.wording.tales import tale

# The post of a phase, or of the end, says these.
_SAID_ELSEWHERE = ("nightfall", "ended", "pact_due", "cleared", "team_pick")
# These come with the rule of the term that they name.
_EXPLAINED = ("role", "became", "borrowed", "acting", "card", "struck")


def worth_telling(notices: Iterable[Notice]) -> list[Notice]:
    return [notice for notice in notices if notice.kind not in _SAID_ELSEWHERE]


def sentence(scene: Scene, lang: Language, notice: Notice, family: str = "notice") -> Markup:
    # A Seer's report is two statements, and has a text of its own.
    if len(stated := list(stated_in(notice))) == 1:
        return statements.sentence(scene, lang, stated[0])
    lang, terms = scene.speaking(lang), () if stated else notice.terms
    titled = notice.kind in ("card", "struck")
    kind = "face_down" if notice.kind == "card" and not notice.public else notice.kind
    if notice.by_lot and lang.has(f"{family}.{kind}.lot"):
        kind += ".lot"
    naming = [f"{family}.{kind}.whom"] if notice.whom else []
    naming += [f"{family}.{kind}.of"] if notice.terms else []
    if kind == "plan_passed":
        (ask,) = notice.terms
        choice = lang(pass_key(lang, ask.removeprefix("ask.")))
        return lang("notice.plan_passed", terms=lang(ask), choice=choice)
    return lang(
        lang.first_of(*naming, f"{family}.{kind}", f"notice.{kind}"),
        len(notice.who),
        who=scene.names(lang, notice.who),
        whom=scene.names(lang, notice.whom),
        terms=lang.join(explain.title(lang, t) if titled else lang(t) for t in terms),
        round=notice.round,
    )


def is_role_of(death: Notice, notice: Notice) -> bool:
    return death.kind.startswith("died") and notice.kind == "shown" and death.who == notice.who


def _is_carried_out(verdict: Notice, notice: Notice) -> bool:
    return (verdict.kind, notice.kind) == ("verdict", "died.verdict") and verdict.who == notice.who


def sentences(
    scene: Scene,
    lang: Language,
    notices: Iterable[Notice],
    *,
    with_rules: bool = True,
    with_tale: bool = False,
) -> list[Markup]:
    lang = scene.speaking(lang)
    told: list[Markup] = []
    previous = None
    for notice in notices:
        if previous and _is_carried_out(previous, notice):
            told.pop()
        if with_tale and (story := tale(scene, lang, notice.kind, notice.round)):
            told.append(story)
            with_tale = False
        if previous and is_role_of(previous, notice):
            told[-1] += lang("notice.shown.dead", terms=lang(notice.terms[0]))
        else:
            told.append(sentence(scene, lang, notice))
        if with_rules and notice.kind in _EXPLAINED:
            rules, slow = scene.game.rules, scene.game.slow
            told.append(explain.in_brief(lang, notice.terms[0], rules, slow=slow))
        if with_rules and notice.kind in ("role", "became"):
            told.append(explain.aim(lang, notice.terms[0].removeprefix("role."), scene.game.rules))
        previous = notice
    return told


def ending(scene: Scene, lang: Language) -> Markup | None:
    if (outcome := scene.game.outcome) is None:
        return None
    story = tale(scene, lang, outcome.side, 0)
    return lines(lang(f"won.{outcome.side}"), lang(f"won_by.{outcome.reason}"), story)


def count(scene: Scene, langs: Languages, notice: Notice) -> Markup:
    """A tally, written once for every language: each total, with its voters beneath."""
    lang = langs.all[0]
    unit = "tally.friends" if notice.kind == "friendships" else "tally.votes"

    def voters(target: int | None) -> Markup:
        names = [
            scene.name(lang, vote.voter, 12) + (f" (×{vote.weight:g})" if vote.weight != 1 else "")
            for vote in notice.votes
            if vote.target == target
        ]
        return Markup("↳ ") + Markup(", ").join(names) if names else Markup()

    rows: list[Markup] = []
    for seat, total in notice.totals:
        votes = langs.label(unit, 1 if total == 1 else 2, total=f"{total:g}")
        rows += [filled("<b>{}</b> — {}", scene.name(lang, seat), votes), voters(seat)]
    if abstainers := voters(None):
        rows += [filled("<b>{}</b>", langs.label("pass.vote")), abstainers]
    return lines(*rows)
